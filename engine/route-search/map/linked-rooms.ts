/** The rooms of a floor, and of the floors that its exits lead to, as they are before play changes them. */
import type { Placement } from '../../../schemas/room.ts';
import { spawnsAndExitsOf } from '../../content/checks/playable/list-spawns-and-exits.ts';
import { planWithWallsOpened } from '../../content/checks/playable/terrain-that-opens.ts';
import type { Game } from '../../game/game.ts';
import {
  buildTerrain,
  destinationOf,
  entranceOf,
  OPPOSITE,
  planFloor,
  pointOf,
  type Doorway,
  type Point,
  type RoomPlan,
  type RoomTerrain,
  type World,
} from '../../sim/index.ts';

export interface MappedRoom {
  floor: string | null;
  /** Its index on its floor. */
  index: number;
  id: string;
  terrain: RoomTerrain;
}

/** Where an exit leads. With no floor, it wins the game. */
export interface Destination {
  floor?: string;
  entrance?: string;
}

export function destinationsOf(game: Game, floor: string | null, placement: Placement): Destination[] {
  const actor = game.actors.get(placement.is ?? '');
  return (actor ? spawnsAndExitsOf(actor).exits : []).map(({ action }) => ({
    floor: destinationOf(game, floor, action, placement),
    entrance: entranceOf(action, placement),
  }));
}

function mapRooms(game: Game, floor: string | null, plans: readonly RoomPlan[]): MappedRoom[] {
  return plans.flatMap(({ template: id, mirrored, doors }, index) => {
    const room = game.rooms.get(id);
    return room
      ? { floor, index, id, terrain: buildTerrain(game, room, floor, { mirrored, doors, locked: false }) }
      : [];
  });
}

/** The floors that a floor's placed exits lead to, and by which entrances. */
export function exitsFrom(game: Game, floor: string): Destination[] {
  const { rooms = [], generate } = game.floors.get(floor) ?? {};
  const ids = generate ? planFloor(game, floor, 1).map(({ template }) => template) : rooms.map(({ room }) => room);
  return [...new Set(ids)].flatMap(
    (id) => game.rooms.get(id)?.things.flatMap((placement) => destinationsOf(game, floor, placement)) ?? [],
  );
}

/** Nearest first, beginning with the floor itself. */
export function floorsAfter(game: Game, first: string): string[] {
  const found = new Set([first]);
  for (const floor of found) for (const exit of exitsFrom(game, floor)) if (exit.floor) found.add(exit.floor);
  return [...found];
}

interface Extent {
  /** Whether a wall between two rooms that can be broken is a door. The doors then differ from those of a world. */
  opensWalls?: boolean;
  /** Whether it also has the authored floors that he can't come back from. */
  goesOn?: boolean;
}

/** A floor, and the others that he can go to and come back from. */
export class LinkedRooms {
  readonly rooms: MappedRoom[];

  constructor(game: Game, { floor, rooms, seed }: World, { opensWalls, goesOn }: Extent = {}) {
    const others = floor === null ? [] : floorsAfter(game, floor).slice(1);
    const mapped = (id: string | null, plans: readonly RoomPlan[]): MappedRoom[] => {
      const hasGaps = id !== null && opensWalls && game.floors.get(id)?.gridSize;
      const opened = hasGaps ? planWithWallsOpened(game, id) : plans;
      return mapRooms(game, id, opened.length === plans.length ? opened : plans);
    };
    const isLinked = (other: string): boolean =>
      goesOn ? !game.floors.get(other)?.generate : floorsAfter(game, other).includes(floor ?? '');
    this.rooms = [
      ...mapped(floor, rooms),
      ...others.filter(isLinked).flatMap((other) => mapped(other, planFloor(game, other, seed))),
    ];
  }

  at(floor: string | null, index: number): MappedRoom | undefined {
    return this.rooms.find((room) => room.floor === floor && room.index === index);
  }

  /** The room beyond a door, and the same door as that room has it. */
  beyond(from: MappedRoom, left: Doorway): { room: MappedRoom; door: Doorway } | undefined {
    const room = this.at(from.floor, left.to);
    const door = room?.terrain.doors.find(
      ({ side, to, gap }) => side === OPPOSITE[left.side] && to === from.index && gap?.first === left.gap?.firstBeyond,
    );
    return room && door && { room, door };
  }

  /** Where an exit puts him, if that is in one of these rooms and is written down. */
  arrivalAt({ floor, entrance }: Destination): { room: MappedRoom; at: Point } | undefined {
    for (const room of this.rooms.filter((each) => each.floor === floor)) {
      const { things, start } = room.terrain.room;
      const place = entrance === undefined ? start : things.find(({ name }) => name === entrance)?.at;
      if (place) return { room, at: pointOf(room.terrain, place) };
      if (entrance === undefined) break;
    }
    return undefined;
  }
}
