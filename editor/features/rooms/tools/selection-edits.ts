import type { Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { areaBetween, cellOf, inArea, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { emptyCells, cellsInArea, editableGrids, withBlock, gridRows, withGrids } from '../terrain-and-layer-grids.ts';
import { isEditable, type RoomGrid, type Rows, type EditableRoom, type WrittenThing } from '../editable-room.ts';

/** Links to what is removed go with it. */
export function withoutThings(editable: EditableRoom, indices: readonly number[]): EditableRoom {
  if (indices.length === 0) return editable;
  const gone = new Set(indices.map((index) => editable.things[index]?.written.name));
  const removed = new Set(indices);
  const things = editable.things
    .filter((_, index) => !removed.has(index))
    .map(({ written, from }) => ({
      from,
      written: gone.has(written.link) ? { ...written, link: undefined } : written,
    }));
  return { ...editable, things, selection: null };
}

export function withThing(editable: EditableRoom, index: number, fields: Partial<WrittenThing>): EditableRoom {
  const { written, from } = editable.things[index];
  return { ...editable, things: editable.things.with(index, { written: { ...written, ...fields }, from }) };
}

/** A thing with its place and its path moved. */
export function withPlacesMoved(written: WrittenThing, to: (place: Place) => Place): WrittenThing {
  const exactly = (place: Place): Place => {
    const [column, row] = to(place);
    return [+column.toFixed(3) + 0, +row.toFixed(3) + 0];
  };
  return { ...written, at: exactly(written.at), ...(written.path && { path: written.path.map(exactly) }) };
}

export function selectArea(editable: EditableRoom, area: Area): EditableRoom {
  const things = editable.things.flatMap(({ written }, index) =>
    inArea(area, written.at) && isEditable(editable, written) ? [index] : [],
  );
  return { ...editable, selection: { things, area } };
}

/** The cells of an area, in each grid that tools may change. */
export function blocksOf(editable: EditableRoom, area: Area): Map<RoomGrid, Rows> {
  return new Map(editableGrids(editable).map((grid) => [grid, cellsInArea(gridRows(editable, grid), area)]));
}

/** Takes the selected cells away, and leaves what they covered. */
function lifted(editable: EditableRoom): EditableRoom {
  const { area, beneath } = editable.selection ?? {};
  if (!area) return editable;
  return withGrids(editable, editableGrids(editable), (rows, grid) =>
    withBlock(rows, area, beneath?.get(grid) ?? emptyCells(area)),
  );
}

/** Lays cells over an area, and selects them with some things. */
export function withSelectedBlocks(
  editable: EditableRoom,
  area: Area,
  blocks: ReadonlyMap<RoomGrid, Rows>,
  things: readonly number[],
): EditableRoom {
  const covered = withGrids(editable, [...blocks.keys()], (rows, grid) => withBlock(rows, area, blocks.get(grid)!));
  return { ...covered, selection: { things, area, beneath: blocksOf(editable, area) } };
}

export function deleteSelection(editable: EditableRoom): EditableRoom {
  return { ...withoutThings(lifted(editable), editable.selection?.things ?? []), selection: null };
}

/** Shortens a move so that nothing selected leaves the room. */
function keptInside({ terrain, things, selection }: EditableRoom, by: Place): Place {
  const places = (selection?.things ?? []).flatMap((index) => {
    const { at, path = [] } = things[index].written;
    return [at, ...path];
  });
  const area = selection?.area;
  if (area) places.push([area.column, area.row], [area.column + area.width - 1, area.row + area.height - 1]);
  const { width, height } = wholeArea(terrain);
  const along = (axis: 0 | 1, size: number): number => {
    const taken = places.map((place) => place[axis]);
    const [back, forth] = [-Math.min(...taken), size - 1 - Math.max(...taken)].map(Math.trunc);
    return by[axis] < 0 ? Math.max(by[axis], Math.min(0, back)) : Math.min(by[axis], Math.max(0, forth));
  };
  return [along(0, width), along(1, height)];
}

/** Moves the selection, paths included. */
export function moveSelection(editable: EditableRoom, wanted: Place): EditableRoom {
  if (!editable.selection) return editable;
  const { things: chosen, area } = editable.selection;
  const [across, down] = keptInside(editable, wanted);
  const things = [...editable.things];
  for (const index of chosen) {
    const { written, from } = things[index];
    things[index] = { from, written: withPlacesMoved(written, ([column, row]) => [column + across, row + down]) };
  }
  if (!area) return { ...editable, things };
  const target = { ...area, column: area.column + across, row: area.row + down };
  return withSelectedBlocks({ ...lifted(editable), things }, target, blocksOf(editable, area), chosen);
}

/** The selected area, or else the cells that the selected things stand in. */
export function selectedArea({ selection, things }: EditableRoom): Area | undefined {
  if (!selection || selection.area) return selection?.area;
  const [columns, rows] = [0, 1].map((axis) => selection.things.map((index) => things[index].written.at[axis]));
  const corner = (end: (...values: number[]) => number): Place => cellOf([end(...columns), end(...rows)]);
  return areaBetween(corner(Math.min), corner(Math.max));
}
