import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GAME_FILE, isStray } from '../../engine/content/classify-file-paths.ts';
import { gameFromStarter } from '../../engine/new-game/game-from-starter.ts';
import { summaryOf } from '../../engine/new-game/game-names.ts';
import { companionFiles } from '../../engine/new-game/readme-and-config-files.ts';
import { keepAlive } from '../files/folder-write-lock.ts';
import { pathWithin, resolveLinks } from '../files/read-inside-folder.ts';
import { exclusively, transact } from '../files/transaction.ts';
import {
  giveToOwnerOf,
  makeFolder,
  moveFile,
  nearestFolder,
  syncFolder,
  writeNewFile,
} from '../files/file-operations.ts';
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import { CallError, causeOf, type BundlePath } from '../command-outcome-and-errors.ts';
import { toolFiles } from './copy-package-into-game.ts';
import { listStarters } from './list-starters.ts';

/** The folder is built out of sight and appears in one rename. */
function makeNewFolder(target: string, files: ReadonlyMap<string, Buffer>): void {
  const parent = nearestFolder(target);
  const within = pathWithin(parent, target)!;
  exclusively(parent, (workFolder) => {
    const staging = join(workFolder, 'new');
    for (const [path, bytes] of files) {
      const staged = join(staging, within, path);
      keepAlive(workFolder);
      makeFolder(dirname(staged));
      writeNewFile(staged, bytes);
      giveToOwnerOf(parent, staged);
    }
    const [top] = within.split('/');
    moveFile(join(staging, top), join(parent, top));
    syncFolder(parent);
  });
}

/** game.json goes last, so that the folder is not taken for a game until the rest is there. */
function fillFolder(target: string, files: ReadonlyMap<string, Buffer>): void {
  const paths = [...[...files.keys()].filter((path) => path !== GAME_FILE), GAME_FILE];
  const tops = new Set(paths.map((path) => path.split('/')[0]));
  transact(target, () => {
    const inTheWay = readdirSync(target).find((entry) => tops.has(entry) || !isStray(entry));
    if (inTheWay !== undefined) throw new Error(`it already holds "${inTheWay}". Name a new or empty folder`);
    return paths.map((path) => ({ path, before: null, after: files.get(path)! }));
  });
}

/** The content of a new game that is made from a starter, and is to be in `folder`. */
export function starterContent(from: string, folder: string): Map<string, Uint8Array> {
  const starters = listStarters();
  const source = starters.get(from);
  if (!source) throw new CallError(`there is no starter "${from}". Choose one of: ${[...starters.keys()].join(', ')}.`);
  return gameFromStarter(readGameFiles(gameRoot(source)).files, basename(resolve(folder)));
}

/** Makes a game in a folder that is new or holds only such things as .git. It overwrites nothing. Returns its files. */
export async function makeGame(
  folder: string,
  content: ReadonlyMap<string, Uint8Array>,
  bundlePath: BundlePath,
): Promise<string[]> {
  const { title } = summaryOf('', basename(resolve(folder)), content.get(GAME_FILE));
  const made = [...content, ...companionFiles(title), ...(await toolFiles(bundlePath))];
  const files = new Map(made.map(([path, data]) => [path, Buffer.from(data)]));
  try {
    const target = resolveLinks(resolve(folder));
    if (existsSync(target)) fillFolder(target, files);
    else makeNewFolder(target, files);
    return [...files.keys()];
  } catch (error) {
    throw new CallError(`can't make a game in ${folder}: ${causeOf(error)}.`);
  }
}
