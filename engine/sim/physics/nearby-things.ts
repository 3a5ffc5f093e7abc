import { ContentError } from '../content-error.ts';
import type { Thing } from '../world.ts';

const CELL = 32;
/** Below this many things, or for the first few questions, looking at each is quicker than making a grid. */
const FEW = 24;
const FEW_QUESTIONS = 16;
const MOST_CELLS = 64;
/** Each thing in a heap meets every other, so a heap that grows would freeze play long before the limit of live things. */
const MOST_MEETINGS = 4_000_000;

/** The things in one square of the grid, and for each the sides that it reaches in from. */
interface Cell {
  things: Thing[];
  from: number[];
}
const FROM_LEFT = 1;
const FROM_ABOVE = 2;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Finds the things that may be in a box: all that are, and some that are not. Good until they move again. */
export class NearbyThings {
  /** The last answer is at the start of this list, which is never shortened, so that asking allocates nothing. */
  found: readonly Thing[];
  private readonly things: readonly Thing[];
  private questions = 0;
  private meetings = 0;
  private grid: Grid | null = null;

  constructor(things: readonly Thing[]) {
    this.found = this.things = things;
  }

  /** Returns how many it found. */
  find(bounds: Bounds): number {
    const { things } = this;
    if (things.length <= FEW || ++this.questions <= FEW_QUESTIONS || isVast(bounds)) {
      this.found = things;
      return things.length;
    }
    this.found = (this.grid ??= new Grid(things)).found;
    return this.grid.find(bounds);
  }

  /** Those that may have met a thing during its last move. */
  around(thing: Thing): readonly Thing[] {
    if (this.things.length <= FEW) return this.things;
    const count = this.find(sweptBounds(thing));
    this.meetings += count;
    if (this.meetings > MOST_MEETINGS) throw heapError(this.things, thing);
    return this.found === this.things ? this.things : this.found.slice(0, count);
  }
}

class Grid {
  readonly found: Thing[];
  private readonly cells = new Map<number, Cell>();
  /** Things too large or too fast for the grid. They begin every answer. */
  private readonly everywhere: number;

  constructor(things: readonly Thing[]) {
    this.found = things.filter((thing) => !this.add(thing));
    this.everywhere = this.found.length;
  }

  find({ left, top, right, bottom }: Bounds): number {
    const { found } = this;
    let count = this.everywhere;
    const firstRow = Math.floor(top / CELL);
    const firstColumn = Math.floor(left / CELL);
    for (let row = firstRow; row * CELL <= bottom; row++) {
      for (let column = firstColumn; column * CELL <= right; column++) {
        const cell = this.cells.get(keyOf(column, row));
        if (!cell) continue;
        // A thing in several cells is found in the first of them that the box covers.
        const seen = (column > firstColumn ? FROM_LEFT : 0) | (row > firstRow ? FROM_ABOVE : 0);
        for (let nth = 0; nth < cell.things.length; nth++)
          if (!(cell.from[nth] & seen)) found[count++] = cell.things[nth];
      }
    }
    return count;
  }

  /** Returns whether the thing fits the grid. */
  private add(thing: Thing): boolean {
    const { cells } = this;
    const bounds = sweptBounds(thing);
    if (isVast(bounds)) return false;
    for (let row = Math.floor(bounds.top / CELL); row * CELL <= bounds.bottom; row++) {
      for (let column = Math.floor(bounds.left / CELL); column * CELL <= bounds.right; column++) {
        let cell = cells.get(keyOf(column, row));
        if (!cell) cells.set(keyOf(column, row), (cell = { things: [], from: [] }));
        cell.things.push(thing);
        cell.from.push((column * CELL > bounds.left ? FROM_LEFT : 0) | (row * CELL > bounds.top ? FROM_ABOVE : 0));
      }
    }
    return true;
  }
}

function heapError(things: readonly Thing[], { is }: Thing): ContentError {
  const count = things.filter((thing) => thing.is === is).length;
  return new ContentError(
    `${count} of "${is}" are heaped together, past the limit of ${MOST_MEETINGS} meetings of things in a tick. If a rule spawns them without end, give its action a "limit".`,
  );
}

function sweptBounds({ x, y, lastX, lastY, width, height }: Thing): Bounds {
  return {
    left: Math.min(x, lastX) - width / 2,
    top: Math.min(y, lastY) - height / 2,
    right: Math.max(x, lastX) + width / 2,
    bottom: Math.max(y, lastY) + height / 2,
  };
}

function isVast({ left, top, right, bottom }: Bounds): boolean {
  return ((right - left) / CELL + 1) * ((bottom - top) / CELL + 1) > MOST_CELLS;
}

function keyOf(column: number, row: number): number {
  return row * 8192 + column;
}
