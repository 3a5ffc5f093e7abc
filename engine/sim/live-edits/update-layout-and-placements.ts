/** What an edit of the content does to the floor's layout, and to what its rooms have placed. */
import type { Placement } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';
import { keyedPlacements } from '../floors/spawn-placements.ts';
import { planFloor } from '../floors/lay-out-floor.ts';
import { isRemembered, newRoomState } from '../floors/begin-or-resume-floor.ts';
import { enterRoom, finishEntering } from '../floors/enter-and-leave-room.ts';
import { gapsOf } from '../floors/join-rooms-by-gaps.ts';
import { locksDoors, shutDoorsIfDue } from '../floors/lock-doors.ts';
import { terrainOf } from '../terrain-grid.ts';
import { hasEnemies, nextWave } from '../floors/advance-waves.ts';
import type { RoomPlan, RoomState, World } from '../world.ts';

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function placementsIn(game: Game, room: RoomState): Placement[] {
  return (room.written ?? game.rooms.get(room.template))?.things ?? [];
}

/** Lays the floor out again, and each room that stays keeps its state. Returns false if the hero's room is gone. */
export function followLayoutEdits(previous: Game, game: Game, world: World): boolean {
  const { floor, rooms, seed } = world;
  if (floor === null || !previous.floors.has(floor)) return true;
  const here = rooms[world.room];
  const templates = (plans: readonly RoomPlan[]): string[] => plans.map(({ template }) => template);
  // A room that is played alone has a floor for its tileset and enemies, but no place on that floor's map.
  if (here.written || (rooms.length === 1 && previous.floors.get(floor)?.rooms[0]?.room !== here.template)) return true;
  const before = planFloor(previous, floor, seed);
  if (!same(templates(before), templates(rooms))) return true;
  if (same(before, planFloor(game, floor, seed))) return true;
  world.rooms = layOutAgain(game, world, floor, rooms, here);
  world.room = Math.max(0, world.rooms.indexOf(here));
  const { safeGround } = world;
  world.safeGround = safeGround && rooms[safeGround.room] === here ? { ...safeGround, room: world.room } : null;
  return world.rooms.includes(here);
}

/** `first` gets the first claim to a place, among rooms of one template. A checkpoint follows its room. */
function layOutAgain(game: Game, world: World, floor: string, rooms: RoomState[], first: RoomState): RoomState[] {
  const plans = planFloor(game, floor, world.seed);
  const unused = new Set([first, ...rooms]);
  const laidOut = plans.map((plan) => {
    const alike = [...unused].filter(
      ({ template, mirrored }) => template === plan.template && mirrored === plan.mirrored,
    );
    const repeated = plans.filter(({ template }) => template === plan.template).length > 1;
    const known = alike.find(({ x, y }) => !repeated || (x === plan.x && y === plan.y));
    if (!known) return newRoomState(game, world, plan);
    unused.delete(known);
    return Object.assign(known, plan);
  });
  const { checkpoint } = world;
  if (checkpoint?.floor === floor) {
    const room = laidOut.indexOf(rooms[checkpoint.room]);
    world.checkpoint = room < 0 ? null : { ...checkpoint, room };
  }
  return laidOut;
}

/** Lays out again the floors that the hero has left, and forgets those that are gone or are to start afresh. */
export function followEditsOfFloorsLeft(game: Game, world: World): void {
  for (const [floor, rooms] of world.floorsLeft) {
    if (isRemembered(game, floor)) world.floorsLeft.set(floor, layOutAgain(game, world, floor, rooms, rooms[0]));
    else world.floorsLeft.delete(floor);
  }
  const floor = world.checkpoint?.floor ?? null;
  if (floor !== null && !game.floors.has(floor)) world.checkpoint = null;
}

/** The gaps between rooms depend on their terrain, as it is written and as play has changed it. */
export function findGapsAgain(game: Game, { floor, rooms }: World): void {
  const { gridSize, generate } = game.floors.get(floor ?? '') ?? {};
  if (floor === null || !gridSize || generate) return;
  rooms.forEach((room, index) => (room.doors = gapsOf(game, floor, rooms, index)));
}

export function enterFirstRoom(game: Game, world: World): void {
  world.signals = world.signals.filter(({ to }) => to === world.things[0].id);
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
  room.locked &&= room.doors.length > 0 && locksDoors(game, terrainOf(game, world).room, world.floor);
  shutDoorsIfDue(game, world);
}
