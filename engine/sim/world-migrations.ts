/** How a saved world of each earlier version becomes one of the next. Add a step whenever `World` changes shape. */
import type { Migration } from '../game/run-migrations.ts';

/** A decoded world, or a part of one, in the shape of some version. */
export type Saved = Record<string, unknown>;

export const WORLD_MIGRATIONS: readonly Migration<Saved>[] = [toVersion2];

function toVersion2(world: Saved): Saved {
  const [hero] = world.things as Saved[];
  // Version 1 did not say which shots and releases were of one attack, so each counts as one of its own.
  let attacks = 0;
  const instanceOf = ({ blow, ...instance }: Saved): Saved => ({
    ...instance,
    definition: blow,
    key: ++attacks,
    changes: null,
  });
  const thingOf = ({ swings, doom, ...thing }: Saved): Saved => ({
    ...thing,
    activeAttacks: (swings as Saved[]).map(({ effort, ...active }) => ({
      ...active,
      instance: instanceOf(effort as Saved),
    })),
    dying: doom,
    posedSolid: thing.pose === null ? null : thing.solid,
    state: null,
    stateSince: thing.born,
    stunnedUntil: 0,
    origin: thing.placed,
    // Version 1 left this set in a top-down game, where nothing rides.
    riding: thing.grounded ? thing.riding : 0,
    motion: { ...(thing.motion as Saved), ...MOTION_OF_VERSION_2 },
    uses: mapValues(thing.uses, (use) => ({ ...use, inAir: 0 })),
  });
  const thingsOf = (things: unknown): Saved[] => (things as Saved[]).map(thingOf);
  return {
    ...world,
    things: thingsOf(world.things),
    fallen: thingsOf(world.fallen),
    rooms: (world.rooms as Saved[]).map((room) => ({
      ...room,
      itself: thingOf(room.itself as Saved),
      kept: thingsOf(room.kept),
      signals: [],
      changed: null,
      changesBack: [],
      ledge: null,
      respawnedSince: false,
      clearedBefore: false,
      bossesFought: [],
    })),
    volleys: mapValues(world.volleys, ({ effort, ...volley }) => ({
      ...volley,
      instance: instanceOf(effort as Saved),
      states: null,
    })),
    attacks,
    entry: { x: hero.x, y: hero.y },
    safeGround: null,
    checkpoint: null,
    floorsLeft: new Map(),
    leavingFor: world.leavingFor === null ? null : { floor: world.leavingFor, entrance: null },
    lostBecause: null,
    comingBackAt: null,
    sending: [],
    gameVars: new Map(),
    panels: [],
    scenes: [],
    panelMemory: new Map(),
    earned: new Map(),
    paid: new Map(),
    heldOutcome: null,
    chosenHero: null,
  };
}

const MOTION_OF_VERSION_2 = {
  wall: 0,
  wallAt: -Infinity,
  barredWay: 0,
  barredUntil: 0,
  climbing: false,
  crouching: false,
  flown: 0,
  dropsUntil: 0,
  fallLimit: Infinity,
  dashX: 0,
  dashY: 0,
  dashTicks: 0,
  bumped: false,
};

function mapValues(map: unknown, change: (value: Saved) => Saved): Map<unknown, Saved> {
  return new Map([...(map as Map<unknown, Saved>)].map(([key, value]) => [key, change(value)]));
}
