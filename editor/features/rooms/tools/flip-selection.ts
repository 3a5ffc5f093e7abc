import { OPPOSITE } from '../../../../engine/sim/index.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { SIDES, type Side } from '../../../../schemas/vocabulary.ts';
import { keptIn, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { axisOf, doorPlace, withDoorAt, type Axis } from '../door-edits.ts';
import { cellsInArea, editableGrids, withBlock, withGrids } from '../terrain-and-layer-grids.ts';
import { sameJson, type Rows, type EditableRoom, type WrittenThing } from '../editable-room.ts';
import { withPlacesMoved, selectedArea } from './selection-edits.ts';

function flippedRows(rows: Rows, axis: Axis): Rows {
  return axis === 0 ? rows.map((row) => Array.from(row).reverse().join('')) : rows.toReversed();
}

/** The thing facing the other way along an axis. */
function turned(written: WrittenThing, axis: Axis): WrittenThing {
  const { facingDeg = 0 } = written;
  if (typeof facingDeg !== 'number') return written;
  const heading = ((((axis === 0 ? 180 : 0) - facingDeg) % 360) + 360) % 360;
  return heading === facingDeg ? written : { ...written, facingDeg: heading || undefined };
}

/** What belongs to the room as a whole follows only when all of it is flipped. */
function withLandmarks(editable: EditableRoom, axis: Axis, flip: (place: Place) => Place): EditableRoom {
  const across = (side: Side): Side => (axisOf(side) === axis ? side : OPPOSITE[side]);
  const bare: EditableRoom = {
    ...editable,
    start: editable.start && flip(editable.start),
    otherPlaces: editable.otherPlaces.map((other) => ({ ...other, at: flip(other.at) })),
    doors: SIDES.filter((side) => editable.doors.includes(across(side))),
    doorAt: {},
  };
  return bare.doors.reduce(
    (soFar, side) => withDoorAt(soFar, side, flip(doorPlace(editable, across(side)))[axisOf(side)]),
    bare,
  );
}

/** Flips the selection where it is: its cells, and its things with their paths and the way that they face. */
export function flipSelection(editable: EditableRoom, axis: Axis): EditableRoom {
  const box = selectedArea(editable);
  if (!box || !editable.selection) return editable;
  const { area, things: chosen } = editable.selection;
  const room = wholeArea(editable.terrain);
  const flip = ([column, row]: Place): Place =>
    axis === 0 ? [2 * box.column + box.width - 1 - column, row] : [column, 2 * box.row + box.height - 1 - row];
  const things = [...editable.things];
  for (const index of chosen)
    things[index] = {
      ...things[index],
      written: turned(
        withPlacesMoved(things[index].written, (at) => keptIn(room, flip(at))),
        axis,
      ),
    };
  if (!area) return { ...editable, things };
  const flipped = withGrids({ ...editable, things }, editableGrids(editable), (rows) =>
    withBlock(rows, area, flippedRows(cellsInArea(rows, area), axis)),
  );
  return sameJson(area, room) && !editable.protectedPlanes.includes('terrain')
    ? withLandmarks(flipped, axis, flip)
    : flipped;
}
