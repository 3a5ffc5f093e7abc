import type { Settings } from '../../../schemas/game.ts';
import { inLanguage } from '../../game/list-stats-and-controls.ts';
import { OPTIONS, type Options } from './options.ts';
import { PROGRESS, type Progress } from './progress.ts';
import { RunSlot } from './saved-run.ts';
import { StoredValue, type TextStorage } from './versioned-value.ts';

/** Under separate keys, so that a run that is too big or too old never costs lasting progress. */
export interface Saves {
  key: string;
  progress: StoredValue<Progress>;
  options: StoredValue<Options>;
  run: RunSlot;
}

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
    run: new RunSlot(store, `${key}.run`),
  };
}
