import { editor } from '../../../base/store/editor-instance.ts';
import { previewPlayer } from '../../preview/start-and-control-preview.ts';
import { sizeOf } from '../door-edits.ts';
import { wholeLayer, type EditableRoom } from '../editable-room.ts';
import type { ActiveStroke } from '../tools/active-stroke.ts';

let shown: EditableRoom | undefined;

/** The room as a stroke has painted it so far. A room of another size, or with an error, waits for the stroke's end. */
function paintedBy({ press, editable }: ActiveStroke): EditableRoom | undefined {
  const before = press.editable;
  if (editor.store.getState().broken || String(sizeOf(editable)) !== String(sizeOf(before))) return undefined;
  return editable.terrain !== before.terrain || editable.layers !== before.layers ? editable : undefined;
}

/** Has the preview's next frame show the cells of a stroke that is under way, or of none. */
export function showStrokeInPreview(id: string, drawing: ActiveStroke | null): void {
  const room = drawing ? paintedBy(drawing) : undefined;
  if (room === shown) return;
  shown = room;
  previewPlayer()?.showPainting(
    room ? { room: id, terrain: [...room.terrain], layers: room.layers.map(wholeLayer) } : null,
  );
}
