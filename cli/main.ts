/** The commands and their options. Each is imported only when called, so that none pays for another's start-up. */
import { workerData } from 'node:worker_threads';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { readNumber } from '../engine/content/parse-typed-number.ts';
import { description, version } from '../package.json';
import { declareBalanceCommands } from './balance/declare-commands.ts';
import { CallError, causeOf, CommandRefusal, type BundlePath, type Outcome } from './command-outcome-and-errors.ts';
import { compileForShortRun } from './compile-for-short-run.ts';
import { listStarters } from './new/list-starters.ts';
import { printableJson, printableLine } from './printable.ts';
import { inGame, problemLine } from './format-problems.ts';

const EXIT = { fine: 0, contentProblem: 1, wrongCall: 2 };
const GAME = "a game's folder";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const reading = readNumber(text, { min: least, max: most, whole: true });
    if ('value' in reading) return reading.value;
    if (reading.cause === 'ambiguous') throw new InvalidArgumentError(`It ${reading.problem}.`);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function declareCommands(program: Command, bundlePath: BundlePath, report: (outcome: Outcome) => void): void {
  program
    .command('new')
    .description('make a playable game to start from')
    .argument('<folder>', 'a new or empty folder')
    .option(
      '--from <starter>',
      'the starter or shipped game to copy (default: top-down, or the nearest to the document)',
    )
    .option('--design <file>', 'a design document to make it from: Markdown, text or Word')
    .addHelpText('after', () => `\nStarters: ${[...listStarters().keys()].join(', ')}`)
    .action(async (folder, options) =>
      report(await (await import('./commands/new.ts')).newGame(folder, options, bundlePath)),
    );
  program
    .command('add')
    .description('copy parts from the library, or definitions from another game')
    .argument('[game]', GAME)
    .argument('[part...]', "a part's id; with --from, any id, or a folder and an id such as sprites/slime")
    .option('--as <id>', 'the id that the one part gets')
    .option('--from <game>', "a game's folder, or a shipped game's id")
    .addOption(new Option('--list', 'list the library, and change nothing').conflicts(['as', 'from']))
    .action(async (game, parts, options) =>
      report(await (await import('./commands/add.ts')).add(game, parts, options, bundlePath)),
    );
  program
    .command('edit')
    .description('serve the editor on this computer, and open it')
    .argument('<game...>', `${GAME}, or a folder of games; the first one opens`)
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535))
    .option('--no-open', "don't open a browser")
    .action(async (games, options) =>
      report(await (await import('./commands/edit.ts')).edit(games, options, bundlePath)),
    );
  program
    .command('site')
    .description('write the editor as static files, for any web server')
    .requiredOption('--out <folder>', 'a new or empty folder, or an earlier site')
    .action(async (options) => report(await (await import('./commands/site.ts')).site(options, bundlePath)));
  program
    .command('validate')
    .description('list every problem in games')
    .argument('<game...>', GAME)
    .option('--strict', 'fail on warnings too')
    .option('--no-routes', "don't look for a way through each side-view level, or for soft-locks")
    .hook('preAction', compileForShortRun)
    .action(async (games, options) => report((await import('./commands/validate.ts')).validate(games, options)));
  program
    .command('format')
    .description('put files in the canonical layout')
    .argument('<game...>', GAME)
    .option('--check', 'change nothing, and fail if anything would change')
    .action(async (games, options) => report((await import('./commands/format.ts')).format(games, options)));
  program
    .command('blanks')
    .description('list every number that is still open')
    .argument('<game>', GAME)
    .action(async (game) => report((await import('./commands/blanks.ts')).blanks(game)));
  program
    .command('design')
    .description('list where design.md and the game differ')
    .argument('<game>', GAME)
    .option('--write', "put the game's values into the document")
    .action(async (game, options) => report((await import('./commands/design.ts')).design(game, options)));
  program
    .command('sheet')
    .description("write a kind's numbers as CSV, or read them back")
    .argument('<game>', GAME)
    .argument('<kind>', 'a folder, such as enemies or weapons')
    .addOption(new Option('--out <file>', 'the .csv to write').conflicts(['in', 'write', 'encoding']))
    .option('--decimal-comma', 'with --out: write 1,5 and semicolons, as Excel in Spanish expects')
    .option('--in <file>', 'the CSV to read. It lists what would change')
    .option('--encoding <name>', 'with --in: what the CSV is saved in if not UTF-8, such as windows-1252')
    .option('--write', 'with --in: make the changes')
    .action(async (game, kind, options) => report((await import('./commands/sheet.ts')).sheet(game, kind, options)));
  program
    .command('playtest')
    .description('run playtests')
    .argument('<game>', GAME)
    .argument('[file...]', "playtest files, anywhere; by default all of the game's")
    .option('--rerecord', 'first renew stale recordings. Inputs that a person played are never replaced')
    .action(async (game, files, options) =>
      report((await import('./commands/playtest.ts')).playtest(game, files, options)),
    );
  program
    .command('floors')
    .description('show the floors that seeds give')
    .argument('<game>', GAME)
    .option('--seeds <seeds>', 'such as 7, 1..500 or 1,4,10..20', '1')
    .option('--floor <id>', 'only this floor')
    .action(async (game, options) => report((await import('./commands/floors.ts')).floors(game, options)));
  program
    .command('render')
    .description('draw a room as a PNG')
    .argument('<game>', GAME)
    .argument('<room>', "a room's id")
    .requiredOption('--out <file>', 'the .png to write')
    .option('--scale <number>', 'how many times to enlarge it', wholeNumber(1, 16), 1)
    .action(async (game, room, options) => report((await import('./commands/render.ts')).render(game, room, options)));
  program
    .command('import')
    .description('bring in Tiled or LDtk levels as rooms, or an Aseprite sheet as a sprite')
    .argument('<file>', "a Tiled map or world, an LDtk project, or an Aseprite sheet's JSON")
    .requiredOption('--into <game>', GAME)
    .option('--mapping <file>', 'corrections to the guess at terrain and objects, as JSON')
    .addOption(new Option('--keep <side>', 'which to keep where the room and the map clash').choices(['room', 'map']))
    .addOption(new Option('--update <room>', 'say that this is the map that a room was made of').conflicts('new'))
    .option('--new', 'say that no room was made of this map before')
    .option('--dry-run', 'show the guess, and change nothing')
    .action(async (file, options) => report((await import('./commands/import.ts')).importFile(file, options)));
  declareBalanceCommands(program, wholeNumber, report);
  program
    .command('export')
    .description('make one file that plays the game')
    .argument('<game>', GAME)
    .requiredOption('--out <file>', 'the .html or .zip to write')
    .action(async (game, options) =>
      report(await (await import('./commands/export.ts')).exportGame(game, options, bundlePath)),
    );
}

function printable(lines: string[]): string {
  return lines.map((line) => `${printableLine(line)}\n`).join('');
}

/** Runs one call, and gives its exit status. */
export async function main(args: string[], bundlePath: BundlePath): Promise<number> {
  // Looked for directly, because a call that can't be parsed must answer in JSON too.
  const asJson = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).includes('--json');
  const printJson = (value: object): void => void process.stdout.write(`${printableJson(value)}\n`);
  // A reader such as `head` may leave early, which is no failure.
  process.stdout.on('error', () => {});

  let status = EXIT.fine;
  let help = '';
  let game = '';
  const program = new Command('roomwright')
    .description(description)
    .version(version)
    .option('--json', 'print exactly one JSON object')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => (asJson ? (help += text) : process.stdout.write(text)),
      // Its messages quote the arguments.
      outputError: (text, write) => write(printable(text.trimEnd().split(/\n(?=\(Did you mean)/))),
    })
    .showHelpAfterError('Add --help to see how to call it.')
    .hook('preAction', (_program, command) => void (game = command.opts<{ into?: string }>().into ?? command.args[0]))
    .exitOverride();
  declareCommands(program, bundlePath, ({ ok, json, lines, annotations = [] }) => {
    status = ok ? EXIT.fine : EXIT.contentProblem;
    if (asJson) printJson(json);
    else process.stdout.write(printable(lines) + annotations.map((line) => `${line}\n`).join(''));
  });

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) {
      const cause = error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
      if (asJson) printJson(error.exitCode === 0 ? { text: help } : { error: cause });
      return error.exitCode === 0 ? EXIT.fine : EXIT.wrongCall;
    }
    const problems = error instanceof CommandRefusal ? error.problems : [];
    const lines = problems.map((problem) => problemLine(game, problem));
    process.stderr.write(printable([...lines, `${error instanceof CommandRefusal ? '' : 'error: '}${causeOf(error)}`]));
    if (asJson)
      printJson({
        error: causeOf(error),
        ...(error instanceof CommandRefusal && { problems: inGame(game, problems) }),
      });
    return error instanceof CallError ? EXIT.wrongCall : EXIT.contentProblem;
  }
}

// The workers of `balance` and `tune` are this same bundle.
if (workerData === 'trials') void import('./balance/trial-worker-threads.ts').then(({ serveTrials }) => serveTrials());
