import { bareRoom } from '../../engine/game/bare-room.ts';
import { tilesetOf, type Game } from '../../engine/game/game.ts';
import type { Room } from '../../schemas/room.ts';
import type { Tileset } from '../../schemas/tileset.ts';
import { fileOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import type { EditorState } from '../store/state.ts';
import { inheritedField } from '../store/written.ts';
import { inArea, wholeArea } from './cells.ts';
import { usePainting } from './painting.ts';
import { filesAfter } from './sketch-files.ts';
import { readSketch } from './sketch-text.ts';
import { isFree, type Sketch } from './sketch.ts';

const UNLOADED = bareRoom(['.']);

let latest: { file: string; texts: EditorState['texts']; sketch: Sketch | null } | undefined;
/** The text that the last kept sketch left. */
let keptText: string | undefined;

/** The room as its document has it now, without the selection. Null while it cannot be read as a room. */
export function writtenSketch({ texts, game }: EditorState, file: string): Sketch | null {
  if (latest?.file !== file || latest.texts !== texts)
    latest = { file, texts, sketch: readSketch(texts, file, game?.side) };
  return latest.sketch;
}

/** The room as the tools find it: with what is selected, and what is out of their reach. */
export function currentSketch(file: string): Sketch | null {
  const state = editor.store.getState();
  const written = writtenSketch(state, file);
  if (!written) return null;
  const painting = usePainting.getState();
  const own = painting.file === file;
  const sketch = own ? { ...written, spared: [...painting.hidden, ...painting.locked], wave: painting.wave } : written;
  const { selection } = state;
  // An undo or an outside change may have removed what was selected, or what it lay on.
  if (!selection || selection.things.some((index) => index >= sketch.things.length)) return sketch;
  const { area } = selection;
  if (area && !inArea(wholeArea(sketch.terrain), [area.column + area.width - 1, area.row + area.height - 1]))
    return sketch;
  const things = selection.things.filter((index) => isFree(sketch, sketch.things[index].written));
  const beneath = state.texts.get(file) === keptText ? selection.beneath : undefined;
  return { ...sketch, selection: area || things.length > 0 ? { things, area, beneath } : null };
}

/** Writes a sketch that was made from the current one, as one step. */
export function keepSketch(file: string, label: string, sketch: Sketch, merge?: string): void {
  const state = editor.store.getState();
  const before = writtenSketch(state, file);
  const changes = before && filesAfter(state, file, before, sketch);
  if (changes && changes.size > 0) editor.edit(label, changes, merge);
  keptText = editor.store.getState().texts.get(file);
  editor.store.setState({ selection: sketch.selection });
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
