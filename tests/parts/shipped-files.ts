import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { CHECKOUT } from '../support/game-folder.ts';

/** Every file under a folder of the checkout, by its path in that folder. */
export function filesIn(folder: string) {
  const root = join(CHECKOUT, folder);
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map<string, Uint8Array | string>(
    paths.map((path) => [relative(root, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}
