import type { Settings } from '../../../schemas/game.ts';
import { inLanguage } from '../../game/list-stats-and-controls.ts';
import { WORLD_MIGRATIONS } from '../../sim/index.ts';
import { OPTIONS, type Options } from './options.ts';
import { PROGRESS, type Progress } from './progress.ts';
import { isRecord, isString, StoredValue, type StoredFormat, type TextStorage } from './versioned-value.ts';

/** Encoded worlds: where the run is, and where its floor began if a death goes back there. */
export interface SavedRun {
  world: string;
  floorStart: string | null;
  /** The floor that it was begun on, if one was picked. */
  from: string | null;
}

/** Under separate keys, so that a run that is too big or too old never costs lasting progress. */
export interface Saves {
  key: string;
  progress: StoredValue<Progress>;
  options: StoredValue<Options>;
  run: StoredValue<{ run: SavedRun | null }>;
}

const RUN: StoredFormat<{ run: SavedRun | null }> = {
  // A run has the version of its worlds, so that one with a newer world is never written over. Worlds are migrated
  // as they are decoded.
  migrations: WORLD_MIGRATIONS.map(() => (saved) => saved),
  empty: { run: null },
  read: ({ run }) => {
    if (run === null) return { run };
    if (!isRecord(run) || !isString(run.world)) return undefined;
    const maybe = (value: unknown): string | null => (isString(value) ? value : null);
    return { run: { world: run.world, floorStart: maybe(run.floorStart), from: maybe(run.from) } };
  },
};

export function storageKeyOf(settings: Pick<Settings, 'storageKey' | 'title' | 'languages'>, preview: boolean): string {
  const title = inLanguage(settings.title, settings.languages) ?? '';
  const key = settings.storageKey ?? `roomwright.${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;
  return preview ? `preview:${key}` : key;
}

export function openSaves(store: () => TextStorage, key: string): Saves {
  return {
    key,
    progress: new StoredValue(store, key, PROGRESS),
    options: new StoredValue(store, `${key}.options`, OPTIONS),
    run: new StoredValue(store, `${key}.run`, RUN),
  };
}
