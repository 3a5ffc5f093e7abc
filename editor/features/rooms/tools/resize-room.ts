import type { Place } from '../../../../schemas/fields.ts';
import { LIMITS } from '../../../../schemas/kinds.ts';
import type { Side } from '../../../../schemas/vocabulary.ts';
import { axisOf, doorPlace, sizeOf, withDoorAt, type Axis } from '../door-edits.ts';
import { allGrids, withGrids } from '../terrain-and-layer-grids.ts';
import { OPEN_CELL, type Rows, type EditableRoom } from '../editable-room.ts';
import { withPlacesMoved, withoutThings } from './selection-edits.ts';

export const SMALLEST = 3;

/** New lines copy the line `like`, or are empty without one. */
function spliced(rows: Rows, axis: Axis, at: number, count: number, like: number | undefined): Rows {
  const [added, removed] = [Math.max(0, count), Math.max(0, -count)];
  if (axis === 1) {
    const line = like === undefined ? OPEN_CELL.repeat(rows[0].length) : rows[like];
    return rows.toSpliced(at, removed, ...Array<string>(added).fill(line));
  }
  return rows.map((row) => row.slice(0, at) + (row[like ?? -1] ?? OPEN_CELL).repeat(added) + row.slice(at + removed));
}

/**
 * Adds columns or rows before the one `at`, or removes some from there on if `count` is negative. Everything keeps
 * its cell. Things in a removed line go with it, and any other place there moves to the line `like`.
 */
export function spliceLines(
  editable: EditableRoom,
  axis: Axis,
  at: number,
  count: number,
  like: number = at,
): EditableRoom {
  const length = sizeOf(editable)[axis] + count;
  if (count === 0 || (count < 0 ? length < SMALLEST : length > LIMITS.roomSide)) return editable;
  const isRemoved = (along: number): boolean => Math.round(along) >= at && Math.round(along) < at - count;
  const moved = (along: number): number =>
    isRemoved(along) ? Math.max(0, Math.min(length - 1, like)) : Math.round(along) < at ? along : along + count;
  const follow = ([column, row]: Place): Place => (axis === 0 ? [moved(column), row] : [column, moved(row)]);

  const lost = editable.things.flatMap(({ written }, index) => (isRemoved(written.at[axis]) ? [index] : []));
  const resized: EditableRoom = {
    ...withGrids(editable, allGrids(editable), (rows, grid) =>
      spliced(rows, axis, at, count, grid === 'terrain' ? like : undefined),
    ),
    things: withoutThings(editable, lost).things.map(({ written, from }) => ({
      from,
      written: withPlacesMoved(written, follow),
    })),
    start: editable.start && follow(editable.start),
    otherPlaces: editable.otherPlaces.map((other) => ({ ...other, at: follow(other.at) })),
    selection: null,
    follow: (place) => follow(editable.follow?.(place) ?? place),
  };
  const doors = new Set([...editable.doors, ...(Object.keys(editable.doorAt) as Side[])]);
  return [...doors]
    .filter((side) => axisOf(side) === axis)
    .reduce((soFar, side) => withDoorAt(soFar, side, moved(doorPlace(editable, side)[axis])), resized);
}

/** Moves an edge outwards by some cells. The outermost line goes with it, so that a walled room stays walled. */
export function moveEdge(editable: EditableRoom, side: Side, wanted: number): EditableRoom {
  const axis = axisOf(side) === 0 ? 1 : 0;
  const length = sizeOf(editable)[axis];
  const count = Math.max(Math.min(0, SMALLEST - length), Math.min(LIMITS.roomSide - length, wanted));
  if (side === 'east' || side === 'south') {
    const at = length - 1 + Math.min(0, count);
    return spliceLines(editable, axis, at, count, Math.max(0, at - 1));
  }
  const [across, down] = editable.shifted ?? [0, 0];
  const shifted: Place = axis === 0 ? [across + count, down] : [across, down + count];
  return { ...spliceLines(editable, axis, Math.min(1, length - 1), count), shifted };
}
