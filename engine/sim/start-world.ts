import type { Place } from '../../schemas/fields.ts';
import type { Placement, Room } from '../../schemas/room.ts';
import { homeFloorOf, type Game } from '../game/game.ts';
import { noShots } from './shots/shot-typed-arrays.ts';
import { ContentError } from './content-error.ts';
import { linkThings, place } from './floors/spawn-placements.ts';
import { planFloor } from './floors/lay-out-floor.ts';
import { beginFloor } from './floors/begin-or-resume-floor.ts';
import { enterRoom, finishEntering } from './floors/enter-and-leave-room.ts';
import { markEntry, putHero } from './floors/place-hero.ts';
import { give } from './give-and-lose-effects.ts';
import { duringTick } from './current-tick-input.ts';
import { NO_INPUT } from './input.ts';
import { NO_CAUSES } from './event-types.ts';
import { advancePanels, queuePanel } from './panels/turn-pages.ts';
import { spawn } from './spawn.ts';
import { warmUpShapes } from './caches/warm-up-v8-shapes.ts';
import { overrideStats } from './stats.ts';
import { pointOf, terrainOf } from './terrain-grid.ts';
import type { RoomPlan, World } from './world.ts';

export { arenaRoom } from './terrain-grid.ts';

/** Where and how a world begins. With none of it, the game starts from its beginning. */
export interface Setup {
  seed?: number;
  /** A room's id, or a room written in place, which has no doors and whose things are awake at once. */
  room?: string | Room;
  floor?: string;
  /** A panel that shows at once, in place of the game's first. */
  panel?: string;
  /** Values that variables of the game start with, such as those that were kept from earlier runs. */
  gameVars?: Record<string, number>;
  hero?: { is?: string; at?: Place; stats?: Record<string, number>; items?: string[]; without?: string[] };
  things?: Placement[];
}

/** A placement with its defaults filled in. */
export function placement(fields: Partial<Placement> & { at: Place }): Placement {
  return { stats: {}, vars: {}, path: [], facingDeg: 0, wave: 1, chance: 1, idle: false, ...fields };
}

/** Afterwards `world.events` holds what "start" and "roomEnter" rules did, but nothing of the set-up itself. */
export function startWorld(game: Game, setup: Setup = {}): World {
  return duringTick(NO_INPUT, () => setUp(game, setup));
}

function setUp(game: Game, setup: Setup): World {
  const world = emptyWorld(setup.seed ?? 1);
  world.gameVars = new Map(Object.entries(setup.gameVars ?? {}));
  world.chosenHero = setup.hero?.is ?? null;
  const index = layOut(game, world, setup);
  warmUpShapes(world);
  const actor = game.actors.get(world.chosenHero ?? game.settings.hero);
  if (!actor) throw new ContentError(`There is no hero "${world.chosenHero ?? game.settings.hero}".`);
  const effects = actor.items.filter((item) => !setup.hero?.without?.includes(item));
  const hero = spawn(game, world, { ...actor, items: effects }, { x: 0, y: 0 }, { name: 'hero' });
  for (const item of setup.hero?.items ?? []) give(game, world, hero, item);
  overrideStats(game, world, hero, setup.hero?.stats ?? {});
  // Entering also sweeps away whatever the new items replaced.
  enterRoom(game, world, index, null, typeof setup.room === 'object' ? 0 : game.settings.wakeMs);
  if (setup.hero?.at) putHero(game, world, pointOf(terrainOf(game, world), setup.hero.at));
  markEntry(game, world);
  setup.things?.forEach((added, at) => place(game, world, added, `added ${at}`));
  linkThings(world);
  world.events = world.events.filter(({ type }) => type === 'floorEnter' || type === 'roomEnter');
  const panel = setup.panel ?? (setup.room === undefined ? game.settings.firstPanel : undefined);
  if (panel !== undefined) queuePanel(world, panel, hero, NO_CAUSES);
  finishEntering(game, world);
  advancePanels(game, world);
  return world;
}

function emptyWorld(seed: number): World {
  return {
    seed,
    tick: 0,
    outcome: 'running',
    random: new Map(),
    nextId: 1,
    attacks: 0,
    floor: null,
    floorSince: 0,
    rooms: [],
    floorsLeft: new Map(),
    room: 0,
    things: [],
    fallen: [],
    shots: noShots(),
    volleys: new Map(),
    signals: [],
    held: [],
    drag: null,
    usable: 0,
    leavingFor: null,
    sending: [],
    entry: { x: 0, y: 0 },
    safeGround: null,
    checkpoint: null,
    comingBackAt: null,
    lostBecause: null,
    gameVars: new Map(),
    panels: [],
    scenes: [],
    panelMemory: new Map(),
    earned: new Map(),
    paid: new Map(),
    heldOutcome: null,
    chosenHero: null,
    events: [],
    queue: [],
  };
}

/** Begins the floor that the set-up asks for, and returns the index of the room to start in. */
function layOut(game: Game, world: World, { room, floor }: Setup): number {
  const alone = (template: string, role: string): RoomPlan[] => [
    { template, role, x: 0, y: 0, mirrored: false, hidden: false, doors: [] },
  ];
  if (typeof room === 'object') {
    beginFloor(game, world, floor ?? room.pools[0] ?? null, alone('room', room.role));
    world.rooms[0].written = room;
    return 0;
  }
  if (room === undefined) {
    const first = floor ?? game.settings.firstFloor;
    beginFloor(game, world, first, planFloor(game, first, world.seed));
    return 0;
  }
  const definition = game.rooms.get(room);
  if (!definition) throw new ContentError(`There is no room "${room}".`);
  const home = floor ?? homeFloorOf(game, definition) ?? null;
  // A room is played in its place, so that its doors lead on: on an authored floor, or a generated one that is named.
  const onMap = floor !== undefined || game.floors.get(home ?? '')?.rooms.some((placed) => placed.room === room);
  const plans = home !== null && onMap ? planFloor(game, home, world.seed) : [];
  const index = plans.findIndex(({ template }) => template === room);
  beginFloor(game, world, home, index >= 0 ? plans : alone(room, definition.role));
  return Math.max(0, index);
}
