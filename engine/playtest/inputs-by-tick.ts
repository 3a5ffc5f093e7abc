import type { Playtest, PlaytestInput } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import {
  centreOf,
  forkWorld,
  makeChoice,
  makeInput,
  readLine,
  shownPanel,
  toTicks,
  type Choice,
  type Input,
  type Point,
  type World,
} from '../sim/index.ts';
import { makeBot, type Bot } from '../bots/bot.ts';

/** A panel that goes round and round logs a page each time. The step that follows says what is wrong with it. */
const MOST_TRIAL_EVENTS = 10_000;

/** Gives a playtest's input for each tick: from its bot if it has one, and otherwise from its written inputs. */
export function playerOf(
  game: Game,
  { bot, seed, inputs, madeOn }: Pick<Playtest, 'bot' | 'seed' | 'inputs' | 'madeOn'>,
): Bot {
  if (bot !== undefined) return makeBot(game, bot, seed);
  const inputAt = inputsByTick(game, inputs);
  // A recording has each answer at the very tick that it was given in.
  if (madeOn !== undefined) return { input: (world) => inputAt(world.tick) };
  const answers = inOrder(inputs).flatMap(choicesOf).filter(isAnswer);
  return {
    input(world) {
      const { choices: due = [], ...input } = inputAt(world.tick);
      if (due.length === 0 && world.panels.length === 0) return input;
      const choices = answered(game, world, due, answers);
      return choices.length > 0 ? { ...input, choices } : input;
    },
  };
}

function inOrder(inputs: Playtest['inputs']): Playtest['inputs'] {
  return inputs.toSorted((a, b) => a.atMs - b.atMs);
}

function isAnswer(choice: Choice): boolean {
  return choice.do === 'choose';
}

function choicesOf(written: PlaytestInput): Choice[] {
  return (['choose', 'equip', 'consume'] as const).flatMap((way) => {
    const what = written[way];
    return what === undefined ? [] : [{ do: way, what }];
  });
}

/** The choices of one tick. Time stands still in a panel, so each page takes the next of `answers`, whatever its time. */
function answered(game: Game, world: World, due: readonly Choice[], answers: Choice[]): Choice[] {
  const trial = forkWorld(world);
  const fromInventory = due.filter((choice) => !isAnswer(choice));
  const made: Choice[] = [];
  for (;;) {
    const waitsFor = shownPanel(game, trial)?.open.waitsFor;
    const choice = waitsFor === 'choice' ? answers.shift() : waitsFor ? undefined : fromInventory.shift();
    if (choice) makeChoice(game, trial, choice);
    else if (waitsFor === 'reading' && trial.events.length < MOST_TRIAL_EVENTS) readLine(game, trial);
    else return [...made, ...fromInventory];
    if (choice) made.push(choice);
  }
}

/** The input of each tick that a playtest lasts. */
export function* ticksOf(game: Game, { inputs, forMs }: Pick<Playtest, 'inputs' | 'forMs'>): Generator<Input> {
  const inputAt = inputsByTick(game, inputs);
  for (let tick = 0; tick < toTicks(forMs); tick++) yield inputAt(tick);
}

/** Turns written inputs into the input of each tick. Ticks must be asked for in rising order. */
export function inputsByTick(game: Game, inputs: Playtest['inputs']): (tick: number) => Input {
  const waiting = inOrder(inputs);
  let next = 0;
  let holds: { control: string; until: number }[] = [];
  let aim: Point | null = null;
  let move: Point | null = null;
  let input = makeInput([]);
  return (tick) => {
    const choices: Choice[] = [];
    let changed = holds.some(({ until }) => until <= tick);
    for (; next < waiting.length && toTicks(waiting[next].atMs) <= tick; next++) {
      const { atMs, forMs = Infinity, ...written } = waiting[next];
      const from = toTicks(atMs);
      if (written.hold !== undefined && forMs > 0)
        holds.push({ control: written.hold, until: Math.max(from + 1, toTicks(atMs + forMs)) });
      if (written.press !== undefined) holds.push({ control: written.press, until: from + 1 });
      if (written.aim) aim = centreOf(game.settings, ...written.aim);
      if (written.move) move = { x: written.move[0], y: written.move[1] };
      choices.push(...choicesOf(waiting[next]));
      changed = true;
    }
    if (changed) {
      holds = holds.filter(({ until }) => until > tick);
      input = makeInput(
        holds.map(({ control }) => control),
        aim,
        move,
      );
    }
    return choices.length > 0 ? { ...input, choices } : input;
  };
}
