/** Finds the playtests that a call means. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isCopy, pathOf } from '../../engine/content/classify-file-paths.ts';
import { realPathInside, readLimited } from '../files/read-inside-folder.ts';
import { unreadableProblem, type GameFiles } from '../read-game-folder.ts';
import { isPlaytest } from '../load-game.ts';
import { CallError, causeOf } from '../command-outcome-and-errors.ts';
import { unloadedFiles } from '../find-misplaced-files.ts';

/** A playtest to run: its name in the report, and its path among the game's files. */
export interface Chosen {
  file: string;
  path: string;
}

function realFile(game: string, argument: string): string {
  try {
    if (statSync(argument).isDirectory()) throw new Error('it is a folder');
    return realpathSync(argument);
  } catch (error) {
    const meant = [argument, pathOf('playtests', argument)].map((path) => join(game, path)).find(existsSync);
    const advice = meant ? ` Did you mean ${meant}?` : '';
    throw new CallError(`can't open the playtest "${argument}": ${causeOf(error)}.${advice}`);
  }
}

/** Adds a file from elsewhere to the game's playtests under a free id, so that it is checked just as they are. */
function add(read: GameFiles, file: string, index: number, realPath: () => string): Chosen {
  const taken = new Set([...read.files.keys()].map((path) => path.toLowerCase()));
  let id = `given-${index + 1}`;
  while (taken.has(pathOf('playtests', id))) id += '_';
  const path = pathOf('playtests', id);
  try {
    read.files.set(path, readLimited(realPath()) ?? new Uint8Array());
  } catch (error) {
    read.problems.push(unreadableProblem(path, error));
  }
  return { file, path };
}

/** The files that a call names, from anywhere. `game` is the folder as the call names it. */
export function namedPlaytests(game: string, root: string, read: GameFiles, names: readonly string[]): Chosen[] {
  return names.map((name, index) => {
    const real = realFile(game, name);
    const file = relative(root, real).replaceAll(sep, '/');
    return isPlaytest(file) && read.files.has(file) ? { file, path: file } : add(read, file, index, () => real);
  });
}

/** All of the game's playtests, in subfolders too. Copies that a file manager made beside the originals are not run. */
export function allPlaytests(root: string, read: GameFiles): { chosen: Chosen[]; copies: string[] } {
  const loaded = [...read.files.keys(), ...read.problems.map(({ file }) => file)].filter(isPlaytest).sort();
  const unloaded = unloadedFiles(root, 'playtests');
  const copies = unloaded.filter((file) => isCopy(file) && file.split('/').length === 2);
  const others = unloaded.filter((file) => !copies.includes(file));
  return {
    chosen: [
      ...loaded.map((path) => ({ file: path, path })),
      ...others.map((file, index) => add(read, file, index, () => realPathInside(root, file))),
    ],
    copies,
  };
}
