/** What happens when a shot meets a thing or a wall, or runs out. Each leaves the shot's thing, if any, up to date. */
import type { Game } from '../../game/game.ts';
import { hasRulesOn, hitOf, land } from '../combat/land-hit.ts';
import { isOpponent } from '../combat/release-attack.ts';
import { playCue } from '../play-cues.ts';
import { countWork } from '../runaway-rule-limits.ts';
import { direction } from '../deterministic-math.ts';
import { distanceToEdge } from '../physics/fit-and-overlap.ts';
import { cellUnder, terrainOf } from '../terrain-grid.ts';
import type { Point, Thing, Volley, World } from '../world.ts';
import { copyToThing, shotThing, stateOf } from './shot-as-thing.ts';
import type { ShotTraits } from './derived-shot-traits.ts';
import { turnBack } from './steer-shots.ts';

/** `turns` is for a shot that flies on, but no farther in this tick. */
type Meeting = 'passes' | 'turns' | 'ends';

export function meetThing(
  game: Game,
  world: World,
  volley: Volley,
  traits: ShotTraits,
  at: number,
  thing: Thing,
): Meeting {
  const { shots } = world;
  const key = shots.volley[at];
  if (thing.mortal) {
    hitWithShot(game, world, volley, at, thing, direction({ x: 0, y: 0 }, { x: shots.vx[at], y: shots.vy[at] }));
    // A rule has reflected it.
    if (shots.volley[at] !== key) return 'turns';
    const pierced = volley.pierced.get(shots.id[at]) ?? [];
    if (pierced.length < traits.pierce || volley.states?.get(shots.id[at])?.returning) {
      volley.pierced.set(shots.id[at], [...pierced, thing.id]);
      return 'passes';
    }
  } else {
    const across = Math.abs(shots.x[at] - thing.x) - traits.halfWidth - thing.width / 2;
    const down = Math.abs(shots.y[at] - thing.y) - traits.halfHeight - thing.height / 2;
    if (Math.max(across, down) > -1 && bounce(game, world, volley, traits, at, across >= down, down >= across, thing))
      return 'turns';
  }
  if (traits.returns) {
    turnBack(world, volley, at, thing);
    updateThing(world, volley, at);
    return 'turns';
  }
  endShot(game, world, volley, at, thing);
  return 'ends';
}

/** Returns whether the shot flies on. */
export function meetWall(
  game: Game,
  world: World,
  volley: Volley,
  traits: ShotTraits,
  at: number,
  mask: number,
): boolean {
  const { shots } = world;
  if (traits.bounce > 0) {
    const terrain = terrainOf(game, world);
    const sideways = (cellUnder(terrain, shots.x[at] + Math.sign(shots.vx[at]), shots.y[at]) & mask) !== 0;
    const upright = (cellUnder(terrain, shots.x[at], shots.y[at] + Math.sign(shots.vy[at])) & mask) !== 0;
    if (bounce(game, world, volley, traits, at, sideways || !upright, upright || !sideways, null)) return true;
  }
  if (!traits.returns || stateOf(world, volley, at).returning) return runOut(game, world, volley, traits, at);
  turnBack(world, volley, at);
  updateThing(world, volley, at);
  return true;
}

/** Returns whether the shot had a bounce left. */
function bounce(
  game: Game,
  world: World,
  volley: Volley,
  traits: ShotTraits,
  at: number,
  flipsX: boolean,
  flipsY: boolean,
  other: Thing | null,
): boolean {
  const { shots } = world;
  if (traits.bounce === 0 || stateOf(world, volley, at).bounces >= traits.bounce) return false;
  stateOf(world, volley, at).bounces += 1;
  if (flipsX) shots.vx[at] = 0 - shots.vx[at];
  if (flipsY) shots.vy[at] = 0 - shots.vy[at];
  updateThing(world, volley, at);
  if (hasRulesOn(game, volley.instance, volley, 'bump'))
    world.queue.push({ on: 'bump', self: shotThing(game, world, volley, at), other, causes: volley.instance.causes });
  return true;
}

function hitWithShot(game: Game, world: World, volley: Volley, at: number, target: Thing, along: Point): void {
  const { instance } = volley;
  const hit = hitOf(instance, 'shot', target);
  const hearsHit = hasRulesOn(game, instance, volley, 'hit');
  updateThing(world, volley, at);
  let shot = hearsHit ? shotThing(game, world, volley, at) : undefined;
  hit.projectile = volley.projectile;
  hit.at = { x: world.shots.x[at], y: world.shots.y[at] };
  hit.along = along;
  hit.shot = (): Thing => (shot ??= shotThing(game, world, volley, at));
  const lost = land(game, world, instance, hit, volley.damage);
  // Rules that hear of the hit later find the shot only if one has already needed it, since rows move.
  hit.shot = shot ? (): Thing => shot as Thing : null;
  if (lost !== null && shot && hearsHit)
    world.queue.push({ on: 'hit', self: shot, other: target, amount: lost, hit, causes: instance.causes });
}

/** Ends a shot that has hit nothing. A lobbed one comes down on what is there. */
export function runOut(game: Game, world: World, volley: Volley, { lob, size }: ShotTraits, at: number): boolean {
  if (lob) {
    const key = world.shots.volley[at];
    const place = { x: world.shots.x[at], y: world.shots.y[at] };
    const { from, causes } = volley.instance;
    countWork(world.things.length, 0, causes);
    const isUnder = (thing: Thing): boolean =>
      isOpponent(game, from.faction, thing) && distanceToEdge(place, thing) <= lob.radius * size;
    for (const target of world.things.filter(isUnder)) {
      hitWithShot(game, world, volley, at, target, direction(place, target, { x: 0, y: 1 }));
      if (world.shots.volley[at] !== key) return true;
    }
  }
  return endShot(game, world, volley, at, null);
}

export function endShot(game: Game, world: World, volley: Volley, at: number, other: Thing | null): false {
  const { shots } = world;
  const cue = game.projectiles.get(volley.projectile)?.cues.death;
  updateThing(world, volley, at);
  if (cue) playCue(world, cue, { x: shots.x[at], y: shots.y[at] });
  if (hasRulesOn(game, volley.instance, volley, 'death'))
    world.queue.push({ on: 'death', self: shotThing(game, world, volley, at), other, causes: volley.instance.causes });
  return false;
}

function updateThing(world: World, volley: Volley, at: number): void {
  const thing = volley.states?.get(world.shots.id[at])?.thing;
  if (thing) copyToThing(world, at, thing);
}
