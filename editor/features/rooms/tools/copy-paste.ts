/** Copying part of a room, and pasting it into any room. */
import type { Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../../schemas/fields.ts';
import type { Terrain, Tileset } from '../../../../schemas/tileset.ts';
import { areaBetween, cellOf, clampTo, keptIn, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { sizeOf } from '../door-edits.ts';
import { emptyCells, withTile } from '../terrain-and-layer-grids.ts';
import {
  OPEN_CELL,
  planeName,
  sameJson,
  type RoomGrid,
  type WrittenLayer,
  type Plane,
  type Rows,
  type EditableRoom,
  type WrittenThing,
} from '../editable-room.ts';
import { blocksOf, withPlacesMoved, withSelectedBlocks, selectedArea } from './selection-edits.ts';
import { numberedName } from './path-and-link-handles.ts';
import { moveEdge } from './resize-room.ts';

/** A copied part of a room. It includes its tileset, because another room may give its characters other meanings. */
export interface Clip {
  /** Where its top left corner was. The places of its things are from there. */
  from: Place;
  size: Place;
  tileset: Tileset;
  /** False if only things were selected. */
  hasCells: boolean;
  terrain: Rows | undefined;
  layers: WrittenLayer[];
  things: WrittenThing[];
}

export function copySelection(editable: EditableRoom, tileset: Tileset): Clip | null {
  const box = selectedArea(editable);
  if (!box || !editable.selection) return null;
  const { area, things } = editable.selection;
  const blocks = area ? blocksOf(editable, area) : new Map<RoomGrid, Rows>();
  return {
    from: [box.column, box.row],
    size: [box.width, box.height],
    tileset,
    hasCells: area !== undefined,
    terrain: blocks.get('terrain'),
    layers: editable.layers.flatMap((layer, index) => {
      const tiles = blocks.get(index);
      return tiles?.some((row) => /[^.]/.test(row)) ? [{ ...layer, tiles }] : [];
    }),
    things: things.map((index) =>
      withPlacesMoved(editable.things[index].written, ([column, row]) => [column - box.column, row - box.row]),
    ),
  };
}

function playsAlike(a: Terrain, b: Terrain): boolean {
  return a.is === b.is && a.kills === b.kills && a.damage > 0 === b.damage > 0 && a.stopsDrag === b.stopsDrag;
}

/** The character of another tileset that plays as this one does, if it has one. */
function counterpart(character: string, from: Tileset, to: Tileset): string | undefined {
  const terrain = from.legend[character] as Terrain | undefined;
  const alike = [character, OPEN_CELL, '#', ...Object.keys(to.legend)];
  return terrain && alike.find((other) => Object.hasOwn(to.legend, other) && playsAlike(terrain, to.legend[other]));
}

/** The clip's terrain that a tileset has nothing like. It is pasted as wall if it looks like one, and else as open. */
export function unmatchedTerrain({ terrain = [], tileset }: Clip, to: Tileset): string[] {
  return [...new Set(terrain.join(''))].filter((character) => counterpart(character, tileset, to) === undefined);
}

function translated(rows: Rows, meaning: (character: string) => string): Rows {
  const meanings = new Map([...new Set(rows.join(''))].map((character) => [character, meaning(character)]));
  return rows.map((row) => Array.from(row, (character) => meanings.get(character)).join(''));
}

/** Finds or adds the layer of the same name and sprite, and puts the copied tiles in its characters. */
function layerForPaste(
  editable: EditableRoom,
  copied: WrittenLayer,
  from: Tileset,
  to: Tileset,
): [EditableRoom, number, Rows] {
  const sprite = copied.sprite ?? from.sprite;
  const found = editable.layers.findIndex(
    (other) => other.name === copied.name && (other.sprite ?? to.sprite) === sprite,
  );
  const index = found < 0 ? editable.layers.length : found;
  const own = sprite === to.sprite ? undefined : sprite;
  let layer = editable.layers[index] ?? {
    ...copied,
    sprite: own,
    legend: {},
    tiles: emptyCells(wholeArea(editable.terrain)),
  };
  const tiles = translated(copied.tiles, (character) => {
    const tile = character === OPEN_CELL ? undefined : copied.legend?.[character];
    if (tile === undefined) return OPEN_CELL;
    const [own, grown] = withTile(layer, tile);
    layer = grown;
    return own;
  });
  return [{ ...editable, layers: editable.layers.toSpliced(index, 1, layer) }, index, tiles];
}

/** Names stay unique, and a link between two pasted things joins the copies. */
function renamed(pasted: WrittenThing[], editable: EditableRoom): WrittenThing[] {
  const taken = new Set(editable.things.map(({ written }) => written.name));
  const names = new Map<string | undefined, string>();
  for (const { name } of pasted) {
    if (name === undefined) continue;
    names.set(name, taken.has(name) ? numberedName(taken, name.replace(/\d+$/, '')) : name);
    taken.add(names.get(name));
  }
  return pasted.map((written) => ({
    ...written,
    name: names.get(written.name),
    link: names.get(written.link) ?? (taken.has(written.link) ? written.link : undefined),
  }));
}

/** The cells that a clip needs, counted from its top left corner. Paths may reach beyond what was selected. */
function extentOf({ size, things }: Clip): Area {
  const places = things.flatMap(({ at, path = [] }) => [at, ...path]).map(cellOf);
  const corner = (end: (a: number, b: number) => number, from: Place): Place =>
    places.reduce((soFar, place) => [end(soFar[0], place[0]), end(soFar[1], place[1])], from);
  return areaBetween(corner(Math.min, [0, 0]), corner(Math.max, [size[0] - 1, size[1] - 1]));
}

/** Pastes with the top left corner as near to a place as lets it fit. A room that is too small grows. */
export function pasteIntoRoom(original: EditableRoom, clip: Clip, wanted: Place, tileset: Tileset): EditableRoom {
  const extent = extentOf(clip);
  const [across, down] = sizeOf(original);
  const wider = moveEdge(original, 'east', Math.max(0, extent.width - across));
  const editable = moveEdge(wider, 'south', Math.max(0, extent.height - down));
  const room = wholeArea(editable.terrain);
  const [width, height] = [Math.min(clip.size[0], room.width), Math.min(clip.size[1], room.height)];
  const corners = {
    column: -extent.column,
    row: -extent.row,
    width: room.width - extent.width + 1,
    height: room.height - extent.height + 1,
  };
  // Only a path that already lay outside the largest room can leave no corner that fits.
  const [column, row] = clampTo(
    { ...room, width: room.width - width + 1, height: room.height - height + 1 },
    clampTo(corners, wanted),
  );
  const fitting = (editable.protectedPlanes.includes('things') ? [] : clip.things)
    .map((written) => withPlacesMoved(written, (at) => keptIn(room, [at[0] + column, at[1] + row])))
    .map((written) => (editable.wave ? { ...written, wave: editable.wave > 1 ? editable.wave : undefined } : written));
  const added = renamed(fitting, editable).map((written) => ({ written, from: null }));
  const things = added.map((_, index) => editable.things.length + index);
  let pasted: EditableRoom = { ...editable, things: [...editable.things, ...added] };
  if (!clip.hasCells) return { ...pasted, selection: added.length > 0 ? { things } : null };

  const blocks = new Map<RoomGrid, Rows>();
  const nearest = (character: string): string =>
    counterpart(character, clip.tileset, tileset) ??
    (['solid', 'falseWall'].includes(clip.tileset.legend[character]?.is) ? '#' : OPEN_CELL);
  if (clip.terrain) blocks.set('terrain', translated(clip.terrain, nearest));
  for (const layer of clip.layers) {
    const [grown, index, tiles] = layerForPaste(pasted, layer, clip.tileset, tileset);
    if (!editable.protectedPlanes.includes(index)) pasted = grown;
    blocks.set(index, tiles);
  }
  const free = new Map([...blocks].filter(([grid]) => !editable.protectedPlanes.includes(grid)));
  return withSelectedBlocks(pasted, { column, row, width, height }, free, things);
}

/** Says how a paste differs from simply laying the clip over the room. */
export function pasteNotes(before: EditableRoom, after: EditableRoom, clip: Clip, tileset: Tileset): string[] {
  const strange = unmatchedTerrain(clip, tileset).map((character) => `“${character}”`);
  const planes: Plane[] = [
    ...(clip.terrain ? ['terrain' as const] : []),
    ...clip.layers.map((layer) => layerForPaste(before, layer, clip.tileset, tileset)[1]),
    ...(clip.things.length > 0 ? ['things' as const] : []),
  ];
  const skipped = planes
    .filter((plane) => before.protectedPlanes.includes(plane))
    .map((plane) => `“${planeName(before, plane)}”`);
  const added = after.things.slice(before.things.length);
  const unlinked = added.flatMap(({ written }, index) => (written.link ? [] : (clip.things[index].link ?? [])));
  return [
    !sameJson(sizeOf(before), sizeOf(after)) &&
      `The room grew to ${sizeOf(after).join(' × ')} to hold what was pasted.`,
    strange.length > 0 &&
      `This tileset has no terrain that plays like ${strange.join(' or ')}, so plain terrain was pasted there.`,
    skipped.length > 0 && `Nothing was pasted on what is hidden or locked: ${skipped.join(', ')}.`,
    unlinked.length > 0 && `This room has no “${unlinked[0]}”, so the link to it was left out.`,
  ].filter((note) => note !== false);
}
