import { isString, listOf, type StoredFormat } from './versioned-value.ts';

/** A player's choices. Null follows the browser. */
export interface Options {
  sounds: number;
  music: number;
  shake: boolean | null;
  flashes: boolean | null;
  language: string | null;
  /** Each is a control, and then the keys or pad buttons that replace its own. */
  keys: string[][];
  pad: string[][];
}

const DEFAULTS: Options = { sounds: 0.8, music: 0.8, shake: null, flashes: null, language: null, keys: [], pad: [] };

function volume(value: unknown): number {
  return typeof value === 'number' && value >= 0 && value <= 1 ? value : DEFAULTS.sounds;
}

function flag(value: unknown): boolean | null {
  return typeof value === 'boolean' ? value : null;
}

function bindings(value: unknown): string[][] {
  return listOf(value, (binding) => listOf(binding, isString)) ? value : [];
}

export const OPTIONS: StoredFormat<Options> = {
  migrations: [],
  empty: DEFAULTS,
  read: (data) => ({
    sounds: volume(data.sounds),
    music: volume(data.music),
    shake: flag(data.shake),
    flashes: flag(data.flashes),
    language: isString(data.language) ? data.language : null,
    keys: bindings(data.keys),
    pad: bindings(data.pad),
  }),
};
