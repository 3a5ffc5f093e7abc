/** The options of `balance` and `tune`. Nothing here loads the engine, so other commands start no slower. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Outcome } from '../command-outcome-and-errors.ts';

type WholeNumber = (least: number, most: number) => (text: string) => number;

const GAME = "a game's folder";
const MOST_RUNS = 100_000;

function someOf(known: readonly string[]): (text: string) => string[] {
  return (text) => {
    const chosen = text === 'all' ? known : text.split(',');
    if (chosen.every((word) => known.includes(word))) return known.filter((word) => chosen.includes(word));
    throw new InvalidArgumentError(`It must be all, or some of ${known.join(', ')} with commas between.`);
  };
}

export function declareBalanceCommands(
  program: Command,
  wholeNumber: WholeNumber,
  report: (outcome: Outcome) => void,
): void {
  const jobs = (): Option =>
    new Option('--jobs <number>', 'workers; by default one for each core').argParser(wholeNumber(1, 256));
  const playing = ['skill', 'study', 'tries'];
  program
    .command('balance')
    .description('let bots play the game, and report on it')
    .argument('<game>', GAME)
    .option('--runs <number>', 'whole runs for each skill; by default up to 100', wholeNumber(1, MOST_RUNS))
    .option('--seed <number>', 'the first seed', wholeNumber(0, 1e15), 1)
    .option('--skill <skills>', 'novice, average (the default), expert or all', someOf(['novice', 'average', 'expert']))
    .option(
      '--study <studies>',
      'runs (the default), duels, rooms, items, relics or all',
      someOf(['runs', 'duels', 'rooms', 'items', 'relics']),
    )
    .option('--tries <number>', 'seeds for each duel, room, item and relic', wholeNumber(1, 1000))
    .addOption(jobs())
    .option('--out <file>', 'a .json, .csv or .html to write; may be repeated', (file, files?: string[]) => [
      ...(files ?? []),
      file,
    ])
    .option('--against <report>', 'show the change since this JSON report, on the seeds that the two share')
    .option('--recordings <folder>', 'write a playtest there for each try that was stuck or crashed')
    .addOption(
      new Option('--merge <report...>', 'join JSON reports instead of playing').conflicts([...playing, 'runs', 'seed']),
    )
    .addOption(
      new Option('--check', "test the game's targets instead").conflicts([
        ...playing,
        'merge',
        'against',
        'recordings',
      ]),
    )
    .option('--quick', 'with --check, only the duel and room targets')
    .action(async (game, options) => report(await (await import('../commands/balance.ts')).balance(game, options)));
  program
    .command('tune')
    .description("move drafts until the game's targets hold")
    .argument('<game>', GAME)
    .option('--write', 'put the new values in the files')
    .option('--quick', 'leave out the targets of whole runs')
    .option('--runs <number>', 'whole runs to measure each target on', wholeNumber(1, MOST_RUNS))
    .option('--seconds <number>', 'the longest that it may search; by default 300', wholeNumber(1, 86_400))
    .addOption(jobs())
    .action(async (game, options) => report(await (await import('../commands/tune.ts')).tuneCommand(game, options)));
}
