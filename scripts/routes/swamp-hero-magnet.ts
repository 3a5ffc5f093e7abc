/** What a player does with the pointer, as legs of a route. */
import type { Game } from '../../engine/game/game.ts';
import {
  centreOf,
  distance,
  forkWorld,
  heroOf,
  makeInput,
  NO_INPUT,
  step,
  thingByName,
  TICKS_PER_SECOND,
  toTicks,
  type Input,
  type Point,
  type World,
} from '../../engine/sim/index.ts';
import type { Place } from '../../schemas/fields.ts';
import type { Leg } from './plan.ts';

export type MagnetMove = (world: World, game: Game) => Iterable<Input>;

/** Pointer speeds, in pixels a second. */
export const SLOWLY = 50;
const GENTLY = 110;
export const FLUNG = 2000;
/** The ticks between two moves of the pointer. Few moves keep a recording short, and ask no precision of a player. */
const BEAT = 8;
const CATCH_UP_TICKS = 120;
const LONGEST_WAIT_MS = 12_000;
const WAIT_STEP_MS = 200;

/** Takes hold of a magnet, leads it through these places and lets go, with `keys` held meanwhile. */
export function drag(name: string, places: Place[], speed: number = GENTLY, keys: string[] = []): MagnetMove {
  return function* (world: World, game: Game): Generator<Input> {
    const magnet = thingByName(world, name);
    if (!magnet) throw new Error(`There is no magnet named "${name}".`);
    let pointer: Point = { x: magnet.x, y: magnet.y };
    const holding = (): Input => makeInput(['drag', ...keys], pointer);
    yield holding();
    for (const place of places) {
      const goal = centreOf(game.settings, ...place);
      while (distance(pointer, goal) > 0.01) {
        const share = Math.min(1, (speed * BEAT) / TICKS_PER_SECOND / distance(pointer, goal));
        pointer = { x: pointer.x + (goal.x - pointer.x) * share, y: pointer.y + (goal.y - pointer.y) * share };
        for (let tick = 0; tick < BEAT; tick++) yield holding();
      }
      for (let tick = 0; tick < CATCH_UP_TICKS && distance(magnet, pointer) > 1; tick++) yield holding();
    }
    yield makeInput(keys, pointer);
  };
}

export function wait(ms: number, keys: string[] = []): MagnetMove {
  return (): Input[] => Array<Input>(toTicks(ms)).fill(makeInput(keys));
}

export function waitUntil(holds: (world: World) => boolean): MagnetMove {
  return function* (world: World): Generator<Input> {
    while (!holds(world)) yield NO_INPUT;
  };
}

function inTurn(moves: MagnetMove[]): MagnetMove {
  return function* (world: World, game: Game): Generator<Input> {
    for (const move of moves) yield* move(world, game);
  };
}

export function steer(...moves: MagnetMove[]): Leg {
  return { script: inTurn(moves) };
}

function isHarmless(move: MagnetMove, start: World, game: Game): boolean {
  const world = forkWorld(start);
  for (const input of move(world, game)) {
    step(game, world, input);
    if (world.outcome === 'lost' || world.events.some((event) => event.type === 'damage' && event.to === heroOf(world)))
      return false;
  }
  return true;
}

/** Waits for the first moment at which the moves cost no life, as a player watches a hazard for an opening. */
export function timed(...moves: MagnetMove[]): Leg {
  return {
    script(world: World, game: Game): Iterable<Input> {
      for (let ms = 0; ms <= LONGEST_WAIT_MS; ms += WAIT_STEP_MS) {
        const late = inTurn([wait(ms), ...moves]);
        if (isHarmless(late, world, game)) return late(world, game);
      }
      throw new Error(`No moment is safe for the moves that start at x = ${Math.round(heroOf(world).x)} px.`);
    },
  };
}
