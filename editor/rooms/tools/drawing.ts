/** A stroke under way. It remembers the pointer's path, so that it can be made again on another version of the room. */
import type { Place } from '../../../schemas/fields.ts';
import { sizeOf } from '../doors.ts';
import { followBrush, followSelection, matchSketches } from '../follow-changes.ts';
import { same, type Sketch } from '../sketch.ts';
import { selectArea } from './arrange.ts';
import { thingAt, type Press, type Stroke, type Tool } from './tool.ts';

export interface Drawing {
  tool: Tool;
  press: Press;
  stroke: Stroke;
  moves: [to: Place, fine: boolean][];
  /** The room as the stroke would leave it. */
  sketch: Sketch;
}

export function startDrawing(tool: Tool, press: Press): Drawing | null {
  const stroke = tool(press);
  if (!stroke) return null;
  const drawing: Drawing = { tool, press, stroke, moves: [], sketch: press.sketch };
  if (!stroke.refused) continueDrawing(drawing, press.at, press.shift);
  return drawing;
}

export function continueDrawing(drawing: Drawing, to: Place, fine: boolean): void {
  drawing.moves.push([to, fine]);
  drawing.sketch = drawing.stroke.move(to, fine);
}

/** The same stroke on the room as it is now. Null if what the stroke works on is gone. */
export function redrawOn({ tool, press, stroke, moves }: Drawing, room: Sketch): Drawing | null {
  const before = press.sketch;
  const matches = matchSketches(before, room);
  const { area } = before.selection ?? {};
  const selection =
    followSelection(before.selection, before, room, matches) ??
    (area && same(sizeOf(before), sizeOf(room)) ? selectArea(room, area).selection : null);
  const again = startDrawing(tool, {
    ...press,
    sketch: { ...room, selection },
    brush: followBrush(press.brush, matches),
    thing: matches.things[press.thing ?? thingAt(press.game, before, press.at)] ?? -1,
  });
  if (!again || again.stroke.refused || again.stroke.label !== stroke.label) return null;
  for (const [to, fine] of moves.slice(1)) continueDrawing(again, to, fine);
  return again;
}
