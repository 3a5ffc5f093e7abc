import { tilesetOf, type Game } from '../../engine/game/game.ts';
import type { Room } from '../../schemas/room.ts';
import type { Tileset } from '../../schemas/tileset.ts';
import { fileOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import type { EditorState } from '../store/state.ts';
import { inheritedField } from '../store/written.ts';
import { readSketch, sketchChanges, type Sketch } from './sketch.ts';

const UNLOADED: Room = {
  role: 'fight',
  pools: [],
  weight: 1,
  difficulty: 1,
  mirrors: false,
  doors: [],
  doorAt: {},
  terrain: ['.'],
  layers: [],
  things: [],
  vars: {},
  rules: {},
};

let latest: { file: string; texts: EditorState['texts']; sketch: Sketch | null } | undefined;

/** The room as its document has it now, without the selection. Null while it cannot be read as a room. */
export function writtenSketch({ texts }: EditorState, file: string): Sketch | null {
  if (latest?.file !== file || latest.texts !== texts) latest = { file, texts, sketch: readSketch(texts, file) };
  return latest.sketch;
}

export function currentSketch(file: string): Sketch | null {
  const state = editor.store.getState();
  const sketch = writtenSketch(state, file);
  const { selection } = state;
  // An undo or an outside change may have removed what was selected.
  return sketch && selection?.things.every((index) => index < sketch.things.length) ? { ...sketch, selection } : sketch;
}

/** Writes a sketch that was made from the current one, as one step. */
export function keepSketch(file: string, label: string, sketch: Sketch, merge?: string): void {
  const state = editor.store.getState();
  const before = writtenSketch(state, file);
  if (before) editor.set(label, file, sketchChanges(state.texts.get(file) ?? '', before, sketch), merge);
  editor.store.setState({ selection: sketch.selection });
}

/** What a sketch doesn't hold: the rest of the room as last loaded, and its tileset. */
export function settingOf(game: Game, id: string): { room: Room; tileset: Tileset } {
  const loaded = game.rooms.get(id);
  if (loaded) return { room: loaded, tileset: tilesetOf(game, loaded) };
  const named = inheritedField(editor.store.getState().texts, fileOf({ kind: 'rooms', id }), 'tileset');
  const room = { ...UNLOADED, id, tileset: typeof named === 'string' ? named : undefined };
  return { room, tileset: tilesetOf(game, room) };
}
