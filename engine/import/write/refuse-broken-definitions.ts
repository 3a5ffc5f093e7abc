/** The errors of a game that would change what an import makes. An import refuses while there are any. */
import { ITEM_KINDS } from '../../../schemas/kinds.ts';
import { entriesOf, own, valueAt } from '../../content/json-paths.ts';
import { quote } from '../../content/message-wording.ts';
import type { Game } from '../../game/game.ts';
import type { ImportDestination } from './pending-file-changes.ts';
import type { EarlierImport } from './find-earlier-import.ts';
import { baseName } from '../read/source-file-reader.ts';

/** An import can't go on until some of the game's files are mended. */
export class BrokenDefinition extends Error {
  readonly file: string;

  constructor(file: string, consequence: string) {
    super(`${file} has errors, so ${consequence}. Mend it, and import again.`);
    this.file = file;
  }
}

/** An actor or an item that the game lacks because of its errors. */
export interface Unloaded {
  id: string;
  path: string;
  /** What an object might call it. */
  names: string[];
}

export function unloadedIn(destination: ImportDestination, { content }: Game): Unloaded[] {
  return (['enemies', 'props', 'heroes', ...ITEM_KINDS] as const).flatMap((kind) =>
    [...destination.pathsOf(kind)].flatMap(([id, path]) => {
      if (Object.hasOwn(content[kind], id)) return [];
      const value = destination.value(path);
      const name = own(value, 'name');
      const written = [name, ...entriesOf(name).map(([, text]) => text)].filter((text) => typeof text === 'string');
      // If the file is not even JSON, any text on the line of its name may be that.
      const line = /"name"\s*:\s*("[^"\n]*"|\{[^}]*)/.exec(destination.text(path))?.[1] ?? '';
      const names = value === undefined ? Array.from(line.matchAll(/"([^"\n]*)"/g), ([, text]) => text) : written;
      return { id, path, names };
    }),
  );
}

/** A file that can't be read may hold corrections, or be the room that this map made before. */
export function checkImportedFiles(destination: ImportDestination, from: string): void {
  const name = JSON.stringify(baseName(from).normalize('NFC')).slice(1, -1);
  for (const kind of ['tilesets', 'rooms'] as const)
    for (const path of destination.pathsOf(kind).values()) {
      const text = destination.text(path);
      if (!text.includes('"imported"') || (kind === 'rooms' && !text.normalize('NFC').includes(name))) continue;
      if (destination.value(path) !== undefined) continue;
      const lost = kind === 'rooms' ? 'this map could not update it' : "the corrections in it can't be read";
      throw new BrokenDefinition(path, lost);
    }
}

/** A merge reads the earlier rooms and their sprites as the game loads them. */
export function checkEarlierRooms(destination: ImportDestination, game: Game, { rooms }: EarlierImport): void {
  for (const { id, path, value } of rooms) {
    const sprite = String(valueAt(value, ['imported', 'sprite'])).normalize('NFC');
    const spritePath = destination.pathsOf('sprites').get(sprite);
    const broken = spritePath && !game.sprites.has(sprite) ? spritePath : game.rooms.has(id) ? undefined : path;
    if (broken) throw new BrokenDefinition(broken, `the changes to the room ${quote(id)} can't be merged`);
  }
}
