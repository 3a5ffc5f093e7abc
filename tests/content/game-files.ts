import { loadGame, type Loaded } from '../../engine/content/load.ts';

/** An object is written as JSON, a string or bytes as they are, and undefined leaves the file out. */
export type Written = Record<string, object | string | undefined>;

export const SETTINGS = {
  format: 1,
  hero: 'onin',
  firstFloor: 'first',
  endless: true,
  stats: { mana: { pool: true }, coins: {} },
  slots: { melee: { control: 'melee' }, ranged: { control: 'ranged' }, head: {} },
  controls: { melee: { keys: ['MouseLeft'] }, ranged: { keys: ['MouseRight'] }, gem: { keys: ['KeyK'] } },
};

export const TERRAIN = ['#####', '#...#', '#...#', '#####'];

/** The files of the smallest sound game, with these added or replaced. */
export function filesOf(written: Written = {}): Map<string, Uint8Array | string> {
  const all: Written = {
    'game.json': SETTINGS,
    'heroes/onin.json': { stats: { life: 10 } },
    'floors/first.json': { rooms: [{ room: 'hall' }] },
    'rooms/hall.json': { terrain: TERRAIN },
    ...written,
  };
  const files = new Map<string, Uint8Array | string>();
  for (const [path, data] of Object.entries(all)) {
    if (data === undefined) continue;
    files.set(path, typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data));
  }
  return files;
}

export function load(written: Written = {}): Loaded {
  return loadGame(filesOf(written));
}

/** The content, or a failure that shows the problems. */
export function contentOf(written: Written = {}) {
  const { content, problems } = load(written);
  if (!content) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return content;
}

/** Each problem as "file#pointer message". */
export function problemsOf(written: Written): string[] {
  return load(written).problems.map(({ file, pointer, message }) => `${file}#${pointer} ${message}`);
}

/** Each problem as "file:line:column message". */
export function placesOf(written: Written): string[] {
  return load(written).problems.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`);
}

export function ruleThat(...then: object[]) {
  return { rules: { act: { on: 'start', then } } };
}
