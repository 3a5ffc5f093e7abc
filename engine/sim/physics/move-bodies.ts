/** Moving every body for one tick. */
import type { Game } from '../../game/game.ts';
import { NO_CAUSES } from '../event-types.ts';
import { cueThing } from '../play-cues.ts';
import { clamp } from '../deterministic-math.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { hears } from '../caches/effect-index.ts';
import { openSpaceOf } from '../caches/open-space.ts';
import { PLATFORM, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { isAlive, actorOf } from '../thing-accessors.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Point, Thing, World } from '../world.ts';
import { falls, TOP_SPEED } from './body-basics.ts';
import { catchOnCarrier, ride } from './ride-moving-things.ts';
import { fits } from './fit-and-overlap.ts';
import { addPulls, pullOn, type Pull } from './force-fields.ts';
import { slide } from './shove-with-solid-things.ts';
import { driftOf, surfaceUnder } from './terrain-surfaces.ts';
import { NO_THINGS, sweep, sweepX, sweepY, type Obstacles } from './sweep-collision.ts';
import { downOf, isTurned, withOwnVelocity } from './gravity-direction.ts';
import { rosterOf } from '../caches/roster.ts';

/** The share of a push that is left after a tick. A push of 60 px/s so moves a body about 7 px. */
const PUSH_KEPT = 0.85;
/** A held jump is at its apex while it is slower than this, in pixels a second. */
export const APEX_SPEED = 40;
/** A body that doesn't fall still feels this far below itself for the ground, in pixels. */
const FEELS_BELOW = 0.01;

export function moveBodies(game: Game, world: World): void {
  const terrain = terrainOf(game, world);
  const roster = rosterOf(game, world);
  const carriers = roster.carriers.every(isAlive) ? roster.carriers : roster.carriers.filter(isAlive);
  const fields: Pull[] = [];
  for (const thing of roster.pulling) if (thing.alive) addPulls(game, thing, fields);
  const calm = fields.length === 0 && !terrain.carries;
  const moving = calm ? carriers.filter((thing) => !isAtRest(game, thing)) : carriers.slice();
  // Carriers go first, and of those that fall the lowest first, so that riders can follow in the same tick.
  if (game.side)
    moving.sort((a, b) => Number(falls(game, a)) - Number(falls(game, b)) || (falls(game, a) ? b.y - a.y : 0));
  for (const thing of moving) moveBody(game, world, terrain, thing, thing.solid ? carriers : NO_THINGS, fields);
  for (const thing of world.things) {
    if (thing.solid || (calm && isAtRest(game, thing)) || traitsOf(game, thing).platform) continue;
    moveBody(game, world, terrain, thing, carriers, fields);
  }
}

function isAtRest(game: Game, thing: Thing): boolean {
  const still = thing.vx === 0 && thing.vy === 0 && thing.pushX === 0 && thing.pushY === 0;
  return still && thing.motion.dashTicks === 0 && !falls(game, thing);
}

function moveBody(
  game: Game,
  world: World,
  terrain: RoomTerrain,
  thing: Thing,
  carriers: readonly Thing[],
  fields: readonly Pull[],
): void {
  if (!thing.alive || thing.idle) return;
  const { motion } = thing;
  const falling = falls(game, thing);
  const pulled = fields.length > 0 && pullOn(game, world, thing, fields);
  const surface = terrain.surfaces ? surfaceUnder(game, terrain, thing) : undefined;
  const drift = driftOf(game, thing, surface);
  if (isAtRest(game, thing) && drift.x === 0 && drift.y === 0) return;
  const dashing = motion.dashTicks > 0;
  if (dashing) {
    thing.vx = motion.dashX;
    thing.vy = motion.dashY;
  }
  if (falling || thing.solid || !moveInOpen(game, terrain, thing, drift, carriers))
    moveAmongObstacles(game, world, terrain, thing, drift, carriers, surface?.swim?.gravity ?? 1);
  motion.fallLimit = Infinity;
  if (dashing && --motion.dashTicks === 0) thing.vx = thing.vy = 0;
  if (pulled) return;
  thing.pushX = Math.abs(thing.pushX) < 2 ? 0 : thing.pushX * PUSH_KEPT;
  thing.pushY = Math.abs(thing.pushY) < 2 ? 0 : thing.pushY * PUSH_KEPT;
}

/** The pixels that a speed covers in a tick. */
function strideAt(speed: number): number {
  return clamp(speed, -TOP_SPEED, TOP_SPEED) / TICKS_PER_SECOND;
}

/** Moves a body that is too far from any wall or solid thing to meet one, and returns whether it is. */
function moveInOpen(game: Game, terrain: RoomTerrain, thing: Thing, drift: Point, carriers: readonly Thing[]): boolean {
  const dx = strideAt(thing.vx + thing.pushX + drift.x);
  const dy = strideAt(thing.vy + thing.pushY + drift.y);
  const reach = Math.max(thing.width, thing.height) / 2 + Math.abs(dx) + Math.abs(dy) + 1;
  if (!(reach < openSpaceOf(terrain, traitsOf(game, thing).mask).around(thing.x, thing.y))) return false;
  for (let at = 0; at < carriers.length; at++) {
    const { x, y, width, height } = carriers[at];
    if (Math.abs(x - thing.x) < reach + width / 2 && Math.abs(y - thing.y) < reach + height / 2) return false;
  }
  thing.x += dx;
  thing.y += dy;
  thing.riding = 0;
  thing.motion.bumped = false;
  return true;
}

/** `gravity` is the share of it that is left where the body is. */
function moveAmongObstacles(
  game: Game,
  world: World,
  terrain: RoomTerrain,
  thing: Thing,
  drift: Point,
  carriers: readonly Thing[],
  gravity: number,
): void {
  const { motion } = thing;
  const { mask, throughWalls, mover, movesBy } = traitsOf(game, thing);
  const falling = falls(game, thing);
  const passesPlatforms = motion.climbing || world.tick < motion.dropsUntil;
  const things = throughWalls ? NO_THINGS : carriers;
  const obstacles: Obstacles = { terrain, mask: passesPlatforms ? mask & ~PLATFORM : mask, things, met: null };
  if (falling && isTurned(game, thing)) return moveTurned(game, world, thing, drift, obstacles, gravity);
  if (falling) ride(game, world, thing, obstacles);
  if (falling && motion.dashTicks <= 0 && !motion.climbing) gainSpeed(game, thing, gravity);
  const dx = strideAt(thing.vx + thing.pushX + drift.x);
  const dy = strideAt(thing.vy + thing.pushY + drift.y);
  const nudge = movesBy === 'player' && mover.by === 'player' ? mover.nudge : 0;
  let bumped = slide(game, world, thing, 'x', dx, obstacles);
  const metAcross = obstacles.met;
  if (bumped) thing.pushX = 0;
  if (bumped && !falling && dy === 0) easeRound(game, world, thing, 'y', dx, obstacles, nudge);
  if (falling) bumped = fall(game, world, thing, dy, obstacles, nudge) || bumped;
  else if (slide(game, world, thing, 'y', dy, obstacles)) {
    bumped = true;
    thing.pushY = 0;
    if (dx === 0) easeRound(game, world, thing, 'x', dy, obstacles, nudge);
  }
  if (!falling) thing.riding = 0;
  setBumped(game, world, thing, bumped, metAcross ?? obstacles.met);
}

/** A body that falls upwards or sideways rides nothing, and is not eased round corners. */
function moveTurned(game: Game, world: World, thing: Thing, drift: Point, obstacles: Obstacles, gravity: number): void {
  const down = downOf(game, thing);
  const [along, falling] = down.x === 0 ? (['x', 'y'] as const) : (['y', 'x'] as const);
  if (thing.motion.dashTicks <= 0) withOwnVelocity(thing, down, () => gainSpeed(game, thing, gravity));
  const stride = { x: strideAt(thing.vx + thing.pushX + drift.x), y: strideAt(thing.vy + thing.pushY + drift.y) };
  const bumped = slide(game, world, thing, along, stride[along], obstacles);
  const metAlong = obstacles.met;
  const stopped = slide(game, world, thing, falling, stride[falling], obstacles);
  const met = metAlong ?? obstacles.met;
  if (bumped) thing[along === 'x' ? 'pushX' : 'pushY'] = 0;
  if (stopped) Object.assign(thing, falling === 'x' ? { vx: 0, pushX: 0 } : { vy: 0, pushY: 0 });
  const fell = stride[falling] * down[falling];
  const feels = fell === 0 && sweep({ ...thing }, falling, FEELS_BELOW * down[falling], obstacles);
  setGrounded(game, world, thing, feels || (stopped && fell > 0));
  setBumped(game, world, thing, bumped || (stopped && fell < 0), met);
  thing.riding = 0;
}

function setBumped(game: Game, world: World, thing: Thing, bumped: boolean, met: Thing | null = null): void {
  if (bumped && !thing.motion.bumped && hears(game, thing, 'bump'))
    world.queue.push({ on: 'bump', self: thing, other: met, causes: NO_CAUSES });
  thing.motion.bumped = bumped;
}

function setGrounded(game: Game, world: World, thing: Thing, grounded: boolean): void {
  if (grounded && !thing.grounded) {
    world.queue.push({ on: 'land', self: thing, other: null, causes: NO_CAUSES });
    cueThing(game, world, thing, 'land');
  }
  thing.grounded = grounded;
}

/** `share` is how much of gravity, and of the fastest fall, is left where it is. */
function gainSpeed(game: Game, thing: Thing, share: number): void {
  const { move } = actorOf(game, thing);
  const atApex = thing.motion.rising && Math.abs(thing.vy) < APEX_SPEED;
  const gravity = thing.stats.gravity * (atApex && move.by === 'player' ? move.apexGravity : 1) * share || 0;
  const fastest = Math.min(game.settings.maxFallSpeed * share, thing.motion.fallLimit);
  thing.vy = clamp(thing.vy + gravity / TICKS_PER_SECOND, -TOP_SPEED, fastest);
}

/** Returns whether it hit its head. */
function fall(game: Game, world: World, thing: Thing, dy: number, obstacles: Obstacles, nudge: number): boolean {
  const from = thing.y;
  let stopped = slide(game, world, thing, 'y', dy, obstacles);
  const aside = stopped && dy < 0 ? wayRound(thing, obstacles, { x: 0, y: -1 }, nudge) : 0;
  if (aside !== 0 && !sweepX(thing, aside, obstacles)) stopped = sweepY(thing, from + dy - thing.y, obstacles);
  const caught = catchOnCarrier(thing, obstacles);
  const grounded = caught || (dy === 0 ? feelsGround(thing, obstacles) : stopped && dy > 0);
  if (stopped || caught) thing.vy = 0;
  setGrounded(game, world, thing, grounded);
  return stopped && dy < 0;
}

function feelsGround(thing: Thing, obstacles: Obstacles): boolean {
  const { y } = thing;
  const stopped = sweepY(thing, FEELS_BELOW, obstacles);
  thing.y = y;
  return stopped;
}

/** Moves a body that a corner has stopped along the other axis, by no more than it would have gone. */
function easeRound(
  game: Game,
  world: World,
  thing: Thing,
  axis: 'x' | 'y',
  wanted: number,
  obstacles: Obstacles,
  nudge: number,
): void {
  const ahead = axis === 'y' ? { x: Math.sign(wanted), y: 0 } : { x: 0, y: Math.sign(wanted) };
  slide(
    game,
    world,
    thing,
    axis,
    clamp(wayRound(thing, obstacles, ahead, nudge), -Math.abs(wanted), Math.abs(wanted)),
    obstacles,
  );
}

/** How far to the side, at most `nudge`, a body that is stopped going `ahead` must move to get past; 0 if it can't. */
function wayRound(body: Thing, { terrain, mask }: Obstacles, ahead: Point, nudge: number): number {
  const blocks = mask & ~PLATFORM;
  if (nudge === 0 || fits(terrain, body.x + ahead.x, body.y + ahead.y, body, blocks)) return 0;
  const [centre, half] = ahead.x === 0 ? [body.x, body.width / 2] : [body.y, body.height / 2];
  const size = terrain.tileSize;
  const forwards = Math.ceil((centre - half) / size) * size - (centre - half);
  const backwards = Math.floor((centre + half) / size) * size - (centre + half);
  const offsets = forwards < -backwards ? [forwards, backwards] : [backwards, forwards];
  const clears = (offset: number): boolean =>
    fits(terrain, body.x + (ahead.x || offset), body.y + (ahead.y || offset), body, blocks);
  return offsets.find((offset) => Math.abs(offset) <= nudge && clears(offset)) ?? 0;
}
