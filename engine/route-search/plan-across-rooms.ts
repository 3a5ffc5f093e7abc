/** Where to go next among linked rooms, when the way to an exit may need a move or a key that lies elsewhere. */
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import {
  arrivalPoint,
  cellAt,
  heroOf,
  keyedPlacements,
  pointOf,
  SOLID,
  terrainOf,
  type Point,
  type RoomTerrain,
  type World,
} from '../sim/index.ts';
import { isBreakable } from './breakable-walls-and-teleporters.ts';
import { distanceLeft, distanceMapTo } from './distance-map.ts';
import type { RouteGoal } from './goal-test.ts';
import { exitApproachOf, type Approach } from './list-exits-and-pick-ups.ts';
import { giftOf } from './map/gains.ts';
import { destinationsOf, type LinkedRooms, type MappedRoom } from './map/linked-rooms.ts';

/** Something to go to in a room: a placed thing, given by its key, or any other goal. `at` is as the file has it. */
export type Stop = { room: MappedRoom; at: Place; gives?: string[] } & (
  { placed: string; approach: Approach } | { goal: RouteGoal }
);

/** One of the room's doors, by its index, or a stop in the room. The id is the same on every visit. */
export type Stage = { id: string } & ({ door: number } | { stop: Stop; isOnTheWay?: true });

/** The things that may open a way. Those in the room of the last stop are fetched only if it seems barred. */
export function giftsIn(game: Game, { rooms }: LinkedRooms, last: Stop): Stop[] {
  return rooms
    .filter((room) => room !== last.room)
    .flatMap((room) =>
      [...keyedPlacements(room.terrain.room.things)].flatMap(([placed, placement]) => {
        const gift = placement.chance < 1 ? undefined : giftOf(game, placement);
        return gift ? { room, at: placement.at, placed, approach: gift.approach, gives: gift.names } : [];
      }),
    );
}

const parts = new WeakMap<RoomTerrain, Int32Array>();

/** A number for the part of a room that a point is in, where walls cut it into several. In a wall it is 0. */
function partAt(terrain: RoomTerrain, { x, y }: Point): number {
  const { width, height, tileSize } = terrain;
  const numbers = parts.get(terrain) ?? new Int32Array(width * height);
  parts.set(terrain, numbers);
  const first = Math.max(0, Math.floor(y / tileSize)) * width + Math.floor(x / tileSize);
  for (const open = [first]; open.length > 0;) {
    const cell = open.pop() as number;
    const [column, row] = [cell % width, Math.floor(cell / width)];
    if (numbers[cell] !== 0 || (cellAt(terrain, column, row) & SOLID && !isBreakable(terrain, column, row))) continue;
    numbers[cell] = first + 1;
    open.push(cell - width, cell + width, column > 0 ? cell - 1 : cell, column < width - 1 ? cell + 1 : cell);
  }
  return numbers[first] ?? 0;
}

/** The indexes of a room's doors. Where two in the hero's room lead to the same one, the nearer comes first. */
function doorsInOrder(game: Game, world: World, { floor, index, terrain: { doors } }: MappedRoom): number[] {
  const isHere = floor === world.floor && index === world.room;
  if (!isHere || new Set(doors.map(({ to }) => to)).size === doors.length) return [...doors.keys()];
  const terrain = terrainOf(game, world);
  const distances = terrain.doors.map((door) =>
    distanceLeft(distanceMapTo(game, world, arrivalPoint(terrain, door)), heroOf(world)),
  );
  return [...doors.keys()].sort((a, b) => distances[a] - distances[b]);
}

interface Position {
  room: MappedRoom;
  at: Point;
}

/** The doors of a room, and its exits that lead to another of the linked rooms. */
function waysOutOf(
  game: Game,
  world: World,
  linked: LinkedRooms,
  room: MappedRoom,
): [Stage, from: Point, to: Position][] {
  const { terrain } = room;
  const doors = doorsInOrder(game, world, room).flatMap((door): [Stage, Point, Position][] => {
    const beyond = linked.beyond(room, terrain.doors[door]);
    const to = beyond && { room: beyond.room, at: arrivalPoint(beyond.room.terrain, beyond.door) };
    return to ? [[{ id: `door ${door}`, door }, arrivalPoint(terrain, terrain.doors[door]), to]] : [];
  });
  const exits = [...keyedPlacements(terrain.room.things)].flatMap(([placed, placement]): [Stage, Point, Position][] => {
    const approach = exitApproachOf(game.actors.get(placement.is ?? ''));
    const [destination] = approach ? destinationsOf(game, room.floor, placement) : [];
    const to = destination && linked.arrivalAt(destination);
    if (!approach || !to) return [];
    const stop = { room, at: placement.at, placed, approach };
    return [[{ id: placed, stop, isOnTheWay: true }, pointOf(terrain, placement.at), to]];
  });
  return [...doors, ...exits];
}

/**
 * The first stage of the way to whichever stop is the fewest rooms away. Stages in `failed` are avoided. A way that a
 * wall seems to cut is taken only when there is no other, since a teleporter or a bomb may get him past.
 */
export function nextStage(
  game: Game,
  world: World,
  linked: LinkedRooms,
  stops: Stop[],
  failed: ReadonlySet<string>,
): Stage | undefined {
  const here = linked.at(world.floor, world.room);
  if (!here) return undefined;
  const idOf = ({ room, at }: Position): string => `${room.floor} ${room.index} ${partAt(room.terrain, at)}`;
  for (const heedsWalls of [true, false]) {
    const start = { room: here, at: heroOf(world) };
    const found = new Map<string, [Position, Stage | undefined]>([[idOf(start), [start, undefined]]]);
    for (const [from, [{ room, at }, first]] of found) {
      const isOpen = (id: string, to: Point): boolean =>
        !failed.has(`${from} ${id}`) &&
        (!heedsWalls || [0, partAt(room.terrain, at)].includes(partAt(room.terrain, to)));
      for (const stop of stops) {
        const id = 'placed' in stop ? stop.placed : 'goal';
        if (stop.room === room && isOpen(id, pointOf(room.terrain, stop.at)))
          return first ?? { id: `${from} ${id}`, stop };
      }
      for (const [stage, way, to] of waysOutOf(game, world, linked, room))
        if (!found.has(idOf(to)) && isOpen(stage.id, way))
          found.set(idOf(to), [to, first ?? { ...stage, id: `${from} ${stage.id}` }]);
    }
  }
  return undefined;
}
