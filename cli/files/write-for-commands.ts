/** How commands write: each call is one transaction, and fails with a message for the person who ran it. */
import { resolve } from 'node:path';
import { causeOf, CommandRefusal } from '../command-outcome-and-errors.ts';
import { pathWithin, readLimited, resolveLinks, sameBytes } from './read-inside-folder.ts';
import { designRewrites } from './rewrite-design-document.ts';
import { transact, WriteError, type Rewrite } from './transaction.ts';
import { nearestFolder } from './file-operations.ts';

/** A file by its absolute path. Without `before`, it replaces whatever is there. */
export type Write = Omit<Rewrite, 'before'> & Partial<Pick<Rewrite, 'before'>>;

/** Files outside the game are locked and journalled in their own folders. */
export function writeAnywhere(root: string, writes: readonly Write[]): void {
  const folderOf = ({ path }: Write): string => (pathWithin(root, path) === null ? nearestFolder(path) : root);
  const folders = writes.map(folderOf);
  const rewritesIn = (folder: string): Rewrite[] =>
    writes
      .filter((_, index) => folders[index] === folder)
      .map(({ path, before, after }) => ({
        path: pathWithin(folder, path)!,
        before: before === undefined ? readLimited(path, Infinity) : before,
        after,
        always: before === undefined,
      }));
  // Each transaction runs inside the one before, so a failure rolls back all. One order of locks avoids a deadlock.
  const run = ([folder, ...others]: string[]): void => {
    if (folder !== undefined)
      transact(
        folder,
        () => rewritesIn(folder),
        () => run(others),
      );
  };
  run([...new Set(folders)].sort());
}

/**
 * Changes files that the command read, by their paths from the game's folder, and the design document with them. It
 * refuses if any has changed since. Returns the paths that it changed.
 */
export function writeGameFiles(root: string, rewrites: readonly Rewrite[]): string[] {
  const absolute = (path: string): string =>
    pathWithin(root, resolve(root, path)) === null ? resolveLinks(resolve(root, path)) : resolve(root, path);
  const changed = rewrites.filter(({ before, after }) => !sameBytes(before, after));
  try {
    changed.push(...designRewrites(root, changed));
    writeAnywhere(
      root,
      changed.map((rewrite) => ({ ...rewrite, path: absolute(rewrite.path) })),
    );
    return changed.map(({ path }) => path);
  } catch (error) {
    if (error instanceof CommandRefusal) throw error;
    const cause = error instanceof WriteError ? error.message : `can't write the game's files: ${causeOf(error)}`;
    throw new CommandRefusal(`${cause}. Nothing was changed.`, [], { cause: error });
  }
}
