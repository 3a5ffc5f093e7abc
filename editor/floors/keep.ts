import { readValue, setValue } from '../../engine/content/edit.ts';
import { valueAt, type JsonObject } from '../../engine/content/json.ts';
import { poolOf } from '../../engine/sim/floors/generate.ts';
import { createDefinition } from '../refactor/commands.ts';
import { emptyRoom } from '../rooms/new-room.ts';
import { editor } from '../store/editor.ts';
import type { FileChange, Files } from './changes.ts';

/** Makes changes to any number of files as one step, or none of them. */
export function keep(label: string, changesOf: (files: Files) => FileChange[], merge?: string): void {
  const { game, texts } = editor.store.getState();
  const edited = new Map<string, string>();
  for (const [file, [path, value]] of game ? changesOf({ game, texts }) : []) {
    const text = edited.get(file) ?? texts.get(file) ?? '';
    const written = readValue(text);
    if (written === undefined) return editor.notify(`${file} is missing or is not valid JSON. Mend it first.`);
    // An empty list needs saying only to replace a parent's. No doors is not the default.
    const needless =
      Array.isArray(value) && value.length === 0 && path[0] !== 'doors' && !valueAt(written, ['extends']);
    edited.set(file, setValue(text, path, needless ? undefined : value));
  }
  editor.edit(label, edited, merge);
}

/** Makes an empty room as large as the floor's others, and returns its id. It takes the floor's tileset. */
export function createRoomFor(floor: string, fields: JsonObject): string | undefined {
  const { game } = editor.store.getState();
  if (!game) return undefined;
  const like = game.rooms.get(game.floors.get(floor)?.rooms[0]?.room ?? '') ?? poolOf(game, floor).at(0);
  return createDefinition('rooms', `${floor}Room`, { tileset: like?.tileset, ...fields, ...emptyRoom(game, like) });
}
