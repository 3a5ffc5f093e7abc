import type { MoverOf } from '../../../schemas/mover.ts';
import { falls } from '../physics/body-basics.ts';
import { facingOf } from '../thing-accessors.ts';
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
