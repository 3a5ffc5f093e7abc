/** What fits where: boxes against the terrain, and against each other. */
import { distance } from '../deterministic-math.ts';
import { cellAt, centreOf, HURTS, type RoomTerrain } from '../terrain-grid.ts';
import type { Point } from '../world.ts';

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Boxes that overlap by less than this only touch. It absorbs rounding at a wall. */
export const SLACK = 1e-6;

/** The first and the last cell that a span of `size` round `centre` lies in. */
export function firstCell(terrain: RoomTerrain, centre: number, size: number): number {
  return Math.floor((centre - size / 2 + SLACK) / terrain.tileSize);
}

export function lastCell(terrain: RoomTerrain, centre: number, size: number): number {
  return Math.floor((centre + size / 2 - SLACK) / terrain.tileSize);
}

/** Whether a box at this place is clear of the cells in `mask`. */
export function fits(terrain: RoomTerrain, x: number, y: number, size: Size, mask: number): boolean {
  const left = firstCell(terrain, x, size.width);
  const right = lastCell(terrain, x, size.width);
  const bottom = lastCell(terrain, y, size.height);
  for (let row = firstCell(terrain, y, size.height); row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (cellAt(terrain, column, row) & mask) return false;
  }
  return true;
}

/** Whether a body at this place would overlap a box by more than a hair. */
export function overlaps(box: Box, body: Size, x: number, y: number): boolean {
  return (
    Math.abs(box.x - x) < (box.width + body.width) / 2 - 0.01 &&
    Math.abs(box.y - y) < (box.height + body.height) / 2 - 0.01
  );
}

/** The point of a box that is nearest to another point. */
export function nearestIn(box: Box, to: Point): Point {
  return {
    x: Math.max(box.x - box.width / 2, Math.min(box.x + box.width / 2, to.x)),
    y: Math.max(box.y - box.height / 2, Math.min(box.y + box.height / 2, to.y)),
  };
}

export function distanceToEdge(from: Point, box: Box): number {
  return distance(from, nearestIn(box, from));
}

/** The middle of the nearest safe cell that a box fits in, or the box's own place if the room has none. */
export function nearestFit(terrain: RoomTerrain, box: Box, mask: number): Point {
  const column = Math.max(0, Math.min(terrain.width - 1, Math.floor(box.x / terrain.tileSize)));
  const row = Math.max(0, Math.min(terrain.height - 1, Math.floor(box.y / terrain.tileSize)));
  for (let ring = 0; ring < Math.max(terrain.width, terrain.height); ring++) {
    let best: Point | undefined;
    for (let y = Math.max(0, row - ring); y <= Math.min(terrain.height - 1, row + ring); y++) {
      for (let x = column - ring; x <= column + ring; x += Math.abs(y - row) === ring ? 1 : 2 * ring) {
        const point = centreOf(terrain, x, y);
        // A walker taller than a cell stands on the cell's bottom rather than at its middle.
        if (terrain.side) point.y -= Math.max(0, box.height - terrain.tileSize) / 2;
        if (fits(terrain, point.x, point.y, box, mask | HURTS) && (!best || distance(point, box) < distance(best, box)))
          best = point;
      }
    }
    if (best) return best;
  }
  return { x: box.x, y: box.y };
}
