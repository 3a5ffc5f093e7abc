/**
 * How far each cell of a side-view room is from a goal, for someone who must jump. It only guides the search, so it is
 * rough: what seems out of a jump's reach costs more, but is never ruled out.
 */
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
import { spreadDistances, type CellCosts } from './spread-distances.ts';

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

function indexOf(terrain: RoomTerrain, column: number, row: number): number {
  return (clamp(row, -SKY, terrain.height - 1) + SKY) * terrain.width + clamp(column, 0, terrain.width - 1);
}

function costOf(terrain: RoomTerrain, column: number, row: number, tall: number): number {
  for (let up = 0; up < tall; up++)
    if (cellAt(terrain, column, row - up) & SOLID)
      return isBreakable(terrain, column, row - up) ? THROUGH_A_WALL : Infinity;
  if (!((cellAt(terrain, column, row) | cellAt(terrain, column, row + 1)) & HURTS)) return 1;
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

function terrainCostsOf(terrain: RoomTerrain, { leastHeight, jumpsOffWalls, dropsThrough }: Abilities): CellCosts {
  const { tileSize } = terrain;
  const tall = Math.ceil(leastHeight / tileSize);
  const known = ofTerrain.get(terrain) ?? new Map<string, CellCosts>();
  const key = `${tall} ${jumpsOffWalls} ${dropsThrough}`;
  const cached = known.get(key);
  if (cached) return cached;
  const holdsHim = (column: number, row: number): boolean =>
    (cellAt(terrain, column, row + 1) & (SOLID | PLATFORM)) !== 0 ||
    (cellAt(terrain, column, row) & LADDER) !== 0 ||
    (terrain.surfaces && surfaceAt(terrain, column * tileSize, row * tileSize)?.swim !== undefined) ||
    (jumpsOffWalls && ((cellAt(terrain, column - 1, row) | cellAt(terrain, column + 1, row)) & SOLID) !== 0);
  const costs = new Float64Array(terrain.width * (terrain.height + SKY));
  const [footholds, stopsAFall] = [new Uint8Array(costs.length), new Uint8Array(costs.length)];
  for (let row = -SKY; row < terrain.height; row++) {
    for (let column = 0; column < terrain.width; column++) {
      costs[indexOf(terrain, column, row)] = costOf(terrain, column, row, tall);
      footholds[indexOf(terrain, column, row)] = Number(holdsHim(column, row));
      const isPlatform = (cellAt(terrain, column, row) & (PLATFORM | LADDER)) === PLATFORM;
      stopsAFall[indexOf(terrain, column, row)] = Number(isPlatform && !dropsThrough);
    }
  }
  ofTerrain.set(terrain, known.set(key, { costs, footholds, stopsAFall }));
  return { costs, footholds, stopsAFall };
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
  return { costs, footholds, stopsAFall: bare.stopsAFall };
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

export function distanceMapTo(game: Game, world: World, goal: Point, extent: Extent = {}): DistanceMap {
  const { barred = THROUGH_A_THING, beyondAJump = BEYOND_A_JUMP, within = UNREACHED } = extent;
  const terrain = terrainOf(game, world);
  const { tileSize } = terrain;
  const abilities = abilitiesOf(game, kitOf(game, world));
  const { costs, footholds, stopsAFall } = cellCostsOf(game, world, abilities, barred);
  const rise = riseOf(terrain, heroOf(world));
  const costWith = (controls: Abilities['controls']): number =>
    Math.min(
      ...controls.map((each) => (each.worksWhileHeld ? HOLDING : each.movesAfter === null ? beyondAJump : PRESSING)),
      beyondAJump,
    );
  const tooHigh = costWith(abilities.controls.filter(({ lifts }) => lifts));
  const tooFar = costWith(abilities.controls);
  const cellOf = ({ x, y }: Point): number => indexOf(terrain, Math.floor(x / tileSize), Math.floor(y / tileSize));
  const end = cellOf(goal);
  // One that may lead anywhere is taken to lead near the goal.
  const entrances = teleportersIn(game, world, terrain).map(({ from, to }) => ({
    from: cellOf(from),
    to: to ? cellOf(to) : end,
    cost: to ? 1 : BEYOND_A_JUMP,
  }));
  const distances = new Float64Array(costs.length * (rise + 2)).fill(UNREACHED);
  const { width } = terrain;
  spreadDistances({ width, costs, footholds, stopsAFall, entrances, rise, tooHigh, tooFar }, end, within, distances);
  return { terrain, spent: rise + 1, distances };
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
