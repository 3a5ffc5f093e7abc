import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAME_FILE } from '../../engine/content/classify-file-paths.ts';

/** The command runs as dist/cli.js. */
export const PACKAGE_ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');

const CONTENT = join(PACKAGE_ROOT, 'content');

/** The folder of each game that a new one can start from, by id: the starters, then the games that ship. */
export function listStarters(): Map<string, string> {
  const gamesIn = (parent: string): [string, string][] =>
    readdirSync(parent)
      .map((id): [string, string] => [id, join(parent, id)])
      .filter(([, folder]) => existsSync(join(folder, GAME_FILE)));
  return new Map([...gamesIn(join(CONTENT, 'starters')), ...gamesIn(CONTENT)]);
}
