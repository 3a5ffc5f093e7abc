/** The one way to follow `extends`, for the loader and for whatever reads files as they are written. */
import { own } from './json-paths.ts';
import { definitionAt, pathOf } from './classify-file-paths.ts';

/** The id that a definition extends, with its accents composed like every other id. */
export function parentIdOf(written: unknown): string | undefined {
  const id = own(written, 'extends');
  return typeof id === 'string' ? id.normalize('NFC') : undefined;
}

/** `first`, then its parent, and so on up, to at most `most` in all. A circle ends before its first repeat. */
export function withAncestors<T>(first: T, parentOf: (child: T) => T | undefined, most = Infinity): T[] {
  const line = new Set([first]);
  for (const child of line) {
    const parent = parentOf(child);
    if (parent !== undefined && line.size < most) line.add(parent);
  }
  return [...line];
}

/** A file, then its parent's file, and so on up. `read` gives what one of `files` holds as written. */
export function fileWithAncestors(
  files: ReadonlyMap<string, unknown>,
  file: string,
  read: (file: string) => unknown,
): string[] {
  const kind = definitionAt(file)?.kind;
  return withAncestors(file, (child) => {
    const id = kind && parentIdOf(read(child));
    if (!kind || id === undefined) return undefined;
    const path = pathOf(kind, id);
    // A file system may spell the accents of a name apart from their letters.
    return files.has(path) ? path : [...files.keys()].find((other) => other.normalize('NFC') === path);
  });
}
