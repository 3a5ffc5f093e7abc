/** Flying projectiles. This is the hot loop: a plain shot allocates only when it hits. */
import type { Game } from '../../game/game.ts';
import { entersBox } from '../deterministic-math.ts';
import { isOpponent } from '../combat/release-attack.ts';
import { meetsCell } from '../physics/line-of-sight.ts';
import { NearbyThings } from '../physics/nearby-things.ts';
import { fireByAge } from '../rules/run-rules.ts';
import { EDGE, SOLID, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Shots, Thing, Volley, World } from '../world.ts';
import { endShot, meetThing, meetWall, runOut } from './shot-impacts.ts';
import { dropEnded, ENDED } from './shot-typed-arrays.ts';
import { copyFromThing, copyToThing, leaveVolley, shotThing } from './shot-as-thing.ts';
import { shotTraitsOf, type ShotTraits } from './derived-shot-traits.ts';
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
  things: readonly Thing[];
  nearby: NearbyThings;
}

export function moveShots(game: Game, world: World): void {
  const { shots } = world;
  if (shots.count === 0) return;
  const things = world.things.filter((thing) => thing.alive && (thing.mortal || thing.solid));
  const air = { game, world, terrain: terrainOf(game, world), things, nearby: new NearbyThings(things) };
  // Shots that a hit fires are added behind these, and first fly in the next tick.
  const flying = shots.count;
  let firstEnded = -1;
  let key = ENDED;
  let volley: Volley | undefined;
  let traits: ShotTraits | null = null;
  for (let at = 0; at < flying; at++) {
    if (shots.volley[at] !== key) {
      key = shots.volley[at];
      volley = world.volleys.get(key);
      traits = volley ? shotTraitsOf(game, volley) : null;
    }
    if (volley && traits && (volley.states ? flyWithState(air, volley, traits, at) : fly(air, volley, traits, at)))
      continue;
    if (volley) leaveVolley(world, volley, at);
    shots.volley[at] = ENDED;
    if (firstEnded < 0) firstEnded = at;
  }
  if (firstEnded >= 0) dropEnded(shots, firstEnded);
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
  const { game, world, nearby } = air;
  const { shots } = world;
  if (world.tick >= shots.endsAt[at]) return runOut(game, world, volley, traits, at);
  if (traits.steers && !steerShot(game, world, volley, traits, at, air.things)) return false;
  shots.vy[at] += traits.fall;
  move.x = shots.lastX[at] = shots.x[at];
  move.y = shots.lastY[at] = shots.y[at];
  move.dx = shots.vx[at] / TICKS_PER_SECOND;
  move.dy = shots.vy[at] / TICKS_PER_SECOND;
  const passes = traits.throughWalls || traits.lob !== undefined || (traits.returns && isReturning(world, volley, at));
  const walled = stopAtWall(air.terrain, passes ? EDGE : SOLID);
  move.left = Math.min(move.x, move.x + move.dx) - traits.halfWidth;
  move.top = Math.min(move.y, move.y + move.dy) - traits.halfHeight;
  move.right = Math.max(move.x, move.x + move.dx) + traits.halfWidth;
  move.bottom = Math.max(move.y, move.y + move.dy) + traits.halfHeight;
  const near = traits.lob ? 0 : nearby.find(move);
  while (near > 0) {
    const first = firstMet(game, shots, volley, traits, at, nearby.found, near, passes);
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

function isReturning({ shots }: World, volley: Volley, at: number): boolean {
  return volley.states?.get(shots.id[at])?.returning === true;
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
  things: readonly Thing[],
  count: number,
  passesSolids: boolean,
): Thing | undefined {
  const { x, y, dx, dy } = move;
  const { from } = volley.instance;
  let first: Thing | undefined;
  let share = 2;
  for (let nth = 0; nth < count; nth++) {
    const thing = things[nth];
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
