/** Adds to game.json the stats, slots, controls, rarities and layers that copies need. What it has stays as it is. */
import type { Settings } from '../../schemas/game.ts';
import { readValue, setValue } from '../content/edit-json-text.ts';
import { own, valueAt, type JsonObject, type Path } from '../content/json-paths.ts';
import type { GameVocabulary } from '../content/names-in-scope.ts';
import { GAME_FILE } from '../content/classify-file-paths.ts';
import { readSource } from '../content/load-stages/parse-source-file.ts';
import { numbered } from '../content/valid-names.ts';
import { schemaOf } from '../content/walk-schema.ts';
import { listed, quote } from '../content/message-wording.ts';
import { controlsOf, maximumOf, statsOf } from '../game/list-stats-and-controls.ts';
import { attackOf, fittingSlot } from './fitting-slot.ts';
import { freeInputs } from './find-free-keys.ts';
import { inLanguagesOf } from './fit-text-to-languages.ts';
import { outsideNames, respelt } from './find-outside-names.ts';
import { settingsOf, type Written, type WrittenGame } from './read-written-definitions.ts';

/** A game with its settings, which are kept in step with its game.json. */
export interface OpenGame {
  files: WrittenGame;
  settings: Settings;
}

interface Merge {
  source: OpenGame;
  game: OpenGame;
  notes: string[];
  /** The stats that the HUD's experience bar shows without being asked. */
  shownStats: ReadonlySet<unknown>;
}

function settingsText({ files }: OpenGame): string {
  return readSource(GAME_FILE, 'game', 'game', files.files.get(GAME_FILE) ?? '').text;
}

export function setSetting(game: OpenGame, path: Path, value: unknown): void {
  game.files.write(GAME_FILE, setValue(settingsText(game), path, value));
  game.settings = settingsOf(game.files.files, 'game');
}

function defaultOf(field: string): unknown {
  return schemaOf('game').properties?.[field].default;
}

/** Copies an entry of one of game.json's maps, as it is written. */
function declare({ source, game }: Merge, field: string, name: string, as: string, changes: JsonObject = {}): void {
  const written = own(valueAt(readValue(settingsText(source)), [field]) ?? defaultOf(field), name) as JsonObject;
  const entry = { ...written, name: inLanguagesOf(game.settings, written.name), ...changes };
  // A map that is written replaces its default, as the four usual rarities are.
  if (own(readValue(settingsText(game)), field) === undefined) setSetting(game, [field], defaultOf(field));
  setSetting(game, [field, as], entry);
}

function firstThat(name: string, suits: (name: string) => boolean): string {
  let found = name;
  for (let count = 2; !suits(found); count++) found = numbered(name, count);
  return found;
}

function mergeStat(merge: Merge, name: string): string {
  const { source, game, notes } = merge;
  const { stats } = source.settings;
  const pool = Object.keys(stats).find((stat) => stats[stat].pool && maximumOf(stat) === name);
  if (pool) return maximumOf(mergeStat(merge, pool));
  if (!Object.hasOwn(stats, name)) return name;
  const isFree = (stat: string): boolean => !statsOf(game.settings).includes(stat);
  const isPool = (stat: string): boolean => stat === 'life' || own(own(game.settings.stats, stat), 'pool') === true;
  // A plain stat can't be spent and refilled, so it won't do for a pool of the same name.
  const as = stats[name].pool
    ? firstThat(name, (stat) => isPool(stat) || (isFree(stat) && isFree(maximumOf(stat))))
    : name;
  if (isFree(as)) {
    declare(merge, 'stats', name, as);
    const shown = merge.shownStats.has(name)
      ? 'The experience bar shows it.'
      : 'To show it to players, add it to "hud" in game.json.';
    notes.push(`The game has a new stat, ${quote(as)}. ${shown}`);
  }
  return as;
}

function mergeControl(merge: Merge, name: string): string {
  const { source, game, notes } = merge;
  if (controlsOf(game.settings).has(name) || !Object.hasOwn(source.settings.controls, name)) return name;
  const { keys, pad } = freeInputs(game.settings, source.settings.controls[name]);
  declare(merge, 'controls', name, name, { keys, pad });
  const button = pad.length > 0 ? `the gamepad's ${listed(pad)}` : 'no gamepad button, since none is free';
  notes.push(`The new control ${quote(name)} has ${listed(keys) || 'no key'}, and ${button}.`);
  return name;
}

function mergeSlot(merge: Merge, name: string, item: JsonObject): string {
  const { source, game } = merge;
  const fitting = fittingSlot(game.files, game.settings, name, item);
  if (fitting !== undefined || !Object.hasOwn(source.settings.slots, name)) return fitting ?? name;
  const { control, switchedBy } = source.settings.slots[name];
  const as = firstThat(name, (slot) => !Object.hasOwn(game.settings.slots, slot));
  for (const each of [control, switchedBy]) if (each !== undefined) mergeControl(merge, each);
  declare(merge, 'slots', name, as);
  return as;
}

function declareIfMissing(merge: Merge, field: 'rarities' | 'gameVars', name: string): string {
  const has = ({ settings }: OpenGame): boolean => Object.hasOwn(settings[field] ?? {}, name);
  if (has(merge.source) && !has(merge.game)) declare(merge, field, name, name);
  return name;
}

/** Gives the copies back in the game's own words, where those differ. */
export function mergeSettings(
  source: OpenGame,
  game: OpenGame,
  copies: readonly Written[],
  notes: string[],
): Written[] {
  const items = copies.map((copy) => source.files.merged(copy));
  const levelled = items.flatMap((item) => ['experience', 'level'].map((stat) => valueAt(item, ['levelling', stat])));
  const merge = { source, game, notes, shownStats: new Set(game.settings.hud.length > 0 ? levelled : []) };
  const names = copies.flatMap(outsideNames);

  const layers = source.settings.layers.filter((layer) =>
    names.some(({ is, name }) => is === 'layer' && name === layer),
  );
  for (const layer of layers)
    if (!game.settings.layers.includes(layer)) setSetting(game, ['layers', game.settings.layers.length], layer);

  // Slots go first, because a weapon that asks after its slot's control means whichever control then fires it.
  const [slots, controls] = [new Map<string, string>(), new Map<string, string>()];
  for (const item of items.toSorted((a, b) => Number(!attackOf(a)) - Number(!attackOf(b)))) {
    if (typeof item.slot !== 'string' || slots.has(item.slot)) continue;
    const slot = mergeSlot(merge, item.slot, item);
    slots.set(item.slot, slot);
    const [from, to] = [
      valueAt(source.settings.slots, [item.slot, 'control']),
      valueAt(game.settings.slots, [slot, 'control']),
    ];
    if (typeof from === 'string' && typeof to === 'string') controls.set(from, to);
  }

  const words: Record<GameVocabulary, (name: string) => string | undefined> = {
    stat: (name) => mergeStat(merge, name),
    pool: (name) => mergeStat(merge, name),
    slot: (name) => slots.get(name) ?? mergeSlot(merge, name, {}),
    control: (name) => controls.get(name) ?? mergeControl(merge, name),
    rarity: (name) => declareIfMissing(merge, 'rarities', name),
    gameVar: (name) => declareIfMissing(merge, 'gameVars', name),
  };
  return copies.map((copy) =>
    respelt(copy, (usage) => (usage.is === 'word' ? words[usage.of](usage.name) : undefined)),
  );
}
