/** A copy of a world that is cheap enough to make for every move tried. It shares what the simulation never changes. */
import {
  copyEach,
  shallowActiveAttack,
  shallowCarried,
  shallowInstance,
  shallowMotion,
  shallowRoom,
  shallowShots,
  shallowStats,
  shallowThing,
  shallowUse,
  shallowWorld,
} from './caches/same-shape-copies.ts';
import { SHOT_COLUMNS } from './shots/shot-typed-arrays.ts';
import type { ActiveAttack, AttackInstance, Carried, RoomState, Thing, Volley, World } from './world.ts';

/** An attack and its shots hold one instance between them, and so must their copies. */
type Instances = Map<AttackInstance, AttackInstance>;

export function forkWorld(world: World): World {
  const instances: Instances = new Map();
  const copy = shallowWorld(world);
  const shots = (copy.shots = shallowShots(world.shots));
  if (shots.id.length > 0) for (const column of SHOT_COLUMNS) shots[column] = shots[column].slice(0, shots.count);
  copy.random = copyMap(world.random);
  copy.rooms = copyEach(world.rooms, (room) => forkRoom(room, instances));
  copy.floorsLeft = copyMap(world.floorsLeft, (rooms) => copyEach(rooms, (room) => forkRoom(room, instances)));
  copy.things = copyEach(world.things, (thing) => forkThing(thing, instances));
  copy.fallen = copyEach(world.fallen, (thing) => forkThing(thing, instances));
  copy.volleys = copyMap(world.volleys, (volley) => forkVolley(volley, instances));
  copy.signals = world.signals.slice();
  copy.gameVars = copyMap(world.gameVars);
  copy.earned = copyMap(world.earned);
  copy.paid = copyMap(world.paid);
  copy.panelMemory = copyMap(world.panelMemory, ({ vars, timers, drawn }) => ({
    vars: copyMap(vars),
    timers: copyMap(timers),
    drawn: copyMap(drawn),
  }));
  copy.events = [];
  copy.queue = [];
  return copy;
}

/** Copies of a world share what its other rooms keep, so whoever is about to change those things takes these. */
export function ownCopiesOfKept({ kept }: RoomState): Thing[] {
  const instances: Instances = new Map();
  return copyEach(kept, (thing) => forkThing(thing, instances));
}

function forkVolley(volley: Volley, instances: Instances): Volley {
  const { projectile, instance, damage, born, flying, pierced, states } = volley;
  return {
    projectile,
    instance: forkInstance(instance, instances),
    damage,
    born,
    flying,
    pierced: copyMap(pierced),
    states:
      states &&
      copyMap(states, ({ bounces, returning, thing }) => ({
        bounces,
        returning,
        thing: thing && forkThing(thing, instances),
      })),
  };
}

function copyMap<Key, Value>(map: Map<Key, Value>, copy?: (value: Value) => Value): Map<Key, Value> {
  const copied = new Map<Key, Value>();
  if (map.size > 0) for (const [key, value] of map) copied.set(key, copy ? copy(value) : value);
  return copied;
}

function forkInstance(instance: AttackInstance, instances: Instances): AttackInstance {
  const copy = instances.get(instance) ?? shallowInstance(instance);
  instances.set(instance, copy);
  return copy;
}

function forkRoom(room: RoomState, instances: Instances): RoomState {
  const copy = shallowRoom(room);
  copy.itself = forkThing(room.itself, instances);
  copy.placed = room.placed.slice();
  return copy;
}

function forkThing(thing: Thing, instances: Instances): Thing {
  const copy = shallowThing(thing);
  copy.motion = shallowMotion(thing.motion);
  copy.stats = shallowStats(thing.stats);
  copy.own = copyMap(thing.own);
  copy.vars = copyMap(thing.vars);
  copy.timers = copyMap(thing.timers);
  copy.chosen = copyMap(thing.chosen);
  copy.uses = copyMap(thing.uses, shallowUse);
  copy.carried = copyEach(thing.carried, forkCarried);
  copy.activeAttacks = copyEach(thing.activeAttacks, (active) => forkActiveAttack(active, instances));
  return copy;
}

function forkActiveAttack(active: ActiveAttack, instances: Instances): ActiveAttack {
  const copy = shallowActiveAttack(active);
  copy.instance = forkInstance(active.instance, instances);
  copy.struck = active.struck.slice();
  return copy;
}

function forkCarried(carried: Carried): Carried {
  const copy = shallowCarried(carried);
  copy.vars = copyMap(carried.vars);
  copy.timers = copyMap(carried.timers);
  return copy;
}
