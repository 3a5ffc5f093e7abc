import { isVast, sweep, ThingGrid, writeBody, type Bounds } from '../caches/thing-grid.ts';
import { ContentError } from '../content-error.ts';
import type { Thing } from '../world.ts';

/** Below this many things, or for the first few questions, looking at each is quicker than making a grid. */
export const FEW = 24;
const FEW_QUESTIONS = 16;
/** Each thing in a heap meets every other, so a heap that grows would freeze play long before the limit of live things. */
const MOST_MEETINGS = 4_000_000;

/** The stages of a tick take turns with one grid. */
const grid = new ThingGrid();
const few = { found: Int32Array.from({ length: FEW }, (_, place) => place), bodies: new Float64Array(3 * FEW) };
const swept: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

/** Finds the things that may be in a box: all that are, and some that are not. Good until they move again. */
export class NearbyThings {
  readonly things: readonly Thing[];
  private questions = 0;
  private meetings = 0;
  private foundAll = true;

  constructor(things: readonly Thing[]) {
    this.things = things;
  }

  /** Returns how many it found. */
  find(bounds: Bounds): number {
    const { things } = this;
    this.foundAll = things.length <= FEW || ++this.questions <= FEW_QUESTIONS || isVast(bounds);
    if (this.foundAll) return things.length;
    if (grid.things !== things) grid.fill(things);
    return grid.find(bounds);
  }

  /** Finds those that may have met a thing during its last move, and returns how many. */
  around(thing: Thing): number {
    if (this.things.length <= FEW) return this.things.length;
    sweep(thing, swept);
    const count = this.find(swept);
    this.meetings += this.foundAll ? count : grid.lookedAt;
    if (this.meetings > MOST_MEETINGS) throw heapError(this.things, thing);
    return count;
  }

  /** Finds those whose middles may be nearer to a thing's than a pack keeps, and returns how many. */
  crowding(thing: Thing): number {
    const { things } = this;
    if (things.length <= FEW) return readFew(things);
    if (grid.things !== things) grid.fill(things);
    sweep(thing, swept);
    const asksAll = ++this.questions <= FEW_QUESTIONS || isVast(swept);
    const count = asksAll ? grid.findCrowdingAmongAll(thing) : grid.findCrowding(thing, swept);
    this.foundAll = false;
    this.meetings += asksAll ? things.length : grid.lookedAt;
    if (this.meetings > MOST_MEETINGS) throw heapError(things, thing);
    return count;
  }

  /** The last answer of `crowding` as places in `things`, and each one's x, y and width. It is quicker to read. */
  get crowd(): Readonly<Pick<ThingGrid, 'found' | 'bodies'>> {
    return this.things.length <= FEW ? few : grid;
  }

  /** Counts questions that were answered another way, since the order of later answers depends on the count. */
  skipQuestions(count: number): void {
    this.questions += count;
  }

  /** One thing of the last answer. */
  found(nth: number): Thing {
    return this.things[this.foundAll ? nth : grid.found[nth]];
  }
}

function readFew(things: readonly Thing[]): number {
  for (let place = 0; place < things.length; place++) writeBody(few.bodies, place, things[place]);
  return things.length;
}

function heapError(things: readonly Thing[], { is }: Thing): ContentError {
  const count = things.filter((thing) => thing.is === is).length;
  return new ContentError(
    `${count} of "${is}" are heaped together, past the limit of ${MOST_MEETINGS} meetings of things in a tick. If a rule spawns them without end, give its action a "limit".`,
  );
}
