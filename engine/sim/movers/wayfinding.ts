/** Finding a way round walls, by the number of steps from each cell to a goal. */
import { direction, entersBox } from '../math.ts';
import { firstCell, fits, lastCell, meetsCell, type Box, type Size } from '../physics/space.ts';
import { centreOf, type Ground } from '../terrain.ts';
import type { Point, Thing } from '../world.ts';

const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
/** How many maps of steps are kept for a room. They are derived, so forgetting one changes nothing. */
const KEPT = 32;

const known = new WeakMap<Ground, Map<string, Int32Array>>();

export function cellIndex(ground: Ground, { x, y }: Point): number {
  const column = Math.max(0, Math.min(ground.width - 1, Math.floor(x / ground.tileSize)));
  return Math.max(0, Math.min(ground.height - 1, Math.floor(y / ground.tileSize))) * ground.width + column;
}

/** Steps from the cell `goal` to each cell that a body of this size can get to, and -1 for the others. */
export function stepsTo(
  ground: Ground,
  goal: number,
  size: Size,
  mask: number,
  blocked: readonly number[] = [],
): Int32Array {
  const small = size.width <= ground.tileSize && size.height <= ground.tileSize;
  const key = `${goal} ${mask} ${small ? '' : `${size.width}x${size.height}`} ${blocked.join()}`;
  const maps = known.get(ground) ?? new Map<string, Int32Array>();
  const cached = maps.get(key);
  if (cached) return cached;
  const { width, height } = ground;
  const steps = new Int32Array(width * height).fill(-1);
  const queue = [goal];
  steps[goal] = 0;
  for (const cell of queue) {
    for (let way = 0; way < 4; way++) {
      const [column, row] = [(cell % width) + NEIGHBOURS[way][0], Math.floor(cell / width) + NEIGHBOURS[way][1]];
      const next = row * width + column;
      if (
        column < 0 ||
        row < 0 ||
        column >= width ||
        row >= height ||
        steps[next] >= 0 ||
        ground.cells[next] & mask ||
        blocked.includes(next)
      )
        continue;
      // A large body can't stand beside a goal that is against a wall, but the way there must still start.
      if (
        !small &&
        steps[cell] >= 2 &&
        !fits(ground, (column + 0.5) * ground.tileSize, (row + 0.5) * ground.tileSize, size, mask)
      )
        continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  if (maps.size >= KEPT) maps.clear();
  known.set(ground, maps.set(key, steps));
  return steps;
}

/** Whether a body can go straight to a point, judged by lines from its four corners. */
function isClear(ground: Ground, body: Box, to: Point, mask: number): boolean {
  const [dx, dy] = [to.x - body.x, to.y - body.y];
  const [halfWidth, halfHeight] = [body.width / 2 - 0.01, body.height / 2 - 0.01];
  for (let corner = 4; corner < 8; corner++) {
    if (
      meetsCell(
        ground,
        body.x + NEIGHBOURS[corner][0] * halfWidth,
        body.y + NEIGHBOURS[corner][1] * halfHeight,
        dx,
        dy,
        mask,
      ) >= 0
    )
      return false;
  }
  return true;
}

/** The cell of a solid thing, and those in whose middle a body would overlap it. */
function cellsBarredBy(ground: Ground, solid: Box, body: Size): number[] {
  const size = ground.tileSize;
  const across = solid.width + Math.min(body.width, size) - size;
  const down = solid.height + Math.min(body.height, size) - size;
  const cells = [cellIndex(ground, solid)];
  for (let row = firstCell(ground, solid.y, down); row <= lastCell(ground, solid.y, down); row++)
    for (let column = firstCell(ground, solid.x, across); column <= lastCell(ground, solid.x, across); column++)
      cells.push(cellIndex(ground, centreOf(ground, column, row)));
  return cells;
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
export function wayTo(ground: Ground, body: Thing, goal: Point, mask: number, solids: readonly Thing[]): Point {
  if (isClear(ground, body, goal, mask) && !meetsSolid(body, goal, solids)) return direction(body, goal);
  const blocked: number[] = [];
  for (const solid of solids) if (solid !== body) blocked.push(...cellsBarredBy(ground, solid, body));
  const steps = stepsTo(ground, cellIndex(ground, goal), body, mask, blocked);
  const here = cellIndex(ground, body);
  const [column, row] = [here % ground.width, Math.floor(here / ground.width)];
  const stepsAt = (x: number, y: number): number =>
    x < 0 || x >= ground.width ? -1 : (steps[y * ground.width + x] ?? -1);
  let best: Point | undefined;
  let fewest = steps[here] < 0 ? Infinity : steps[here];
  for (const [dx, dy] of NEIGHBOURS) {
    const there = stepsAt(column + dx, row + dy);
    const cutsCorner = dx !== 0 && dy !== 0 && (stepsAt(column + dx, row) < 0 || stepsAt(column, row + dy) < 0);
    if (there >= 0 && there < fewest && !cutsCorner) [best, fewest] = [centreOf(ground, column + dx, row + dy), there];
  }
  return direction(body, best ?? goal);
}
