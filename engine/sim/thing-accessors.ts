import type { ActorDef, Game } from '../game/game.ts';
import type { ActorVariant } from '../game/actor-in-phase-and-state.ts';
import { traitsOf } from './caches/definition-cache.ts';
import type { Point, Credit, Thing, World } from './world.ts';

export function heroOf(world: World): Thing {
  return world.things[0];
}

/** Its definition, as it is in the thing's phase and state. */
export function actorOf(game: Game, thing: Thing): ActorVariant {
  return traitsOf(game, thing).actor;
}

/** A thing of the hero's room, dead or alive. */
export function thingById(world: World, id: number): Thing | undefined {
  const { things } = world;
  let low = 0;
  let high = things.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (things[middle].id === id) return things[middle];
    if (things[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return id === 0 ? undefined : world.fallen.findLast((thing) => thing.id === id);
}

export function thingByName(world: World, name: string): Thing | undefined {
  const isNamed = (thing: Thing): boolean => thing.name === name;
  return world.things.find(isNamed) ?? world.fallen.findLast(isNamed);
}

/** One that is dying is alive until the end of the tick. */
export function isAlive(thing: Thing): boolean {
  return thing.alive;
}

/** Whether it can still act and be acted on. */
export function isLiving(thing: Thing): boolean {
  return thing.alive && thing.dying === null;
}

export function facingOf(thing: Thing): Point {
  return { x: thing.faceX, y: thing.faceY };
}

export function face(thing: Thing, along: Point): void {
  if (along.x === 0 && along.y === 0) return;
  thing.faceX = along.x;
  thing.faceY = along.y;
}

/** Who is credited with what a thing does: for a zone or a shot, whoever made it. */
export function creditOf(game: Game, thing: Thing, item: string | null = null): Credit {
  if (thing.owner && actorOf(game, thing).faction === 'neutral') return thing.owner;
  return { id: thing.id, name: thing.name, is: thing.is, faction: thing.faction, item };
}

/** A thing with no stats yet, and in no room. */
export function bareThing(
  actor: Pick<ActorDef, 'id' | 'faction' | 'body' | 'solid'>,
  id: number,
  at: Point,
  tick: number,
): Thing {
  return {
    id,
    name: `${actor.id}#${id}`,
    is: actor.id,
    faction: actor.faction,
    item: null,
    offer: 0,
    x: at.x,
    y: at.y,
    lastX: at.x,
    lastY: at.y,
    width: actor.body.width,
    height: actor.body.height,
    vx: 0,
    vy: 0,
    pushX: 0,
    pushY: 0,
    faceX: 1,
    faceY: 0,
    home: { x: at.x, y: at.y },
    grounded: false,
    riding: 0,
    solid: actor.solid,
    posedSolid: null,
    motion: {
      groundedAt: -Infinity,
      jumpPressedAt: -Infinity,
      jumps: 0,
      rising: false,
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
      headingX: 0,
      headingY: 0,
      thinksAt: 0,
      point: 0,
      way: 1,
    },
    stats: {},
    own: new Map(),
    vars: new Map(),
    timers: new Map(),
    mortal: false,
    alive: true,
    dying: null,
    idle: false,
    born: tick,
    diedAt: Infinity,
    wakesAt: tick,
    immuneUntil: 0,
    phase: 0,
    state: null,
    stateSince: tick,
    stunnedUntil: 0,
    carried: [],
    chosen: new Map(),
    lastSlot: null,
    uses: new Map(),
    activeAttacks: [],
    acting: null,
    pose: null,
    target: 0,
    link: 0,
    touching: [],
    owner: null,
    placement: null,
    placed: null,
    origin: null,
    path: [],
  };
}
