/** Flying projectiles. This is the hot loop: a plain shot allocates only when it hits. */
import type { Game } from '../../game/game.ts';
import { occupiedSquaresOf, type OccupiedSquares } from '../caches/occupied-squares.ts';
import { rosterOf } from '../caches/roster.ts';
import { entersBox } from '../deterministic-math.ts';
import { isOpponent } from '../combat/release-attack.ts';
import { meetsCell } from '../physics/line-of-sight.ts';
import { NearbyThings } from '../physics/nearby-things.ts';
import { fireByAge } from '../rules/run-rules.ts';
import { targetsActedOn } from '../runaway-rule-limits.ts';
import { isAlive } from '../thing-accessors.ts';
import { EDGE, SOLID, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Shots, Thing, Volley, World } from '../world.ts';
import { endShot, meetThing, meetWall, runOut } from './shot-impacts.ts';
import { dropEnded, ENDED } from './shot-typed-arrays.ts';
import { copyFromThing, copyToThing, leaveVolley, shotThing } from './shot-as-thing.ts';
import { shotTraitsOf, type ShotTraits } from './derived-shot-traits.ts';
import { HomingTargets } from './find-homing-target.ts';
import { steerShot } from './steer-shots.ts';

/** A shot that a wall stops ends this far short of it, in pixels, so that what it leaves is in the open. */
const SHORT_OF_WALL = 0.5;

/** The move of the shot in hand, and its bounds. A JavaScript engine would allocate each fraction passed on its own. */
const move = { x: 0, y: 0, dx: 0, dy: 0, left: 0, top: 0, right: 0, bottom: 0 };

/** What every shot of a tick flies through. */
interface Air {
  game: Game;
  world: World;
  terrain: RoomTerrain;
  /** It holds while no action has run, which `actedOn` tells. */
  occupied: OccupiedSquares;
  actedOn: number;
  nearby: NearbyThings;
  targets: HomingTargets | undefined;
}

export function moveShots(game: Game, world: World): void {
  const { shots } = world;
  if (shots.count === 0) return;
  const things = rosterOf(game, world).inShotsWay.filter(isAlive);
  const terrain = terrainOf(game, world);
  const occupied = occupiedSquaresOf(terrain, things);
  const nearby = new NearbyThings(things);
  const air: Air = { game, world, terrain, occupied, actedOn: targetsActedOn(), nearby, targets: undefined };
  // Shots that a hit fires are added behind these, and first fly in the next tick.
  const flying = shots.count;
  let firstEnded = -1;
  let key = ENDED;
  let volley: Volley | undefined;
  let traits: ShotTraits | null = null;
  for (let at = 0; at < flying;) {
    if (shots.volley[at] !== key) {
      key = shots.volley[at];
      volley = world.volleys.get(key);
      traits = volley ? shotTraitsOf(game, volley) : null;
    }
    if (traits && !traits.steers && !traits.timed && !volley?.states && air.actedOn === targetsActedOn()) {
      at += flyInOpen(air, traits, at, flying);
      if (at === flying || shots.volley[at] !== key) continue;
    }
    if (!volley || !traits || !(volley.states ? flyWithState(air, volley, traits, at) : fly(air, volley, traits, at))) {
      if (volley) leaveVolley(world, volley, at);
      shots.volley[at] = ENDED;
      if (firstEnded < 0) firstEnded = at;
    }
    at += 1;
  }
  if (firstEnded >= 0) dropEnded(shots, firstEnded);
}

/** Moves a volley's plain shots from one on, until one may meet something or run out. Returns how many it moved. */
function flyInOpen({ world, occupied, nearby }: Air, traits: ShotTraits, first: number, end: number): number {
  const { tick, shots } = world;
  const { volley, x, y, lastX, lastY, vx, vy, endsAt } = shots;
  const { fall, halfWidth, halfHeight } = traits;
  const key = volley[first];
  let at = first;
  for (; at < end && volley[at] === key && tick < endsAt[at]; at++) {
    const falling = vy[at] + fall;
    const dx = vx[at] / TICKS_PER_SECOND;
    const dy = falling / TICKS_PER_SECOND;
    if (!occupied.isClear(x[at], y[at], dx, dy, halfWidth, halfHeight)) break;
    vy[at] = falling;
    x[at] = (lastX[at] = x[at]) + dx;
    y[at] = (lastY[at] = y[at]) + dy;
  }
  nearby.skipQuestions(at - first);
  return at - first;
}

function flyWithState(air: Air, volley: Volley, traits: ShotTraits, at: number): boolean {
  const { game, world } = air;
  const thing = volley.states?.get(world.shots.id[at])?.thing;
  if (thing) {
    if (!thing.alive) return false;
    copyFromThing(world, at, thing);
    if (thing.dying) return endShot(game, world, volley, at, null);
  }
  return fly(air, volley, traits, at);
}

/** Moves one shot for a tick, and returns whether it flies on. */
function fly(air: Air, volley: Volley, traits: ShotTraits, at: number): boolean {
  const { world } = air;
  const { shots } = world;
  if (world.tick >= shots.endsAt[at]) return runOut(air.game, world, volley, traits, at);
  if (traits.steers && !steerShot(world, volley, traits, at, targetsIn(air))) return false;
  const x = (move.x = shots.lastX[at] = shots.x[at]);
  const y = (move.y = shots.lastY[at] = shots.y[at]);
  move.dx = shots.vx[at] / TICKS_PER_SECOND;
  move.dy = (shots.vy[at] += traits.fall) / TICKS_PER_SECOND;
  const isInOpen =
    air.actedOn === targetsActedOn() &&
    air.occupied.isClear(x, y, move.dx, move.dy, traits.halfWidth, traits.halfHeight);
  const walled = !isInOpen && stopAtWall(air.terrain, passesWalls(world, volley, traits, at) ? EDGE : SOLID);
  if (isInOpen && !traits.lob) air.nearby.skipQuestions(1);
  const near = isInOpen || traits.lob ? 0 : findNearMove(air.nearby, traits);
  if (near > 0 || walled || volley.states || traits.timed) return finishMove(air, volley, traits, at, near, walled);
  shots.x[at] = x + move.dx;
  shots.y[at] = y + move.dy;
  return true;
}

function targetsIn(air: Air): HomingTargets {
  return (air.targets ??= new HomingTargets(air.game, air.terrain, air.nearby.things));
}

function findNearMove(nearby: NearbyThings, { halfWidth, halfHeight }: ShotTraits): number {
  const { x, y } = move;
  const toX = x + move.dx;
  const toY = y + move.dy;
  move.left = (x < toX ? x : toX) - halfWidth;
  move.top = (y < toY ? y : toY) - halfHeight;
  move.right = (x < toX ? toX : x) + halfWidth;
  move.bottom = (y < toY ? toY : y) + halfHeight;
  return nearby.find(move);
}

/** `near` is how many things the move may meet, and `walled` whether a wall has cut it short. */
function finishMove(air: Air, volley: Volley, traits: ShotTraits, at: number, near: number, walled: boolean): boolean {
  const { game, world, nearby } = air;
  const { shots } = world;
  const passes = passesWalls(world, volley, traits, at);
  while (near > 0) {
    const first = firstMet(game, shots, volley, traits, at, nearby, near, passes);
    if (!first) break;
    const result = meetThing(game, world, volley, traits, at, first);
    if (result !== 'passes') return result === 'turns';
  }
  shots.x[at] = move.x + move.dx;
  shots.y[at] = move.y + move.dy;
  if (walled) return meetWall(game, world, volley, traits, at, passes ? EDGE : SOLID);
  if (volley.states || traits.timed) followUp(game, world, volley, traits, at);
  return true;
}

function passesWalls(
  { shots }: World,
  volley: Volley,
  { throughWalls, lob, returns }: ShotTraits,
  at: number,
): boolean {
  return throughWalls || lob !== undefined || (returns && volley.states?.get(shots.id[at])?.returning === true);
}

/** Cuts the move short if it meets a wall, and returns whether it does. */
function stopAtWall(terrain: RoomTerrain, mask: number): boolean {
  const wall = meetsCell(terrain, move.x, move.y, move.dx, move.dy, mask);
  if (wall < 0) return false;
  const share = Math.max(0, wall - SHORT_OF_WALL / (Math.abs(move.dx) + Math.abs(move.dy))) || 0;
  move.dx *= share;
  move.dy *= share;
  return true;
}

/** The first of `count` things that the move meets and that stops the shot, which is then put where they meet. */
function firstMet(
  game: Game,
  shots: Shots,
  volley: Volley,
  traits: ShotTraits,
  at: number,
  nearby: NearbyThings,
  count: number,
  passesSolids: boolean,
): Thing | undefined {
  const { x, y, dx, dy } = move;
  const { from } = volley.instance;
  let first: Thing | undefined;
  let share = 2;
  for (let nth = 0; nth < count; nth++) {
    const thing = nearby.found(nth);
    const across = traits.halfWidth + thing.width / 2;
    const down = traits.halfHeight + thing.height / 2;
    if (Math.abs(x - thing.x) > across + Math.abs(dx) || Math.abs(y - thing.y) > down + Math.abs(dy)) continue;
    if (thing.id === from.id || volley.pierced.get(shots.id[at])?.includes(thing.id)) continue;
    if (thing.mortal ? !isOpponent(game, from.faction, thing) : passesSolids || !thing.solid) continue;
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
function followUp(game: Game, world: World, volley: Volley, traits: ShotTraits, at: number): void {
  const thing = volley.states?.get(world.shots.id[at])?.thing;
  if (thing) copyToThing(world, at, thing);
  if (!traits.timed) return;
  const self = (): Thing => shotThing(game, world, volley, at);
  for (const owner of traits.ruleOwners)
    fireByAge(game, world, self, owner, world.tick - volley.born, volley.instance.causes);
}
