/** Things and layers are known by their indices. This keeps each index on the same thing or layer when the file changes. */
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { matchItems } from '../../base/store/match-list-items.ts';
import type { Store } from '../../base/store/editor-state.ts';
import { sizeOf } from './door-edits.ts';
import { cellsInArea, gridRows } from './terrain-and-layer-grids.ts';
import { useToolState, WALL_BRUSH } from './tool-state.ts';
import { writtenRoom } from './editable-room-json.ts';
import {
  sameJson,
  sameWhat,
  whatOf,
  type Brush,
  type RoomGrid,
  type Plane,
  type Selection,
  type EditableRoom,
  type WrittenThing,
} from './editable-room.ts';

/** For each thing and layer of one editable room, its index in another, or -1. */
export interface Matches {
  things: number[];
  layers: number[];
}

/** From outside, a thing with no name in a new place may as well be another of its kind, so it is not taken for a move. */
function areEditedThings(pairs: [WrittenThing, WrittenThing][], isFromOutside: boolean): boolean {
  if (isFromOutside && pairs.some(([a, b]) => !sameJson(a.at, b.at))) return false;
  const moves = new Set(pairs.map(([a, b]) => String([0, 1].map((axis) => (b.at[axis] - a.at[axis]).toFixed(3)))));
  const movedTogether = moves.size === 1 && pairs.every(([a, b]) => sameWhat(a, b) && a.name === b.name);
  const [[a, b]] = pairs;
  return movedTogether || (pairs.length === 1 && sameJson(a.at, b.at) && a.name === b.name);
}

export function matchRoomVersions(before: EditableRoom, after: EditableRoom, isFromOutside: boolean): Matches {
  const [was, is] = [before, after].map(({ things }) => things.map(({ written }) => written));
  return {
    things: matchItems(was, is, {
      traits: [({ name }) => name, (thing) => [whatOf(thing), thing.at]],
      areEdits: (pairs) => areEditedThings(pairs, isFromOutside),
    }),
    layers: matchItems(before.layers, after.layers, {
      traits: [({ name }) => name, (layer) => ({ ...layer, tiles: undefined })],
      areEdits: (pairs) => pairs.every(([a, b]) => a.name === b.name || sameJson(a.tiles, b.tiles)),
    }),
  };
}

/** An area stays selected only while it holds what it held. */
export function followSelection(
  selection: Selection | null,
  before: EditableRoom,
  after: EditableRoom,
  matches: Matches,
): Selection | null {
  if (!selection) return null;
  const things = selection.things.map((index) => matches.things[index]).filter((index) => index >= 0);
  const { area, beneath } = selection;
  if (!area) return things.length > 0 ? { things } : null;
  const cells = (editable: EditableRoom, grid: RoomGrid): unknown => cellsInArea(gridRows(editable, grid), area);
  const places = (editable: EditableRoom, indices: readonly number[]): unknown =>
    indices.map((index) => editable.things[index].written.at);
  const unchanged =
    sameJson(sizeOf(before), sizeOf(after)) &&
    sameJson(cells(before, 'terrain'), cells(after, 'terrain')) &&
    sameJson(places(before, selection.things), places(after, things)) &&
    matches.layers.every((to, from) => to >= 0 && sameJson(cells(before, from), cells(after, to)));
  if (!unchanged) return null;
  const moved = (grid: RoomGrid): RoomGrid => (grid === 'terrain' ? grid : matches.layers[grid]);
  return { things, area, beneath: beneath && new Map([...beneath].map(([grid, rows]) => [moved(grid), rows])) };
}

export function followBrush(brush: Brush, { layers }: Matches): Brush {
  if (!('tile' in brush) || layers[brush.layer] === brush.layer) return brush;
  return layers[brush.layer] >= 0 ? { ...brush, layer: layers[brush.layer] } : WALL_BRUSH;
}

/** Keeps the painting's state on the room that the editor shows, through undo and outside changes. */
export function followOpenRoom(store: Store): () => void {
  /** The last readable version of the room, which is the one that the indices count in. */
  let known: EditableRoom | null = null;
  return store.subscribe((now, earlier) => {
    if (now.subject !== earlier.subject) {
      useToolState.setState({ selection: null });
      const opened = now.subject?.kind === 'rooms' && pathOf('rooms', now.subject.id);
      if (opened && opened !== useToolState.getState().file)
        useToolState.setState({ file: opened, hidden: [], locked: [], wave: null });
    } else if (now.texts === earlier.texts) return;
    const { file, selection, brush, hidden, locked } = useToolState.getState();
    const [before, after] = [known, writtenRoom(now, file)];
    if (!after) return;
    known = after;
    if (!before) return;
    // Matching a room's things is slow in a large room, and only a selection needs it.
    const compared = (editable: EditableRoom): EditableRoom => (selection ? editable : { ...editable, things: [] });
    const matches = matchRoomVersions(compared(before), compared(after), now.isFromOutside);
    const follow = (planes: readonly Plane[]): Plane[] =>
      planes
        .map((plane) => (typeof plane === 'number' ? (matches.layers[plane] ?? -1) : plane))
        .filter((plane) => plane !== -1);
    useToolState.setState({
      selection: followSelection(selection, before, after, matches),
      brush: followBrush(brush, matches),
      hidden: follow(hidden),
      locked: follow(locked),
    });
  });
}
