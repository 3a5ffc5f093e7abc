import type { Game } from '../../game/game.ts';
import { length, rotate, sinDeg } from '../math.ts';
import { falls, maskOf, TOP_SPEED } from '../physics/bodies.ts';
import type { NearbyThings } from '../physics/nearby-things.ts';
import { fits } from '../physics/fit-and-sight.ts';
import { cellUnder, HURTS, PLATFORM, SOLID, type RoomTerrain } from '../terrain.ts';
import { actorOf, face } from '../things.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks.ts';
import type { Point, Thing, World } from '../world.ts';
import { wayTo } from './wayfinding.ts';

export const STILL: Point = { x: 0, y: 0 };

/** What a mover knows as it decides where a thing goes in this tick. */
export interface Steering {
  game: Game;
  world: World;
  terrain: RoomTerrain;
  thing: Thing;
  target: Thing | undefined;
  solids: readonly Thing[];
  nearby: NearbyThings;
}

export interface Gait {
  swayDeg: number;
  strideMs: number;
  rest: number;
}

/** The cells that a thing keeps out of when it has the choice. */
function shunned({ game, thing }: Steering): number {
  const actor = actorOf(game, thing);
  return (maskOf(actor) & ~PLATFORM) | (actor.flies ? 0 : HURTS);
}

function overlaps(other: Thing, body: Thing, x: number, y: number): boolean {
  return (
    Math.abs(other.x - x) < (other.width + body.width) / 2 - 0.01 &&
    Math.abs(other.y - y) < (other.height + body.height) / 2 - 0.01
  );
}

/** Whether a step this way meets a wall, a solid thing, harm or a ledge. */
export function isBarred(steering: Steering, way: Point): boolean {
  const { game, terrain, thing, solids } = steering;
  const stride = Math.min(terrain.tileSize / 2, Math.max(1, thing.stats.speed / TICKS_PER_SECOND));
  const x = thing.x + way.x * stride;
  const y = thing.y + way.y * stride;
  // What is already in harm may walk on through it, to get out.
  const mask = fits(terrain, thing.x, thing.y, thing, HURTS) ? shunned(steering) : shunned(steering) & ~HURTS;
  if (!fits(terrain, x, y, thing, mask)) return true;
  for (const other of solids)
    if (other !== thing && overlaps(other, thing, x, y) && !overlaps(other, thing, thing.x, thing.y)) return true;
  if (!falls(game, thing) || !thing.grounded) return false;
  const [toeX, soleY] = [x + (Math.sign(way.x) * thing.width) / 2, thing.y + thing.height / 2 + 1];
  const carrier = steering.world.things.find((other) => other.id === thing.riding);
  return carrier
    ? Math.abs(toeX - carrier.x) > carrier.width / 2
    : !(cellUnder(terrain, toeX, soleY) & (SOLID | PLATFORM));
}

/** The way towards a point: round walls from above or in flight, and along the ground as far as a ledge in side view. */
export function towards(steering: Steering, goal: Point): Point {
  const { game, terrain, thing, solids } = steering;
  if (!falls(game, thing)) return wayTo(terrain, thing, goal, shunned(steering), solids);
  const way = { x: Math.abs(goal.x - thing.x) < 2 ? 0 : Math.sign(goal.x - thing.x), y: 0 };
  return isBarred(steering, way) ? STILL : way;
}

/** Bends a way aside from the others of a thing's pack that crowd it. */
export function apartFromPack({ game, thing, nearby }: Steering, way: Point): Point {
  if (falls(game, thing)) return way;
  let { x, y } = way;
  for (const other of nearby.around(thing)) {
    const room = (thing.width + other.width) / 2 + 2;
    const dx = thing.x - other.x;
    const dy = thing.y - other.y;
    if (Math.abs(dx) >= room || Math.abs(dy) >= room || other === thing || other.faction !== thing.faction) continue;
    const away = length(dx, dy);
    const crowding = Math.max(0, 1.5 * (1 - away / room));
    // Two in the very same place part by their ids.
    const out = away > 0.01 ? { x: dx / away, y: dy / away } : rotate({ x: 1, y: 0 }, thing.id * 137.5);
    x += out.x * crowding;
    y += out.y * crowding;
  }
  const size = Math.max(1, length(x, y));
  return { x: x / size, y: y / size };
}

/** Sets a thing going along a way at most 1 long, weaving and hopping as its gait says. */
export function go(steering: Steering, way: Point, gait?: Gait): void {
  const { game, world, thing } = steering;
  let speed = Math.min(thing.stats.speed, TOP_SPEED);
  let along = way;
  if (gait && (gait.rest > 0 || gait.swayDeg > 0)) {
    const stride = toTicks(gait.strideMs);
    // The id keeps a pack out of step.
    const share = ((world.tick + thing.id * 17) % stride) / stride;
    speed = share < gait.rest ? 0 : speed / (1 - gait.rest);
    const swayed = rotate(way, gait.swayDeg * sinDeg(share * 360));
    if (!falls(game, thing) && gait.swayDeg > 0 && !isBarred(steering, swayed)) along = swayed;
  }
  thing.vx = along.x * speed;
  if (!falls(game, thing)) thing.vy = along.y * speed;
  const size = length(way.x, way.y);
  if (size > 0.3) face(thing, { x: way.x / size, y: way.y / size });
}
