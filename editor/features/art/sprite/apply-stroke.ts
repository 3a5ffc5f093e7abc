/** A stroke is kept as points, and laid on the frame as that is when the stroke ends. Outside changes therefore keep it. */
import type { Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { areaBetween, clampTo, inArea } from '../../../base/controls/cell-geometry.ts';
import type { Editor, FieldChange } from '../../../base/store/create-editor.ts';
import { whyOutdated } from '../../../base/store/why-file-is-outdated.ts';
import { followName } from '../find-renamed-entry.ts';
import { newColours, paletteOf } from './sprite-palette.ts';
import type { OpenSprite } from './frame-and-animation-edits.ts';
import { moved, painted, pixelsOf, rowsOf, type Pixels } from './pixel-operations.ts';
import { PIXEL_TOOLS, type PixelToolName } from './pixel-tool-list.ts';

export interface PixelStroke {
  /** The sprite as it was when the stroke began. */
  open: OpenSprite;
  frame: string;
  tool: PixelToolName;
  colour: string;
  mirror: boolean;
  selection: Area | null;
  points: Place[];
}

/** What the frame and the selection would be if the stroke ended now. */
export function outcomeOf(
  { tool, colour, mirror, selection, points }: PixelStroke,
  pixels: Pixels,
): [Pixels, Area | null] {
  const [first, last] = [points[0], points[points.length - 1]];
  const whole = { column: 0, row: 0, width: pixels[0].length, height: pixels.length };
  if (tool !== 'select') {
    const covered = PIXEL_TOOLS[tool].covers?.(points, pixels) ?? [];
    const twins = mirror ? covered.map(([x, y]): Place => [whole.width - 1 - x, y]) : [];
    return [painted(pixels, [...covered, ...twins], () => colour), null];
  }
  if (!selection || !inArea(selection, first))
    return [pixels, points.length > 1 ? areaBetween(clampTo(whole, first), clampTo(whole, last)) : null];
  const by: Place = [last[0] - first[0], last[1] - first[1]];
  return [moved(pixels, selection, by), { ...selection, column: selection.column + by[0], row: selection.row + by[1] }];
}

/** Says whether the sprite could be edited. A frame or a colour that has gone meanwhile is put back. */
function write(editor: Editor, stroke: PixelStroke): boolean {
  const { id, file, sprite: original } = stroke.open;
  const state = editor.store.getState();
  const sprite = state.game?.sprites.get(id);
  if (!sprite || !state.texts.has(file) || whyOutdated(state, file)) return false;
  const frame = followName(stroke.frame, original.frames, sprite.frames) ?? stroke.frame;
  const current = Object.hasOwn(sprite.frames, frame) ? sprite.frames[frame] : undefined;
  const before = Array.isArray(current) ? current : (original.frames[stroke.frame] as string[]);
  const rows = rowsOf(outcomeOf(stroke, pixelsOf(before))[0]);
  if (JSON.stringify(rows) === JSON.stringify(before)) return true;
  const used = new Set(rows.join(''));
  const kept = Object.entries(paletteOf(original)).filter(([character]) => used.has(character));
  const colours = newColours(sprite, { ...paletteOf(sprite), ...Object.fromEntries(kept) });
  const fields: FieldChange[] = [...colours, [['frames', frame], rows]];
  editor.set(stroke.tool === 'select' ? 'Move pixels' : PIXEL_TOOLS[stroke.tool].title, file, fields);
  if (before !== current) editor.notify(`“${frame}” was removed as you drew, and is back with your stroke.`);
  return true;
}

/** If the sprite has an error or is missing, the stroke waits until it can be drawn. */
export function finishStroke(editor: Editor, stroke: PixelStroke): void {
  if (write(editor, stroke)) return;
  editor.notify(`${stroke.open.file} changed as you drew. Your stroke is added as soon as it has no error.`);
  let isWritten = false;
  const stop = editor.store.subscribe((now, before) => {
    if (now.texts === before.texts) return;
    // Not in the midst of the change that fixed the file.
    queueMicrotask(() => {
      isWritten ||= write(editor, stroke);
      if (isWritten) stop();
    });
  });
}
