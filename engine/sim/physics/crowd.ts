import type { Thing } from '../world.ts';

const CELL = 32;
/** Below this many things, or for the first few questions, looking at each is quicker than making a grid. */
const FEW = 24;
const FEW_QUESTIONS = 16;
const MOST_CELLS = 64;

/** Finds the things that may be in a box: all that are, and some that are not. Good until they move again. */
export class Crowd {
  private readonly things: readonly Thing[];
  private questions = 0;
  private grid: Grid | null = null;

  constructor(things: readonly Thing[]) {
    this.things = things;
  }

  /** The list is reused by the next call. */
  near(left: number, top: number, right: number, bottom: number): readonly Thing[] {
    const { things } = this;
    if (things.length <= FEW || ++this.questions <= FEW_QUESTIONS || spans(left, top, right, bottom) > MOST_CELLS)
      return things;
    return (this.grid ??= new Grid(things)).near(left, top, right, bottom);
  }

  /** Those that may have met a thing during its last move. */
  around(thing: Thing): readonly Thing[] {
    return this.things.length <= FEW ? this.things : this.near(...sweptBox(thing));
  }
}

class Grid {
  private readonly cells = new Map<number, Thing[]>();
  /** Things too large or too fast for the grid. */
  private readonly everywhere: Thing[] = [];
  private readonly found: Thing[] = [];

  constructor(things: readonly Thing[]) {
    for (const thing of things) this.add(thing);
  }

  near(left: number, top: number, right: number, bottom: number): readonly Thing[] {
    const { found } = this;
    found.length = 0;
    for (const thing of this.everywhere) found.push(thing);
    for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) {
      for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
        const cell = this.cells.get(keyOf(column, row));
        if (cell) for (const thing of cell) if (!found.includes(thing)) found.push(thing);
      }
    }
    return found;
  }

  private add(thing: Thing): void {
    const { cells } = this;
    const [left, top, right, bottom] = sweptBox(thing);
    if (spans(left, top, right, bottom) > MOST_CELLS) {
      this.everywhere.push(thing);
      return;
    }
    for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) {
      for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
        const cell = cells.get(keyOf(column, row));
        if (cell) cell.push(thing);
        else cells.set(keyOf(column, row), [thing]);
      }
    }
  }
}

function sweptBox({ x, y, lastX, lastY, width, height }: Thing): [number, number, number, number] {
  return [
    Math.min(x, lastX) - width / 2,
    Math.min(y, lastY) - height / 2,
    Math.max(x, lastX) + width / 2,
    Math.max(y, lastY) + height / 2,
  ];
}

function spans(left: number, top: number, right: number, bottom: number): number {
  return ((right - left) / CELL + 1) * ((bottom - top) / CELL + 1);
}

function keyOf(column: number, row: number): number {
  return row * 8192 + column;
}
