import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { foldedPath, type ListFolder, type ReadFile } from '../../engine/import/read/source-file-reader.ts';
import { IMPORT_LIMITS, ImportRefusal, tooLarge } from '../../engine/import/limits-and-refusal.ts';
import { causeOf, codeOf } from '../command-outcome-and-errors.ts';

/** A path from another computer may be no path at all on this one. */
const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'EINVAL', 'ERR_INVALID_ARG_VALUE']);

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A map made on Windows or a Mac may spell a name in another case, or its accents in another way, than this disk does. */
function spelledOnDisk(path: string): string {
  const [parent, name] = [dirname(path), basename(path)];
  if (parent === path || existsSync(path)) return path;
  const folder = spelledOnDisk(parent);
  const alike = namesIn(folder).filter((other) => foldedPath(other) === foldedPath(name));
  return join(folder, alike.includes(name) ? name : (alike.sort().at(0) ?? name));
}

/** Reads files by their paths from a folder. A file's size is checked before it is read. */
export function filesFrom(folder: string): ReadFile {
  return (path) => {
    try {
      const found = spelledOnDisk(resolve(folder, path));
      const stats = statSync(found);
      // Reading a pipe or a device might never end.
      if (!stats.isFile()) return undefined;
      if (stats.size > IMPORT_LIMITS.fileBytes) throw tooLarge(path);
      return readFileSync(found);
    } catch (error) {
      if (error instanceof ImportRefusal) throw error;
      // A path of thousands of folders overflows the stack.
      if (error instanceof RangeError || ABSENT.has(codeOf(error))) return undefined;
      throw new ImportRefusal(path, `this can't be read: ${causeOf(error)}.`);
    }
  };
}

/** Lists folders by their paths from a folder. */
export function foldersFrom(folder: string): ListFolder {
  return (path) => namesIn(resolve(folder, path));
}
