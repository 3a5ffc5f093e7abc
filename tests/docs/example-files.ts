import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../support/game-folder.ts';

/** The blocks of a page of the manual that name a file in their first line, by that name. */
export function exampleFilesIn(page: string): Record<string, string> {
  const text = readFileSync(join(CHECKOUT, 'docs', page), 'utf8');
  return Object.fromEntries(
    [...text.matchAll(/^```jsonc\n\/\/ (\S+)\n([^`]+)```/gm)].map(([, path, file]) => [path, file]),
  );
}
