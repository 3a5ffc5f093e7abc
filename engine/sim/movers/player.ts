import type { MoverOf } from '../../../schemas/mover.ts';
import type { Game } from '../../game/game.ts';
import { aimsAtPointer } from '../combat/hero-attacks.ts';
import { cueThing, NO_CAUSES } from '../events.ts';
import { isDown, wasPressed, type Input } from '../input.ts';
import { approach, direction, length } from '../math.ts';
import { falls, launch, TOP_SPEED } from '../physics/bodies.ts';
import { face } from '../things.ts';
import { toTicks } from '../ticks.ts';
import type { Point, Thing, World } from '../world.ts';

/** Where the player wants to go, at most 1 long, so that diagonals are no faster. */
function wish(input: Input, flat: boolean): Point {
  const keys = { x: 0, y: 0 };
  for (const control of input.held) {
    keys.x += control === 'right' ? 1 : control === 'left' ? -1 : 0;
    keys.y += control === 'down' ? 1 : control === 'up' ? -1 : 0;
  }
  const { x, y } = keys.x === 0 && keys.y === 0 && input.move ? input.move : keys;
  if (flat) return { x, y: 0 };
  const size = Math.max(1, length(x, y));
  return { x: x / size, y: y / size };
}

export function steerPlayer(game: Game, world: World, thing: Thing, mover: MoverOf<'player'>, input: Input): void {
  const walks = falls(game, thing);
  const want = wish(input, walks);
  const speed = Math.min(thing.stats.speed, TOP_SPEED);
  const change =
    mover.accelerationMs > 0 ? Math.max(speed, Math.abs(thing.vx), 1) / toTicks(mover.accelerationMs) : Infinity;
  thing.vx = change === Infinity ? want.x * speed : approach(thing.vx, want.x * speed, change);
  if (walks) jump(game, world, thing, mover, input);
  else thing.vy = change === Infinity ? want.y * speed : approach(thing.vy, want.y * speed, change);
  face(thing, input.aim && aimsAtPointer(game) ? direction(thing, input.aim) : direction({ x: 0, y: 0 }, want));
}

function jump(game: Game, world: World, thing: Thing, mover: MoverOf<'player'>, input: Input): void {
  const { motion } = thing;
  const pressed = wasPressed(world, input, 'jump');
  if (thing.grounded) Object.assign(motion, { groundedAt: world.tick, jumps: 0, rising: false });
  if (pressed) motion.jumpPressedAt = world.tick;
  // Once the grace after a ledge is over, the jump from the ground counts as spent.
  if (world.tick - motion.groundedAt > toTicks(mover.graceMs)) motion.jumps = Math.max(1, motion.jumps);
  const fromGround = motion.jumps === 0 && world.tick - motion.jumpPressedAt <= toTicks(mover.bufferMs);
  if (fromGround || (pressed && motion.jumps <= thing.stats.airJumps)) {
    motion.jumps += 1;
    launch(thing, -Math.min(thing.stats.jump, TOP_SPEED));
    Object.assign(motion, { jumpPressedAt: -Infinity, rising: true });
    world.events.push({ type: 'jump', from: thing });
    world.queue.push({ on: 'jump', self: thing, other: null, count: motion.jumps, causes: NO_CAUSES });
    cueThing(game, world, thing, 'jump');
  } else if (motion.rising && !isDown(input, 'jump')) {
    if (thing.vy < 0) thing.vy *= mover.jumpCut;
    motion.rising = false;
  }
}
