import type { MoverOf } from '../../../schemas/mover.ts';
import { aimsAtPointer } from '../combat/hero-attack-controls.ts';
import { isDown, steeringOf, wasPressed, type Input } from '../input.ts';
import { approach, direction, length } from '../deterministic-math.ts';
import { falls, TOP_SPEED } from '../physics/body-basics.ts';
import { launch } from '../physics/knockback-and-launch.ts';
import { surfaceAt } from '../physics/terrain-surfaces.ts';
import { face } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Point } from '../world.ts';
import { climb, crouch, dropsThrough, flyOrGlide, jumpsOffWall, movesOf, slideDownWall } from './hero-special-moves.ts';
import { announceJump } from './non-hero-jumps.ts';
import type { Steering } from './steering.ts';
import { downOf, inOwnFrame, inRoomFrame } from '../physics/gravity-direction.ts';

const OPPOSITES: Readonly<Record<string, string>> = { left: 'right', right: 'left', up: 'down', down: 'up' };

/** Of two opposite controls that are down, drops the one that was pressed first. */
function withoutEarlierKeys({ world, thing: { timers } }: Steering, input: Input): Input {
  for (const way in OPPOSITES) if (wasPressed(world, input, way)) timers.set(`pressed ${way}`, world.tick);
  const since = (way: string): number => (isDown(input, way) ? (timers.get(`pressed ${way}`) ?? -1) : -1);
  const counts = (way: string): boolean => !Object.hasOwn(OPPOSITES, way) || since(way) >= since(OPPOSITES[way]);
  return { held: input.held.filter(counts), aim: input.aim, move: input.move };
}

/** Where the player wants to go, at most 1 long, so that diagonals are no faster. */
function wish(steering: Steering, mover: MoverOf<'player'>, input: Input): Point {
  const { game, world, thing } = steering;
  const { x, y } = steeringOf(mover.lastKeyWins ? withoutEarlierKeys(steering, input) : input);
  if (falls(game, thing)) return { x: inOwnFrame(downOf(game, thing), { x, y }).x, y: 0 };
  if (mover.fourWay && x !== 0 && y !== 0) {
    // Of two keys, the one that was pressed last counts.
    const pressed = (...controls: string[]): boolean => controls.some((control) => wasPressed(world, input, control));
    const keepsAcross = !pressed('up', 'down') && (pressed('left', 'right') || thing.vy === 0);
    return (Math.abs(x) === Math.abs(y) ? keepsAcross : Math.abs(x) > Math.abs(y)) ? { x, y: 0 } : { x: 0, y };
  }
  const size = Math.max(1, length(x, y));
  return { x: x / size, y: y / size };
}

export function steerPlayer(steering: Steering, mover: MoverOf<'player'>, input: Input): void {
  const { game, world, thing, surface } = steering;
  const { motion } = thing;
  const walks = falls(game, thing);
  const want = wish(steering, mover, input);
  const share = (surface?.speed ?? 1) * (walks ? crouch(steering, input) : 1);
  const speed = Math.min(thing.stats.speed * share || 0, TOP_SPEED);
  const accelerationMs = Math.max(mover.accelerationMs, surface?.slideMs ?? 0);
  const change = accelerationMs > 0 ? Math.max(speed, Math.abs(thing.vx), 1) / toTicks(accelerationMs) : Infinity;
  if (thing.grounded) motion.barredUntil = 0;
  const isCarried = world.tick < motion.barredUntil && want.x * motion.barredWay >= 0;
  if (!isCarried) thing.vx = change === Infinity ? want.x * speed : approach(thing.vx, want.x * speed, change);
  if (!walks) thing.vy = change === Infinity ? want.y * speed : approach(thing.vy, want.y * speed, change);
  else if (motion.dashTicks === 0) walk(steering, mover, input, want.x);
  else if (wasPressed(world, input, 'jump')) motion.jumpPressedAt = world.tick;
  const going = inRoomFrame(downOf(game, thing), isCarried && thing.vx !== 0 ? { x: thing.vx, y: 0 } : want);
  face(thing, input.aim && aimsAtPointer(game) ? direction(thing, input.aim) : direction({ x: 0, y: 0 }, going));
}

function walk(steering: Steering, mover: MoverOf<'player'>, input: Input, way: number): void {
  const { game, world, thing } = steering;
  const moves = movesOf(game, thing);
  climb(steering, input);
  if (thing.grounded || thing.motion.climbing)
    Object.assign(thing.motion, { groundedAt: world.tick, jumps: 0, rising: false, flown: 0 });
  slideDownWall(steering, moves, way);
  jump(steering, mover, input);
  flyOrGlide(steering, moves, input);
}

function jump(steering: Steering, mover: MoverOf<'player'>, input: Input): void {
  const { game, world, terrain, thing, surface } = steering;
  const { motion } = thing;
  const pressed = wasPressed(world, input, 'jump');
  if (pressed && dropsThrough(steering, input)) return;
  if (pressed) motion.jumpPressedAt = world.tick;
  // Once the grace after a ledge is over, the jump from the ground counts as spent.
  if (world.tick - motion.groundedAt > toTicks(mover.graceMs)) motion.jumps = Math.max(1, motion.jumps);
  const asked = world.tick - motion.jumpPressedAt <= toTicks(mover.bufferMs);
  const swims = pressed && surface?.swim !== undefined;
  const offWall = asked && motion.jumps > 0 && !swims && jumpsOffWall(steering, toTicks(mover.graceMs));
  if ((asked && motion.jumps === 0) || swims || offWall || (pressed && motion.jumps <= thing.stats.airJumps)) {
    // With his head above water he jumps fully, so that he can get out.
    const stroke = surfaceAt(terrain, thing.x, thing.y - terrain.tileSize)?.swim ? surface?.swim?.jump : undefined;
    motion.jumps = swims || offWall ? 1 : motion.jumps + 1;
    launch(thing, -Math.min(thing.stats.jump * (stroke ?? 1) || 0, TOP_SPEED));
    Object.assign(motion, { jumpPressedAt: -Infinity, rising: true });
    announceJump(game, world, thing);
  } else if (motion.rising && !isDown(input, 'jump')) {
    if (thing.vy < 0) thing.vy *= mover.jumpCut;
    motion.rising = false;
  }
}
