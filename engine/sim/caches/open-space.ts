/**
 * How far each cell is from the nearest that is in the way. Most moves and lines of sight are in the open, and this
 * tells so in a look or two. A "no" only means that the exact test is needed.
 */
import type { RoomTerrain } from '../terrain-grid.ts';

/** Pixels. It covers rounding. */
const SAFETY = 0.001;

export class OpenSpace {
  /** The pixels of open space each way round any point of a cell. */
  private readonly room: Float32Array;
  /** For each corner of a cell, how many cells above it and to its left are in the way. */
  private readonly sums: Int32Array;
  private readonly width: number;
  private readonly height: number;
  private readonly cellsAPixel: number;

  constructor({ width, height, tileSize, cells }: RoomTerrain, mask: number) {
    this.width = width;
    this.height = height;
    this.cellsAPixel = 1 / tileSize;
    // Cells at the room's edge count as having no room, as do those beside one in `mask`.
    const room = (this.room = new Float32Array(cells.length).map((_, at) => (cells[at] & mask ? -tileSize : 0)));
    const least = (at: number, way: number): number =>
      tileSize +
      Math.min(room[at + way], room[at + way * width - 1], room[at + way * width], room[at + way * width + 1]);
    for (let row = 1; row < height - 1; row++)
      for (let at = row * width + 1; at < (row + 1) * width - 1; at++) if (room[at] >= 0) room[at] = least(at, -1);
    for (let row = height - 2; row > 0; row--)
      for (let at = (row + 1) * width - 2; at > row * width; at--) room[at] = Math.min(room[at], least(at, 1));
    const sums = (this.sums = new Int32Array((width + 1) * (height + 1)));
    for (let row = 0; row < height; row++)
      for (let column = 0, inRow = 0, at = row * (width + 1) + 1; column < width; column++, at++)
        sums[at + width + 1] = sums[at] + (inRow += +((cells[row * width + column] & mask) !== 0));
  }

  /** The pixels that are surely open on every side of a point. It may be less than 0. */
  around(x: number, y: number): number {
    const column = x * this.cellsAPixel;
    const row = y * this.cellsAPixel;
    if (!(column >= 0 && row >= 0 && column < this.width && row < this.height)) return -1;
    return this.room[(row | 0) * this.width + (column | 0)] - SAFETY;
  }

  /** Whether a square of this half size surely meets nothing on its way along a segment. */
  isClear(x: number, y: number, dx: number, dy: number, half: number): boolean {
    if (this.isBoxClear(x + dx / 2, y + dy / 2, Math.abs(dx) / 2 + half, Math.abs(dy) / 2 + half)) return true;
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    for (let share = 0; share <= 1;) {
      const stride = this.around(x + dx * share, y + dy * share) - half;
      if (!(stride > 1)) return false;
      share += stride / length;
    }
    return true;
  }

  private isBoxClear(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const { sums, width, cellsAPixel } = this;
    const left = (x - halfWidth - SAFETY) * cellsAPixel;
    const top = (y - halfHeight - SAFETY) * cellsAPixel;
    const right = (x + halfWidth + SAFETY) * cellsAPixel;
    const bottom = (y + halfHeight + SAFETY) * cellsAPixel;
    if (!(left >= 0 && top >= 0 && right < width && bottom < this.height)) return false;
    const above = (top | 0) * (width + 1);
    const below = ((bottom | 0) + 1) * (width + 1);
    const after = (right | 0) + 1;
    return sums[below + after] - sums[above + after] === sums[below + (left | 0)] - sums[above + (left | 0)];
  }
}

const known = new WeakMap<RoomTerrain, OpenSpace[]>();
let latest: { terrain: RoomTerrain; byMask: OpenSpace[] } | undefined;

/** It relies on a terrain's cells never changing. */
export function openSpaceOf(terrain: RoomTerrain, mask: number): OpenSpace {
  if (latest?.terrain !== terrain) {
    latest = { terrain, byMask: known.get(terrain) ?? [] };
    known.set(terrain, latest.byMask);
  }
  return (latest.byMask[mask] ??= new OpenSpace(terrain, mask));
}
