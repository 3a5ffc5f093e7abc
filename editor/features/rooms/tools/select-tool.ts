import type { Place } from '../../../../schemas/fields.ts';
import {
  areaBetween,
  cellOf,
  clampTo,
  cellDistance,
  inArea,
  samePlace,
  wholeArea,
} from '../../../base/controls/cell-geometry.ts';
import type { Selection } from '../editable-room.ts';
import { moveSelection, selectArea } from './selection-edits.ts';
import { grabHandle, snapped } from './path-and-link-handles.ts';
import { type ToolPress, type Stroke } from './tool-types.ts';
import { thingAt } from './thing-at-pointer.ts';

function moving({ editable, at }: ToolPress, selection: Selection): Stroke {
  return {
    label: 'Move',
    move(to, fine) {
      const by: Place = snapped([to[0] - at[0], to[1] - at[1]], fine && !selection.area);
      return samePlace(by, [0, 0]) ? { ...editable, selection } : moveSelection({ ...editable, selection }, by);
    },
  };
}

function movingStart({ editable, start }: ToolPress): Stroke {
  return {
    label: "Move the hero's start",
    move(to) {
      const cell = clampTo(wholeArea(editable.terrain), to);
      return { ...editable, start: samePlace(cell, cellOf(start)) ? editable.start : cell, selection: null };
    },
  };
}

function enclosing({ editable, at }: ToolPress): Stroke {
  const room = wholeArea(editable.terrain);
  return {
    label: 'Select',
    move(to) {
      if (samePlace(cellOf(at), cellOf(to))) return { ...editable, selection: null };
      const area = areaBetween(clampTo(room, at), clampTo(room, to));
      return selectArea(editable, area);
    },
  };
}

export function selectTool(press: ToolPress): Stroke {
  const { game, editable, at } = press;
  const { selection } = editable;
  const handle = grabHandle(press);
  if (handle) return handle;
  if (selection?.area && inArea(selection.area, at)) return moving(press, selection);
  const thing = press.thing ?? thingAt(game, editable, at);
  if (thing < 0) return cellDistance(at, press.start) < 0.7 ? movingStart(press) : enclosing(press);
  if (selection?.things.includes(thing) && !selection.area) return moving(press, selection);
  return moving(press, { things: [...((press.shift && selection?.things) || []), thing] });
}
