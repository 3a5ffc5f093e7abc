import type { Terrain } from '../../../schemas/tileset.ts';
import type { Game } from '../../game/game.ts';
import { approach, direction, length, rotate, sinDeg } from '../deterministic-math.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { falls, TOP_SPEED } from '../physics/body-basics.ts';
import { NO_THINGS } from '../physics/sweep-collision.ts';
import type { NearbyThings } from '../physics/nearby-things.ts';
import { fits, overlaps } from '../physics/fit-and-overlap.ts';
import { cellUnder, HURTS, PLATFORM, SOLID, type RoomTerrain } from '../terrain-grid.ts';
import { face } from '../thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import type { Point, Thing, World } from '../world.ts';
import { isJumper, landingOf, leap } from './non-hero-jumps.ts';
import { wayTo } from './pathfinding.ts';
import { downOf, underFeet } from '../physics/gravity-direction.ts';

export const STILL: Point = { x: 0, y: 0 };
/** The ticks that a walker waits before it thinks again of a jump that leads nowhere. */
const RECONSIDERS_AFTER = 10;

/** What a mover knows as it decides where a thing goes in this tick. */
export interface Steering {
  game: Game;
  world: World;
  terrain: RoomTerrain;
  thing: Thing;
  target: Thing | undefined;
  solids: readonly Thing[];
  nearby: NearbyThings;
  /** The terrain that changes how it moves, if it is on any. */
  surface: Terrain | undefined;
}

export interface Gait {
  swayDeg: number;
  strideMs: number;
  rest: number;
  fourWay?: boolean;
}

/** The cells that a thing keeps out of when it has the choice. */
function shunned({ game, thing }: Steering): number {
  const { mask, flies } = traitsOf(game, thing);
  return (mask & ~PLATFORM) | (flies ? 0 : HURTS);
}

function solidsInWay({ game, thing, solids }: Steering): readonly Thing[] {
  return traitsOf(game, thing).throughWalls ? NO_THINGS : solids;
}

/** Whether a step this way meets a wall, a solid thing, harm or a ledge. */
export function isBarred(steering: Steering, way: Point): boolean {
  const { game, terrain, thing } = steering;
  const stride = Math.min(terrain.tileSize / 2, Math.max(1, thing.stats.speed / TICKS_PER_SECOND));
  const x = thing.x + way.x * stride;
  const y = thing.y + way.y * stride;
  // What is already in harm may walk on through it, to get out.
  const mask = fits(terrain, thing.x, thing.y, thing, HURTS) ? shunned(steering) : shunned(steering) & ~HURTS;
  if (!fits(terrain, x, y, thing, mask)) return true;
  for (const other of solidsInWay(steering))
    if (other !== thing && overlaps(other, thing, x, y) && !overlaps(other, thing, thing.x, thing.y)) return true;
  if (!falls(game, thing) || !thing.grounded) return false;
  const [toeX, soleY] = [x + (Math.sign(way.x) * thing.width) / 2, underFeet(thing, downOf(game, thing), thing).y];
  const carrier = thing.riding === 0 ? undefined : steering.world.things.find((other) => other.id === thing.riding);
  return carrier
    ? Math.abs(toeX - carrier.x) > carrier.width / 2
    : !(cellUnder(terrain, toeX, soleY) & (SOLID | PLATFORM));
}

/** The way towards a point: round walls from above or in flight, and along the ground as far as a ledge in side view. */
export function towards(steering: Steering, goal: Point): Point {
  const { game, terrain, thing } = steering;
  if (!falls(game, thing)) return wayTo(terrain, thing, goal, shunned(steering), solidsInWay(steering));
  const way = { x: Math.abs(goal.x - thing.x) < 2 ? 0 : Math.sign(goal.x - thing.x), y: 0 };
  if (isJumper(game, thing) && (!thing.grounded || getsOnByLeaving(steering, goal, way)))
    return wayInAir(steering, way);
  return isBarred(steering, way) ? STILL : way;
}

/** Jumps, or decides to walk off a ledge, if that ends nearer to the goal. */
function getsOnByLeaving(steering: Steering, goal: Point, way: Point): boolean {
  const { world, terrain, thing } = steering;
  const barred = isBarred(steering, way);
  const isAbove = goal.y < thing.y - terrain.tileSize && Math.abs(goal.x - thing.x) < 3 * terrain.tileSize;
  if ((!barred && !isAbove) || world.tick < thing.motion.thinksAt) return false;
  const gain = (jump: number): number => {
    const landing = landingOf(steering, way.x, jump);
    return landing
      ? length(goal.x - thing.x, goal.y - thing.y) - length(goal.x - landing.x, goal.y - landing.y)
      : -Infinity;
  };
  const [byFalling, byJumping] = [barred ? gain(0) : -Infinity, gain(thing.stats.jump)];
  thing.motion.headingX = way.x;
  if (byFalling > -Infinity && (goal.y > thing.y || byJumping === -Infinity))
    return byFalling > -terrain.tileSize || goal.y > thing.y + terrain.tileSize;
  // Getting on top of what bars the way counts, even where that is no nearer.
  if (byJumping > 1 || (barred && byJumping > -3 * terrain.tileSize && byJumping !== 0)) {
    leap(steering);
    return true;
  }
  thing.motion.thinksAt = world.tick + RECONSIDERS_AFTER;
  return false;
}

/** It keeps to the line that it judged its landing by. */
function wayInAir({ thing }: Steering, way: Point): Point {
  return thing.grounded ? way : { x: thing.motion.headingX, y: 0 };
}

export function faceTarget({ game, thing }: Steering, target: Thing): void {
  face(thing, falls(game, thing) ? { x: Math.sign(target.x - thing.x), y: 0 } : direction(thing, target));
}

/** Sets a thing going along a way at most 1 long, weaving and hopping as its gait says. */
export function go(steering: Steering, wanted: Point, gait?: Gait): void {
  const { game, world, thing, surface } = steering;
  const way = gait?.fourWay ? alongOneAxis(steering, wanted) : wanted;
  const fullSpeed = Math.min(thing.stats.speed, TOP_SPEED);
  let speed = Math.min(fullSpeed * (surface?.speed ?? 1), TOP_SPEED);
  let along = way;
  if (gait && (gait.rest > 0 || gait.swayDeg > 0)) {
    const stride = toTicks(gait.strideMs);
    // The id keeps a pack out of step.
    const share = ((world.tick + thing.id * 17) % stride) / stride;
    speed = share < gait.rest ? 0 : speed / (1 - gait.rest);
    const swayed = rotate(way, gait.swayDeg * sinDeg(share * 360));
    if (!falls(game, thing) && gait.swayDeg > 0 && !isBarred(steering, swayed)) along = swayed;
  }
  const change = surface?.slideMs ? Math.max(fullSpeed, 1) / toTicks(surface.slideMs) : Infinity;
  thing.vx = change === Infinity ? along.x * speed : approach(thing.vx, along.x * speed, change);
  if (!falls(game, thing))
    thing.vy = change === Infinity ? along.y * speed : approach(thing.vy, along.y * speed, change);
  const size = length(way.x, way.y);
  if (size > 0.3) face(thing, { x: way.x / size, y: way.y / size });
}

/** Keeps to the axis that the thing faces along for as long as that gets it anywhere. */
function alongOneAxis(steering: Steering, way: Point): Point {
  const size = length(way.x, way.y);
  const [across, down] = [
    { x: Math.sign(way.x) * size, y: 0 },
    { x: 0, y: Math.sign(way.y) * size },
  ];
  const keepsAcross = steering.thing.faceY === 0 ? Math.abs(way.x) > size / 8 : Math.abs(way.y) <= size / 8;
  const [first, second] = keepsAcross ? [across, down] : [down, across];
  return size > 0 && isBarred(steering, first) && (second.x !== 0 || second.y !== 0) ? second : first;
}
