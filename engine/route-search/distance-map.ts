/**
 * How far each cell of a side-view room is from a goal, for someone who must jump. It only guides the search, so it is
 * rough: what seems out of a jump's reach costs more, but is never ruled out.
 */
import FlatQueue from 'flatqueue';
import type { Game } from '../game/game.ts';
import {
  actorOf,
  cellAt,
  clamp,
  distance,
  firstCell,
  heroOf,
  HURTS,
  LADDER,
  lastCell,
  legendAt,
  PLATFORM,
  SOLID,
  surfaceAt,
  terrainOf,
  type Point,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';
import { kitOf } from './abilities/kit.ts';
import { abilitiesOf, type Abilities } from './abilities/measure-abilities.ts';
import { isBreakable, teleportersIn } from './breakable-walls-and-teleporters.ts';

/** Costs, in cells walked. */
const BEYOND_A_JUMP = 25;
const HOLDING = 1;
const PRESSING = 4;
const THROUGH_HARM = 8;
const THROUGH_A_THING = 6;
const THROUGH_A_WALL = 20;
const THROUGH_DEATH = 400;
const UNREACHED = 1e5;
/** The rows of sky above a room that a jump may pass through. */
const SKY = 4;
const HIGHEST_JUMP = 16;

/**
 * `distances` has an entry for each state. A state is the cell of the hero's feet, with how many cells of a jump he has
 * used: 0 when he stands, and `spent` when he can only fall.
 */
export interface DistanceMap {
  terrain: RoomTerrain;
  spent: number;
  distances: Float64Array;
}

interface CellCosts {
  /** What entering each cell costs; Infinity where he doesn't fit. */
  costs: Float64Array;
  footholds: Uint8Array;
}

function indexOf(terrain: RoomTerrain, column: number, row: number): number {
  return (clamp(row, -SKY, terrain.height - 1) + SKY) * terrain.width + clamp(column, 0, terrain.width - 1);
}

function costOf(terrain: RoomTerrain, column: number, row: number, tall: number): number {
  for (let up = 0; up < tall; up++)
    if (cellAt(terrain, column, row - up) & SOLID)
      return isBreakable(terrain, column, row - up) ? THROUGH_A_WALL : Infinity;
  const harmful = [row, row + 1].find(
    (at) => cellAt(terrain, column, at) & HURTS && (at === row || cellAt(terrain, column, at) & SOLID),
  );
  if (harmful === undefined) return 1;
  const { kills, putsBack } = legendAt(terrain, column, harmful);
  return kills || putsBack ? THROUGH_DEATH : THROUGH_HARM;
}

/** Points along the way that a thing goes, half a cell apart. */
function trackOf(terrain: RoomTerrain, thing: Thing): Point[] {
  const corners = [thing.home, ...thing.path];
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const steps = Math.ceil((2 * distance(from, to)) / terrain.tileSize) + 1;
    return Array.from({ length: steps }, (_, done) => ({
      x: from.x + ((to.x - from.x) * done) / steps,
      y: from.y + ((to.y - from.y) * done) / steps,
    }));
  });
}

const ofTerrain = new WeakMap<RoomTerrain, Map<string, CellCosts>>();

function terrainCostsOf(terrain: RoomTerrain, { leastHeight, jumpsOffWalls }: Abilities): CellCosts {
  const { tileSize } = terrain;
  const tall = Math.ceil(leastHeight / tileSize);
  const known = ofTerrain.get(terrain) ?? new Map<string, CellCosts>();
  const key = `${tall} ${jumpsOffWalls}`;
  const cached = known.get(key);
  if (cached) return cached;
  const holdsHim = (column: number, row: number): boolean =>
    (cellAt(terrain, column, row + 1) & (SOLID | PLATFORM)) !== 0 ||
    (cellAt(terrain, column, row) & LADDER) !== 0 ||
    (terrain.surfaces && surfaceAt(terrain, column * tileSize, row * tileSize)?.swim !== undefined) ||
    (jumpsOffWalls && ((cellAt(terrain, column - 1, row) | cellAt(terrain, column + 1, row)) & SOLID) !== 0);
  const costs = new Float64Array(terrain.width * (terrain.height + SKY));
  const footholds = new Uint8Array(costs.length);
  for (let row = -SKY; row < terrain.height; row++) {
    for (let column = 0; column < terrain.width; column++) {
      costs[indexOf(terrain, column, row)] = costOf(terrain, column, row, tall);
      footholds[indexOf(terrain, column, row)] = Number(holdsHim(column, row));
    }
  }
  ofTerrain.set(terrain, known.set(key, { costs, footholds }));
  return { costs, footholds };
}

function cellCostsOf(game: Game, world: World, abilities: Abilities, barred: number): CellCosts {
  const terrain = terrainOf(game, world);
  const bare = terrainCostsOf(terrain, abilities);
  const [costs, footholds] = [bare.costs.slice(), bare.footholds.slice()];
  const eachCell = (at: Point, width: number, height: number, visit: (cell: number) => void): void => {
    for (let row = firstCell(terrain, at.y, height); row <= lastCell(terrain, at.y, height); row++)
      for (let column = firstCell(terrain, at.x, width); column <= lastCell(terrain, at.x, width); column++)
        visit(indexOf(terrain, column, row));
  };
  for (const thing of world.things) {
    const actor = actorOf(game, thing);
    if (thing.solid) eachCell(thing, thing.width, thing.height, (cell) => (costs[cell] += barred));
    const bounces = actor.stompable && abilities.stomps;
    if (!thing.solid && !actor.platform && !bounces) continue;
    const depth = bounces ? 3 * terrain.tileSize : 1;
    for (const { x, y } of [thing, ...trackOf(terrain, thing)])
      eachCell({ x, y: y - (thing.height + depth) / 2 }, thing.width, depth, (cell) => (footholds[cell] = 1));
  }
  return { costs, footholds };
}

/** The cells that the hero rises by, with every jump that he has. */
function riseOf(terrain: RoomTerrain, { stats }: Thing): number {
  const pixels = ((1 + stats.airJumps) * stats.jump * stats.jump) / (2 * stats.gravity);
  return clamp(Math.floor(pixels / terrain.tileSize + 0.15) || 0, 1, HIGHEST_JUMP);
}

interface Extent {
  /** What a cell costs that a solid thing fills. */
  barred?: number;
  /** What a cell costs that none of his moves seems to reach. */
  beyondAJump?: number;
  /** The distance at which to stop. A small field is quick to make. */
  within?: number;
}

/** Works back from the goal, by Dijkstra's method. */
export function distanceMapTo(game: Game, world: World, goal: Point, extent: Extent = {}): DistanceMap {
  const { barred = THROUGH_A_THING, beyondAJump = BEYOND_A_JUMP, within = UNREACHED } = extent;
  const terrain = terrainOf(game, world);
  const { width, tileSize } = terrain;
  const abilities = abilitiesOf(game, kitOf(game, world));
  const { costs, footholds } = cellCostsOf(game, world, abilities, barred);
  const rise = riseOf(terrain, heroOf(world));
  const costWith = (controls: Abilities['controls']): number =>
    Math.min(
      ...controls.map((each) => (each.worksWhileHeld ? HOLDING : each.movesAfter === null ? beyondAJump : PRESSING)),
      beyondAJump,
    );
  const tooHigh = costWith(abilities.controls.filter(({ lifts }) => lifts));
  const tooFar = costWith(abilities.controls);
  const spent = rise + 1;
  const distances = new Float64Array(costs.length * (spent + 1)).fill(UNREACHED);
  const settled = new Uint8Array(distances.length);
  const queue = new FlatQueue<number>();
  const offer = (state: number, far: number): void => {
    if (far >= distances[state] || far > within) return;
    distances[state] = far;
    queue.push(state, far);
  };
  const cellOf = ({ x, y }: Point): number => indexOf(terrain, Math.floor(x / tileSize), Math.floor(y / tileSize));
  const end = cellOf(goal);
  // By the cell that they lead to. One that may lead anywhere is taken to lead near the goal.
  const entrances = new Map<number, [cell: number, cost: number][]>();
  for (const { from, to } of teleportersIn(game, world, terrain)) {
    const exit = to ? cellOf(to) : end;
    entrances.set(exit, [...(entrances.get(exit) ?? []), [cellOf(from), to ? 1 : BEYOND_A_JUMP]]);
  }
  for (let air = 0; air <= spent; air++) offer(end * (spent + 1) + air, 0);
  for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
    if (settled[state]) continue;
    settled[state] = 1;
    const cell = Math.floor(state / (spent + 1));
    const column = cell % width;
    for (const [entrance, cost] of entrances.get(cell) ?? [])
      for (let air = 0; air <= spent; air++) offer(entrance * (spent + 1) + air, distances[state] + cost);
    const kind = cellAt(terrain, column, Math.floor(cell / width) - SKY);
    const stopsAFall = kind & PLATFORM && !(kind & LADDER) && !abilities.dropsThrough;
    for (let dy = -1; dy <= (stopsAFall ? 0 : 1); dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const from = cell - dy * width - dx;
        if (from === cell || column - dx < 0 || column - dx >= width || !(costs[from] < Infinity)) continue;
        if (dx !== 0 && dy !== 0 && !(costs[cell - dx] + costs[from + dx] < Infinity)) continue;
        const cost = (cell === end ? 1 : costs[cell]) + (dx !== 0 && dy !== 0 ? 0.4 : 0);
        for (let air = 0; air <= spent; air++) {
          const after = footholds[cell] ? 0 : dy > 0 ? spent : Math.min(spent, air + 1);
          if (after !== state % (spent + 1)) continue;
          const beyond = dy < 0 ? air >= rise : dy === 0 && air === spent;
          offer(from * (spent + 1) + air, distances[state] + cost + (!beyond ? 0 : dy < 0 ? tooHigh : tooFar));
        }
      }
    }
  }
  return { terrain, spent, distances };
}

/** The distance left for a hero, in cells, were he `aside` pixels to the right. */
export function distanceLeft({ terrain, spent, distances }: DistanceMap, hero: Thing, aside: number = 0): number {
  const across = (hero.x + aside) / terrain.tileSize;
  const row = lastCell(terrain, hero.y, hero.height);
  const air = hero.grounded || hero.motion.climbing || hero.vy < 0 ? 0 : spent;
  let least = Infinity;
  for (let column = Math.floor(across) - 1; column <= Math.floor(across) + 1; column++)
    least = Math.min(
      least,
      distances[indexOf(terrain, column, row) * (spent + 1) + air] + Math.abs(column + 0.5 - across),
    );
  return least;
}
