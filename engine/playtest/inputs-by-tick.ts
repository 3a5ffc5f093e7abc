import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { centreOf, makeInput, toTicks, type Input, type Point } from '../sim/index.ts';
import { makeBot, type Bot } from '../bots/bot.ts';

/** Gives a playtest's input for each tick: from its bot if it has one, and otherwise from its written inputs. */
export function playerOf(game: Game, { bot, seed, inputs }: Pick<Playtest, 'bot' | 'seed' | 'inputs'>): Bot {
  if (bot !== undefined) return makeBot(game, bot, seed);
  const inputAt = inputsByTick(game, inputs);
  return { input: (world) => inputAt(world.tick) };
}

/** The input of each tick that a playtest lasts. */
export function* ticksOf(game: Game, { inputs, forMs }: Pick<Playtest, 'inputs' | 'forMs'>): Generator<Input> {
  const inputAt = inputsByTick(game, inputs);
  for (let tick = 0; tick < toTicks(forMs); tick++) yield inputAt(tick);
}

/** Turns written inputs into the input of each tick. Ticks must be asked for in rising order. */
export function inputsByTick(game: Game, inputs: Playtest['inputs']): (tick: number) => Input {
  const waiting = inputs.toSorted((a, b) => a.atMs - b.atMs);
  let next = 0;
  let holds: { control: string; until: number }[] = [];
  let aim: Point | null = null;
  let move: Point | null = null;
  let input = makeInput([]);
  return (tick) => {
    let changed = holds.some(({ until }) => until <= tick);
    for (; next < waiting.length && toTicks(waiting[next].atMs) <= tick; next++) {
      const { atMs, forMs = Infinity, ...written } = waiting[next];
      const from = toTicks(atMs);
      if (written.hold !== undefined && forMs > 0)
        holds.push({ control: written.hold, until: Math.max(from + 1, toTicks(atMs + forMs)) });
      if (written.press !== undefined) holds.push({ control: written.press, until: from + 1 });
      if (written.aim) aim = centreOf(game.settings, ...written.aim);
      if (written.move) move = { x: written.move[0], y: written.move[1] };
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
    return input;
  };
}
