import type { MoverOf } from '../../../schemas/mover.ts';
import { direction, distance } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import { go, STILL, type Steering } from './steering.ts';

/** Point 0 of a path is where the thing was placed. */
export function followPath(steering: Steering, mover: MoverOf<'path'>): void {
  const { game, world, thing } = steering;
  const { motion, path } = thing;
  const pointAt = (index: number): { x: number; y: number } => {
    const { x, y } = path[index - 1] ?? thing.home;
    return { x, y: falls(game, thing) ? thing.y : y };
  };
  if (path.length > 0 && distance(thing, pointAt(motion.point)) < 1e-6) {
    if (!mover.loops && (motion.point + motion.way > path.length || motion.point + motion.way < 0))
      motion.way = -motion.way;
    motion.point = (Math.min(motion.point, path.length) + motion.way) % (path.length + 1);
    motion.thinksAt = world.tick + toTicks(mover.waitMs);
  }
  const goal = pointAt(motion.point);
  const share = Math.min(1, (distance(thing, goal) * TICKS_PER_SECOND) / thing.stats.speed) || 0;
  const way = direction(thing, goal);
  go(steering, world.tick < motion.thinksAt ? STILL : { x: way.x * share, y: way.y * share });
}
