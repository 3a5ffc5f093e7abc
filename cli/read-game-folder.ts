/** Reading a game's folder. Nothing outside it is ever read, whatever its links point to. */
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../engine/content/load.ts';
import {
  DESIGN_FILE,
  GAME_FILE,
  isContentPath,
  isStray,
  isWorthLoading,
} from '../engine/content/classify-file-paths.ts';
import { fileProblem } from '../engine/content/problem.ts';
import { newerFormatProblem, readSource } from '../engine/content/load-stages/parse-source-file.ts';
import { KINDS, LIMITS } from '../schemas/kinds.ts';
import { bytesToRestore } from './files/rollback-journal.ts';
import { keepAlive, waitForWriters, workFolders } from './files/folder-write-lock.ts';
import { realPathInside, readLimited } from './files/read-inside-folder.ts';
import { exclusively } from './files/transaction.ts';
import { mayWrite } from './files/file-operations.ts';
import { CallError, causeOf, CommandRefusal } from './command-outcome-and-errors.ts';

/** Deep enough to notice `enemies/bosses/king.json`. */
const DEEPEST_FOLDER = 2;
/** A lock holds back only Roomwright's writers, and would be in the way of a checkout that is removing the folder. */
const TRIES_WITHOUT_LOCK = 20;
const MOST_TRIES = 100;

export interface GameFiles {
  files: Map<string, Uint8Array>;
  /** JSON files that lie where no content does. They are not read, but the loader may point them out. */
  misplaced: string[];
  /** One for each file that could not be read. */
  problems: Problem[];
}

/** The real path of the folder that a call names. The functions below take it as `root`. */
export function gameRoot(folder: string): string {
  try {
    const root = realpathSync(folder);
    if (statSync(root).isDirectory()) return root;
  } catch (error) {
    throw new CallError(`can't open the game "${folder}": ${causeOf(error)}.`);
  }
  throw new CallError(`"${folder}" is a file. Name the game's folder: the one that holds game.json.`);
}

export function unreadableProblem(path: string, error: unknown): Problem {
  return fileProblem(path, `this can't be read: ${causeOf(error)}.`);
}

/** Only a kind's own folder is entered through a link, since no other can hold content. */
function listPaths(root: string, folder: string, problems: Problem[]): string[] {
  const isKind = (path: string): boolean => KINDS.some((kind) => kind === path);
  try {
    return readdirSync(realPathInside(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
      if (isContentPath(path)) return [path];
      const enters = entry.isDirectory() ? !isStray(`${path}/`) : entry.isSymbolicLink() && isKind(path);
      if (!enters) return isWorthLoading(path) ? [path] : [];
      return path.split('/').length <= DEEPEST_FOLDER ? listPaths(root, path, problems) : [];
    });
  } catch (error) {
    if (folder === '' || isKind(folder)) problems.push(unreadableProblem(folder || '.', error));
    return [];
  }
}

/** A text that changes whenever a file does, and that costs no reading. */
function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch (error) {
    return causeOf(error);
  }
}

/** The stamp of each content file, by its path. */
export function stampsIn(root: string): Map<string, string> {
  const paths = listPaths(root, '', []).filter(isContentPath);
  return new Map(paths.map((path) => [path, stampOf(join(root, path))]));
}

function tooLargeGame(how: string): CommandRefusal {
  return new CommandRefusal('The game is too large.', [fileProblem(GAME_FILE, `this game ${how}.`)]);
}

/** What `betweenEdits` gives a reader. */
export interface Reading {
  stamps: Map<string, string>;
  /** Bytes to take in place of those on disk. Null is no file. */
  restored: ReadonlyMap<string, Uint8Array | null>;
  /** The work folder, if the lock is held. */
  lock?: string;
}

function readEveryFile(root: string, { restored, lock }: Reading): GameFiles {
  const files = new Map<string, Uint8Array>();
  const problems: Problem[] = [];
  const listed = listPaths(root, '', problems).sort();
  const paths = [...new Set([...listed, ...restored.keys()])].filter(isContentPath).sort();
  if (paths.length > LIMITS.files)
    throw tooLargeGame(`has more files than the limit of ${LIMITS.files.toLocaleString('en')} files a game`);
  let total = 0;
  for (const path of paths) {
    if (lock) keepAlive(lock);
    try {
      const bytes = restored.has(path) ? restored.get(path) : readLimited(realPathInside(root, path));
      if (bytes) files.set(path, bytes);
      total += bytes?.length ?? 0;
    } catch (error) {
      // The game plays without it, and it may be a folder or a link to notes that are kept elsewhere.
      if (path !== DESIGN_FILE) problems.push(unreadableProblem(path, error));
    }
    if (total > LIMITS.gameBytes)
      throw tooLargeGame(`is larger than the limit of ${LIMITS.gameBytes / 2 ** 20} MB a game`);
  }
  return { files, misplaced: listed.filter((path) => !isContentPath(path)), problems };
}

/**
 * Runs `read` on the game as it is between edits. An edit that was cut short is rolled back first, or is read around if
 * the folder is read-only. A reader normally takes no lock: it reads again if anything changed while it was reading.
 */
export function betweenEdits<T>(root: string, read: (reading: Reading) => T): T {
  let metWriter = false;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const abandoned = waitForWriters(root);
    if ((abandoned.length > 0 || metWriter || tries >= TRIES_WITHOUT_LOCK) && mayWrite(root)) {
      try {
        return exclusively(root, (lock) => read({ stamps: stampsIn(root), restored: new Map(), lock }));
      } catch (error) {
        // A full disk has no room for the lock, but can still be read.
        if (error instanceof CommandRefusal) throw error;
      }
    }
    const stamps = stampsIn(root);
    const result = read({ stamps, restored: bytesToRestore(root, abandoned) });
    metWriter = !isDeepStrictEqual(workFolders(root), abandoned);
    if (!metWriter && isDeepStrictEqual(stampsIn(root), stamps)) return result;
  }
  throw new CommandRefusal("The game can't be read.", [
    fileProblem('.', 'its files keep changing. Try again in a moment.'),
  ]);
}

export function readGameFiles(root: string): GameFiles {
  try {
    readdirSync(root);
  } catch (error) {
    return { files: new Map(), misplaced: [], problems: [unreadableProblem('.', error)] };
  }
  return betweenEdits(root, (reading) => readEveryFile(root, reading));
}

/** Throws for a game made by a later release, which this one could damage. */
export function refuseNewerFormat(settings: Uint8Array | null | undefined): void {
  const problem = settings && newerFormatProblem(readSource(GAME_FILE, 'game', 'game', settings));
  if (problem) throw new CommandRefusal('The game is in a newer format, and was left untouched.', [problem]);
}
