import { withPlacesMoved } from '../../../engine/content/shift-room-coordinates.ts';
import { setValue } from '../../../engine/content/edit-json-text.ts';
import type { Changes, EditorState } from '../../base/store/editor-state.ts';
import { writtenIn } from '../../base/field-tree/field-node.ts';
import { roomFieldChanges } from './editable-room-json.ts';
import type { EditableRoom } from './editable-room.ts';

/** Every file that changes when a room goes from one editable room to another. */
export function filesAfter(
  { texts, game }: EditorState,
  file: string,
  before: EditableRoom,
  after: EditableRoom,
): Changes {
  const text = texts.get(file) ?? '';
  const fields = roomFieldChanges(text, before, after);
  if (fields.length === 0) return new Map();
  return new Map([
    [file, fields.reduce((soFar, [path, value]) => setValue(soFar, path, value), text)],
    ...(game && after.follow
      ? withPlacesMoved({ texts, read: (path) => writtenIn(texts, path) }, game, file, after.follow)
      : []),
  ]);
}
