/** Reading a game's folder. Nothing outside it is ever read, whatever its links point to. */
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Problem } from '../engine/content/load.ts';
import { GAME_FILE, isContentPath, isStray, isWorthLoading } from '../engine/content/paths.ts';
import { fileProblem } from '../engine/content/problem.ts';
import { newerFormatProblem, readSource } from '../engine/content/stages/read.ts';
import { KINDS, LIMITS } from '../schemas/kinds.ts';
import { CallError, causeOf, codeOf, Refusal } from './outcome.ts';

/** Deep enough to notice `enemies/bosses/king.json`. */
const DEEPEST_FOLDER = 2;

export interface GameFiles {
  files: Map<string, Uint8Array>;
  /** JSON files that lie where no content does. They are not read, but the loader may point them out. */
  misplaced: string[];
  /** One for each file that could not be read. */
  problems: Problem[];
}

export class OutsideError extends Error {}
export class TooLargeError extends Error {
  constructor() {
    super(`it is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB for a content file`);
  }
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

/** Follows every link in a path, whose end need not exist yet. */
function resolveLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    if (lstatSync(path, { throwIfNoEntry: false })) throw new OutsideError('it is a link to nothing');
    return join(resolveLinks(dirname(path)), basename(path));
  }
}

/** Where a path of the game really is. Throws if that is outside its folder. */
export function locate(root: string, path: string): string {
  const real = resolveLinks(join(root, path));
  const within = relative(root, real);
  if (within.split(sep)[0] === '..' || isAbsolute(within)) throw new OutsideError("it links outside the game's folder");
  return real;
}

/** A file's bytes, or null if there is none. Its size is checked before it is read. */
export function readLimited(path: string): Buffer | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > LIMITS.fileBytes) throw new TooLargeError();
  return readFileSync(path);
}

export function unreadable(path: string, error: unknown): Problem {
  return fileProblem(path, `this can't be read: ${causeOf(error)}.`);
}

/** Only a kind's own folder is entered through a link, since no other can hold content. */
function listPaths(root: string, folder: string, problems: Problem[]): string[] {
  const isKind = (path: string): boolean => KINDS.some((kind) => kind === path);
  try {
    return readdirSync(locate(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
      if (isContentPath(path)) return [path];
      const enters = entry.isDirectory() ? !isStray(`${path}/`) : entry.isSymbolicLink() && isKind(path);
      if (!enters) return isWorthLoading(path) ? [path] : [];
      return path.split('/').length <= DEEPEST_FOLDER ? listPaths(root, path, problems) : [];
    });
  } catch (error) {
    if (folder === '' || isKind(folder)) problems.push(unreadable(folder || '.', error));
    return [];
  }
}

function tooLargeGame(how: string): Refusal {
  return new Refusal('The game is too large.', [fileProblem(GAME_FILE, `this game ${how}.`)]);
}

export function readGameFiles(root: string): GameFiles {
  const files = new Map<string, Uint8Array>();
  const problems: Problem[] = [];
  const listed = listPaths(root, '', problems).sort();
  const paths = listed.filter(isContentPath);
  if (paths.length > LIMITS.files)
    throw tooLargeGame(`has more files than the limit of ${LIMITS.files.toLocaleString('en')} files a game`);
  let total = 0;
  for (const path of paths) {
    try {
      const bytes = readLimited(locate(root, path));
      if (bytes) files.set(path, bytes);
      total += bytes?.length ?? 0;
    } catch (error) {
      problems.push(unreadable(path, error));
    }
    if (total > LIMITS.gameBytes)
      throw tooLargeGame(`is larger than the limit of ${LIMITS.gameBytes / 2 ** 20} MB a game`);
  }
  return { files, misplaced: listed.filter((path) => !isContentPath(path)), problems };
}

/** Throws for a game made by a later release, which this one could damage. */
export function refuseNewerFormat(settings: Uint8Array | null | undefined): void {
  const problem = settings && newerFormatProblem(readSource(GAME_FILE, 'game', 'game', settings));
  if (problem) throw new Refusal('The game is in a newer format, and was left untouched.', [problem]);
}
