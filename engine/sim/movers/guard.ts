import type { MoverOf } from '../../../schemas/mover.ts';
import { distance } from '../deterministic-math.ts';
import { canSee } from '../physics/line-of-sight.ts';
import { thingById } from '../thing-accessors.ts';
import { closeIn } from './chase.ts';
import { faceTarget, go, STILL, towards, type Steering } from './steering.ts';

export function guard(steering: Steering, mover: MoverOf<'guard'>): void {
  const { world, terrain, thing, target } = steering;
  const post = thingById(world, thing.link) ?? thing.home;
  const intruder =
    target && distance(target, post) <= mover.radius && canSee(terrain, thing, target) ? target : undefined;
  // Off duty it stands where it was placed, unless that is too far from its post.
  const rest = distance(thing.home, post) <= mover.radius ? thing.home : post;
  const way = intruder ? closeIn(steering, intruder) : distance(thing, rest) > 3 ? towards(steering, rest) : STILL;
  go(steering, way, mover);
  if (target && way === STILL) faceTarget(steering, target);
}
