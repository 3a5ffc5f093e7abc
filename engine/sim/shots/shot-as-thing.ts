/** A shot is a row of numbers until a rule needs it. From then on it also has a thing, and the two are kept alike. */
import type { ActorDef, Game, RuleOwner } from '../../game/game.ts';
import { clamp, direction, length } from '../deterministic-math.ts';
import { TOP_SPEED } from '../physics/body-basics.ts';
import { startStats } from '../stats.ts';
import { bareThing, isLiving, thingById } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Credit, Point, ShotState, Thing, Volley, World } from '../world.ts';
import { rowOf } from './shot-typed-arrays.ts';
import { shotTraitsOf } from './derived-shot-traits.ts';
import { idOfShot, shallowInstance } from '../caches/same-shape-copies.ts';

export function stateOf(world: World, volley: Volley, at: number): ShotState {
  const states = (volley.states ??= new Map<number, ShotState>());
  let state = states.get(world.shots.id[at]);
  if (!state) states.set(world.shots.id[at], (state = { bounces: 0, returning: false, thing: null }));
  return state;
}

/** The rules that each shot's thing has. A shot may have ended, and left its volley, by the time that they hear of it. */
const ruleOwners = new WeakMap<Thing, readonly RuleOwner[]>();

export function shotRulesOf(shot: Thing): readonly RuleOwner[] | undefined {
  return ruleOwners.get(shot);
}

/** The shot in a row as rules see it: at its place, and on its shooter's side. */
export function shotThing(game: Game, world: World, volley: Volley, at: number): Thing {
  const state = stateOf(world, volley, at);
  const traits = shotTraitsOf(game, volley);
  if (!state.thing) {
    const actor = game.actors.get(volley.projectile) as ActorDef;
    const thing = (state.thing = bareThing(actor, idOfShot(world.shots, at), { x: 0, y: 0 }, volley.born));
    thing.owner = volley.instance.from;
    thing.faction = volley.instance.from.faction;
    thing.width *= traits?.size ?? 1;
    thing.height *= traits?.size ?? 1;
    startStats(game, world, thing);
    copyToThing(world, at, thing);
  }
  ruleOwners.set(state.thing, traits?.ruleOwners ?? []);
  return state.thing;
}

export function copyToThing({ shots }: World, at: number, thing: Thing): void {
  const speed = length(shots.vx[at], shots.vy[at]);
  thing.x = thing.lastX = shots.x[at];
  thing.y = thing.lastY = shots.y[at];
  thing.vx = shots.vx[at];
  thing.vy = shots.vy[at];
  thing.own.set('speed', (thing.stats.speed = speed));
  if (speed === 0) return;
  thing.faceX = thing.vx / speed;
  thing.faceY = thing.vy / speed;
}

/** Takes on what actions have done to the thing: moved it, turned it, pushed it or set its speed. */
export function copyFromThing({ shots }: World, at: number, thing: Thing): void {
  const speed = length(thing.vx, thing.vy);
  const turned = speed > 0 && (thing.faceX !== thing.vx / speed || thing.faceY !== thing.vy / speed);
  const wanted = clamp(thing.stats.speed, 0, TOP_SPEED);
  const same = !turned && thing.stats.speed === speed;
  shots.x[at] = thing.x;
  shots.y[at] = thing.y;
  shots.vx[at] = (same ? thing.vx : thing.faceX * wanted) + thing.pushX;
  shots.vy[at] = (same ? thing.vy : thing.faceY * wanted) + thing.pushY;
  thing.pushX = thing.pushY = 0;
}

/** The flying shots that pass a test of their side and place. */
export function findShots(game: Game, world: World, test: (faction: string, at: Point) => boolean): Thing[] {
  const { shots } = world;
  const found: Thing[] = [];
  for (let at = 0; at < shots.count; at++) {
    const volley = world.volleys.get(shots.volley[at]);
    if (!volley || !test(volley.instance.from.faction, { x: shots.x[at], y: shots.y[at] })) continue;
    const thing = shotThing(game, world, volley, at);
    if (isLiving(thing)) found.push(thing);
  }
  return found;
}

export function shotById(game: Game, world: World, id: number): Thing | undefined {
  const at = rowOf(world.shots, id);
  const volley = at < 0 ? undefined : world.volleys.get(world.shots.volley[at]);
  return volley && shotThing(game, world, volley, at);
}

/** Sends a shot back at its shooter as a new shot of another's, in a volley of its own. */
export function reflect(game: Game, world: World, shot: Thing, by: Credit, damage?: number): void {
  const { shots } = world;
  const at = rowOf(shots, shot.id);
  const volley = at < 0 ? undefined : world.volleys.get(shots.volley[at]);
  if (!volley || volley.instance.from.faction === by.faction) return;
  const shooter = thingById(world, volley.instance.from.id);
  const back = { x: -shot.faceX, y: -shot.faceY };
  const along = shooter?.alive ? direction(shot, shooter, back) : back;
  const { definition } = volley.instance;
  const tags = [...(definition.tags ?? []), 'reflected'];
  const instance = Object.assign(shallowInstance(volley.instance), {
    definition: { ...definition, tags },
    from: by,
    gained: true,
  });
  const states = new Map([[shot.id, { bounces: 0, returning: false, thing: shot }]]);
  leaveVolley(world, volley, at);
  shots.volley[at] = world.nextId++;
  world.volleys.set(shots.volley[at], {
    ...volley,
    instance,
    damage: damage ?? volley.damage,
    born: world.tick,
    flying: 1,
    pierced: new Map(),
    states,
  });
  shots.endsAt[at] = world.tick + toTicks(game.projectiles.get(volley.projectile)?.lastsMs ?? 0);
  Object.assign(shot, { owner: by, faction: by.faction, faceX: along.x, faceY: along.y });
}

export function leaveVolley({ shots, volleys }: World, volley: Volley, at: number): void {
  volley.states?.delete(shots.id[at]);
  if (--volley.flying === 0) volleys.delete(shots.volley[at]);
}
