/** The games that the editor was started on. No request can name any other folder. */
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GAME_FILE, isStray } from '../../engine/content/classify-file-paths.ts';
import { fromBase64 } from '../../engine/game/base64.ts';
import { whyNotANewGame } from '../../engine/new-game/check-new-game.ts';
import { summaryOf, type GameSummary } from '../../engine/new-game/game-names.ts';
import { realPathInside, readLimited } from '../files/read-inside-folder.ts';
import { listStarters } from '../new/list-starters.ts';
import { makeGame } from '../new/make-game.ts';
import { CallError, type BundlePath } from '../command-outcome-and-errors.ts';
import { HttpError } from './http-error.ts';
import type { GamesResponse, NewGameRequest } from './protocol.ts';

/** A real path that the command was given. */
export interface OpenedFolder {
  root: string;
  holds: 'a game' | 'games';
}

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
  try {
    return summaryOf(id, basename(root), readLimited(realPathInside(root, GAME_FILE)));
  } catch {
    return summaryOf(id, basename(root), null);
  }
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

function parseNewGame(body: string): { name: string; files: Map<string, Uint8Array> } {
  try {
    const { name, files } = JSON.parse(body) as NewGameRequest;
    return {
      name: name.normalize('NFC'),
      files: new Map(files.map(({ path, base64 }) => [path.normalize('NFC'), fromBase64(base64)])),
    };
  } catch {
    throw new HttpError(400, 'A new game must be { name, files: [{ path, base64 }] }.');
  }
}

/** Makes the game that a request's body asks for, in the first folder of games. */
export async function addGame(
  opened: readonly OpenedFolder[],
  body: string,
  bundlePath: BundlePath,
): Promise<GameSummary> {
  const home = homeOf(opened);
  if (home === null) throw new HttpError(403, 'The editor was not started on a folder of games, so it cannot add one.');
  const { name, files } = parseNewGame(body);
  const refusal = whyNotANewGame(name, files);
  if (refusal) throw new HttpError(400, refusal);
  if (readdirSync(home).some((entry) => entry.toLowerCase() === name.toLowerCase()))
    throw new HttpError(400, `There is already something called "${name}" in ${home}. Choose another name.`);
  try {
    await makeGame(join(home, name), files, bundlePath);
  } catch (error) {
    throw error instanceof CallError ? new HttpError(400, error.message) : error;
  }
  return summarise(join(home, name));
}
