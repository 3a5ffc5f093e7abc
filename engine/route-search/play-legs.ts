/** A way through a level as a list of legs, each searched for or scripted. */
import type { Game } from '../game/game.ts';
import { heroOf, placeOf, step, terrainOf, TICKS_PER_SECOND, toMs, type Input, type World } from '../sim/index.ts';
import { MissingGoal, type RouteGoal } from './goal-test.ts';
import { findRoute, type SearchResult } from './find-route.ts';

export type Leg =
  | RouteGoal
  /** The input of each tick, counted from the leg's start. Null ends the leg. */
  | { play: (world: World, tick: number, game: Game) => Input | null }
  /** Yields the input of each tick. The world is stepped in between. */
  | { script: (world: World, game: Game) => Iterable<Input> };

export interface Journey {
  inputs: Input[];
  /** Which leg failed and why, or null. */
  failure: string | null;
}

const LONGEST_SCRIPT = 600 * TICKS_PER_SECOND;
/** The cells that a map of the frontier shows to each side, and above and below. */
const [MAP_COLUMNS, MAP_ROWS] = [40, 14];

/** Plays the legs on the world, which is left where they end. */
export function playLegs(game: Game, world: World, legs: readonly Leg[]): Journey {
  const inputs: Input[] = [];
  for (const [at, leg] of legs.entries()) {
    const failure = world.outcome === 'running' ? playLeg(game, world, leg, inputs) : 'The game is already won.';
    if (failure !== null) return { inputs, failure: `leg ${at + 1} (${nameOf(leg)}): ${failure}` };
  }
  return { inputs, failure: null };
}

function nameOf(leg: Leg): string {
  if ('to' in leg) return `to ${JSON.stringify(leg.to)}`;
  return 'use' in leg ? `use "${leg.use}"` : 'kill' in leg ? `kill "${leg.kill}"` : 'scripted';
}

function playLeg(game: Game, world: World, leg: Leg, played: Input[]): string | null {
  const inputs = inputsOf(game, world, leg);
  if (typeof inputs === 'string') return inputs;
  const since = world.tick;
  const where = (): string => {
    const place = placeOf(game, heroOf(world)).map((part) => part.toFixed(1));
    return `at [${place.join(', ')}], ${toMs(world.tick - since)} ms into the leg`;
  };
  for (const input of inputs) {
    step(game, world, input);
    played.push(input);
    if (world.outcome !== 'running') break;
    if (!('to' in leg) && world.tick - since > LONGEST_SCRIPT) return `It is still going ${where()}.`;
  }
  return world.outcome === 'lost' ? `The hero dies ${where()}.` : null;
}

function inputsOf(game: Game, world: World, leg: Leg): Iterable<Input> | string {
  if ('script' in leg) return leg.script(world, game);
  if ('play' in leg) return untilNull((tick) => leg.play(world, tick, game));
  try {
    const finding = findRoute(game, world, leg);
    return finding.found ? finding.inputs : describeFrontier(game, world, finding);
  } catch (error) {
    if (error instanceof MissingGoal) return error.message;
    throw error;
  }
}

function* untilNull(inputAt: (tick: number) => Input | null): Generator<Input> {
  for (let tick = 0, input = inputAt(0); input; input = inputAt(++tick)) yield input;
}

function describeFrontier(game: Game, world: World, { nearest, frontier }: SearchResult): string {
  const cells = terrainOf(game, world).rows.map((row) => Array.from(row));
  for (const [column, row] of frontier) if (row >= 0 && row < cells.length) cells[row][column] = 'o';
  const [column, row] = nearest;
  if (row >= 0 && row < cells.length) cells[row][column] = '@';
  const [left, top] = [Math.max(0, column - MAP_COLUMNS), Math.max(0, row - MAP_ROWS)];
  return [
    `No way found, starting with ${heroOf(world).stats.life} life. The nearest cell reached is [${column}, ${row}] (@); he stood in each "o". From column ${left}:`,
    ...cells
      .slice(top, row + MAP_ROWS)
      .map((line, at) => `${String(top + at).padStart(4)} ${line.slice(left, column + MAP_COLUMNS).join('')}`),
  ].join('\n');
}
