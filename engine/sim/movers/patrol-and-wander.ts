/** The movers that go their own way. */
import type { MoverOf } from '../../../schemas/mover.ts';
import { direction, distance, heading } from '../math.ts';
import { falls } from '../physics/bodies.ts';
import { stream } from '../random.ts';
import { facingOf } from '../things.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks.ts';
import { go, isBarred, STILL, type Steering } from './steering.ts';

export function patrol(steering: Steering, mover: MoverOf<'patrol'>): void {
  const { game, thing } = steering;
  const { motion, home } = thing;
  if (motion.headingX === 0 && motion.headingY === 0) {
    const first = falls(game, thing) ? { x: Math.sign(thing.faceX) || 1, y: 0 } : facingOf(thing);
    [motion.headingX, motion.headingY] = [first.x, first.y];
  }
  const ahead = { x: motion.headingX * motion.way, y: motion.headingY * motion.way };
  const gone = (thing.x - home.x) * ahead.x + (thing.y - home.y) * ahead.y;
  const turns = isBarred(steering, ahead) || gone >= (mover.distance ?? Infinity);
  if (turns) motion.way = -motion.way;
  go(steering, turns ? STILL : ahead, mover);
}

export function wander(steering: Steering, mover: MoverOf<'wander'>): void {
  const { game, world, thing } = steering;
  const { motion, home } = thing;
  let way = { x: motion.headingX, y: motion.headingY };
  const straying = distance(thing, home) > mover.radius && (home.x - thing.x) * way.x + (home.y - thing.y) * way.y <= 0;
  if (world.tick >= motion.thinksAt || straying || isBarred(steering, way)) {
    const random = stream(world, 'movement');
    const homeward = direction(thing, home);
    way = straying && !isBarred(steering, homeward) ? homeward : heading(random() * 360);
    if (falls(game, thing)) way = { x: Math.sign(way.x), y: 0 };
    [motion.headingX, motion.headingY] = [way.x, way.y];
    motion.thinksAt = world.tick + toTicks(mover.turnMs * (0.5 + random()));
  }
  go(steering, isBarred(steering, way) ? STILL : way, mover);
}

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
