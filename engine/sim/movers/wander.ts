import type { MoverOf } from '../../../schemas/mover.ts';
import { direction, distance, heading } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { stream } from '../random.ts';
import { toTicks } from '../ticks-and-ms.ts';
import { go, isBarred, STILL, type Steering } from './steering.ts';

export function wander(steering: Steering, mover: MoverOf<'wander'>): void {
  const { game, world, thing } = steering;
  const { motion, home } = thing;
  let way = { x: motion.headingX, y: motion.headingY };
  const straying = distance(thing, home) > mover.radius && (home.x - thing.x) * way.x + (home.y - thing.y) * way.y <= 0;
  if (world.tick >= motion.thinksAt || straying || isBarred(steering, way)) {
    const random = stream(world, 'movement');
    const homeward = direction(thing, home);
    way = straying && !isBarred(steering, homeward) ? homeward : heading(random() * 360);
    if (mover.fourWay)
      way = Math.abs(way.x) >= Math.abs(way.y) ? { x: Math.sign(way.x), y: 0 } : { x: 0, y: Math.sign(way.y) };
    if (falls(game, thing)) way = { x: Math.sign(way.x), y: 0 };
    [motion.headingX, motion.headingY] = [way.x, way.y];
    motion.thinksAt = world.tick + toTicks(mover.turnMs * (0.5 + random()));
  }
  go(steering, isBarred(steering, way) ? STILL : way, mover);
}
