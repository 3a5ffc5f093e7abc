import type { MoverOf } from '../../../schemas/mover.ts';
import { direction, distance } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { canSee } from '../physics/line-of-sight.ts';
import { apartFromPack } from './keep-apart.ts';
import { faceTarget, go, isBarred, STILL, towards, type Steering } from './steering.ts';

/** How far from the distance that it keeps a thing is content to be, in pixels. */
const LEEWAY = 10;

export function keepAway(steering: Steering, mover: MoverOf<'keepAway'>): void {
  const { game, terrain, thing, target } = steering;
  if (!target) {
    go(steering, STILL);
    return;
  }
  const away = distance(thing, target);
  const out = falls(game, thing)
    ? { x: Math.sign(thing.x - target.x) || 1, y: 0 }
    : direction(target, thing, { x: 1, y: 0 });
  let way = STILL;
  if (away > mover.distance + LEEWAY || !canSee(terrain, thing, target)) way = towards(steering, target);
  else if (away < mover.distance - LEEWAY && !isBarred(steering, out)) way = out;
  else if (mover.circles && !falls(game, thing)) {
    way = { x: -out.y * thing.motion.way, y: out.x * thing.motion.way };
    if (isBarred(steering, way)) [thing.motion.way, way] = [-thing.motion.way, STILL];
  }
  go(steering, apartFromPack(steering, way), mover);
  faceTarget(steering, target);
}
