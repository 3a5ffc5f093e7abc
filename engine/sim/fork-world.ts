/** A copy of a world that is cheap enough to make for every move tried. It shares what the simulation never changes. */
import { SHOT_COLUMNS } from './shots/shot-typed-arrays.ts';
import { shareTerrain } from './terrain-grid.ts';
import type { AttackInstance, RoomState, Thing, World } from './world.ts';

/** An attack and its shots hold one instance between them, and so must their copies. */
type Instances = Map<AttackInstance, AttackInstance>;

export function forkWorld(world: World): World {
  const instances: Instances = new Map();
  const shots = { ...world.shots };
  for (const column of SHOT_COLUMNS) if (shots[column].length > 0) shots[column] = shots[column].slice(0, shots.count);
  return {
    ...world,
    random: new Map(world.random),
    rooms: world.rooms.map((room) => forkRoom(room, instances)),
    floorsLeft: copyMap(world.floorsLeft, (rooms) => rooms.map((room) => forkRoom(room, instances))),
    things: world.things.map((thing) => forkThing(thing, instances)),
    fallen: world.fallen.map((thing) => forkThing(thing, instances)),
    shots,
    volleys: copyMap(world.volleys, (volley) => ({
      ...volley,
      instance: forkInstance(volley.instance, instances),
      pierced: new Map(volley.pierced),
      states:
        volley.states &&
        copyMap(volley.states, (state) => ({ ...state, thing: state.thing && forkThing(state.thing, instances) })),
    })),
    signals: world.signals.slice(),
    gameVars: copyMap(world.gameVars),
    panelMemory: copyMap(world.panelMemory, ({ vars, timers, drawn }) => ({
      vars: copyMap(vars),
      timers: copyMap(timers),
      drawn: copyMap(drawn),
    })),
    events: [],
    queue: [],
  };
}

function copyMap<Key, Value>(map: Map<Key, Value>, copy?: (value: Value) => Value): Map<Key, Value> {
  const copied = new Map<Key, Value>();
  if (map.size > 0) for (const [key, value] of map) copied.set(key, copy ? copy(value) : value);
  return copied;
}

function forkInstance(instance: AttackInstance, instances: Instances): AttackInstance {
  const copy = instances.get(instance) ?? { ...instance };
  instances.set(instance, copy);
  return copy;
}

function forkRoom(room: RoomState, instances: Instances): RoomState {
  const copy = {
    ...room,
    itself: forkThing(room.itself, instances),
    placed: room.placed.slice(),
    kept: room.kept.map((thing) => forkThing(thing, instances)),
  };
  shareTerrain(room, copy);
  return copy;
}

function forkThing(thing: Thing, instances: Instances): Thing {
  const copy = { ...thing };
  copy.motion = { ...thing.motion };
  copy.stats = { ...thing.stats };
  copy.own = copyMap(thing.own);
  copy.vars = copyMap(thing.vars);
  copy.timers = copyMap(thing.timers);
  copy.chosen = copyMap(thing.chosen);
  copy.uses = copyMap(thing.uses, (use) => ({ ...use }));
  copy.carried = thing.carried.map((carried) => ({
    ...carried,
    vars: copyMap(carried.vars),
    timers: copyMap(carried.timers),
  }));
  copy.activeAttacks = thing.activeAttacks.map((active) => ({
    ...active,
    instance: forkInstance(active.instance, instances),
    struck: active.struck.slice(),
  }));
  return copy;
}
