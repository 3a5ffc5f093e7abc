/** What can be dragged round the outside of a room with any tool: its edges and its doors. */
import { OUTWARD } from '../../../../engine/sim/index.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { SIDES, type Side } from '../../../../schemas/vocabulary.ts';
import { cellOf, cellDistance, inArea, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { axisOf, doorPlace, sizeOf, withDoor, withDoorAt } from '../door-edits.ts';
import type { EditableRoom } from '../editable-room.ts';
import { moveEdge } from './resize-room.ts';
import type { ToolPress, Stroke } from './tool-types.ts';

type Pointing = Pick<ToolPress, 'editable' | 'at' | 'grip'>;
/** A corner is two edges. */
export type FramePart = { door: Side } | { edges: Side[] };

export function doorKnob(editable: EditableRoom, side: Side, grip: number): Place {
  const [column, row] = doorPlace(editable, side);
  const out = 0.5 + 1.5 * grip;
  return [column + OUTWARD[side].x * out, row + OUTWARD[side].y * out];
}

export function framePartAt({ editable, at, grip }: Pointing): FramePart | undefined {
  if (inArea(wholeArea(editable.terrain), at)) return undefined;
  const door = !editable.cutsDoors
    ? undefined
    : SIDES.find((side) => cellDistance(doorKnob(editable, side, grip), at) <= grip * 1.2);
  if (door) return { door };
  const [width, height] = sizeOf(editable);
  const beyond = { north: -0.5 - at[1], east: at[0] - width + 0.5, south: at[1] - height + 0.5, west: -0.5 - at[0] };
  if (SIDES.some((side) => beyond[side] > 1.5 * grip)) return undefined;
  return { edges: SIDES.filter((side) => beyond[side] >= 0) };
}

/** A click allows or forbids the door, and a drag moves it. */
function draggingDoor({ editable, at, grip }: ToolPress, side: Side): Stroke {
  let dragged = false;
  return {
    label: `Change the ${side} door`,
    move(to) {
      dragged ||= cellDistance(to, at) > grip / 2;
      return dragged
        ? withDoorAt(withDoor(editable, side, true), side, cellOf(to)[axisOf(side)])
        : withDoor(editable, side, !editable.doors.includes(side));
    },
  };
}

export function grabFrame(press: ToolPress): Stroke | null {
  const part = framePartAt(press);
  if (!part) return null;
  if ('door' in part) return draggingDoor(press, part.door);
  const { editable, at } = press;
  return {
    label: 'Resize the room',
    resizes: true,
    move(to) {
      const [across, down] = cellOf([to[0] - at[0], to[1] - at[1]]);
      const outwards = (side: Side): number => across * OUTWARD[side].x + down * OUTWARD[side].y;
      return part.edges.reduce((soFar, side) => moveEdge(soFar, side, outwards(side)), editable);
    },
  };
}
