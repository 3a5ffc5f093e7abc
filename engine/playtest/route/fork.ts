/** A copy of a world that is cheap enough to make for every move tried. It shares what the simulation never changes. */
import { SHOT_COLUMNS } from '../../sim/combat/volleys.ts';
import { shareTerrain } from '../../sim/terrain.ts';
import type { Effort, RoomState, Thing, World } from '../../sim/world.ts';

/** A swing and its shots hold one effort between them, and so must their copies. */
type Efforts = Map<Effort, Effort>;

export function forkWorld(world: World): World {
  const efforts: Efforts = new Map();
  const shots = { ...world.shots };
  for (const column of SHOT_COLUMNS) if (shots[column].length > 0) shots[column] = shots[column].slice(0, shots.count);
  return {
    ...world,
    random: new Map(world.random),
    rooms: world.rooms.map((room) => forkRoom(room, efforts)),
    things: world.things.map((thing) => forkThing(thing, efforts)),
    fallen: world.fallen.map((thing) => forkThing(thing, efforts)),
    shots,
    volleys: copyMap(world.volleys, (volley) => ({
      ...volley,
      effort: forkEffort(volley.effort, efforts),
      pierced: new Map(volley.pierced),
    })),
    signals: world.signals.slice(),
    events: [],
    queue: [],
  };
}

function copyMap<Key, Value>(map: Map<Key, Value>, copy?: (value: Value) => Value): Map<Key, Value> {
  const copied = new Map<Key, Value>();
  if (map.size > 0) for (const [key, value] of map) copied.set(key, copy ? copy(value) : value);
  return copied;
}

function forkEffort(effort: Effort, efforts: Efforts): Effort {
  const copy = efforts.get(effort) ?? { ...effort };
  efforts.set(effort, copy);
  return copy;
}

function forkRoom(room: RoomState, efforts: Efforts): RoomState {
  const copy = {
    ...room,
    itself: forkThing(room.itself, efforts),
    placed: room.placed.slice(),
    kept: room.kept.map((thing) => forkThing(thing, efforts)),
  };
  shareTerrain(room, copy);
  return copy;
}

function forkThing(thing: Thing, efforts: Efforts): Thing {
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
  copy.swings = thing.swings.map((swing) => ({
    ...swing,
    effort: forkEffort(swing.effort, efforts),
    struck: swing.struck.slice(),
  }));
  return copy;
}
