/** What an edit of the content does to the floor's layout, and to what its rooms have placed. */
import type { Placement } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';
import { keyedPlacements } from '../floors/spawn-placements.ts';
import { planFloor } from '../floors/lay-out-floor.ts';
import { beginFloor, enterRoom, finishEntering } from '../floors/travel-between-rooms.ts';
import { hasEnemies, nextWave } from '../floors/advance-waves.ts';
import type { RoomPlan, RoomState, World } from '../world.ts';

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function placementsIn(game: Game, room: RoomState): Placement[] {
  return (room.written ?? game.rooms.get(room.template))?.things ?? [];
}

/** Lays the floor out again, and each room that stays keeps its state. Returns false if the hero's room is gone. */
export function followLayoutEdits(previous: Game, game: Game, world: World): boolean {
  const { floor, floorSince, rooms, seed, events } = world;
  if (floor === null || !previous.floors.has(floor)) return true;
  const here = rooms[world.room];
  const templates = (plans: readonly RoomPlan[]): string[] => plans.map(({ template }) => template);
  // A room that is played alone has a floor for its tileset and enemies, but no place on that floor's map.
  if (here.written || (rooms.length === 1 && previous.floors.get(floor)?.rooms[0]?.room !== here.template)) return true;
  const before = planFloor(previous, floor, seed);
  if (!same(templates(before), templates(rooms))) return true;
  const plans = planFloor(game, floor, seed);
  if (same(before, plans)) return true;

  const heard = events.length;
  beginFloor(game, world, floor, plans);
  world.floorSince = floorSince;
  events.length = heard;
  const unused = new Set([here, ...rooms]);
  world.rooms = world.rooms.map((fresh, index) => {
    const alike = [...unused].filter(
      ({ template, mirrored }) => template === fresh.template && mirrored === fresh.mirrored,
    );
    const repeated = plans.filter(({ template }) => template === fresh.template).length > 1;
    const known = alike.find(({ x, y }) => !repeated || (x === fresh.x && y === fresh.y));
    if (!known) return fresh;
    unused.delete(known);
    return Object.assign(known, plans[index]);
  });
  world.room = Math.max(0, world.rooms.indexOf(here));
  return world.rooms.includes(here);
}

export function enterFirstRoom(game: Game, world: World): void {
  enterRoom(game, world, 0, null);
  finishEntering(game, world);
}

/** Takes back the placements whose wave, chance or random pick has been edited, so that they get their turn again. */
export function undoEditedPlacements(previous: Game, game: Game, world: World): void {
  const newLoot = !same(previous.content.loot, game.content.loot);
  const enemiesOf = ({ floors }: Game): unknown => floors.get(world.floor ?? '')?.enemies;
  const newEnemies = !same(enemiesOf(previous), enemiesOf(game));
  world.rooms.forEach((room, index) => {
    if (room.placed.length === 0) return;
    const [was, is] = [previous, game].map((content) => keyedPlacements(placementsIn(content, room)));
    const present = new Set((index === world.room ? world.things : room.kept).map(({ placed }) => placed));
    const undone = new Set<string | null>(
      room.placed.filter((key) => {
        const [before, after] = [was.get(key), is.get(key)];
        if (!before || !after) return before !== after;
        const repicked = (after.loot !== undefined && newLoot) || (after.any !== undefined && newEnemies);
        return before.wave !== after.wave || before.chance !== after.chance || (repicked && present.has(key));
      }),
    );
    room.placed = room.placed.filter((key) => !undone.has(key));
    room.kept = room.kept.filter(({ placed }) => !undone.has(placed));
    if (index === world.room) world.things = world.things.filter(({ placed }) => !undone.has(placed));
  });
}

/** An enemy or a wave that is added to a cleared room makes it a fight again. */
export function resumeFight(previous: Game, game: Game, world: World): void {
  const room = world.rooms[world.room];
  const edited = !same(placementsIn(previous, room), placementsIn(game, room));
  if (edited && (hasEnemies(game, world) || nextWave(game, world) < Infinity)) room.cleared = false;
  room.locked = !room.cleared && room.doors.length > 0;
}
