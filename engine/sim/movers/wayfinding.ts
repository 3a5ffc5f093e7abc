/** Finding a way round walls, by the number of steps from each cell to a goal. */
import { direction, entersBox } from '../math.ts';
import { firstCell, fits, lastCell, meetsCell, type Box, type Size } from '../physics/fit-and-sight.ts';
import { centreOf, type RoomTerrain } from '../terrain.ts';
import type { Point, Thing } from '../world.ts';

/** The eight neighbours of a cell, the four straight ones first. */
const ACROSS = [1, 0, -1, 0, 1, -1, -1, 1];
const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
/** How many maps of steps are kept for a room. They are derived, so forgetting one changes nothing. */
const KEPT = 32;

interface StepMap {
  goal: number;
  mask: number;
  /** 0 for any body that fits in a cell. */
  width: number;
  height: number;
  blocked: readonly number[];
  steps: Int32Array;
}

const known = new WeakMap<RoomTerrain, StepMap[]>();

export function cellIndex(terrain: RoomTerrain, { x, y }: Point): number {
  const column = Math.max(0, Math.min(terrain.width - 1, Math.floor(x / terrain.tileSize)));
  return Math.max(0, Math.min(terrain.height - 1, Math.floor(y / terrain.tileSize))) * terrain.width + column;
}

/** Steps from the cell `goal` to each cell that a body of this size can get to, and -1 for the others. */
export function stepsTo(
  terrain: RoomTerrain,
  goal: number,
  size: Size,
  mask: number,
  blocked: readonly number[] = [],
): Int32Array {
  const small = size.width <= terrain.tileSize && size.height <= terrain.tileSize;
  const width = small ? 0 : size.width;
  const height = small ? 0 : size.height;
  let maps = known.get(terrain);
  if (!maps) known.set(terrain, (maps = []));
  for (let at = maps.length - 1; at >= 0; at--) {
    const map = maps[at];
    const same = map.goal === goal && map.mask === mask && map.width === width && map.height === height;
    if (same && map.blocked.length === blocked.length && map.blocked.every((cell, nth) => cell === blocked[nth]))
      return map.steps;
  }
  const steps = countSteps(terrain, goal, small ? null : size, mask, blocked);
  if (maps.push({ goal, mask, width, height, blocked, steps }) > KEPT) maps.shift();
  return steps;
}

function countSteps(
  terrain: RoomTerrain,
  goal: number,
  large: Size | null,
  mask: number,
  blocked: readonly number[],
): Int32Array {
  const { width, height, cells, tileSize } = terrain;
  const steps = new Int32Array(width * height).fill(-1);
  for (const cell of blocked) steps[cell] = 0;
  steps[goal] = 0;
  const queue = [goal];
  for (let at = 0; at < queue.length; at++) {
    const cell = queue[at];
    const x = cell % width;
    const y = (cell - x) / width;
    for (let way = 0; way < 4; way++) {
      const column = x + ACROSS[way];
      const row = y + DOWN[way];
      const next = row * width + column;
      if (column < 0 || row < 0 || column >= width || row >= height || steps[next] >= 0 || cells[next] & mask) continue;
      // A large body can't stand beside a goal that is against a wall, but the way there must still start.
      if (large && steps[cell] >= 2 && !fits(terrain, (column + 0.5) * tileSize, (row + 0.5) * tileSize, large, mask))
        continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  for (const cell of blocked) if (cell !== goal) steps[cell] = -1;
  return steps;
}

/** Whether a body can go straight to a point, judged by lines from its four corners. */
function isClear(terrain: RoomTerrain, body: Box, to: Point, mask: number): boolean {
  for (let corner = 4; corner < 8; corner++) {
    const x = body.x + ACROSS[corner] * (body.width / 2 - 0.01);
    const y = body.y + DOWN[corner] * (body.height / 2 - 0.01);
    if (meetsCell(terrain, x, y, to.x - body.x, to.y - body.y, mask) >= 0) return false;
  }
  return true;
}

/** Adds the cell of a solid thing, and those in whose middle a body would overlap it. */
function barCells(terrain: RoomTerrain, solid: Box, body: Size, cells: number[]): void {
  const size = terrain.tileSize;
  const across = solid.width + Math.min(body.width, size) - size;
  const down = solid.height + Math.min(body.height, size) - size;
  cells.push(cellIndex(terrain, solid));
  for (let row = firstCell(terrain, solid.y, down); row <= lastCell(terrain, solid.y, down); row++)
    for (let column = firstCell(terrain, solid.x, across); column <= lastCell(terrain, solid.x, across); column++)
      cells.push(cellIndex(terrain, centreOf(terrain, column, row)));
}

function meetsSolid(body: Thing, to: Point, solids: readonly Thing[]): boolean {
  for (const solid of solids) {
    if (solid === body || solid === to) continue;
    const across = (solid.width + body.width) / 2 - 0.01;
    const down = (solid.height + body.height) / 2 - 0.01;
    if (entersBox(body.x - solid.x, body.y - solid.y, to.x - body.x, to.y - body.y, across, down) >= 0) return true;
  }
  return false;
}

/** The unit vector that takes a body towards a goal, round the cells in `mask` and round solid things. */
export function wayTo(terrain: RoomTerrain, body: Thing, goal: Point, mask: number, solids: readonly Thing[]): Point {
  if (isClear(terrain, body, goal, mask) && !meetsSolid(body, goal, solids)) return direction(body, goal);
  const blocked: number[] = [];
  for (const solid of solids) if (solid !== body) barCells(terrain, solid, body, blocked);
  const steps = stepsTo(terrain, cellIndex(terrain, goal), body, mask, blocked);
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
