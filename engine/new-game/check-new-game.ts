import { LIMITS } from '../../schemas/kinds.ts';
import { GAME_FILE, isGamePath } from '../content/classify-file-paths.ts';
import { whyNotAGameName } from './game-names.ts';

/** Why no game can be made of these files under this name. What the files say is for the loader to judge. */
export function whyNotANewGame(name: string, files: ReadonlyMap<string, Uint8Array>): string | undefined {
  if (!files.has(GAME_FILE)) return `A game needs a ${GAME_FILE}.`;
  if (files.size > LIMITS.files) return `The limit is ${LIMITS.files.toLocaleString('en')} files a game.`;
  let total = 0;
  for (const [path, bytes] of files) {
    if (!isGamePath(path)) return `${JSON.stringify(path)} is not a place for a game's file.`;
    if (bytes.length > LIMITS.fileBytes)
      return `${path} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a content file.`;
    total += bytes.length;
  }
  if (total > LIMITS.gameBytes) return `The limit is ${LIMITS.gameBytes / 2 ** 20} MB a game.`;
  return whyNotAGameName(name);
}
