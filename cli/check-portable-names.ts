import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../engine/content/load.ts';
import { isStray } from '../engine/content/classify-file-paths.ts';
import { unportableNames } from '../engine/content/portable-names.ts';

/** Every file under a folder, but for hidden and backup ones. Links are not followed. */
function pathsUnder(root: string, folder: string): string[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder + entry.name + (entry.isDirectory() ? '/' : '');
      return isStray(path) ? [] : entry.isDirectory() ? pathsUnder(root, path) : [path];
    });
  } catch {
    // The loader reports a folder of content that can't be read, and no other matters.
    return [];
  }
}

/** One bad name stops a whole checkout, so maps, notes and other files that are not content count too. */
export function unportableFiles(root: string, known: readonly Problem[]): Problem[] {
  const reported = new Set(known.filter(({ pointer }) => pointer === '').map(({ file }) => file));
  const messages = new Set(known.map(({ message }) => message));
  return unportableNames(pathsUnder(root, '').filter((path) => !reported.has(path))).filter(
    ({ message }) => message.includes('this file') || !messages.has(message),
  );
}
