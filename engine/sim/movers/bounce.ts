import { falls } from '../physics/body-basics.ts';
import { go, isBarred, type Steering } from './steering.ts';

export function bounce(steering: Steering): void {
  const { game, thing } = steering;
  const { motion } = thing;
  const walks = falls(game, thing);
  if (motion.headingX === 0)
    [motion.headingX, motion.headingY] = [Math.sign(thing.faceX) || 1, Math.sign(thing.faceY) || 1];
  if (isBarred(steering, { x: motion.headingX, y: 0 })) motion.headingX = -motion.headingX;
  if (!walks && isBarred(steering, { x: 0, y: motion.headingY })) motion.headingY = -motion.headingY;
  go(
    steering,
    walks ? { x: motion.headingX, y: 0 } : { x: motion.headingX * Math.SQRT1_2, y: motion.headingY * Math.SQRT1_2 },
  );
}
