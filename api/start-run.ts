import { linkGame, type Game as Linked } from '../engine/game/game.ts';
import { logEvent } from '../engine/playtest/event-to-log-entry.ts';
import {
  centreOf,
  hashWorld,
  listCarried,
  makeInput,
  placeOf,
  startWorld,
  step,
  toMs,
  type Input as Quantised,
} from '../engine/sim/index.ts';
import { contentOf } from './opaque-game.ts';
import type * as Api from './types/index.js';

function quantise({ settings, controls }: Linked, { hold = [], aim, move, choose = [] }: Api.Input): Quantised {
  const unknown = hold.find((control) => !controls.has(control));
  if (unknown !== undefined)
    throw new RangeError(`There is no control "${unknown}". The game has ${[...controls.keys()].join(', ')}.`);
  for (const [name, pair] of Object.entries({ aim, move }))
    if (pair && !(Number.isFinite(pair[0]) && Number.isFinite(pair[1])))
      throw new RangeError(`"${name}" must be two finite numbers.`);
  const input = makeInput(hold, aim && centreOf(settings, ...aim), move && { x: move[0], y: move[1] });
  return choose.length > 0 ? { ...input, choices: choose.map((what) => ({ do: 'choose', what })) } : input;
}

export const startRun: typeof Api.startRun = (loaded, { seed = 1, floor, room } = {}): Api.Run => {
  if (!Number.isInteger(seed)) throw new RangeError(`The seed must be a whole number, not ${seed}.`);
  const game = linkGame(contentOf(loaded));
  const world = startWorld(game, { seed, floor, room });
  return {
    get ms() {
      return toMs(world.tick);
    },
    get outcome() {
      return world.outcome;
    },
    step(input = {}) {
      if (world.outcome !== 'running') return [];
      const ms = toMs(world.tick);
      step(game, world, quantise(game, input));
      return world.events.flatMap((event) => logEvent(event, ms));
    },
    things: () =>
      world.things.map((thing) => ({
        name: thing.name,
        is: thing.item ?? thing.is,
        alive: thing.alive,
        at: placeOf(game, thing),
        stats: { ...thing.stats },
        items: listCarried(game, thing, 'items'),
        statuses: listCarried(game, thing, 'statuses'),
      })),
    hash: () => hashWorld(world),
  };
};
