/** Flying projectiles. This is the hot loop: it allocates only when a shot hits or has rules. */
import type { Game, ProjectileDef } from '../../game/game.ts';
import { playCue } from '../events.ts';
import { direction, entersBox } from '../math.ts';
import { NearbyThings } from '../physics/nearby-things.ts';
import { meetsCell } from '../physics/fit-and-sight.ts';
import { fireByAge } from '../rules/run-rules.ts';
import { SOLID, terrainOf, type RoomTerrain } from '../terrain.ts';
import { TICKS_PER_SECOND } from '../ticks.ts';
import type { Shots, Thing, Volley, World } from '../world.ts';
import { isOpponent, land } from './release.ts';
import { moveShot, standIn } from './fire-shots.ts';

/** A shot that a wall stops ends this far short of it, in pixels, so that what it leaves is in the open. */
const SHORT_OF_WALL = 0.5;

/** What each tick of a shot's flight asks of its definition. */
interface Flight {
  projectile: ProjectileDef;
  halfWidth: number;
  halfHeight: number;
  /** The downward speed that it gains in a tick. */
  fall: number;
  timed: boolean;
}

/** The move of the shot in hand, and its bounds. A JavaScript engine would allocate each fraction passed on its own. */
const move = { x: 0, y: 0, dx: 0, dy: 0, left: 0, top: 0, right: 0, bottom: 0 };

const flights = new WeakMap<ProjectileDef, Flight>();

function flightOf(game: Game, id: string): Flight | null {
  const projectile = game.projectiles.get(id);
  if (!projectile) return null;
  let flight = flights.get(projectile);
  if (!flight) {
    const { body, stats, rulesOn } = projectile;
    const fall = (stats.gravity ?? 0) / TICKS_PER_SECOND;
    flight = { projectile, halfWidth: body.width / 2, halfHeight: body.height / 2, fall, timed: rulesOn.has('every') };
    flights.set(projectile, flight);
  }
  return flight;
}

export function moveShots(game: Game, world: World): void {
  const { shots } = world;
  if (shots.count === 0) return;
  const terrain = terrainOf(game, world);
  const nearby = new NearbyThings(world.things.filter((thing) => thing.alive && (thing.mortal || thing.solid)));
  // Shots that a hit fires are added behind these, and first fly in the next tick.
  const flying = shots.count;
  let kept = 0;
  let key = -1;
  let volley: Volley | undefined;
  let flight: Flight | null = null;
  for (let at = 0; at < shots.count; at++) {
    if (shots.volley[at] !== key) {
      key = shots.volley[at];
      volley = world.volleys.get(key);
      flight = volley ? flightOf(game, volley.projectile) : null;
    }
    if (volley && flight && (at >= flying || fly(game, world, terrain, nearby, volley, flight, at))) {
      if (kept !== at) moveShot(shots, at, kept);
      kept += 1;
    } else if (volley && --volley.flying === 0) world.volleys.delete(key);
  }
  shots.count = kept;
}

/** Moves one shot for a tick, and returns whether it flies on. */
function fly(
  game: Game,
  world: World,
  terrain: RoomTerrain,
  nearby: NearbyThings,
  volley: Volley,
  flight: Flight,
  at: number,
): boolean {
  const { shots } = world;
  const { projectile } = flight;
  if (world.tick >= shots.endsAt[at]) return end(game, world, volley, projectile, at, null);
  shots.vy[at] += flight.fall;
  move.x = shots.lastX[at] = shots.x[at];
  move.y = shots.lastY[at] = shots.y[at];
  move.dx = shots.vx[at] / TICKS_PER_SECOND;
  move.dy = shots.vy[at] / TICKS_PER_SECOND;
  const walled = stopAtWall(terrain);
  move.left = Math.min(move.x, move.x + move.dx) - flight.halfWidth;
  move.top = Math.min(move.y, move.y + move.dy) - flight.halfHeight;
  move.right = Math.max(move.x, move.x + move.dx) + flight.halfWidth;
  move.bottom = Math.max(move.y, move.y + move.dy) + flight.halfHeight;
  const near = nearby.find(move);
  while (near > 0) {
    const first = firstMet(game, shots, volley, flight, at, nearby.found, near);
    if (!first) break;
    if (!hit(game, world, volley, projectile, at, first)) return end(game, world, volley, projectile, at, first);
  }
  shots.x[at] = move.x + move.dx;
  shots.y[at] = move.y + move.dy;
  if (walled) return end(game, world, volley, projectile, at, null);
  if (flight.timed) fireTimedRules(game, world, volley, projectile, at);
  return true;
}

/** Cuts the move short if it meets a wall, and returns whether it does. */
function stopAtWall(terrain: RoomTerrain): boolean {
  const wall = meetsCell(terrain, move.x, move.y, move.dx, move.dy, SOLID);
  if (wall < 0) return false;
  const share = Math.max(0, wall - SHORT_OF_WALL / (Math.abs(move.dx) + Math.abs(move.dy)));
  move.dx *= share;
  move.dy *= share;
  return true;
}

/** The first of `count` things that the move meets and that stops the shot, which is then put where they meet. */
function firstMet(
  game: Game,
  shots: Shots,
  volley: Volley,
  flight: Flight,
  at: number,
  things: readonly Thing[],
  count: number,
): Thing | undefined {
  const { x, y, dx, dy } = move;
  let first: Thing | undefined;
  let share = 2;
  for (let nth = 0; nth < count; nth++) {
    const thing = things[nth];
    const across = flight.halfWidth + thing.width / 2;
    const down = flight.halfHeight + thing.height / 2;
    if (Math.abs(x - thing.x) > across + Math.abs(dx) || Math.abs(y - thing.y) > down + Math.abs(dy)) continue;
    if (!stops(game, volley, shots.id[at], thing)) continue;
    const enters = entersBox(x - thing.x, y - thing.y, dx, dy, across, down);
    if (enters < 0 || enters >= share) continue;
    first = thing;
    share = enters;
    shots.x[at] = x + dx * share;
    shots.y[at] = y + dy * share;
  }
  return first;
}

/** It stands apart from `fly`, where its closure would cost every shot an allocation. */
function fireTimedRules(game: Game, world: World, volley: Volley, projectile: ProjectileDef, at: number): void {
  const age = world.tick - volley.born;
  fireByAge(game, world, () => standIn(game, world, volley, at), projectile, age, volley.instance.causes);
}

function stops(game: Game, volley: Volley, shot: number, thing: Thing): boolean {
  const { from } = volley.instance;
  if (thing.id === from.id || volley.pierced.get(shot)?.includes(thing.id)) return false;
  return thing.mortal ? isOpponent(game, from.faction, thing) : thing.solid;
}

/** Returns whether the shot pierces the target. */
function hit(game: Game, world: World, volley: Volley, projectile: ProjectileDef, at: number, target: Thing): boolean {
  const { shots } = world;
  if (!target.mortal) return false;
  const lost = land(
    game,
    world,
    volley.instance,
    target,
    volley.damage,
    direction({ x: 0, y: 0 }, { x: shots.vx[at], y: shots.vy[at] }),
  );
  if (lost !== null && projectile.rulesOn.has('hit')) {
    world.queue.push({
      on: 'hit',
      self: standIn(game, world, volley, at),
      other: target,
      amount: lost,
      causes: volley.instance.causes,
    });
  }
  if (projectile.pierce === 0) return false;
  const pierced = volley.pierced.get(shots.id[at]) ?? [];
  if (pierced.length >= projectile.pierce) return false;
  volley.pierced.set(shots.id[at], [...pierced, target.id]);
  return true;
}

function end(
  game: Game,
  world: World,
  volley: Volley,
  projectile: ProjectileDef,
  at: number,
  other: Thing | null,
): false {
  const { shots } = world;
  if (projectile.cues.death) playCue(world, projectile.cues.death, { x: shots.x[at], y: shots.y[at] });
  if (projectile.rulesOn.has('death'))
    world.queue.push({ on: 'death', self: standIn(game, world, volley, at), other, causes: volley.instance.causes });
  return false;
}
