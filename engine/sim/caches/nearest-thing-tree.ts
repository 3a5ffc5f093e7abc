/** A k-d tree of things, which finds the nearest of a crowd without measuring to each. Good until they move again. */
import type { Point, Thing } from '../world.ts';

const LEAF = 10;
const DEEPEST = 40;
/** A node's box is its left, top, right and bottom. Its links are its first and last places, and its first child or 0. */
const [BOX, LINKS] = [4, 3];

export interface NearestFilter {
  /** It is asked only of a thing that is nearer than any which has passed. */
  accepts(thing: Thing): boolean;
  /** Whether nothing in a box can pass. `boxes` has its left, top, right and bottom, from `at` on. */
  rulesOut(boxes: Float64Array, at: number): boolean;
}

export class NearestThingTree {
  things: readonly Thing[] = [];
  private order = new Int32Array(0);
  private xs = new Float64Array(0);
  private ys = new Float64Array(0);
  private boxes = new Float64Array(0);
  private links = new Int32Array(0);
  private nodes = 0;
  private readonly waiting = new Int32Array(DEEPEST + 2);
  private readonly gaps = new Float64Array(DEEPEST + 2);

  fill(things: readonly Thing[]): void {
    const count = things.length;
    this.things = things;
    if (this.order.length < count) {
      this.order = new Int32Array(2 * count);
      this.xs = new Float64Array(2 * count);
      this.ys = new Float64Array(2 * count);
      this.boxes = new Float64Array(4 * count * BOX);
      this.links = new Int32Array(4 * count * LINKS);
    }
    for (let at = 0; at < count; at++) {
      this.order[at] = at;
      this.xs[at] = things[at].x;
      this.ys[at] = things[at].y;
    }
    this.nodes = 1;
    this.split(0, 0, count, 0);
  }

  /** Of things that are equally near, it gives the first in the list. */
  nearest({ x, y }: Point, filter?: NearestFilter): Thing | undefined {
    const { things, order, xs, ys, boxes, links, waiting, gaps } = this;
    let best = -1;
    let least = Infinity;
    waiting[0] = gaps[0] = 0;
    for (let top = 0; top >= 0; top--) {
      const node = waiting[top];
      if (gaps[top] > least || filter?.rulesOut(boxes, node * BOX)) continue;
      const child = links[node * LINKS + 2];
      if (child > 0) {
        const first = gapTo(boxes, child * BOX, x, y);
        const second = gapTo(boxes, (child + 1) * BOX, x, y);
        const nearer = +(second < first);
        waiting[top] = child + 1 - nearer;
        gaps[top++] = nearer ? first : second;
        waiting[top] = child + nearer;
        gaps[top++] = nearer ? second : first;
        continue;
      }
      for (let at = links[node * LINKS], end = links[node * LINKS + 1]; at < end; at++) {
        const away = (xs[at] - x) * (xs[at] - x) + (ys[at] - y) * (ys[at] - y);
        if (away > least || (away === least && order[at] > best) || filter?.accepts(things[order[at]]) === false)
          continue;
        best = order[at];
        least = away;
      }
    }
    return best < 0 ? undefined : things[best];
  }

  /** Halves a node's box along its longer side. */
  private split(node: number, first: number, end: number, depth: number): void {
    const { order, xs, ys, boxes, links } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let at = first; at < end; at++) {
      if (xs[at] < left) left = xs[at];
      if (xs[at] > right) right = xs[at];
      if (ys[at] < top) top = ys[at];
      if (ys[at] > bottom) bottom = ys[at];
    }
    boxes[node * BOX] = left;
    boxes[node * BOX + 1] = top;
    boxes[node * BOX + 2] = right;
    boxes[node * BOX + 3] = bottom;
    links[node * LINKS] = first;
    links[node * LINKS + 1] = end;
    links[node * LINKS + 2] = 0;
    if (end - first <= LEAF || depth === DEEPEST) return;
    const isWide = right - left > bottom - top;
    const middle = isWide ? (left + right) / 2 : (top + bottom) / 2;
    let cut = first;
    for (let at = first; at < end; at++) {
      const place = order[at];
      const x = xs[at];
      const y = ys[at];
      order[at] = order[cut];
      xs[at] = xs[cut];
      ys[at] = ys[cut];
      order[cut] = place;
      xs[cut] = x;
      ys[cut] = y;
      cut += +((isWide ? x : y) < middle);
    }
    if (cut === first || cut === end) return;
    const child = (links[node * LINKS + 2] = this.nodes);
    this.nodes += 2;
    this.split(child, first, cut, depth + 1);
    this.split(child + 1, cut, end, depth + 1);
  }
}

/** The square of the distance from a point to a box. */
function gapTo(boxes: Float64Array, at: number, x: number, y: number): number {
  const across = positive(boxes[at] - x) + positive(x - boxes[at + 2]);
  const down = positive(boxes[at + 1] - y) + positive(y - boxes[at + 3]);
  return across * across + down * down;
}

/** `Math.max(0, value)`, without a branch. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}
