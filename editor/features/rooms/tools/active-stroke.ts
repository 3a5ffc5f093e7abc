/** A stroke under way. It remembers the pointer's path, so that it can be made again on another version of the room. */
import type { Place } from '../../../../schemas/fields.ts';
import { sizeOf } from '../door-edits.ts';
import { followBrush, followSelection, matchRoomVersions } from '../keep-selection-through-edits.ts';
import { sameJson, type EditableRoom } from '../editable-room.ts';
import { selectArea } from './selection-edits.ts';
import { type ToolPress, type Stroke, type Tool } from './tool-types.ts';
import { thingAt } from './thing-at-pointer.ts';

export interface ActiveStroke {
  tool: Tool;
  press: ToolPress;
  stroke: Stroke;
  moves: [to: Place, fine: boolean][];
  /** The room as the stroke would leave it. */
  editable: EditableRoom;
}

export function startStroke(tool: Tool, press: ToolPress): ActiveStroke | null {
  const stroke = tool(press);
  if (!stroke) return null;
  const drawing: ActiveStroke = { tool, press, stroke, moves: [], editable: press.editable };
  if (!stroke.refused) continueStroke(drawing, press.at, press.shift);
  return drawing;
}

export function continueStroke(drawing: ActiveStroke, to: Place, fine: boolean): void {
  drawing.moves.push([to, fine]);
  drawing.editable = drawing.stroke.move(to, fine);
}

/** The same stroke on the room as it is now. Null if what the stroke works on is gone. */
export function replayStroke({ tool, press, stroke, moves }: ActiveStroke, room: EditableRoom): ActiveStroke | null {
  const before = press.editable;
  const matches = matchRoomVersions(before, room, true);
  const { area } = before.selection ?? {};
  const selection =
    followSelection(before.selection, before, room, matches) ??
    (area && sameJson(sizeOf(before), sizeOf(room)) ? selectArea(room, area).selection : null);
  const again = startStroke(tool, {
    ...press,
    editable: { ...room, selection },
    brush: followBrush(press.brush, matches),
    thing: matches.things[press.thing ?? thingAt(press.game, before, press.at)] ?? -1,
  });
  if (!again || again.stroke.refused || again.stroke.label !== stroke.label) return null;
  for (const [to, fine] of moves.slice(1)) continueStroke(again, to, fine);
  return again;
}
