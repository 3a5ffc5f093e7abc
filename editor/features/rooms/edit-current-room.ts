import { bareRoom } from '../../../engine/game/bare-room.ts';
import { tilesetOf, type Game } from '../../../engine/game/game.ts';
import type { Room } from '../../../schemas/room.ts';
import type { Tileset } from '../../../schemas/tileset.ts';
import { pickLiveThing } from '../preview/start-and-control-preview.ts';
import { fileOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { inheritedField } from '../../base/store/inherited-field.ts';
import { followOpenRoom } from './keep-selection-through-edits.ts';
import { useToolState } from './tool-state.ts';
import { filesAfter } from './files-changed-by-edit.ts';
import { writtenRoom } from './editable-room-json.ts';
import { isEditable, type Selection, type EditableRoom } from './editable-room.ts';

const UNLOADED = bareRoom(['.']);

followOpenRoom(editor.store);

/** The room as the tools find it: with what is selected, and what is out of their reach. */
export function currentRoom(file: string): EditableRoom | null {
  const written = writtenRoom(editor.store.getState(), file);
  const { file: painted, selection, hidden, locked, wave } = useToolState.getState();
  if (!written || painted !== file) return written;
  const editable = { ...written, protectedPlanes: [...hidden, ...locked], wave };
  if (!selection) return editable;
  const things = selection.things.filter(
    (index) => index in editable.things && isEditable(editable, editable.things[index].written),
  );
  return { ...editable, selection: selection.area || things.length > 0 ? { ...selection, things } : null };
}

/** The inspector shows one thing, so selecting in the room lets go of the thing picked in the preview. */
export function setSelection(selection: Selection | null): void {
  useToolState.setState({ selection });
  if (selection) pickLiveThing(null);
}

/** Writes an editable room that was made from the current one, as one step. */
export function commitRoom(file: string, label: string, editable: EditableRoom, merge?: string): void {
  const state = editor.store.getState();
  const before = writtenRoom(state, file);
  const changes = before && filesAfter(state, file, before, editable);
  if (changes && changes.size > 0) editor.edit(label, changes, merge);
  if (useToolState.getState().file === file) setSelection(editable.selection);
}

export function editRoom(file: string, label: string, change: (editable: EditableRoom) => EditableRoom): void {
  const editable = currentRoom(file);
  if (editable) commitRoom(file, label, change(editable));
}

/** What an editable room doesn't hold: the rest of the room as last loaded, and its tileset. */
export function loadedRoomAndTileset(game: Game, id: string): { room: Room; tileset: Tileset } {
  const loaded = game.rooms.get(id);
  if (loaded) return { room: loaded, tileset: tilesetOf(game, loaded) };
  const named = inheritedField(editor.store.getState().texts, fileOf({ kind: 'rooms', id }), 'tileset');
  const room = { ...UNLOADED, id, tileset: typeof named === 'string' ? named : undefined };
  return { room, tileset: tilesetOf(game, room) };
}
