import { setValue } from '../content/edit-json-text.ts';
import { decodeText, encodeLike } from '../content/text-encoding.ts';
import { GAME_FILE } from '../content/classify-file-paths.ts';
import { randomId } from './random-id.ts';

function titleOf(name: string): string {
  return name.replaceAll(/[-_]+/g, ' ').replaceAll(/(^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

/** The content of a new game: a starter's, with a title and a storage key of its own. `name` is its folder's. */
export function gameFromStarter(
  starter: ReadonlyMap<string, Uint8Array>,
  name: string,
  title: string = titleOf(name),
): Map<string, Uint8Array> {
  const original = starter.get(GAME_FILE)!;
  // Exports opened from one disk, or served by one site, share their storage.
  const storageKey = `${name}-${randomId(8)}`;
  const settings = setValue(setValue(decodeText(original), ['title'], title), ['storageKey'], storageKey);
  return new Map([...starter, [GAME_FILE, encodeLike(original, settings)]]);
}
