import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DESIGN_FILE, kindAt } from '../../engine/content/classify-file-paths.ts';
import { readDesign } from '../../engine/content/design-document/compare-with-game.ts';
import { followChanges } from '../../engine/content/design-document/follow-changes.ts';
import { encodeLike } from '../../engine/content/text-encoding.ts';
import { readGameFiles } from '../read-game-folder.ts';
import type { Rewrite } from './transaction.ts';

/** What must change in the game's design document along with these files. */
export function designRewrites(root: string, rewrites: readonly Rewrite[]): Rewrite[] {
  const paths = rewrites.map(({ path }) => path);
  if (paths.includes(DESIGN_FILE) || !paths.some(kindAt) || !existsSync(join(root, DESIGN_FILE))) return [];
  const { files } = readGameFiles(root);
  const before = files.get(DESIGN_FILE);
  const { text, problem } = readDesign(before ?? '');
  if (!before || problem) return [];
  const followed = followChanges(text, files, new Map(rewrites.map(({ path, after }) => [path, after])));
  return followed === text ? [] : [{ path: DESIGN_FILE, before, after: encodeLike(before, followed) }];
}
