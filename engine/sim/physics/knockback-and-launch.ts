/** Setting a body moving from outside. */
import type { Game } from '../../game/game.ts';
import { stompOf } from '../query-carried-effects.ts';
import { clamp } from '../deterministic-math.ts';
import { actorOf, facingOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Point, Thing, World } from '../world.ts';
import { falls, TOP_SPEED } from './body-basics.ts';
import { downOf, DOWNWARDS, inOwnFrame, inRoomFrame } from './gravity-direction.ts';

/** In side view, knockback lifts by this share of its speed, so that a walker leaves the ground. */
const LIFT = 0.7;
/** A hero who stomps and could steer against a knockback would come down on what hit him, and kill it. */
const STOMPER_RECOIL_MS = 500;

/** Pushes along a vector, less the share that the thing resists unless the push is firm. */
export function push(game: Game, thing: Thing, along: Point, speed: number, firm: boolean = false): void {
  const strength = clamp(speed, -TOP_SPEED, TOP_SPEED) * (firm ? 1 : 1 - thing.stats.knockbackResistance);
  if (thing.idle || strength === 0) return;
  const down = downOf(game, thing);
  const { x, y } = inOwnFrame(down, along);
  if (down.x === 0) thing.pushX = x * strength;
  else thing.pushY = x * strength;
  if (!falls(game, thing)) thing.pushY = y * strength;
  else if (y !== 0) launch(thing, y * strength, down);
}

/** Sets a speed of falling that letting go of jump doesn't cut short. A mover is in the thing's own frame, and gives no `down`. */
export function launch(thing: Thing, speed: number, down: Point = DOWNWARDS): void {
  if (down.x === 0) thing.vy = speed * down.y;
  else thing.vx = speed * down.x;
  thing.motion.rising = thing.motion.climbing = false;
  if (speed >= 0) return;
  thing.grounded = false;
  thing.motion.jumps = Math.max(1, thing.motion.jumps);
}

export function knockBack(game: Game, world: World, target: Thing, along: Point, speed: number): void {
  if (!falls(game, target)) return push(game, target, along, speed);
  const down = downOf(game, target);
  const way = Math.sign(inOwnFrame(down, along).x) || -Math.sign(inOwnFrame(down, facingOf(target)).x);
  push(game, target, inRoomFrame(down, { x: way, y: -LIFT }), speed);
  const { move } = actorOf(game, target);
  if (move.by !== 'player' || !(speed > 0) || target.stats.knockbackResistance >= 1) return;
  const recoil = toTicks(move.recoilMs ?? (stompOf(game, target) ? STOMPER_RECOIL_MS : 0));
  if (recoil === 0 || down !== DOWNWARDS) return;
  carryAway(world, target, way, 0, recoil);
  target.timers.set('recoils', target.motion.barredUntil);
}

/** Whether the hero is still in the air from a knockback. */
export function isRecoiling(world: World, { motion, timers }: Thing): boolean {
  return world.tick < motion.barredUntil && timers.get('recoils') === motion.barredUntil;
}

/** For some ticks, or until he lands, the hero keeps this speed unless he steers the same way. */
export function carryAway(world: World, hero: Thing, way: number, speed: number, ticks: number): void {
  hero.vx = way * speed;
  hero.motion.barredWay = -way;
  hero.motion.barredUntil = world.tick + ticks;
}
