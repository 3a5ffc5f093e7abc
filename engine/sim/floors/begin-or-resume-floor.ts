/** Coming to a floor, which is either new or as the hero left it. */
import { ROOM_ITSELF, type ActorDef, type Game } from '../../game/game.ts';
import { startStats } from '../stats.ts';
import { bareThing } from '../thing-accessors.ts';
import type { RoomPlan, RoomState, World } from '../world.ts';
import { planFloor } from './lay-out-floor.ts';

export function newRoomState(game: Game, world: World, plan: RoomPlan): RoomState {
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
    signals: [],
    changed: null,
    changesBack: [],
    ledge: null,
    respawnedSince: false,
    clearedBefore: false,
    bossesFought: [],
  };
}

function putOnFloor(world: World, floor: string | null, rooms: RoomState[]): void {
  world.floor = floor;
  world.floorSince = world.tick;
  world.rooms = rooms;
  world.room = 0;
  if (floor !== null) world.events.push({ type: 'floorEnter', floor });
}

export function beginFloor(game: Game, world: World, floor: string | null, plans: readonly RoomPlan[]): void {
  putOnFloor(
    world,
    floor,
    plans.map((plan) => newRoomState(game, world, plan)),
  );
}

export function isRemembered(game: Game, id: string): boolean {
  const floor = game.floors.get(id);
  return floor !== undefined && !(floor.afresh ?? floor.generate);
}

/** False for a room that is played alone, which has a floor for its tileset and enemies but no place on its map. */
function isWholeFloor(game: Game, { floor, rooms, seed }: World): boolean {
  if (floor === null || !game.floors.has(floor) || rooms[0].written) return false;
  const plans = planFloor(game, floor, seed);
  return plans.length === rooms.length && plans.every(({ template }, index) => template === rooms[index].template);
}

/** An exit to the floor that he is on begins it again, unless the floor says that it never starts afresh. */
export function changeFloor(game: Game, world: World, to: string): void {
  const { floor, floorsLeft } = world;
  const beginsAgain = to === floor && game.floors.get(to)?.afresh !== false;
  if (!isWholeFloor(game, world)) world.checkpoint = world.checkpoint?.floor === floor ? null : world.checkpoint;
  else if (floor !== null && !beginsAgain && isRemembered(game, floor)) floorsLeft.set(floor, world.rooms);
  const rooms = floorsLeft.get(to);
  floorsLeft.delete(to);
  if (rooms) putOnFloor(world, to, rooms);
  else beginFloor(game, world, to, planFloor(game, to, world.seed));
}
