/** What a thing is doing beside walking, jumping and attacking. Each activity is also the name of an animation. */
import type { Game } from '../game/game.ts';
import {
  downOf,
  inOwnFrame,
  movesOf,
  surfaceUnder,
  type Point,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';

export type Activity = 'dash' | 'stunned' | 'climb' | 'crouch' | 'swim' | 'wallSlide' | 'glide';

/** Its speed along its ground as x, and of falling as y. */
export function ownVelocityOf(game: Game, thing: Thing): Point {
  return inOwnFrame(downOf(game, thing), { x: thing.vx, y: thing.vy });
}

export function activityOf(game: Game, world: World, terrain: RoomTerrain, thing: Thing): Activity | undefined {
  const { motion } = thing;
  if (!thing.alive || thing.item !== null) return undefined;
  if (motion.dashTicks > 0) return 'dash';
  if (world.tick < thing.stunnedUntil) return 'stunned';
  if (motion.climbing) return 'climb';
  if (motion.crouching) return 'crouch';
  if (!game.side || thing.grounded || thing !== world.things[0]) return undefined;
  if (surfaceUnder(game, terrain, thing)?.swim) return 'swim';
  if (ownVelocityOf(game, thing).y <= 0) return undefined;
  const { wallSlide, glide } = movesOf(game, thing);
  const isAtWall = world.tick - motion.wallAt <= 1 && thing.faceX * motion.wall > 0;
  if (wallSlide && isAtWall && thing.vy <= wallSlide.speed) return 'wallSlide';
  return glide && world.held.includes(glide.control) ? 'glide' : undefined;
}
