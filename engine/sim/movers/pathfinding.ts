/** Finding a way round walls, by the number of steps from each cell to a goal. */
import { direction, distance, entersBox } from '../deterministic-math.ts';
import { SLACK, type Box, type Size } from '../physics/fit-and-overlap.ts';
import { cellsBarredTo } from '../caches/barred-cells.ts';
import { openSpaceOf } from '../caches/open-space.ts';
import { meetsCell } from '../physics/line-of-sight.ts';
import { centreOf, type RoomTerrain } from '../terrain-grid.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Point, Thing } from '../world.ts';

/** The eight neighbours of a cell, the four straight ones first. */
const ACROSS = [1, 0, -1, 0, 1, -1, -1, 1];
const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
/** How many maps of steps are kept for a room. They are derived, so forgetting one changes nothing. */
const KEPT = 32;
/** A large body that can't get to its goal comes as near as it can, if that is within this many cells. */
const COMES_WITHIN = 4;

/** How many cells a body covers each way. Its place is then the top left one of those. */
interface Footprint {
  columns: number;
  rows: number;
}
const ONE_CELL: Footprint = { columns: 1, rows: 1 };

interface StepMap extends Footprint {
  goal: number;
  mask: number;
  blocked: readonly number[];
  steps: Int32Array;
}

const known = new WeakMap<RoomTerrain, StepMap[]>();

export function cellIndex(terrain: RoomTerrain, { x, y }: Point): number {
  const column = Math.max(0, Math.min(terrain.width - 1, Math.floor(x / terrain.tileSize)));
  return Math.max(0, Math.min(terrain.height - 1, Math.floor(y / terrain.tileSize))) * terrain.width + column;
}

/** Steps from the cell `goal` to each place that a body can get to, and -1 for the others. */
export function stepsTo(
  terrain: RoomTerrain,
  goal: number,
  mask: number,
  blocked: readonly number[] = [],
  { columns, rows }: Footprint = ONE_CELL,
): Int32Array {
  let maps = known.get(terrain);
  if (!maps) known.set(terrain, (maps = []));
  for (let at = maps.length - 1; at >= 0; at--) {
    const map = maps[at];
    const same = map.goal === goal && map.mask === mask && map.columns === columns && map.rows === rows;
    if (same && (map.blocked === blocked || isSameList(map.blocked, blocked))) return map.steps;
  }
  const steps = countSteps(terrain, goal, mask, blocked, { columns, rows });
  if (maps.push({ goal, mask, columns, rows, blocked, steps }) > KEPT) maps.shift();
  return steps;
}

function isSameList(first: readonly number[], second: readonly number[]): boolean {
  return first.length === second.length && first.every((cell, nth) => cell === second[nth]);
}

function countSteps(
  terrain: RoomTerrain,
  goal: number,
  mask: number,
  blocked: readonly number[],
  footprint: Footprint,
): Int32Array {
  const { width, height, cells } = terrain;
  const { columns, rows } = footprint;
  const barred = new Uint8Array(cells.length);
  for (const cell of blocked) barred[cell] = 1;
  const isFree = (column: number, row: number): boolean => {
    if (column < 0 || row < 0 || column + columns > width || row + rows > height) return false;
    for (let y = row; y < row + rows; y++)
      for (let cell = y * width + column; cell < y * width + column + columns; cell++)
        if (cells[cell] & mask || barred[cell]) return false;
    return true;
  };
  const steps = new Int32Array(width * height).fill(-1);
  const queue = columns * rows === 1 ? [goal] : placesCovering(terrain, goal, footprint, isFree);
  for (const cell of queue) steps[cell] = 0;
  for (let at = 0; at < queue.length; at++) {
    const cell = queue[at];
    const x = cell % width;
    const y = (cell - x) / width;
    for (let way = 0; way < 4; way++) {
      const next = (y + DOWN[way]) * width + x + ACROSS[way];
      if (steps[next] >= 0 || !isFree(x + ACROSS[way], y + DOWN[way])) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The free places in which a large body covers a cell, or else comes nearest to it. */
function placesCovering(
  { width }: RoomTerrain,
  cell: number,
  { columns, rows }: Footprint,
  isFree: (column: number, row: number) => boolean,
): number[] {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const places: number[] = [];
  for (let short = 0; short <= COMES_WITHIN && places.length === 0; short++)
    for (let y = row - rows + 1 - short; y <= row + short; y++)
      for (let x = column - columns + 1 - short; x <= column + short; x++) if (isFree(x, y)) places.push(y * width + x);
  return places;
}

/** Whether a body can go straight to a point. */
function isClear(terrain: RoomTerrain, body: Box, to: Point, mask: number): boolean {
  const half = Math.max(body.width, body.height) / 2;
  return (
    openSpaceOf(terrain, mask).isClear(body.x, body.y, to.x - body.x, to.y - body.y, half) ||
    linesAreClear(terrain, body, to, mask)
  );
}

/** It is judged by lines from the body's corners, and from between those of a large one. */
function linesAreClear(terrain: RoomTerrain, body: Box, to: Point, mask: number): boolean {
  const inset = isTight(terrain, body) ? SLACK / 2 : 0.01;
  const [columns, rows] = [Math.ceil(body.width / terrain.tileSize), Math.ceil(body.height / terrain.tileSize)];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column += row === 0 || row === rows ? 1 : columns) {
      const x = body.x + ((2 * column) / columns - 1) * (body.width / 2 - inset);
      const y = body.y + ((2 * row) / rows - 1) * (body.height / 2 - inset);
      if (meetsCell(terrain, x, y, to.x - body.x, to.y - body.y, mask) >= 0) return false;
    }
  }
  return true;
}

/** Whether a body has so little room in a cell, or none, that it must be steered exactly. */
function isTight({ tileSize }: RoomTerrain, { width, height }: Size): boolean {
  return Math.max(width, height) > tileSize - 1;
}

function meetsSolid(body: Thing, to: Point, solids: readonly Thing[]): boolean {
  const dx = to.x - body.x;
  const dy = to.y - body.y;
  for (let at = 0; at < solids.length; at++) {
    const solid = solids[at];
    // Most are nowhere near the line, and this is much quicker to tell.
    if (Math.abs(2 * (solid.x - body.x) - dx) > Math.abs(dx) + solid.width + body.width) continue;
    if (Math.abs(2 * (solid.y - body.y) - dy) > Math.abs(dy) + solid.height + body.height) continue;
    if (solid === body || solid === to) continue;
    const across = (solid.width + body.width) / 2 - 0.01;
    const down = (solid.height + body.height) / 2 - 0.01;
    if (entersBox(body.x - solid.x, body.y - solid.y, dx, dy, across, down) >= 0) return true;
  }
  return false;
}

/** The way, at most 1 long, that takes a body towards a goal, round the cells in `mask` and round solid things. */
export function wayTo(terrain: RoomTerrain, body: Thing, goal: Point, mask: number, solids: readonly Thing[]): Point {
  if (isClear(terrain, body, goal, mask) && !meetsSolid(body, goal, solids)) return direction(body, goal);
  return wayRound(terrain, body, goal, mask, solids);
}

function wayRound(terrain: RoomTerrain, body: Thing, goal: Point, mask: number, solids: readonly Thing[]): Point {
  const blocked = cellsBarredTo(terrain, body, solids);
  if (isTight(terrain, body)) return exactWayTo(terrain, body, goal, mask, solids, blocked);
  const steps = stepsTo(terrain, cellIndex(terrain, goal), mask, blocked);
  const here = cellIndex(terrain, body);
  const column = here % terrain.width;
  const row = Math.floor(here / terrain.width);
  const stepsAt = (x: number, y: number): number =>
    x < 0 || x >= terrain.width ? -1 : (steps[y * terrain.width + x] ?? -1);
  let best: Point | undefined;
  let fewest = steps[here] < 0 ? Infinity : steps[here];
  for (let way = 0; way < 8; way++) {
    const dx = ACROSS[way];
    const dy = DOWN[way];
    const there = stepsAt(column + dx, row + dy);
    const cutsCorner = dx !== 0 && dy !== 0 && (stepsAt(column + dx, row) < 0 || stepsAt(column, row + dy) < 0);
    if (there < 0 || there >= fewest || cutsCorner) continue;
    best = centreOf(terrain, column + dx, row + dy);
    fewest = there;
  }
  return direction(body, best ?? goal);
}

/** Heads for the best of the nearby places that the body can go straight to, and doesn't overshoot it. */
function exactWayTo(
  terrain: RoomTerrain,
  body: Thing,
  goal: Point,
  mask: number,
  solids: readonly Thing[],
  blocked: readonly number[],
): Point {
  const size = terrain.tileSize;
  const [columns, rows] = [Math.ceil(body.width / size), Math.ceil(body.height / size)];
  const steps = stepsTo(terrain, cellIndex(terrain, goal), mask, blocked, { columns, rows });
  const [left, top] = [Math.floor(body.x / size - columns / 2), Math.floor(body.y / size - rows / 2)];
  let best: Point | undefined;
  let fewest = Infinity;
  for (let row = Math.max(0, top - 1); row <= Math.min(terrain.height - 1, top + 2); row++) {
    for (let column = Math.max(0, left - 1); column <= Math.min(terrain.width - 1, left + 2); column++) {
      const there = steps[row * terrain.width + column];
      const middle = { x: (column + columns / 2) * size, y: (row + rows / 2) * size };
      const better = there < fewest || (there === fewest && best && distance(body, middle) < distance(body, best));
      if (there < 0 || !better || !isClear(terrain, body, middle, mask) || meetsSolid(body, middle, solids)) continue;
      [best, fewest] = [middle, there];
    }
  }
  // Once it is no farther from the goal than the last place is, it goes for the goal itself.
  if (!best || (fewest === 0 && distance(body, goal) <= distance(best, goal) + SLACK)) return direction(body, goal);
  const share = Math.min(1, (distance(body, best) * TICKS_PER_SECOND) / body.stats.speed) || 0;
  const way = direction(body, best);
  return { x: way.x * share, y: way.y * share };
}
