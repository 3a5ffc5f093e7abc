/** Merges what a map makes into the room that it made before, three ways, against what it made then. */
import type { Place } from '../../../schemas/fields.ts';
import type { JsonObject } from '../../content/json-paths.ts';
import { isPlace } from '../../content/shift-room-coordinates.ts';
import { listed, quote } from '../../content/message-wording.ts';
import { CellNames, landmarksOf, rowsOfGrid, type Landmarks } from './cell-grid.ts';
import type { Decide } from './clashes.ts';
import { mergeCells } from './merge-cells.ts';
import { mergeValue, NO_BASE } from './merge-fields.ts';
import { mergeLayers } from './merge-layers.ts';
import { chooseSize, mergeSize } from './merge-size.ts';
import { mergeMarkers, mergeThings } from './merge-things.ts';
import { follower, laidOn, type RoomVersion } from './merged-rows-and-columns.ts';
import { type RoomParts } from './pack-merge-base.ts';

export interface RoomMerge {
  /** There is no base if the room was imported by a version that kept none. Then every difference is a clash. */
  parts: { base?: RoomParts; room: RoomParts; map: RoomParts };
  /** The sprite of the imported layers. */
  sprite: string | undefined;
  /** How far the map's file says that its cells have moved. */
  shift?: Place;
  /** What a terrain character is called. */
  terrainName: (character: string) => string | undefined;
  decide: Decide;
  warn: (message: string) => void;
}

export interface MergedRoom extends RoomParts {
  /** Takes a place of the room as it was to the merged room. Absent if no cell has moved. */
  follow?: (place: Place) => Place;
}

const MOST_NAMED = 3;

function moved(
  { start, things, markers }: RoomParts,
  follow: (place: Place) => Place,
): Omit<RoomParts, 'terrain' | 'layers'> {
  const place = (value: unknown): unknown => (isPlace(value) ? follow(value) : value);
  const entry = (fields: JsonObject): JsonObject => {
    const lists = ['path', 'points'].flatMap((key) =>
      Array.isArray(fields[key]) ? [[key, fields[key].map(place)]] : [],
    );
    return { ...fields, at: place(fields.at), ...Object.fromEntries(lists) };
  };
  return { start: start && follow(start), things: things.map(entry), markers: markers.map(entry) };
}

export function mergeRoom({ parts, sprite, shift, terrainName, decide, warn }: RoomMerge): MergedRoom {
  const names = new CellNames();
  const hasBase = parts.base !== undefined;
  const sides = { room: landmarksOf(parts.room, names), map: landmarksOf(parts.map, names) };
  const landmarks: Record<RoomVersion, Landmarks> = {
    ...sides,
    base: parts.base ? landmarksOf(parts.base, names) : sides.room,
  };
  const lines = hasBase ? mergeSize(landmarks.base, sides, shift, decide) : chooseSize(sides, decide);
  const followFrom = (version: RoomVersion): ((place: Place) => Place) =>
    follower(lines, version, landmarks[version][0]);
  const [{ width, height }] = sides.room;
  const isInPlace = lines.every(
    (along, axis) => along.length === [width, height][axis] && along.every(({ room }, index) => room === index),
  );

  const terrainOf = (version: RoomVersion): Landmarks[0] => laidOn(lines, version, landmarks[version][0]);
  const describe = (cells: number[]): string => {
    const characters = [...new Set(cells)].map((cell) => names.names[cell]);
    const called = characters.slice(0, MOST_NAMED).map((character) => terrainName(character) ?? quote(character));
    return listed(characters.length > MOST_NAMED ? [...called, 'more'] : called, 'and');
  };
  const grids = { base: hasBase ? terrainOf('base') : undefined, room: terrainOf('room'), map: terrainOf('map') };
  const terrain = mergeCells(lines, grids, { what: 'the terrain', describe }, decide);

  const base = parts.base && moved(parts.base, followFrom('base'));
  const [room, map] = [moved(parts.room, followFrom('room')), moved(parts.map, followFrom('map'))];
  return {
    terrain: rowsOfGrid(terrain, (cell) => names.names[cell]),
    start:
      base || map.start
        ? mergeValue(base ? base.start : NO_BASE, room.start, map.start, 'the start', decide)
        : room.start,
    things: mergeThings({ base: base?.things, room: room.things, map: map.things }, decide, warn),
    markers: mergeMarkers({ base: base?.markers, room: room.markers, map: map.markers }, decide),
    layers: mergeLayers({ parts, lines, isInPlace, names, sprite, decide }),
    follow: isInPlace ? undefined : followFrom('room'),
  };
}
