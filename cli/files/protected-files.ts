/** The files that no output may replace: a game's content, and what that was made from. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { valueAt } from '../../engine/content/json-paths.ts';
import { GAME_FILE, isContentPath, kindAt } from '../../engine/content/classify-file-paths.ts';
import { ImportRefusal } from '../../engine/import/limits-and-refusal.ts';
import { readImport } from '../../engine/import/read/read-map-or-sprite-sheet.ts';
import { KINDS, type Kind } from '../../schemas/kinds.ts';
import { readGameFiles } from '../read-game-folder.ts';
import { filesFrom, foldersFrom } from '../import/read-source-files.ts';
import { readLimited } from './read-inside-folder.ts';

export interface ProtectedFiles {
  /** The kind that a folder holds in some game, if it is such a folder. */
  kindOfFolder(folder: string): Kind | undefined;
  /** Why an output may not be written, or null. `named` is its path, `real` where that links to, `bytes` what is there. */
  reasonAgainst(named: string, real: string, bytes: Buffer | null): string | null;
}

/** The same for every spelling of a file's path and every link to it. */
function identityOf(path: string): string | null {
  if (!existsSync(path)) return null;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

function valueOf(bytes: Uint8Array): unknown {
  return readValue(decodeText(bytes));
}

function hasFields(value: unknown, ...fields: string[]): boolean {
  return fields.every((field) => valueAt(value, [field]) !== undefined);
}

/** A report of `balance`, the verdicts of `balance --check`, or a recording. */
function isJsonOutput(bytes: Buffer): boolean {
  try {
    const value: unknown = JSON.parse(String(bytes));
    return hasFields(value, 'release', 'played') || hasFields(value, 'targets', 'skipped') || hasFields(value, 'bot');
  } catch {
    return false;
  }
}

/** `render` writes 8-bit RGBA in one chunk, with none of the other chunks that a paint program adds. */
function isRender(png: Buffer): boolean {
  const AROUND_PIXELS = 57;
  return (
    png.length > AROUND_PIXELS && png.readUInt16BE(24) === 0x0806 && png.readUInt32BE(33) === png.length - AROUND_PIXELS
  );
}

/** Whether a file is JSON or a picture that no command made, such as a map that has yet to be imported. */
function isAuthored(path: string, bytes: Buffer): boolean {
  const extension = extname(path).toLowerCase();
  if (extension === '.png') return bytes.toString('latin1', 1, 4) === 'PNG' && !isRender(bytes);
  return extension === '.json' && !isJsonOutput(bytes) && typeof valueOf(bytes) === 'object';
}

function isGame(folder: string): boolean {
  try {
    const settings = readLimited(join(folder, GAME_FILE));
    return settings !== null && !isJsonOutput(settings);
  } catch {
    return false;
  }
}

function gamesAround(folder: string): string[] {
  const above = dirname(folder) === folder ? [] : gamesAround(dirname(folder));
  return isGame(folder) ? [folder, ...above] : above;
}

/** A map, and every tileset, template and picture that importing it reads. */
function filesOfMap(map: string): string[] {
  const read = filesFrom(dirname(map));
  const found = [map];
  try {
    readImport(
      basename(map),
      (path) => {
        found.push(...['NFC', 'NFD'].map((form) => resolve(dirname(map), path.normalize(form))));
        return read(path);
      },
      foldersFrom(dirname(map)),
    );
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
  }
  return found;
}

/** What each file of a game is to it, by the file's identity. */
function filesOfGame(root: string): Map<string | null, string> {
  const { files, problems } = readGameFiles(root);
  const maps = [...files]
    .filter(([path]) => kindAt(path) === 'rooms' || kindAt(path) === 'tilesets')
    .map(([, bytes]) => valueAt(valueOf(bytes), ['imported', 'from']))
    .filter((from) => typeof from === 'string');
  const sources = [...new Set(maps)].flatMap((from) => filesOfMap(resolve(root, from)));
  const content = [...files.keys(), ...problems.map(({ file }) => file)];
  return new Map([
    ...sources.map((path) => [identityOf(path), 'the game was imported from it'] as const),
    ...content.map((path) => [identityOf(join(root, path)), `it is the game's ${path}`] as const),
  ]);
}

/** Protects the game at `root`, and any other game that an output is aimed into. */
export function protectedFiles(root: string): ProtectedFiles {
  const known = new Map<string, Map<string | null, string>>();
  const gamesNear = (folder: string): string[] => [...new Set([root, ...gamesAround(folder)])];

  // Case is ignored on every system, since the game may be checked out on one that ignores it.
  function kindOfFolder(folder: string): Kind | undefined {
    const [identity, games] = [identityOf(folder), gamesNear(folder)];
    const inGame = games.some((game) => identityOf(game) === identityOf(dirname(folder)));
    return KINDS.find(
      (kind) =>
        (inGame && basename(folder).toLowerCase() === kind) ||
        (identity !== null && games.some((game) => identityOf(join(game, kind)) === identity)),
    );
  }

  function wouldBeContent(path: string): string | null {
    const [name, kind] = [basename(path).toLowerCase(), kindOfFolder(dirname(path))];
    if (kind && isContentPath(`${kind}/${name}`)) return `it would become one of the game's ${kind}`;
    return name === GAME_FILE && isGame(dirname(path)) ? `it is the game's ${GAME_FILE}` : null;
  }

  function whatItIs(real: string, bytes: Buffer): string | null {
    for (const game of gamesNear(dirname(real))) {
      if (!known.has(game)) known.set(game, filesOfGame(game));
      const reason = known.get(game)!.get(identityOf(real));
      if (reason) return reason;
    }
    const isInGame = gamesAround(dirname(real)).length > 0;
    return isInGame && isAuthored(real, bytes) ? "it is in the game's folder, and is not an earlier output" : null;
  }

  return {
    kindOfFolder,
    reasonAgainst: (named, real, bytes) =>
      (bytes && whatItIs(real, bytes)) ?? wouldBeContent(named) ?? wouldBeContent(real),
  };
}
