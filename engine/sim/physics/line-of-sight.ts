import { entersBox } from '../deterministic-math.ts';
import { cellAt, SOLID, type RoomTerrain } from '../terrain-grid.ts';
import type { Point } from '../world.ts';
import { type Box } from './fit-and-overlap.ts';

/** How far along a segment, from 0 to 1, it meets a cell in `mask`, or -1 if it never does. */
export function meetsCell(terrain: RoomTerrain, x: number, y: number, dx: number, dy: number, mask: number): number {
  const size = terrain.tileSize;
  let column = Math.floor(x / size);
  let row = Math.floor(y / size);
  let nextX = dx === 0 ? Infinity : ((dx > 0 ? column + 1 : column) * size - x) / dx;
  let nextY = dy === 0 ? Infinity : ((dy > 0 ? row + 1 : row) * size - y) / dy;
  let share = 0;
  while (share <= 1) {
    if (cellAt(terrain, column, row) & mask) return share;
    if (nextX < nextY) {
      share = nextX;
      nextX += size / Math.abs(dx);
      column += dx > 0 ? 1 : -1;
    } else {
      share = nextY;
      nextY += size / Math.abs(dy);
      row += dy > 0 ? 1 : -1;
    }
  }
  return -1;
}

export function canSee(terrain: RoomTerrain, from: Point, to: Point): boolean {
  return meetsCell(terrain, from.x, from.y, to.x - from.x, to.y - from.y, SOLID) < 0;
}

/** Whether a line is clear of walls, and of every solid box that holds neither of its ends. */
export function canReach(terrain: RoomTerrain, solids: readonly Box[], from: Point, to: Point): boolean {
  const blocks = (box: Box): boolean =>
    entersBox(from.x - box.x, from.y - box.y, to.x - from.x, to.y - from.y, box.width / 2, box.height / 2) >= 0 &&
    !isWithin(box, from) &&
    !isWithin(box, to);
  return canSee(terrain, from, to) && !solids.some(blocks);
}

function isWithin(box: Box, { x, y }: Point): boolean {
  return Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2;
}
