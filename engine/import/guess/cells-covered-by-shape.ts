/** Which cells a shape takes. */
import type { WorkBudget } from '../work-budget.ts';
import { boundsOfPoints, type MapLevel, type LevelObject, type PixelPoint } from '../read/level-types-and-geometry.ts';

export type CellVisitor = (cell: number) => void;

/** The cells whose middles lie from `start` to `end`. A thinner stretch takes the one cell that it is mostly in. */
function span(start: number, end: number, count: number): [first: number, past: number] {
  const [first, past] = [Math.ceil(start - 0.5), Math.ceil(end - 0.5)];
  const middle = Math.floor((start + end) / 2);
  return past > first
    ? [Math.max(0, first), Math.min(count, past)]
    : [Math.max(0, middle), Math.min(count, middle + 1)];
}

/** Takes a box given in the level's pixels. */
export function coverBox(
  level: MapLevel,
  x: number,
  y: number,
  width: number,
  height: number,
  take: CellVisitor,
): void {
  const [left, right] = span(x / level.tileWidth, (x + width) / level.tileWidth, level.width);
  const [top, bottom] = span(y / level.tileHeight, (y + height) / level.tileHeight, level.height);
  for (let row = top; row < bottom && left < right; row++)
    for (let column = left; column < right; column++) take(row * level.width + column);
}

export function coverShape(
  level: MapLevel,
  { shape, outline }: LevelObject,
  budget: WorkBudget,
  take: CellVisitor,
): void {
  const { tileWidth, tileHeight } = level;
  const edges = outline.map((from, index): [PixelPoint, PixelPoint] => [from, outline[(index + 1) % outline.length]]);
  if (shape === 'line') {
    for (const [[x0, y0], [x1, y1]] of edges.slice(0, -1)) {
      const steps = Math.ceil(2 * Math.max(Math.abs(x1 - x0) / tileWidth, Math.abs(y1 - y0) / tileHeight));
      budget.spend(steps * 16);
      for (let step = 0.5; step < steps; step++)
        coverBox(level, x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps, 0, 0, take);
    }
    return;
  }
  const box = boundsOfPoints(outline);
  if (box.height < tileHeight) return coverBox(level, box.x, box.y, box.width, box.height, take);
  const [top, bottom] = span(box.y / tileHeight, (box.y + box.height) / tileHeight, level.height);
  for (let row = top; row < bottom; row++) {
    budget.spend(edges.length * 8);
    const y = (row + 0.5) * tileHeight;
    const crossings = edges
      .filter(([[, y0], [, y1]]) => y0 <= y !== y1 <= y)
      .map(([[x0, y0], [x1, y1]]) => x0 + ((x1 - x0) * (y - y0)) / (y1 - y0))
      .sort((a, b) => a - b);
    for (let index = 0; index + 1 < crossings.length; index += 2)
      coverBox(level, crossings[index], y, crossings[index + 1] - crossings[index], 0, take);
  }
}
