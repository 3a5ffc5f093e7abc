import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** The least that plays: a hero, a slime with a draft, and one floor of one room. */
export const SMALL_GAME: Record<string, unknown> = {
  'game.json': { format: 1, title: 'Small Game', hero: 'knight', firstFloor: 'cellar', endless: true },
  'heroes/knight.json': { stats: { life: 5, speed: 80 } },
  'enemies/slime.json': { stats: { life: { draft: 10 }, speed: 20 } },
  'floors/cellar.json': { rooms: [{ room: 'hall' }] },
  'rooms/hall.json': {
    terrain: ['#########', '#.......#', '#.......#', '#.......#', '#########'],
    start: [1, 2],
    things: [{ is: 'slime', at: [7, 2] }],
  },
};

const made: string[] = [];

/** Removes the folders made so far. It also happens when the process exits of its own accord. */
export function removeScratchFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}
process.once('exit', removeScratchFolders);

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'roomwright-test-')));
  made.push(folder);
  return folder;
}

/** Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [path, value] of Object.entries(files)) {
    const asItIs = typeof value === 'string' || value instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), asItIs ? value : `${JSON.stringify(value, null, 2)}\n`);
  }
}

/** A scratch game of exactly these files. Its parent folder is scratch too, and otherwise empty. */
export function gameFolder(files: Record<string, unknown> = SMALL_GAME) {
  const folder = join(scratchFolder(), 'game');
  mkdirSync(folder);
  writeFiles(folder, files);
  return folder;
}

/** A scratch copy of a game in content/, such as "spell-keeper". */
export function copyOfGame(id: string) {
  const folder = join(scratchFolder(), id);
  cpSync(join(CHECKOUT, 'content', id), folder, { recursive: true });
  return folder;
}

/** Every file under a folder, hidden ones too, with a character to a byte. */
export function snapshot(folder: string): Record<string, string> {
  try {
    return readAll(folder);
  } catch (error) {
    // A save that is under way may take a file away between the listing and the reading.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || !existsSync(folder)) throw error;
    return snapshot(folder);
  }
}

function readAll(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path, 'latin1')]),
  );
}
