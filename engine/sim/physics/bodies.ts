import type { ActorDef, Game } from '../../game/game.ts';
import { cueThing, NO_CAUSES } from '../events.ts';
import { clamp } from '../math.ts';
import { PIT, PLATFORM, SOLID, terrainOf, type RoomTerrain } from '../terrain.ts';
import { actorOf, thingById } from '../things.ts';
import { TICKS_PER_SECOND } from '../ticks.ts';
import { traitsOf } from '../speed/definition-cache.ts';
import type { Point, Thing, World } from '../world.ts';
import { pullOn } from './force-fields.ts';
import { fits, nearestFit } from './fit-and-sight.ts';
import { sweepX, sweepY, type Obstacles } from './sweep.ts';

/** The share of a push that is left after a tick. A push of 60 px/s so moves a body about 7 px. */
const PUSH_KEPT = 0.85;
/** Pixels a second. It keeps an infinite speed from making an infinite place. */
export const TOP_SPEED = 1e6;
/** A held jump is at its apex while it is slower than this, in pixels a second. */
const APEX_SPEED = 40;
const NO_THINGS: readonly Thing[] = [];

export function maskOf(actor: ActorDef): number {
  return actor.flies ? SOLID : SOLID | PIT | PLATFORM;
}

/** Whether gravity, rather than its mover, decides how a thing goes up and down. */
export function falls(game: Game, thing: Thing): boolean {
  return game.side && thing.stats.gravity !== 0;
}

export function moveBodies(game: Game, world: World): void {
  const terrain = terrainOf(game, world);
  const carriers: Thing[] = [];
  const fields: Thing[] = [];
  for (const thing of world.things) {
    const { platform, pulls } = traitsOf(game, thing);
    if (thing.alive && (thing.solid || platform)) carriers.push(thing);
    if (thing.alive && pulls) fields.push(thing);
  }
  const calm = fields.length === 0;
  // Carriers go first, so that their riders can follow in the same tick.
  for (const thing of carriers)
    if (!(calm && isAtRest(game, thing))) moveBody(game, world, terrain, thing, NO_THINGS, fields);
  for (const thing of world.things) {
    if (thing.solid || (calm && isAtRest(game, thing)) || traitsOf(game, thing).platform) continue;
    moveBody(game, world, terrain, thing, carriers, fields);
  }
}

function isAtRest(game: Game, thing: Thing): boolean {
  return thing.vx === 0 && thing.vy === 0 && thing.pushX === 0 && thing.pushY === 0 && !falls(game, thing);
}

function moveBody(
  game: Game,
  world: World,
  terrain: RoomTerrain,
  thing: Thing,
  carriers: readonly Thing[],
  fields: readonly Thing[],
): void {
  if (!thing.alive || thing.idle) return;
  const actor = actorOf(game, thing);
  const falling = falls(game, thing);
  const pulled = fields.length > 0 && pullOn(game, world, thing, fields, falling);
  if (isAtRest(game, thing)) return;
  const obstacles = { terrain, mask: maskOf(actor), things: carriers };
  if (falling) {
    ride(world, thing, obstacles);
    const atApex = thing.motion.rising && Math.abs(thing.vy) < APEX_SPEED;
    const gravity = thing.stats.gravity * (atApex && actor.move.by === 'player' ? actor.move.apexGravity : 1);
    thing.vy = clamp(thing.vy + gravity / TICKS_PER_SECOND, -TOP_SPEED, game.settings.maxFallSpeed);
  }
  const dx = clamp(thing.vx + thing.pushX, -TOP_SPEED, TOP_SPEED) / TICKS_PER_SECOND;
  const dy = clamp(thing.vy + thing.pushY, -TOP_SPEED, TOP_SPEED) / TICKS_PER_SECOND;
  const nudge = actor.move.by === 'player' ? actor.move.nudge : 0;
  if (sweepX(thing, dx, obstacles)) {
    thing.pushX = 0;
    if (!falling && dy === 0)
      sweepY(
        thing,
        clamp(wayRound(thing, obstacles, { x: Math.sign(dx), y: 0 }, nudge), -Math.abs(dx), Math.abs(dx)),
        obstacles,
      );
  }
  if (falling) fall(game, world, thing, dy, obstacles, nudge);
  else if (sweepY(thing, dy, obstacles)) {
    thing.pushY = 0;
    if (dx === 0)
      sweepX(
        thing,
        clamp(wayRound(thing, obstacles, { x: 0, y: Math.sign(dy) }, nudge), -Math.abs(dy), Math.abs(dy)),
        obstacles,
      );
  }
  if (pulled) return;
  thing.pushX = Math.abs(thing.pushX) < 2 ? 0 : thing.pushX * PUSH_KEPT;
  thing.pushY = Math.abs(thing.pushY) < 2 ? 0 : thing.pushY * PUSH_KEPT;
}

function ride(world: World, rider: Thing, obstacles: Obstacles): void {
  const carrier = rider.riding === 0 ? undefined : thingById(world, rider.riding);
  rider.riding = 0;
  if (!carrier?.alive) return;
  const terrainOnly = { ...obstacles, things: NO_THINGS };
  sweepY(rider, carrier.y - carrier.lastY, terrainOnly);
  sweepX(rider, carrier.x - carrier.lastX, terrainOnly);
}

function fall(game: Game, world: World, thing: Thing, dy: number, obstacles: Obstacles, nudge: number): void {
  const from = thing.y;
  let stopped = sweepY(thing, dy, obstacles);
  const aside = stopped && dy < 0 ? wayRound(thing, obstacles, { x: 0, y: -1 }, nudge) : 0;
  if (aside !== 0 && !sweepX(thing, aside, obstacles)) stopped = sweepY(thing, from + dy - thing.y, obstacles);
  const grounded = stopped && dy > 0;
  if (stopped) thing.vy = 0;
  if (grounded && !thing.grounded) {
    world.queue.push({ on: 'land', self: thing, other: null, causes: NO_CAUSES });
    cueThing(game, world, thing, 'land');
  }
  thing.grounded = grounded;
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

/** Pushes along a vector, less the share that the thing resists. */
export function push(game: Game, thing: Thing, along: Point, speed: number): void {
  const strength = clamp(speed, -TOP_SPEED, TOP_SPEED) * (1 - thing.stats.knockbackResistance);
  if (thing.idle || strength === 0) return;
  thing.pushX = along.x * strength;
  if (!falls(game, thing)) thing.pushY = along.y * strength;
  else if (along.y !== 0) launch(thing, along.y * strength);
}

/** Sets a vertical speed that letting go of jump doesn't cut short. */
export function launch(thing: Thing, vy: number): void {
  thing.vy = vy;
  thing.motion.rising = false;
  if (vy >= 0) return;
  thing.grounded = false;
  thing.motion.jumps = Math.max(1, thing.motion.jumps);
}

/** Puts a thing somewhere at once, with no way there to interpolate or to touch things along. */
export function teleport(thing: Thing, to: Point): void {
  thing.x = thing.lastX = to.x;
  thing.y = thing.lastY = to.y;
}

/** Moves a thing that is inside a wall, or over a pit, to the nearest place where it fits. */
export function unstick(game: Game, terrain: RoomTerrain, thing: Thing): void {
  const mask = maskOf(actorOf(game, thing)) & ~PLATFORM;
  if (!fits(terrain, thing.x, thing.y, thing, mask)) teleport(thing, nearestFit(terrain, thing, mask));
}
