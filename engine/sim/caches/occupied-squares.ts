/**
 * A bit for each small square of a room, which is set if a wall or a thing is in it. Most shots are near neither, and
 * this tells so in a few looks. A "no" only means that the exact tests are needed.
 */
import type { Box } from '../physics/fit-and-overlap.ts';
import { SOLID, type RoomTerrain } from '../terrain-grid.ts';

/** Pixels. Squares are larger in a room that would have more than this many of them. */
const [SMALLEST, MOST_SQUARES] = [4, 250_000];
/** How many squares of a row one read of four bytes covers, whichever bit of the first byte it starts at. */
const SPAN = 24;
/** Pixels. It covers rounding. */
const HAIR = 0.01;

export class OccupiedSquares {
  private readonly squaresAPixel: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly rowBytes: number;
  private readonly bytes: Uint8Array;
  private readonly bits: DataView;
  private readonly walls: Uint8Array;

  constructor({ width, height, tileSize, cells }: RoomTerrain) {
    this.squaresAPixel = 1 / Math.max(SMALLEST, Math.ceil(tileSize * Math.sqrt(cells.length / MOST_SQUARES)));
    this.columns = Math.floor(width * tileSize * this.squaresAPixel);
    this.rows = Math.floor(height * tileSize * this.squaresAPixel);
    this.rowBytes = (this.columns >> 3) + 4;
    this.bytes = new Uint8Array(this.rows * this.rowBytes);
    this.bits = new DataView(this.bytes.buffer);
    const half = (tileSize - HAIR) / 2;
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        if (cells[row * width + column] & SOLID)
          this.mark((column + 0.5) * tileSize, (row + 0.5) * tileSize, half, half);
    this.walls = this.bytes.slice();
  }

  /** Forgets the things that it held. It is good until these move again. */
  fill(things: readonly Box[]): void {
    this.bytes.set(this.walls);
    for (const { x, y, width, height } of things) this.mark(x, y, width / 2, height / 2);
  }

  /** Whether a box of these half sizes surely meets nothing on a move. */
  isClear(x: number, y: number, dx: number, dy: number, halfWidth: number, halfHeight: number): boolean {
    const { bits, rowBytes, squaresAPixel } = this;
    const across = Math.abs(dx) / 2 + halfWidth + HAIR;
    const down = Math.abs(dy) / 2 + halfHeight + HAIR;
    const left = (x + dx / 2 - across) * squaresAPixel;
    const right = (x + dx / 2 + across) * squaresAPixel;
    const top = (y + dy / 2 - down) * squaresAPixel;
    const bottom = (y + dy / 2 + down) * squaresAPixel;
    if (!(left >= 0 && top >= 0 && right < this.columns && bottom < this.rows && right - left < SPAN)) return false;
    const first = (top | 0) * rowBytes + (left >> 3);
    const last = (bottom | 0) * rowBytes + (left >> 3);
    let row = bits.getInt32(first, true) | bits.getInt32(last, true);
    for (let at = first + rowBytes; at < last; at += rowBytes) row |= bits.getInt32(at, true);
    return (row & maskOf(left | 0, right | 0)) === 0;
  }

  private mark(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const { bits, rowBytes, squaresAPixel } = this;
    const right = Math.min(this.columns - 1, (x + halfWidth) * squaresAPixel) | 0;
    const top = Math.min(this.rows, Math.max(0, (y - halfHeight) * squaresAPixel)) | 0;
    const bottom = Math.min(this.rows - 1, Math.max(-1, (y + halfHeight) * squaresAPixel)) | 0;
    for (let left = Math.max(0, Math.floor((x - halfWidth) * squaresAPixel)); left <= right; left += SPAN) {
      const mask = maskOf(left, Math.min(right, left + SPAN));
      for (let row = top, at = top * rowBytes + (left >> 3); row <= bottom; row++, at += rowBytes)
        bits.setInt32(at, bits.getInt32(at, true) | mask, true);
    }
  }
}

/** The bits of a row's squares from one to another, in the four bytes that start with the first's. */
function maskOf(first: number, last: number): number {
  return ((2 << (last - first)) - 1) << (first & 7);
}

const known = new WeakMap<RoomTerrain, OccupiedSquares>();

/** It relies on a terrain's cells never changing. */
export function occupiedSquaresOf(terrain: RoomTerrain, things: readonly Box[]): OccupiedSquares {
  let squares = known.get(terrain);
  if (!squares) known.set(terrain, (squares = new OccupiedSquares(terrain)));
  squares.fill(things);
  return squares;
}
