import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { definitionAt, isMeantFor, isWorthLoading, isStray } from '../engine/content/classify-file-paths.ts';
import { realPathInside } from './files/read-inside-folder.ts';
import { causeOf, CommandRefusal } from './command-outcome-and-errors.ts';

/**
 * The JSON files that were meant for a kind's folder but that the loader passes over: those in its subfolders, under
 * a name such as `a.json.txt`, or in a folder named almost like it. A check that ignored them could pass falsely.
 */
export function unloadedFiles(root: string, kind: 'playtests' | 'targets'): string[] {
  const entered = new Set<string>();
  function filesIn(folder: string): string[] {
    const real = realPathInside(root, folder);
    // Links may lead round in a circle.
    if (entered.has(real)) return [];
    entered.add(real);
    return readdirSync(real, { withFileTypes: true }).flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (!entry.isDirectory() && isWorthLoading(path)) return definitionAt(path) ? [] : [path];
      return !isStray(`${path}/`) && isFolder(path) ? filesIn(path) : [];
    });
  }
  const isFolder = (path: string): boolean => !!statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();
  try {
    return readdirSync(root)
      .filter((name) => isMeantFor(kind, name))
      .filter(isFolder)
      .flatMap(filesIn)
      .sort();
  } catch (error) {
    throw new CommandRefusal(`A folder of ${kind} can't be read: ${causeOf(error)}.`);
  }
}
