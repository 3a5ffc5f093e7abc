import { bareRoom } from '../../engine/game/bare-room.ts';
import { tilesetOf, type Game } from '../../engine/game/game.ts';
import type { Room } from '../../schemas/room.ts';
import type { Tileset } from '../../schemas/tileset.ts';
import { pick } from '../preview/session.ts';
import { fileOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import { inheritedField } from '../store/written.ts';
import { followOpenRoom } from './follow-changes.ts';
import { usePainting } from './painting.ts';
import { filesAfter } from './sketch-files.ts';
import { writtenSketch } from './sketch-text.ts';
import { isFree, type Selection, type Sketch } from './sketch.ts';

const UNLOADED = bareRoom(['.']);

followOpenRoom(editor.store);

/** The room as the tools find it: with what is selected, and what is out of their reach. */
export function currentSketch(file: string): Sketch | null {
  const written = writtenSketch(editor.store.getState(), file);
  const { file: painted, selection, hidden, locked, wave } = usePainting.getState();
  if (!written || painted !== file) return written;
  const sketch = { ...written, spared: [...hidden, ...locked], wave };
  if (!selection) return sketch;
  const things = selection.things.filter(
    (index) => index in sketch.things && isFree(sketch, sketch.things[index].written),
  );
  return { ...sketch, selection: selection.area || things.length > 0 ? { ...selection, things } : null };
}

/** The inspector shows one thing, so selecting in the room lets go of the thing picked in the preview. */
export function setSelection(selection: Selection | null): void {
  usePainting.setState({ selection });
  if (selection) pick(null);
}

/** Writes a sketch that was made from the current one, as one step. */
export function keepSketch(file: string, label: string, sketch: Sketch, merge?: string): void {
  const state = editor.store.getState();
  const before = writtenSketch(state, file);
  const changes = before && filesAfter(state, file, before, sketch);
  if (changes && changes.size > 0) editor.edit(label, changes, merge);
  if (usePainting.getState().file === file) setSelection(sketch.selection);
}

export function changeSketch(file: string, label: string, change: (sketch: Sketch) => Sketch): void {
  const sketch = currentSketch(file);
  if (sketch) keepSketch(file, label, change(sketch));
}

/** What a sketch doesn't hold: the rest of the room as last loaded, and its tileset. */
export function settingOf(game: Game, id: string): { room: Room; tileset: Tileset } {
  const loaded = game.rooms.get(id);
  if (loaded) return { room: loaded, tileset: tilesetOf(game, loaded) };
  const named = inheritedField(editor.store.getState().texts, fileOf({ kind: 'rooms', id }), 'tileset');
  const room = { ...UNLOADED, id, tileset: typeof named === 'string' ? named : undefined };
  return { room, tileset: tilesetOf(game, room) };
}
