/** Each way of changing a floor, as the fields that it sets in any number of files. */
import { isObject, type JsonObject } from '../../../engine/content/json-paths.ts';
import { GAME_FILE, pathOf } from '../../../engine/content/classify-file-paths.ts';
import type { Game } from '../../../engine/game/game.ts';
import { OPPOSITE, squaresOf, templateSide, type RoomPlan } from '../../../engine/sim/index.ts';
import type { Place } from '../../../schemas/fields.ts';
import { SIDES, type Side } from '../../../schemas/vocabulary.ts';
import { samePlace } from '../../base/controls/cell-geometry.ts';
import type { FieldChange } from '../../base/store/create-editor.ts';
import { inheritedField } from '../../base/store/inherited-field.ts';
import { roomsUnder } from './grid-floor-edits.ts';

export type FileChange = readonly [file: string, change: FieldChange];

export interface FloorSources {
  game: Game;
  texts: ReadonlyMap<string, string>;
}

/** A list as written, or as inherited, because setting a list replaces the whole of it. */
function writtenList({ texts }: FloorSources, file: string, key: string): JsonObject[] {
  const list = inheritedField(texts, file, key);
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function withRooms(files: FloorSources, floor: string, change: (rooms: JsonObject[]) => JsonObject[]): FileChange[] {
  const file = pathOf('floors', floor);
  return [[file, [['rooms'], change(writtenList(files, file, 'rooms'))]]];
}

function placesOf({ game }: FloorSources, floor: string): Place[] {
  return game.floors.get(floor)?.rooms.map(({ at }) => at) ?? [];
}

export function setPooled({ game }: FloorSources, floor: string, room: string, pooled: boolean): FileChange[] {
  const pools = game.rooms.get(room)?.pools ?? [];
  if (pools.includes(floor) === pooled) return [];
  const others = pools.filter((pool) => pool !== floor);
  return [[pathOf('rooms', room), [['pools'], pooled ? [...others, floor] : others]]];
}

/** A room of the same size that is just there takes the place that this one leaves. Any other overlap changes nothing. */
export function moveRoom(files: FloorSources, floor: string, index: number, to: Place): FileChange[] {
  const places = placesOf(files, floor);
  const ids = files.game.floors.get(floor)?.rooms.map(({ room }) => room) ?? [];
  const squares = (nth: number): Place => squaresOf(files.game, floor, ids[nth]);
  const isInTheWay = (other: number): boolean =>
    other !== index && !(samePlace(places[other], to) && samePlace(squares(other), squares(index)));
  if (samePlace(places[index], to) || roomsUnder(files.game, floor, ids[index], to).some(isInTheWay)) return [];
  return withRooms(files, floor, (rooms) =>
    rooms.map((room, other) =>
      other === index ? { ...room, at: to } : samePlace(places[other], to) ? { ...room, at: places[index] } : room,
    ),
  );
}

/** A free place beside the newest room that has one, where both rooms allow a door if there is such a place. */
function freePlace(files: FloorSources, floor: string, room: string): Place {
  const { rooms, floors } = files.game;
  const own = squaresOf(files.game, floor, room);
  const beside = ({ room: other, at: [x, y] }: { room: string; at: Place }, side: Side): Place => {
    const [across, down] = squaresOf(files.game, floor, other);
    const places: Record<Side, Place> = {
      east: [x + across, y],
      south: [x, y + down],
      north: [x, y - own[1]],
      west: [x - own[0], y],
    };
    return places[side];
  };
  const candidates = (floors.get(floor)?.rooms ?? []).toReversed().flatMap((placed) =>
    (['east', 'south', 'north', 'west'] as const).map((side) => ({
      at: beside(placed, side),
      joins:
        rooms.get(placed.room)?.doors.includes(templateSide(side, placed.mirrored ?? false)) &&
        rooms.get(room)?.doors.includes(OPPOSITE[side]),
    })),
  );
  const free = candidates.filter(({ at }) => roomsUnder(files.game, floor, room, at).length === 0);
  return (free.find(({ joins }) => joins) ?? free.at(0))?.at ?? [0, 0];
}

/** On a place that is taken, it replaces the room there. If it would overlap any other, nothing changes. */
export function addRoom(
  files: FloorSources,
  floor: string,
  room: string,
  at: Place = freePlace(files, floor, room),
): FileChange[] {
  const index = placesOf(files, floor).findIndex((place) => samePlace(place, at));
  if (roomsUnder(files.game, floor, room, at).some((other) => other !== index)) return [];
  return withRooms(files, floor, (rooms) =>
    index < 0 ? [...rooms, { room, at }] : rooms.with(index, { ...rooms[index], room }),
  );
}

export function removeRoom(files: FloorSources, floor: string, index: number): FileChange[] {
  return withRooms(files, floor, (rooms) => rooms.toSpliced(index, 1));
}

export function startFloorIn(files: FloorSources, floor: string, index: number): FileChange[] {
  return withRooms(files, floor, (rooms) => [rooms[index], ...rooms.toSpliced(index, 1)]);
}

export function setFlag(
  files: FloorSources,
  floor: string,
  index: number,
  flag: 'hidden' | 'mirrored',
  on: boolean,
): FileChange[] {
  return withRooms(files, floor, (rooms) => rooms.with(index, { ...rooms[index], [flag]: on || undefined }));
}

/** Allows or forbids the doors of two neighbours. `side` is the wall of the first that faces the second. */
export function setJoined(
  { game }: FloorSources,
  from: RoomPlan,
  side: Side,
  to: RoomPlan,
  joined: boolean,
): FileChange[] {
  const walls = [
    { room: from.template, wall: templateSide(side, from.mirrored) },
    { room: to.template, wall: templateSide(OPPOSITE[side], to.mirrored) },
  ];
  return [...new Set([from.template, to.template])].flatMap((id): FileChange[] => {
    const had = game.rooms.get(id)?.doors ?? [];
    const doors = SIDES.filter((own) =>
      walls.some(({ room, wall }) => room === id && wall === own) ? joined : had.includes(own),
    );
    return doors.length === had.length ? [] : [[pathOf('rooms', id), [['doors'], doors]]];
  });
}

/** Adds a floor to the end of the level selector, or takes it out. */
export function setListed({ game }: FloorSources, floor: string, listed: boolean): FileChange[] {
  const others = game.settings.screens.levels?.floors.filter((other) => other !== floor) ?? [];
  return [[GAME_FILE, [['screens', 'levels', 'floors'], listed ? [...others, floor] : others]]];
}
