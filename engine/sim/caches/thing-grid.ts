/** Things sorted into the squares of a grid, in typed arrays that are used again, so that nothing is allocated. */
import type { Thing } from '../world.ts';

const CELL = 32;
/** The grid repeats after this many squares each way, so it is as quick to clear in a room of any size. */
const SIDE = 64;
const MOST_CELLS = 64;
/** How far apart a pack keeps, in pixels. */
export const PACK_GAP = 2;
/** Things this near to a box are found with it, in pixels. */
const MARGIN = PACK_GAP + 0.01;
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

export function writeBody(bodies: Float64Array, place: number, { x, y, width }: Thing): void {
  bodies[3 * place] = x;
  bodies[3 * place + 1] = y;
  bodies[3 * place + 2] = width;
}

/** 1 if the middle of a body may be nearer to a point than a pack keeps from one of this width there, or else 0. */
function crowds(bodies: Float64Array, place: number, x: number, y: number, width: number): number {
  const dx = x - bodies[3 * place];
  const dy = y - bodies[3 * place + 1];
  const room = (width + bodies[3 * place + 2]) / 2 + MARGIN;
  return +(dx * dx + dy * dy < room * room);
}

const swept: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

export class ThingGrid {
  things: readonly Thing[] = [];
  /** The last answer, as places in `things`, and how many entries were looked at for it. */
  found = new Int32Array(0);
  lookedAt = 0;
  /** Each thing's x, y and width. */
  bodies = new Float64Array(0);
  /** The places of the things that are too large or too fast for the grid. They begin every answer. */
  private readonly everywhere: number[] = [];
  /** A square's entries run from its start to the next square's. An entry is a thing's place and a key. */
  private readonly starts = new Int32Array(SIDE * SIDE + 1);
  private places = new Int32Array(0);
  private keys = new Int32Array(0);
  /** Each thing's box. */
  private sweeps = new Float64Array(0);

  fill(things: readonly Thing[]): void {
    this.things = things;
    if (this.sweeps.length < 4 * things.length) {
      this.sweeps = new Float64Array(8 * things.length);
      this.bodies = new Float64Array(6 * things.length);
      this.found = new Int32Array(2 * things.length + 1);
    }
    const entries = this.countEntries();
    if (this.places.length < entries) {
      this.places = new Int32Array(2 * entries);
      this.keys = new Int32Array(2 * entries);
    }
    this.addEntries();
  }

  /** Returns how many it found: square by square, and within one in the order of `things`. */
  find({ left, top, right, bottom }: Bounds): number {
    const { found, starts, places, keys, sweeps } = this;
    const firstColumn = cellOf(left);
    const firstRow = cellOf(top);
    const lastColumn = cellOf(right);
    const lastRow = cellOf(bottom);
    let count = this.beginAnswer();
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
          const place = places[at];
          const across = +(sweeps[4 * place] - MARGIN < right) & +(sweeps[4 * place + 2] + MARGIN > left);
          const down = +(sweeps[4 * place + 1] - MARGIN < bottom) & +(sweeps[4 * place + 3] + MARGIN > top);
          found[count] = place;
          count += isNew & across & down;
          lookedAt += isNew;
        }
      }
    }
    this.lookedAt = lookedAt;
    return count;
  }

  /** Of those that `find` gives for a thing's box, the ones that may crowd it. Most of a dense square do not. */
  findCrowding({ x, y, width }: Thing, { left, top, right, bottom }: Bounds): number {
    const { found, starts, places, keys, sweeps, bodies } = this;
    const firstColumn = cellOf(left);
    const firstRow = cellOf(top);
    const lastColumn = cellOf(right);
    const lastRow = cellOf(bottom);
    const everywhere = this.beginAnswer();
    let count = everywhere;
    let lookedAt = count;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const slot = slotOf(column, row);
        const key = keyOf(column, row);
        const tested = ~3 | (column > firstColumn ? FROM_LEFT : 0) | (row > firstRow ? FROM_ABOVE : 0);
        for (let at = starts[slot], end = starts[slot + 1]; at < end; at++) {
          const isNew = +((keys[at] & tested) === key);
          found[count] = places[at];
          count += isNew & crowds(bodies, places[at], x, y, width);
          lookedAt += isNew;
        }
      }
    }
    this.lookedAt = lookedAt;
    let kept = everywhere;
    for (let nth = everywhere; nth < count; nth++) {
      const place = (found[kept] = found[nth]);
      kept += +(sweeps[4 * place + 1] - MARGIN < bottom) & +(sweeps[4 * place + 3] + MARGIN > top);
    }
    return kept;
  }

  /** All that may crowd a thing, in the order of `things`. */
  findCrowdingAmongAll({ x, y, width }: Thing): number {
    const { things, found, bodies } = this;
    let count = 0;
    for (let place = 0; place < things.length; place++) {
      found[count] = place;
      count += crowds(bodies, place, x, y, width);
    }
    return count;
  }

  private beginAnswer(): number {
    const { found, everywhere } = this;
    for (let at = 0; at < everywhere.length; at++) found[at] = everywhere[at];
    return everywhere.length;
  }

  /** Leaves each square's end in `starts`. */
  private countEntries(): number {
    const { things, starts, sweeps, bodies, everywhere } = this;
    starts.fill(0);
    everywhere.length = 0;
    for (let place = 0; place < things.length; place++) {
      writeBody(bodies, place, things[place]);
      sweep(things[place], swept);
      if (isVast(swept)) {
        everywhere.push(place);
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
    const { things, starts, sweeps, places, keys } = this;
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
        }
      }
    }
  }
}
