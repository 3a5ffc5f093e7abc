/** The games that the editor was started on. No request can name any other folder. */
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { valueAt } from '../../engine/content/json-paths.ts';
import { GAME_FILE, isStray } from '../../engine/content/classify-file-paths.ts';
import { realPathInside, readLimited } from '../files/read-inside-folder.ts';
import { listStarters, makeGame } from '../new/make-game.ts';
import { CallError, type BundlePath } from '../command-outcome-and-errors.ts';
import { HttpError } from './http-error.ts';
import type { GameSummary, GamesResponse } from './protocol.ts';

/** A real path that the command was given. */
export interface OpenedFolder {
  root: string;
  holds: 'a game' | 'games';
}

/** A name that is one folder, and that every system can hold. */
const FOLDER_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/iu;

/** Two games with one folder name differ in this, so that neither is ever given the other's edits. */
export function gameIdOf(root: string): string {
  return `${basename(root)}-${createHash('sha256').update(root).digest('hex').slice(0, 8)}`;
}

function hasSettings(folder: string): boolean {
  try {
    return lstatSync(join(folder, GAME_FILE), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

/** The games directly in a folder. A link is not followed, since it may lead outside. */
export function gamesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !isStray(`${entry.name}/`))
      .map(({ name }) => join(folder, name))
      .filter(hasSettings)
      .sort();
  } catch {
    return [];
  }
}

/** As they are on disk now. */
export function gameRootsOf(opened: readonly OpenedFolder[]): string[] {
  return [...new Set(opened.flatMap(({ root, holds }) => (holds === 'games' ? gamesIn(root) : [root])))];
}

function summarise(root: string, id: string = gameIdOf(root)): GameSummary {
  let settings: unknown;
  try {
    const bytes = readLimited(realPathInside(root, GAME_FILE));
    settings = bytes && readValue(decodeText(bytes));
  } catch {
    // It is still listed, and says what is wrong when it is opened.
  }
  const written = valueAt(settings, ['title']);
  const title: unknown = written && typeof written === 'object' ? Object.values(written)[0] : written;
  const view = valueAt(settings, ['view']) === 'side' ? 'side' : 'top-down';
  return { id, name: basename(root), title: typeof title === 'string' ? title : basename(root), view };
}

function homeOf(opened: readonly OpenedFolder[]): string | null {
  return opened.find(({ holds }) => holds === 'games')?.root ?? null;
}

export function listGames(opened: readonly OpenedFolder[]): GamesResponse {
  return {
    games: gameRootsOf(opened).map((root) => summarise(root)),
    starters: [...listStarters()].map(([id, folder]) => summarise(folder, id)),
    home: homeOf(opened),
  };
}

/** Makes the game that a request's body asks for, in the first folder of games. */
export async function addGame(
  opened: readonly OpenedFolder[],
  body: string,
  bundlePath: BundlePath,
): Promise<GameSummary> {
  const home = homeOf(opened);
  if (home === null) throw new HttpError(403, 'The editor was not started on a folder of games, so it cannot add one.');
  const [name, from] = ['name', 'from'].map((field) => valueAt(readValue(body), [field]));
  if (typeof name !== 'string' || typeof from !== 'string')
    throw new HttpError(400, 'A new game must be { name, from }.');
  if (!FOLDER_NAME.test(name) || isStray(`${name}/`))
    throw new HttpError(400, `"${name}" can't be a folder's name. Use up to 60 letters, digits, - and _.`);
  if (readdirSync(home).some((entry) => entry.toLowerCase() === name.toLowerCase()))
    throw new HttpError(400, `There is already something called "${name}" in ${home}. Choose another name.`);
  try {
    await makeGame(join(home, name), from, bundlePath);
  } catch (error) {
    throw error instanceof CallError ? new HttpError(400, error.message) : error;
  }
  return summarise(join(home, name));
}
