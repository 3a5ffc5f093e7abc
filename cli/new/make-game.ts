import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setValue } from '../../engine/content/edit.ts';
import { decodeText, encodeLike } from '../../engine/content/encoding.ts';
import { GAME_FILE, isStray } from '../../engine/content/paths.ts';
import { gameRoot, readGameFiles } from '../game-folder.ts';
import { CallError, causeOf } from '../outcome.ts';
import { companionFiles } from './companions.ts';

/** The command runs as dist/cli.js, and content/ is beside dist/. */
const CONTENT = join(dirname(fileURLToPath(import.meta.url)), '..', 'content');

/** The folder of each game that a new one can start from, by id: the starters, then the games that ship. */
export function listStarters(): Map<string, string> {
  const gamesIn = (parent: string): [string, string][] =>
    readdirSync(parent)
      .map((id): [string, string] => [id, join(parent, id)])
      .filter(([, folder]) => existsSync(join(folder, GAME_FILE)));
  return new Map([...gamesIn(join(CONTENT, 'starters')), ...gamesIn(CONTENT)]);
}

function titleOf(name: string): string {
  return name.replaceAll(/[-_]+/g, ' ').replaceAll(/(^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

function filesOf(source: string, name: string): Map<string, Uint8Array | string> {
  const { files } = readGameFiles(gameRoot(source));
  const named = setValue(decodeText(files.get(GAME_FILE)!), ['title'], titleOf(name));
  // Exports opened from one disk, or served by one site, share their storage.
  const settings = setValue(named, ['storageKey'], `${name}-${randomBytes(4).toString('hex')}`);
  return new Map<string, Uint8Array | string>([
    ...files,
    [GAME_FILE, encodeLike(files.get(GAME_FILE)!, settings)],
    ...companionFiles(titleOf(name)),
  ]);
}

/** Makes a game in a folder that is new or holds only such things as .git. It overwrites nothing. Returns its files. */
export function makeGame(folder: string, from: string): string[] {
  const starters = listStarters();
  const source = starters.get(from);
  if (!source) throw new CallError(`there is no starter "${from}". Choose one of: ${[...starters.keys()].join(', ')}.`);
  const target = resolve(folder);
  const files = filesOf(source, basename(target));
  let staging: string | undefined;
  try {
    const present = existsSync(target) ? readdirSync(target) : [];
    const tops = new Set([...files.keys()].map((path) => path.split('/')[0]));
    const inTheWay = present.find((entry) => tops.has(entry) || !isStray(entry));
    if (inTheWay !== undefined) throw new Error(`it already holds "${inTheWay}". Name a new or empty folder`);
    // Everything is written aside first, so that a full disk leaves no half of a game.
    mkdirSync(target, { recursive: true });
    staging = mkdtempSync(join(target, '.roomwright-'));
    for (const [path, data] of files) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      writeFileSync(join(staging, path), data);
    }
    for (const top of tops) renameSync(join(staging, top), join(target, top));
    return [...files.keys()];
  } catch (error) {
    throw new CallError(`can't make a game in ${folder}: ${causeOf(error)}.`);
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}
