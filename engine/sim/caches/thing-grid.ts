/** Things sorted into the squares of a grid, in typed arrays that are used again, so that nothing is allocated. */
import type { Thing } from '../world.ts';

const CELL = 32;
/** The grid repeats after this many squares each way, so it is as quick to clear in a room of any size. */
const SIDE = 64;
const MOST_CELLS = 64;
/** Things this near to a box are found with it, in pixels. A pack keeps 2 apart. */
const MARGIN = 2.01;
const FROM_LEFT = 1;
const FROM_ABOVE = 2;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Fills in the box that a thing covered during its last move. */
export function sweep({ x, y, lastX, lastY, width, height }: Thing, bounds: Bounds): void {
  bounds.left = (x < lastX ? x : lastX) - width / 2;
  bounds.top = (y < lastY ? y : lastY) - height / 2;
  bounds.right = (x < lastX ? lastX : x) + width / 2;
  bounds.bottom = (y < lastY ? lastY : y) + height / 2;
}

export function isVast({ left, top, right, bottom }: Bounds): boolean {
  return ((right - left) / CELL + 1) * ((bottom - top) / CELL + 1) > MOST_CELLS;
}

function cellOf(pixels: number): number {
  return Math.floor(pixels / CELL) | 0;
}

function slotOf(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}

/** It names a square, with two low bits to spare for the sides that a thing reaches in from. */
function keyOf(column: number, row: number): number {
  return (row << 17) + (column << 2);
}

const swept: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

export class ThingGrid {
  things: readonly Thing[] = [];
  /** The last answer, as places in `things`, and how many entries were looked at for it. */
  found = new Int32Array(0);
  lookedAt = 0;
  /** How many things are too large or too fast for the grid. They begin every answer. */
  private everywhere = 0;
  /** A square's entries run from its start to the next square's. An entry is a thing's place, a key and a box. */
  private readonly starts = new Int32Array(SIDE * SIDE + 1);
  private places = new Int32Array(0);
  private keys = new Int32Array(0);
  private boxes = new Float64Array(0);
  /** Each thing's box. */
  private sweeps = new Float64Array(0);

  fill(things: readonly Thing[]): void {
    this.things = things;
    if (this.sweeps.length < 4 * things.length) {
      this.sweeps = new Float64Array(8 * things.length);
      this.found = new Int32Array(2 * things.length + 1);
    }
    const entries = this.countEntries();
    if (this.places.length < entries) {
      this.places = new Int32Array(2 * entries);
      this.keys = new Int32Array(2 * entries);
      this.boxes = new Float64Array(8 * entries);
    }
    this.addEntries();
  }

  /** Returns how many it found: square by square, and within one in the order of `things`. */
  find({ left, top, right, bottom }: Bounds): number {
    const { found, starts, places, keys, boxes } = this;
    const firstColumn = cellOf(left);
    const firstRow = cellOf(top);
    const lastColumn = cellOf(right);
    const lastRow = cellOf(bottom);
    let count = this.everywhere;
    let lookedAt = count;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const slot = slotOf(column, row);
        const end = starts[slot + 1];
        const key = keyOf(column, row);
        // A thing in several squares is found in the first of them that the box covers.
        const tested = ~3 | (column > firstColumn ? FROM_LEFT : 0) | (row > firstRow ? FROM_ABOVE : 0);
        for (let at = starts[slot]; at < end; at++) {
          // In a crowd these tests can't be foreseen, so they are summed rather than branched on.
          const isNew = +((keys[at] & tested) === key);
          const across = +(boxes[4 * at] < right) & +(boxes[4 * at + 2] > left);
          const down = +(boxes[4 * at + 1] < bottom) & +(boxes[4 * at + 3] > top);
          found[count] = places[at];
          count += isNew & across & down;
          lookedAt += isNew;
        }
      }
    }
    this.lookedAt = lookedAt;
    return count;
  }

  /** Leaves each square's end in `starts`. */
  private countEntries(): number {
    const { things, starts, sweeps, found } = this;
    starts.fill(0);
    this.everywhere = 0;
    for (let place = 0; place < things.length; place++) {
      sweep(things[place], swept);
      if (isVast(swept)) {
        found[this.everywhere++] = place;
        sweeps[4 * place] = NaN;
        continue;
      }
      sweeps[4 * place] = swept.left;
      sweeps[4 * place + 1] = swept.top;
      sweeps[4 * place + 2] = swept.right;
      sweeps[4 * place + 3] = swept.bottom;
      for (let row = cellOf(swept.top); row <= cellOf(swept.bottom); row++)
        for (let column = cellOf(swept.left); column <= cellOf(swept.right); column++) starts[slotOf(column, row)]++;
    }
    let entries = 0;
    for (let slot = 0; slot < starts.length; slot++) starts[slot] = entries += starts[slot];
    return entries;
  }

  /** Each square is filled from its end, so `starts` ends up true to its name. */
  private addEntries(): void {
    const { things, starts, sweeps, places, keys, boxes } = this;
    for (let place = things.length - 1; place >= 0; place--) {
      const left = sweeps[4 * place];
      const top = sweeps[4 * place + 1];
      const right = sweeps[4 * place + 2];
      const bottom = sweeps[4 * place + 3];
      if (Number.isNaN(left)) continue;
      for (let row = cellOf(top); row <= cellOf(bottom); row++) {
        for (let column = cellOf(left); column <= cellOf(right); column++) {
          const at = --starts[slotOf(column, row)];
          places[at] = place;
          keys[at] = keyOf(column, row) | (column * CELL > left ? FROM_LEFT : 0) | (row * CELL > top ? FROM_ABOVE : 0);
          boxes[4 * at] = left - MARGIN;
          boxes[4 * at + 1] = top - MARGIN;
          boxes[4 * at + 2] = right + MARGIN;
          boxes[4 * at + 3] = bottom + MARGIN;
        }
      }
    }
  }
}
