/** What a game is called: its folder's name, its title, and its line in a list of games. */
import { isStray } from '../content/classify-file-paths.ts';
import { readValue } from '../content/edit-json-text.ts';
import { valueAt } from '../content/json-paths.ts';
import { decodeText } from '../content/text-encoding.ts';

export interface GameSummary {
  id: string;
  /** Of its folder. */
  name: string;
  title: string;
  view: 'top-down' | 'side';
}

const LONGEST_NAME = 60;
/** A name that is one folder, and that every system can hold. */
const FOLDER_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/iu;

export function whyNotAGameName(name: string): string | undefined {
  if (FOLDER_NAME.test(name) && !isStray(`${name}/`)) return undefined;
  return `"${name}" can't be a folder's name. Use up to ${LONGEST_NAME} letters, digits, - and _.`;
}

/** Empty if the title has no letter or digit. A long title is cut to what a folder's name may have. */
export function folderNameOf(title: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return Array.from(words?.join('-') ?? '')
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/-$/, '');
}

/** What sort of game a starter is, where its title doesn't say: "adventure" for The Stolen Bell. */
export function genreOf({ id, title }: GameSummary): string | undefined {
  return folderNameOf(title).startsWith(id) ? undefined : id.replaceAll('-', ' ');
}

/** `settings` is its game.json. A game whose settings can't be read is still listed, and says what is wrong when opened. */
export function summaryOf(id: string, name: string, settings: Uint8Array | null | undefined): GameSummary {
  const value = settings && readValue(decodeText(settings));
  const written = valueAt(value, ['title']);
  const title: unknown = written && typeof written === 'object' ? Object.values(written)[0] : written;
  const view = valueAt(value, ['view']) === 'side' ? 'side' : 'top-down';
  return { id, name, title: typeof title === 'string' ? title : name, view };
}
