import type { MoverOf } from '../../../schemas/mover.ts';
import { direction, distance, rotate } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { apartFromPack } from './keep-apart.ts';
import { go, isBarred, STILL, type Steering } from './steering.ts';

/** The turns from straight away that it tries in order, when a wall is behind it. */
const TURNS_DEG = [0, 30, 60, 90, -30, -60, -90];

export function flee(steering: Steering, mover: MoverOf<'flee'>): void {
  const { game, thing, target } = steering;
  if (!target || distance(thing, target) >= mover.distance) return go(steering, STILL);
  const out = direction(target, thing, { x: 1, y: 0 });
  const ways = falls(game, thing)
    ? [{ x: Math.sign(out.x) || 1, y: 0 }]
    : TURNS_DEG.map((turn) => rotate(out, turn * thing.motion.way));
  const open = ways.findIndex((way) => !isBarred(steering, way));
  // It keeps to the side that it has turned to, or it would dither along a wall.
  if (TURNS_DEG[open] < 0) thing.motion.way = -thing.motion.way;
  go(steering, apartFromPack(steering, ways[open] ?? STILL), mover);
}
