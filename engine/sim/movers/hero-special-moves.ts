/** What the hero of a side view can do beside running and jumping. */
import type { Moves } from '../../../schemas/hero-moves.ts';
import type { Game } from '../../game/game.ts';
import { isWorking } from '../query-carried-effects.ts';
import { isDown, steeringOf, type Input } from '../input.ts';
import { approach, clamp } from '../deterministic-math.ts';
import { TOP_SPEED } from '../physics/body-basics.ts';
import { fits, overlaps } from '../physics/fit-and-overlap.ts';
import { carryAway } from '../physics/knockback-and-launch.ts';
import { effectsOf } from '../caches/effect-index.ts';
import { cellUnder, LADDER, SOLID } from '../terrain-grid.ts';
import { actorOf } from '../thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import type { Thing } from '../world.ts';
import type { Steering } from './steering.ts';
import { isTurned } from '../physics/gravity-direction.ts';

const NO_MOVES: Moves = {};
/** He climbs at this share of his speed. */
const CLIMBS_AT = 0.7;
/** A stick counts as up or down from this tilt. */
const TILT = 0.5;
/** The ticks that it takes to sink into a platform, after which it no longer holds him. */
const DROPS_FOR = 3;
/** A jetpack pushes this many times as hard as gravity pulls. */
const THRUST = 2.5;

/** His own, and those of what he carries. Where two give the same move, the later one counts. */
export function movesOf(game: Game, thing: Thing): Moves {
  let moves = actorOf(game, thing).moves ?? NO_MOVES;
  for (const { effect } of effectsOf(game, thing).moving)
    if (isWorking(thing, effect)) moves = { ...moves, ...effect.moves };
  // The other moves need a floor below him and walls beside him.
  return isTurned(game, thing) ? { glide: moves.glide, jetpack: moves.jetpack } : moves;
}

function isFree({ terrain, thing, solids }: Steering, x: number, y: number, height: number = thing.height): boolean {
  const body = { width: thing.width, height };
  return fits(terrain, x, y, body, SOLID) && !solids.some((solid) => solid !== thing && overlaps(solid, body, x, y));
}

/** Ducks or stands up, and returns the share of his speed that is left. */
export function crouch(steering: Steering, input: Input): number {
  const { game, thing } = steering;
  const { motion } = thing;
  const move = movesOf(game, thing).crouch;
  if (!move && !motion.crouching) return 1;
  const { height: full } = actorOf(game, thing).body;
  const ducks = move !== undefined && thing.grounded && steeringOf(input).y > TILT;
  const height = ducks ? full * move.height : full;
  const sinks = (thing.height - height) / 2;
  if (ducks || isFree(steering, thing.x, thing.y + sinks, height)) {
    thing.y += sinks;
    thing.lastY += sinks;
    thing.height = height;
    motion.crouching = ducks;
  }
  return motion.crouching ? (move?.speed ?? 1) : 1;
}

export function climb({ game, terrain, thing }: Steering, input: Input): void {
  const { motion } = thing;
  if (isTurned(game, thing)) {
    motion.climbing = false;
    return;
  }
  const { x: way, y: tilt } = steeringOf(input);
  const feet = thing.y + thing.height / 2;
  const isLadder = (y: number): boolean => (cellUnder(terrain, thing.x, y) & LADDER) !== 0;
  const isOn = isLadder(thing.y) || isLadder(feet - 0.01);
  const goesDown = tilt > TILT && isLadder(feet + 1);
  const grabs = (tilt < -TILT && isOn && !(motion.rising && thing.vy < 0)) || goesDown;
  const stands = thing.grounded && tilt >= -TILT && !goesDown;
  if (motion.climbing && !isOn && !goesDown) thing.vy = Math.max(0, thing.vy);
  motion.climbing = grabs || (motion.climbing && isOn && !stands);
  if (!motion.climbing) return;
  const speed = Math.min(thing.stats.speed, TOP_SPEED) * CLIMBS_AT;
  const middle = (Math.floor(thing.x / terrain.tileSize) + 0.5) * terrain.tileSize;
  thing.vx = way === 0 ? clamp((middle - thing.x) * TICKS_PER_SECOND, -speed, speed) : way * speed;
  thing.vy = Math.abs(tilt) > TILT ? tilt * speed : 0;
}

/** Returns whether a press of jump drops him through the platform that he stands on. */
export function dropsThrough(steering: Steering, input: Input): boolean {
  const { game, world, thing } = steering;
  if (!thing.grounded || steeringOf(input).y <= TILT || !movesOf(game, thing).dropThrough) return false;
  if (!isFree(steering, thing.x, thing.y + 1)) return false;
  Object.assign(thing.motion, { dropsUntil: world.tick + DROPS_FOR, groundedAt: -Infinity });
  return true;
}

/** Notes the wall that he is beside, and slows his fall if he presses against it. */
export function slideDownWall(steering: Steering, { wallSlide, wallJump }: Moves, way: number): void {
  const { world, thing } = steering;
  const { motion } = thing;
  if (thing.grounded || motion.climbing || !(wallSlide ?? wallJump)) return;
  const first = Math.sign(way) || Math.sign(thing.faceX) || 1;
  const wall = [first, -first].find((side) => !isFree(steering, thing.x + side, thing.y));
  if (wall === undefined) return;
  motion.wall = wall;
  motion.wallAt = world.tick;
  if (wallSlide && way * wall > 0) motion.fallLimit = wallSlide.speed;
}

/** Sends him away from a wall that he was beside within the last `grace` ticks, and returns whether it did. */
export function jumpsOffWall({ game, world, thing }: Steering, grace: number): boolean {
  const { wallJump } = movesOf(game, thing);
  const { motion } = thing;
  if (!wallJump || world.tick - motion.wallAt > grace) return false;
  carryAway(world, thing, -motion.wall, wallJump.away, toTicks(wallJump.forMs));
  motion.wallAt = -Infinity;
  return true;
}

export function flyOrGlide({ thing }: Steering, { jetpack, glide }: Moves, input: Input): void {
  const { motion } = thing;
  if (motion.climbing) return;
  const takesOff = !thing.grounded || jetpack?.control !== 'jump';
  if (jetpack && takesOff && isDown(input, jetpack.control) && motion.flown < toTicks(jetpack.forMs)) {
    // A jump that is still faster uses no fuel.
    if (thing.vy < -jetpack.speed) return;
    motion.flown += 1;
    thing.vy = approach(thing.vy, -jetpack.speed, (Math.abs(thing.stats.gravity) * THRUST) / TICKS_PER_SECOND);
  } else if (glide && isDown(input, glide.control)) motion.fallLimit = Math.min(motion.fallLimit, glide.speed);
}
