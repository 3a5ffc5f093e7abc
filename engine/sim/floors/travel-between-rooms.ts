/** Going from room to room and from floor to floor, and the doors that shut in between. */
import type { Side } from '../../../schemas/vocabulary.ts';
import { ROOM_ITSELF, type ActorDef, type Game } from '../../game/game.ts';
import { NO_CAUSES } from '../event-types.ts';
import { cueGame } from '../play-cues.ts';
import { maskOf, teleport, unstick } from '../physics/body-basics.ts';
import { nearestFit } from '../physics/fit-and-overlap.ts';
import { announce, runRules } from '../rules/run-rules.ts';
import { standOnGround } from '../spawn.ts';
import { startStats } from '../stats.ts';
import {
  centreOf,
  OPPOSITE,
  OUTWARD,
  PLATFORM,
  pointOf,
  terrainOf,
  type Doorway,
  type RoomTerrain,
} from '../terrain-grid.ts';
import { actorOf, bareThing, heroOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Point, RoomPlan, RoomState, Thing, World } from '../world.ts';
import { placeDue } from './spawn-placements.ts';
import { planFloor } from './lay-out-floor.ts';
import { hasEnemies, nextWave } from './advance-waves.ts';

function roomState(game: Game, world: World, plan: RoomPlan): RoomState {
  // The room's own thing has the id -1, so that it uses up no id of a real thing.
  const itself = bareThing(game.actors.get(ROOM_ITSELF) as ActorDef, -1, { x: 0, y: 0 }, world.tick);
  itself.name = 'room';
  startStats(game, world, itself);
  // In Node 20 a spread gives each room its own V8 object shape, which slows every tick.
  const { template, role, x, y, mirrored, hidden, doors } = plan;
  return {
    template,
    role,
    x,
    y,
    mirrored,
    hidden,
    doors,
    written: null,
    itself,
    visits: 0,
    wave: 1,
    cleared: false,
    locked: false,
    placed: [],
    kept: [],
  };
}

export function beginFloor(game: Game, world: World, floor: string | null, plans: readonly RoomPlan[]): void {
  world.floor = floor;
  world.floorSince = world.tick;
  world.rooms = plans.map((plan) => roomState(game, world, plan));
  world.room = 0;
  world.checkpoint = null;
  if (floor !== null) world.events.push({ type: 'floorEnter', floor });
}

/** Where the hero starts in a room that he doesn't enter by a door. */
function startPoint(game: Game, terrain: RoomTerrain, hero: Thing): Point {
  if (terrain.room.start) return pointOf(terrain, terrain.room.start);
  const middle = centreOf(terrain, Math.floor(terrain.width / 2), Math.floor(terrain.height / 2));
  return nearestFit(
    terrain,
    { ...middle, width: hero.width, height: hero.height },
    maskOf(actorOf(game, hero)) & ~PLATFORM,
  );
}

/** The cell just inside a door, where the hero arrives. */
export function arrivalPoint(terrain: RoomTerrain, { side, column, row }: Doorway): Point {
  return centreOf(terrain, column - OUTWARD[side].x, row - OUTWARD[side].y);
}

export function putHero(game: Game, world: World, at: Point): void {
  const hero = heroOf(world);
  const terrain = terrainOf(game, world);
  teleport(hero, at);
  Object.assign(hero, {
    vx: 0,
    vy: 0,
    pushX: 0,
    pushY: 0,
    riding: 0,
    grounded: false,
    activeAttacks: [],
    touching: [],
  });
  Object.assign(hero.motion, { dashTicks: 0, climbing: false, barredUntil: 0 });
  standOnGround(game, terrain, hero);
  unstick(game, terrain, hero);
}

/** Brings the hero into a room, and the room's things into the world. Its rules hear of it when the queue next runs. */
export function enterRoom(
  game: Game,
  world: World,
  index: number,
  by: Side | null,
  wakeMs: number = game.settings.wakeMs,
): void {
  const state = world.rooms[index];
  const hero = heroOf(world);
  Object.assign(world, { room: index, things: [hero, ...state.kept], fallen: [], signals: [], drag: null, usable: 0 });
  world.shots.count = 0;
  world.volleys.clear();
  state.kept = [];
  state.visits += 1;
  const terrain = terrainOf(game, world);
  const door = terrain.doors.find(({ side }) => side === by);
  putHero(game, world, door ? arrivalPoint(terrain, door) : startPoint(game, terrain, hero));
  world.entry = { x: hero.x, y: hero.y };
  if (state.visits === 1) {
    teleport(state.itself, centreOf(terrain, (terrain.width - 1) / 2, (terrain.height - 1) / 2));
    state.itself.born = world.tick;
    world.queue.push({ on: 'start', self: state.itself, other: hero, causes: NO_CAUSES });
  }
  placeDue(game, world, world.tick + toTicks(wakeMs));
  world.events.push({ type: 'roomEnter' });
}

/** Lets the rules hear that the hero has come, and shuts the doors if there are then enemies in the room. */
export function finishEntering(game: Game, world: World): void {
  const state = world.rooms[world.room];
  announce(world, 'roomEnter', state.visits);
  runRules(game, world);
  state.cleared ||= !hasEnemies(game, world) && nextWave(game, world) === Infinity;
  state.locked = !state.cleared && state.doors.length > 0;
  if (state.locked) cueGame(game, world, 'doorsShut');
}

/** Takes the hero through a door that he has walked into, or to the floor that a rule sent him to. */
export function travel(game: Game, world: World): void {
  const floor = world.outcome === 'running' ? world.leavingFor : null;
  world.leavingFor = null;
  if (world.floor !== null && (floor !== null || world.outcome === 'won')) {
    world.events.push({ type: 'floorLeave', floor: world.floor, ticks: world.tick + 1 - world.floorSince });
  }
  if (world.outcome === 'won') cueGame(game, world, 'win');
  if (world.outcome !== 'running') return;
  const checkpoint = world.respawning ? world.checkpoint : null;
  const door = world.rooms[world.room].locked ? undefined : doorWalkedInto(terrainOf(game, world), heroOf(world));
  world.respawning = false;
  if (floor === null && !checkpoint && !door) return;
  const left = world.things.slice(1).filter((thing) => thing.alive);
  const followers = left.filter((thing) => actorOf(game, thing).followsHero);
  world.rooms[world.room].kept = left.filter((thing) => !actorOf(game, thing).followsHero);
  if (floor !== null) {
    beginFloor(game, world, floor, planFloor(game, floor, world.seed));
    enterRoom(game, world, 0, null);
  } else if (checkpoint) {
    enterRoom(game, world, checkpoint.room, null);
    putHero(game, world, checkpoint);
  } else if (door) enterRoom(game, world, door.to, OPPOSITE[door.side]);
  bringAlong(game, world, followers);
  finishEntering(game, world);
}

function putByHero(game: Game, world: World, thing: Thing): void {
  teleport(thing, heroOf(world));
  unstick(game, terrainOf(game, world), thing);
}

/** Brings those that follow the hero to where he has just been put. */
export function gatherFollowers(game: Game, world: World): void {
  for (const thing of world.things.slice(1)) if (actorOf(game, thing).followsHero) putByHero(game, world, thing);
}

function bringAlong(game: Game, world: World, followers: readonly Thing[]): void {
  if (followers.length === 0) return;
  for (const thing of followers) {
    putByHero(game, world, thing);
    Object.assign(thing, {
      home: { x: thing.x, y: thing.y },
      placed: null,
      riding: 0,
      target: 0,
      touching: [],
      activeAttacks: [],
    });
  }
  world.things = [...world.things, ...followers].sort((a, b) => a.id - b.id);
}

/** The hero is through a door once he is in line with it and within a quarter of a cell of the room's edge. */
function doorWalkedInto(terrain: RoomTerrain, hero: Thing): Doorway | undefined {
  const size = terrain.tileSize;
  const edge = size / 4 + Math.max(hero.width, hero.height) / 2;
  if (Math.min(hero.x, hero.y, terrain.width * size - hero.x, terrain.height * size - hero.y) >= edge) return undefined;
  return terrain.doors.find((door) => {
    const out = OUTWARD[door.side];
    const middle = centreOf(terrain, door.column, door.row);
    const [along, across, half, span] =
      out.x === 0
        ? [hero.y, hero.x - middle.x, hero.height / 2, terrain.height]
        : [hero.x, hero.y - middle.y, hero.width / 2, terrain.width];
    const gap = out.x + out.y < 0 ? along - half : span * size - along - half;
    return gap < size / 4 && Math.abs(across) < 1.5 * size;
  });
}
