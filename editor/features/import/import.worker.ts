/** Reads dropped files, guesses at them and plans their import, away from the page. It changes nothing. */
import { expose } from 'comlink';
import { createLoader, type Files } from '../../../engine/content/load.ts';
import { linkGame } from '../../../engine/game/game.ts';
import { levelPicture } from '../../../engine/import/write/art/cut-into-tiles.ts';
import type { SpriteSheet } from '../../../engine/import/import-aseprite-sprite-sheet.ts';
import { BrokenDefinition } from '../../../engine/import/write/refuse-broken-definitions.ts';
import { ImportDestination } from '../../../engine/import/write/pending-file-changes.ts';
import type { MapOrigin } from '../../../engine/import/write/find-earlier-import.ts';
import { WorkBudget } from '../../../engine/import/work-budget.ts';
import { mapGuesser } from '../../../engine/import/guess/set-up-map-guess.ts';
import type { ClashChoices } from '../../../engine/import/merge/clashes.ts';
import { planImport, type ImportPlan, type ImportRequest } from '../../../engine/import/plan-import.ts';
import { ImportRefusal } from '../../../engine/import/limits-and-refusal.ts';
import type { MapSource } from '../../../engine/import/read/read-map-or-sprite-sheet.ts';
import { backgroundOf } from '../../../engine/import/write/terrain-tileset.ts';
import type { Mapping } from '../../../schemas/import-metadata.ts';
import { filesOf } from '../../base/store/document-bytes.ts';
import type { DroppedFiles } from './list-dropped-files.ts';
import { PREVIEW_SIDE, previewOfGuess, type GuessPreview, type LevelPreview } from './map-guess-preview-data.ts';
import { importablesIn, readDropped, type SourceOrRefusal } from './read-dropped-maps.ts';

/** One dropped file, and what the designer has said about it. */
export interface FileToImport {
  path: string;
  corrections: Mapping;
  updates?: MapOrigin['updates'];
}

export type FileContents = { levels: string[] } | { sheet: SpriteSheet } | { isRefused: true };

const LARGEST_TILE = 32;
const PROGRESS_EVERY_MS = 100;

const load = createLoader();
let files: Files = new Map();
let dropped: DroppedFiles = new Map();
/** Only the file on show is kept, since a map with its images may be large. */
let latest: { path: string; reading: SourceOrRefusal } | undefined;

async function read(path: string): Promise<SourceOrRefusal> {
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

  setDropped(now: DroppedFiles): void {
    [dropped, latest] = [now, undefined];
  },

  importables: (): Promise<string[]> => importablesIn(dropped),

  async contents(path: string): Promise<FileContents> {
    const source = await read(path);
    if (source instanceof ImportRefusal) return { isRefused: true };
    return 'sheet' in source ? { sheet: source.sheet } : { levels: source.levels.map(({ name }) => name) };
  },

  async level(path: string, index: number): Promise<LevelPreview | undefined> {
    const level = await fromMap(path, ({ levels }) => levels[index] ?? levels[0]);
    if (!level) return undefined;
    const { name, width, height, tileWidth: tileSize } = level;
    const size = Math.min(Math.floor(PREVIEW_SIDE / Math.max(width, height)), tileSize, LARGEST_TILE);
    const picture = await fromMap(path, () => levelPicture(level, size, new WorkBudget(path)));
    return { name, width, height, tileSize, background: backgroundOf(level.background), picture };
  },

  guess: ({ path, corrections, updates }: FileToImport, index: number): Promise<GuessPreview | undefined> =>
    fromMap(path, (source) => {
      const [{ partial }, level] = [load(files), source.levels[index] ?? source.levels[0]];
      if (!partial) return undefined;
      const destination = new ImportDestination(files, path);
      const { guess } = mapGuesser(destination, linkGame(partial), source, { from: path, updates }, corrections);
      return previewOfGuess(level, guess(level, new WorkBudget(path)));
    }),

  async plan(orders: FileToImport[], choices: ClashChoices, report: (text: string) => void): Promise<ImportPlan[]> {
    let due = 0;
    const plans: ImportPlan[] = [];
    const soFar = new Map(files);
    for (const [index, { path, corrections, updates }] of orders.entries()) {
      const onProgress = (text: string): void => {
        if (performance.now() < due) return;
        due = performance.now() + PROGRESS_EVERY_MS;
        report(orders.length > 1 ? `File ${index + 1} of ${orders.length}. ${text}` : text);
      };
      onProgress(`Reading ${path}`);
      const reading = await read(path);
      const source: ImportRequest['read'] = () => {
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
