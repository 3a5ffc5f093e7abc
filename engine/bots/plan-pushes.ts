/** The way to push one block to a place, on the lattice that the hero walks on. Other solid things stay where they are. */
import FlatQueue from 'flatqueue';
import { actorOf, fits, maskOf, OUTWARD, SLACK, type Point, type Size, type Thing } from '../sim/index.ts';
import type { Perception } from './perception.ts';

/** A straight push, which ends with the block at `to`. */
export interface Push {
  along: Point;
  to: Point;
}

const WAYS = Object.values(OUTWARD);
/** Walking round to another side of the block costs as much as this many steps of pushing. */
const TURN = 5;
/** He gives up after looking at this many places of the block, so that a hopeless puzzle takes little time. */
const MOST_TRIED = 6000;

export function overlaps(at: Point, size: Size, other: Thing): boolean {
  return (
    Math.abs(at.x - other.x) < (size.width + other.width) / 2 - SLACK &&
    Math.abs(at.y - other.y) < (size.height + other.height) / 2 - SLACK
  );
}

/** How far behind a block's centre he stands before he pushes, in whole steps of the lattice. */
export function standOff({ hero, terrain }: Perception, block: Thing, along: Point): number {
  const gap = terrain.tileSize / 2;
  return Math.ceil((along.x === 0 ? hero.height + block.height : hero.width + block.width) / 2 / gap) * gap;
}

/** The pixels that a block has yet to go. It is 0 once that is too little to matter. */
export function leftToPush(block: Point, { along, to }: Push): number {
  const left = (to.x - block.x) * along.x + (to.y - block.y) * along.y;
  return left < 0.5 ? 0 : left;
}

/** The first push of the shortest way to a place that suits, with the cost of the whole way. */
export function planPushes(
  view: Perception,
  block: Thing,
  things: readonly Thing[],
  suits: (place: Point) => boolean,
): (Push & { cost: number }) | undefined {
  const { game, hero, terrain } = view;
  const gap = terrain.tileSize / 2;
  const [columns, rows] = [terrain.width * 2 + 1, terrain.height * 2 + 1];
  const nodeOf = ({ x, y }: Point): number => Math.round(y / gap) * columns + Math.round(x / gap);
  const placeOf = (node: number): Point => ({ x: (node % columns) * gap, y: Math.floor(node / columns) * gap });
  const steps = WAYS.map(({ x, y }) => x + y * columns);
  const solids = things.filter((thing) => thing.solid && thing !== block);
  const isFree = (body: Thing, at: Point): boolean =>
    fits(terrain, at.x, at.y, body, maskOf(actorOf(game, body))) && !solids.some((solid) => overlaps(at, body, solid));
  const [heroFits, blockFits] = [hero, block].map((body) =>
    Array.from({ length: columns * rows }, (_, node) => {
      const at = placeOf(node);
      return at.x > 0 && at.y > 0 && at.x < (columns - 1) * gap && at.y < (rows - 1) * gap && isFree(body, at);
    }),
  );
  const behind = (node: number, way: number): number => node - (steps[way] * standOff(view, block, WAYS[way])) / gap;
  const canWalk = (from: number, to: number, blockAt: number): boolean => {
    if (!heroFits[to]) return false;
    const inTheWay = { ...block, ...placeOf(blockAt) };
    const reached = new Set([from]);
    for (const node of reached) {
      if (node === to) return true;
      for (const step of steps)
        if (heroFits[node + step] && !overlaps(placeOf(node + step), hero, inTheWay)) reached.add(node + step);
    }
    return false;
  };

  const open = new FlatQueue<{ node: number; way: number; cost: number; first: Push; hasTurned: boolean }>();
  const start = nodeOf(block);
  const tried = new Set<number>();
  const turn = (node: number, way: number, cost: number, first: Push): void => {
    for (const [other, step] of steps.entries())
      if (Math.abs(step) !== Math.abs(steps[way]) && !tried.has((node + step) * 4 + other))
        if (canWalk(behind(node, way), behind(node, other), node))
          open.push({ node, way: other, cost: cost + TURN, first, hasTurned: true }, cost + TURN);
  };
  for (const [way, along] of WAYS.entries()) {
    if (!canWalk(nodeOf(hero), behind(start, way), start)) continue;
    const first = { along, to: placeOf(start) };
    open.push({ node: start, way, cost: 0, first, hasTurned: false }, 0);
    // A block that is off the lattice may need only to be put back on it.
    if (leftToPush(block, first) > 0) turn(start, way, 0, first);
  }
  for (let state = open.pop(); state && tried.size < MOST_TRIED; state = open.pop()) {
    const { way, hasTurned } = state;
    const [node, cost] = [state.node + steps[way], state.cost + 1];
    if (!blockFits[node] || !heroFits[behind(node, way)] || tried.has(node * 4 + way)) continue;
    // Until it first turns, the block is as far off the lattice as it is now.
    if (!hasTurned && !isFree(block, { ...placeOf(node), ...(WAYS[way].x === 0 ? { x: block.x } : { y: block.y }) }))
      continue;
    tried.add(node * 4 + way);
    const first = hasTurned ? state.first : { along: WAYS[way], to: placeOf(node) };
    if (suits(placeOf(node))) return { ...first, cost };
    open.push({ node, way, cost, first, hasTurned }, cost);
    turn(node, way, cost, first);
  }
  return undefined;
}
