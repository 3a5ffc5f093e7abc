/** Finds the game in a zip, as people and their archivers really make them. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS } from '../../schemas/kinds.ts';
import { GAME_FILE, isStray } from '../content/classify-file-paths.ts';
import { decodeText, hasUndecoded } from '../content/text-encoding.ts';
import { counted } from '../game/plural.ts';

/** Room for a game at its limit, and as much again of other files. */
export const MOST_ZIP_BYTES = 2 * LIMITS.gameBytes;
const MOST_FILES = 2 * LIMITS.files;

/** The letters from 0x80 on in the code pages that Windows writes a zip's names in. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

export interface ZippedGame {
  /** The folder in the zip that holds the game, or '' if it is at the top. */
  folder: string;
  /** All of the game's folder, content or not. */
  files: Map<string, Uint8Array>;
  /** How many files lie beside that folder. */
  outside: number;
}

/** What no copy of a game's folder needs: git's own files, packages, and what systems and unfinished saves leave. */
export function isLeftOutOfZip(path: string): boolean {
  return /(^|\/)(\.git|node_modules|__MACOSX|\.roomwright-save-[^/]*|\.DS_Store|Thumbs\.db|\._[^/]*)(\/|$)/i.test(path);
}

/** A name that is not marked as UTF-8 is that all the same if macOS wrote it. */
function filenameDecoder(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!hasUndecoded(text)) return text;
  return Array.from(bytes, (code) => DOS_LETTERS[code - 0x80] ?? String.fromCharCode(code)).join('');
}

function pathOf(name: string): string {
  const parts = name.split(/[\\/]/);
  if (parts.includes('..') || /^[a-z]:$/i.test(parts[0]))
    throw new Error(`"${name}" in it leads out of its folder. Zip the game's folder again.`);
  return parts.filter((part) => part !== '' && part !== '.').join('/');
}

function unzip(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter, filenameDecoder });
  } catch {
    throw new Error("It is not a zip, or is damaged, or has a password. Zip the game's folder again.");
  }
}

function folderOfGame(paths: readonly string[]): string {
  const depthOf = (path: string): number => path.split('/').length;
  const found = paths.filter((path) => path.split('/').at(-1) === GAME_FILE && !isStray(path));
  const least = found.reduce((depth, path) => Math.min(depth, depthOf(path)), Infinity);
  const folders = found.filter((path) => depthOf(path) === least).map((path) => path.slice(0, -GAME_FILE.length));
  if (folders.length === 1) return folders[0];
  if (folders.length > 1)
    throw new Error(`It holds ${counted(folders.length, 'game')}: ${folders.slice(0, 5).join(', ')}. Zip just one.`);
  throw new Error(
    paths.includes('index.html') && paths.includes('licences.txt')
      ? 'It is an export for players, which can\'t be edited. Open the zip that "Download as a zip" made.'
      : `It has no ${GAME_FILE}. Zip the folder that holds that file.`,
  );
}

/** Throws an error whose message is for the designer. Sizes are checked before anything is unpacked. */
export function readGameZip(zip: Uint8Array): ZippedGame {
  const listed: UnzipFileInfo[] = [];
  unzip(zip, (entry) => {
    listed.push(entry);
    return false;
  });
  const entries = listed
    .filter(({ name }) => !/[\\/]$/.test(name))
    .map((entry) => ({ ...entry, path: pathOf(entry.name) }))
    .filter(({ path }) => path !== '' && !isLeftOutOfZip(path));
  const top = folderOfGame(entries.map(({ path }) => path));
  const inside = entries.filter(({ path }) => path.startsWith(top));
  if (inside.length > MOST_FILES) throw new Error(`It has more than ${MOST_FILES.toLocaleString('en')} files.`);
  if (inside.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0) > MOST_ZIP_BYTES)
    throw new Error(`It unpacks to more than ${MOST_ZIP_BYTES / 2 ** 20} MB. Take out what is not part of the game.`);

  const names = new Map<string, string>();
  for (const { name, path } of inside) {
    if (names.has(path)) throw new Error(`It has ${path} twice. Zip the game's folder again.`);
    names.set(path, name);
  }
  const wanted = new Set(names.values());
  const unpacked = unzip(zip, ({ name }) => wanted.has(name));
  return {
    folder: top.split('/').at(-2) ?? '',
    files: new Map([...names].map(([path, name]) => [path.slice(top.length), unpacked[name]])),
    outside: entries.length - inside.length,
  };
}
