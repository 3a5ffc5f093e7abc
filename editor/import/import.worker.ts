/** Reads dropped files, guesses at them and plans their import, away from the page. It changes nothing. */
import { expose } from 'comlink';
import { createLoader, type Files } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { levelPicture } from '../../engine/import/art/bake.ts';
import type { Sheet } from '../../engine/import/aseprite-sheet.ts';
import { BrokenDefinition } from '../../engine/import/broken-definitions.ts';
import { Destination } from '../../engine/import/destination.ts';
import type { Origin } from '../../engine/import/earlier-import.ts';
import { Effort } from '../../engine/import/effort.ts';
import { mapGuesser } from '../../engine/import/guess/map-guesser.ts';
import type { ClashChoices } from '../../engine/import/merge/clashes.ts';
import { planImport, type Plan, type Request } from '../../engine/import/plan.ts';
import { ImportRefusal } from '../../engine/import/refusal.ts';
import type { MapSource } from '../../engine/import/source.ts';
import { backgroundOf } from '../../engine/import/tileset.ts';
import type { Mapping } from '../../schemas/imported.ts';
import { filesOf } from '../store/assets.ts';
import type { Dropped } from './dropped.ts';
import { PREVIEW_SIDE, previewOfGuess, type GuessPreview, type LevelPreview } from './map-preview.ts';
import { importablesIn, readDropped, type Reading } from './read-dropped.ts';

/** One dropped file, and what the designer has said about it. */
export interface FileOrder {
  path: string;
  corrections: Mapping;
  updates?: Origin['updates'];
}

export type Contents = { levels: string[] } | { sheet: Sheet } | { isRefused: true };

const LARGEST_TILE = 32;
const PROGRESS_EVERY_MS = 100;

const load = createLoader();
let files: Files = new Map();
let dropped: Dropped = new Map();
/** Only the file on show is kept, since a map with its images may be large. */
let latest: { path: string; reading: Reading } | undefined;

async function read(path: string): Promise<Reading> {
  if (latest?.path !== path) latest = { path, reading: await readDropped(dropped, path) };
  return latest.reading;
}

/** Undefined if the import is refused. The plan meets the same refusal, and says why. */
async function fromMap<T>(path: string, make: (source: MapSource) => T): Promise<T | undefined> {
  const source = await read(path);
  try {
    return 'levels' in source ? make(source) : undefined;
  } catch (error) {
    if (error instanceof ImportRefusal || error instanceof BrokenDefinition) return undefined;
    throw error;
  }
}

const api = {
  setGame(texts: ReadonlyMap<string, string>): void {
    files = filesOf(texts);
  },

  setDropped(now: Dropped): void {
    [dropped, latest] = [now, undefined];
  },

  importables: (): Promise<string[]> => importablesIn(dropped),

  async contents(path: string): Promise<Contents> {
    const source = await read(path);
    if (source instanceof ImportRefusal) return { isRefused: true };
    return 'sheet' in source ? { sheet: source.sheet } : { levels: source.levels.map(({ name }) => name) };
  },

  async level(path: string, index: number): Promise<LevelPreview | undefined> {
    const level = await fromMap(path, ({ levels }) => levels[index] ?? levels[0]);
    if (!level) return undefined;
    const { name, width, height, tileWidth: tileSize } = level;
    const size = Math.min(Math.floor(PREVIEW_SIDE / Math.max(width, height)), tileSize, LARGEST_TILE);
    const picture = await fromMap(path, () => levelPicture(level, size, new Effort(path)));
    return { name, width, height, tileSize, background: backgroundOf(level.background), picture };
  },

  guess: ({ path, corrections, updates }: FileOrder, index: number): Promise<GuessPreview | undefined> =>
    fromMap(path, (source) => {
      const [{ partial }, level] = [load(files), source.levels[index] ?? source.levels[0]];
      if (!partial) return undefined;
      const destination = new Destination(files, path);
      const { guess } = mapGuesser(destination, linkGame(partial), source, { from: path, updates }, corrections);
      return previewOfGuess(level, guess(level, new Effort(path)));
    }),

  async plan(orders: FileOrder[], choices: ClashChoices, report: (text: string) => void): Promise<Plan[]> {
    let due = 0;
    const plans: Plan[] = [];
    const soFar = new Map(files);
    for (const [index, { path, corrections, updates }] of orders.entries()) {
      const onProgress = (text: string): void => {
        if (performance.now() < due) return;
        due = performance.now() + PROGRESS_EVERY_MS;
        report(orders.length > 1 ? `File ${index + 1} of ${orders.length}. ${text}` : text);
      };
      onProgress(`Reading ${path}`);
      const reading = await read(path);
      const source: Request['read'] = () => {
        if (reading instanceof ImportRefusal) throw reading;
        return reading;
      };
      const request = {
        read: source,
        origin: { from: path, updates },
        correct: () => corrections,
        choices,
        onProgress,
      };
      plans.push(planImport(soFar, request, load));
      for (const [changed, data] of plans[index].changes) soFar.set(changed, data);
    }
    return plans;
  },
};

export type ImportApi = typeof api;

expose(api);
