/** How commands write: each call is one transaction, and fails with a message for the person who ran it. */
import { resolve } from 'node:path';
import { causeOf, Refusal } from '../outcome.ts';
import { pathWithin, resolveLinks, sameBytes } from './read.ts';
import { transact, WriteError, type Rewrite } from './transaction.ts';
import { nearestFolder } from './write.ts';

/** Changes files by their absolute paths. Those outside the game are locked and journalled in their own folders. */
export function rewriteAnywhere(root: string, rewrites: readonly Rewrite[]): void {
  const byFolder = new Map<string, Rewrite[]>();
  for (const rewrite of rewrites.filter(({ before, after }) => !sameBytes(before, after))) {
    const folder = pathWithin(root, rewrite.path) === null ? nearestFolder(rewrite.path) : root;
    if (!byFolder.has(folder)) byFolder.set(folder, []);
    byFolder.get(folder)!.push({ ...rewrite, path: pathWithin(folder, rewrite.path)! });
  }
  // Each transaction runs inside the one before, so a failure rolls back all. One order of locks avoids a deadlock.
  const run = ([folder, ...others]: string[]): void => {
    if (folder !== undefined)
      transact(
        folder,
        () => byFolder.get(folder)!,
        () => run(others),
      );
  };
  run([...byFolder.keys()].sort());
}

/** Changes files that the command read, by their paths from the game's folder. It refuses if any has changed since. */
export function writeGameFiles(root: string, rewrites: readonly Rewrite[]): void {
  const absolute = (path: string): string =>
    pathWithin(root, resolve(root, path)) === null ? resolveLinks(resolve(root, path)) : resolve(root, path);
  try {
    rewriteAnywhere(
      root,
      rewrites.map((rewrite) => ({ ...rewrite, path: absolute(rewrite.path) })),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof WriteError ? error.message : `can't write the game's files: ${causeOf(error)}`;
    throw new Refusal(`${cause}. Nothing was changed.`, [], { cause: error });
  }
}
