import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ReadFile } from '../../engine/import/reader.ts';
import { IMPORT_LIMITS, ImportRefusal, tooLarge } from '../../engine/import/refusal.ts';
import { causeOf, codeOf } from '../outcome.ts';

/** A path from another computer may be no path at all on this one. */
const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'EINVAL', 'ERR_INVALID_ARG_VALUE']);

/** Reads files by their paths from a folder. A file's size is checked before it is read. */
export function filesFrom(folder: string): ReadFile {
  return (path) => {
    // Macs and other systems spell an accent in a file's name differently.
    for (const spelling of new Set([path, path.normalize('NFC'), path.normalize('NFD')])) {
      try {
        const stats = statSync(resolve(folder, spelling));
        // Reading a pipe or a device might never end.
        if (!stats.isFile()) return undefined;
        if (stats.size > IMPORT_LIMITS.fileBytes) throw tooLarge(path);
        return readFileSync(resolve(folder, spelling));
      } catch (error) {
        if (error instanceof ImportRefusal) throw error;
        if (!ABSENT.has(codeOf(error))) throw new ImportRefusal(path, `this can't be read: ${causeOf(error)}.`);
      }
    }
    return undefined;
  };
}
