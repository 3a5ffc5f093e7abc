/** Merges a room's layers: which there are, their order, their fields and their tiles. */
import { entriesOf, type JsonObject } from '../../content/json-paths.ts';
import { quote } from '../../content/message-wording.ts';
import { characterFor } from '../write/art/pictures-to-room-layers.ts';
import { EMPTY_CELL, rowsOfGrid, type CellGrid, type CellNames } from './cell-grid.ts';
import type { Decide } from './clashes.ts';
import { detached, isKept, matchEntries, type EntryVersions } from './match-things-and-layers.ts';
import { mergeCells } from './merge-cells.ts';
import { isSameValue, mergeFields, NO_BASE } from './merge-fields.ts';
import { ABSENT, laidOn, type MergedLines, type RoomVersion } from './merged-rows-and-columns.ts';
import type { RoomParts } from './pack-merge-base.ts';

export interface LayerMerge {
  parts: { base?: RoomParts; room: RoomParts; map: RoomParts };
  lines: MergedLines;
  /** Whether the room's cells all stay where they are. */
  isInPlace: boolean;
  names: CellNames;
  /** The sprite of the imported layers. */
  sprite: string | undefined;
  decide: Decide;
}

function fieldsOf(layer: JsonObject): JsonObject {
  const { legend: _legend, tiles: _tiles, ...fields } = detached(layer);
  return fields;
}

function describe(cells: number[]): string {
  return cells.every((tile) => tile === 0) ? 'empty' : 'painted';
}

/** Tiles keep the characters that they have in `like`, so that few lines of the file change. */
function written(grid: CellGrid, like: JsonObject, { names }: CellNames): JsonObject {
  const used = new Set(grid.cells);
  for (const none of [0, ABSENT]) used.delete(none);
  const known = new Map(entriesOf(like.legend).map(([character, name]) => [name, String(character)]));
  const taken = new Set([...used].map((tile) => known.get(names[tile])));
  let count = 0;
  const freeCharacter = (): string => {
    while (taken.has(characterFor(count))) count++;
    return characterFor(count++);
  };
  const characters = new Map([...used].map((tile) => [tile, known.get(names[tile]) ?? freeCharacter()]));
  return {
    legend: Object.fromEntries([...characters].map(([tile, character]) => [character, names[tile]])),
    tiles: rowsOfGrid(grid, (tile) => characters.get(tile) ?? EMPTY_CELL),
  };
}

/** The room's order, unless the map's has changed. A new layer goes just above the one that is under it in the map. */
function ordered(kept: EntryVersions[], { base, map }: LayerMerge['parts']): EntryVersions[] {
  const indexIn = (parts: RoomParts | undefined, layer: JsonObject | undefined): number =>
    layer && parts ? parts.layers.indexOf(layer) : -1;
  const inMapOrder = kept.filter((layer) => layer.map).sort((a, b) => indexIn(map, a.map) - indexIn(map, b.map));
  const shared = inMapOrder.filter((layer) => layer.room && layer.base);
  const isReordered = shared.some(
    (layer, at) => at > 0 && indexIn(base, layer.base) < indexIn(base, shared[at - 1].base),
  );
  let next = 0;
  const order = kept
    .filter((layer) => layer.room)
    .map((layer) => (isReordered && shared.includes(layer) ? shared[next++] : layer));
  for (const [index, layer] of inMapOrder.entries())
    if (!layer.room) order.splice(order.indexOf(inMapOrder[index - 1]) + 1, 0, layer);
  return order;
}

export function mergeLayers({ parts, lines, isInPlace, names, sprite, decide }: LayerMerge): JsonObject[] {
  const hasBase = parts.base !== undefined;
  const gridOf = (layer: JsonObject, version: RoomVersion): CellGrid =>
    laidOn(lines, version, names.tilesOf(layer, parts[version] ?? parts.room));
  const call = ({ name = 'Decoration' }: JsonObject): string => `the layer ${quote(name)}`;
  const isUnchanged = (base: JsonObject, side: JsonObject, version: RoomVersion): boolean => {
    const before = gridOf(base, 'base').cells;
    const isSame = (tile: number, cell: number): boolean =>
      tile === ABSENT || tile === (before[cell] === ABSENT ? 0 : before[cell]);
    return isSameValue(fieldsOf(base), fieldsOf(side)) && gridOf(side, version).cells.every(isSame);
  };
  const matched = matchEntries(
    { base: parts.base?.layers, room: parts.room.layers, map: parts.map.layers },
    {
      sure: ({ legend, tiles }) => JSON.stringify([legend, tiles]),
      likely: [({ name }) => JSON.stringify(name)],
      mayBeImported: (layer) => sprite !== undefined && layer.sprite === sprite,
    },
  );
  const kept = matched.filter((versions) => isKept(versions, { hasBase, call, isUnchanged, decide }));
  return ordered(kept, parts).map(({ base, room, map = {} }) => {
    if (!room) return { ...map, ...written(gridOf(map, 'map'), map, names) };
    const { importedId } = map;
    const inRoom = gridOf(room, 'room');
    if (importedId === undefined) return { ...detached(room), ...(!isInPlace && written(inRoom, room, names)) };
    const grids = { base: hasBase && base ? gridOf(base, 'base') : undefined, room: inRoom, map: gridOf(map, 'map') };
    const grid = mergeCells(lines, grids, { what: call(room), describe }, (what, ours, theirs) =>
      decide(what, ours, ours === theirs ? 'painted otherwise' : theirs),
    );
    const whatOf = (field: string): string => `${quote(field)} of ${call(room)}`;
    const fields = mergeFields(
      hasBase ? base && fieldsOf(base) : NO_BASE,
      fieldsOf(room),
      fieldsOf(map),
      whatOf,
      decide,
    );
    const isAsItWas = isInPlace && grid.cells.every((tile, cell) => tile === inRoom.cells[cell]);
    const { legend, tiles } = isAsItWas ? room : written(grid, room, names);
    const gone = Object.keys(fieldsOf(room)).map((field) => [field, undefined]);
    return { ...room, ...Object.fromEntries(gone), ...fields, legend, tiles, importedId };
  });
}
