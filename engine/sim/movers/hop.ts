import type { MoverOf } from '../../../schemas/mover.ts';
import { clamp, heading } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { stream } from '../random.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Point } from '../world.ts';
import { announceJump, canLeap, leap } from './non-hero-jumps.ts';
import { faceTarget, go, isBarred, STILL, towards, type Steering } from './steering.ts';

export function hop(steering: Steering, mover: MoverOf<'hop'>): void {
  const { game, world, thing, target } = steering;
  const { motion } = thing;
  const walks = falls(game, thing);
  const rest = toTicks(mover.restMs);
  // In a side view the rest begins on landing. From above, `thinksAt` is the end of the leap and its rest together.
  if (walks && !thing.grounded) motion.thinksAt = world.tick + rest + 1;
  if (motion.thinksAt === 0) motion.thinksAt = world.tick + 1 + ((thing.id * 17) % (rest + 1));
  if (world.tick >= motion.thinksAt) {
    ({ x: motion.headingX, y: motion.headingY } = wayToHop(steering));
    motion.thinksAt = world.tick + rest + toTicks(mover.forMs);
    if (walks) leap(steering);
    else announceJump(game, world, thing);
  }
  const way = { x: motion.headingX, y: motion.headingY };
  const inAir = walks ? !thing.grounded : world.tick < motion.thinksAt - rest && !isBarred(steering, way);
  go(steering, inAir ? way : STILL);
  if (target && !inAir) faceTarget(steering, target);
}

function wayToHop(steering: Steering): Point {
  const { game, world, thing, target } = steering;
  const random = (): Point => heading(stream(world, 'movement')() * 360);
  if (!falls(game, thing)) return target ? towards(steering, target) : random();
  const { speed, jump, gravity } = thing.stats;
  const longest = Math.abs((2 * speed * jump) / gravity);
  // It shortens a leap that would take it past its target.
  const way = target ? clamp((target.x - thing.x) / longest || 0, -1, 1) : Math.sign(random().x);
  return canLeap(steering, way) ? { x: way, y: 0 } : STILL;
}
