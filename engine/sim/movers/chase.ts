import type { MoverOf } from '../../../schemas/mover.ts';
import { longestRange } from '../combat/choose-enemy-attack.ts';
import { distance, rotate } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { canSee } from '../physics/line-of-sight.ts';
import type { Point, Thing } from '../world.ts';
import { apartFromPack } from './keep-apart.ts';
import { faceTarget, go, isBarred, STILL, towards, type Steering } from './steering.ts';

/** A chaser stops at this share of its range, so that a small step doesn't take its target out of it. */
const INSIDE_RANGE = 0.9;

export function closeIn(steering: Steering, target: Thing, wanted?: number): Point {
  const { game, world, terrain, thing } = steering;
  const near = wanted ?? Math.max(1, longestRange(game, world, thing) * INSIDE_RANGE);
  return distance(thing, target) <= near && canSee(terrain, thing, target) ? STILL : towards(steering, target);
}

/** It goes straight where a wall or a ledge is in the way of the turn. */
function veer(steering: Steering, way: Point, degrees: number): Point {
  const turned = rotate(way, degrees);
  return falls(steering.game, steering.thing) || isBarred(steering, turned) ? way : turned;
}

export function chase(steering: Steering, mover: MoverOf<'chase'>): void {
  const { target } = steering;
  const way = target ? closeIn(steering, target, mover.distance) : STILL;
  const veered = mover.spiralDeg && way !== STILL ? veer(steering, way, mover.spiralDeg) : way;
  go(steering, apartFromPack(steering, veered), mover);
  if (target && way === STILL) faceTarget(steering, target);
}
