import type { MoverOf } from '../../../schemas/mover.ts';
import { direction } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { facingOf } from '../thing-accessors.ts';
import { go, type Steering } from './steering.ts';

/** It takes its line as it sets off, and a new one after something has stopped it. */
export function charge(steering: Steering, mover: MoverOf<'charge'>): void {
  const { game, thing, target } = steering;
  const { motion } = thing;
  if ((motion.headingX === 0 && motion.headingY === 0) || motion.bumped) {
    const way = target && mover.aim === 'target' ? direction(thing, target, facingOf(thing)) : facingOf(thing);
    [motion.headingX, motion.headingY] = falls(game, thing) ? [Math.sign(way.x) || 1, 0] : [way.x, way.y];
  }
  go(steering, { x: motion.headingX, y: motion.headingY });
}
