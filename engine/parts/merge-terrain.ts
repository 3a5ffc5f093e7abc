/** A room has one tileset, so terrain is added to the legends of the game's own, under the same characters in each. */
import { setValue } from '../content/edit-json-text.ts';
import { formatValue } from '../content/format-json-text.ts';
import { entriesOf, own, type JsonObject } from '../content/json-paths.ts';
import { pathOf } from '../content/classify-file-paths.ts';
import { freshId } from '../content/valid-names.ts';
import { setSetting, type OpenGame } from './merge-settings.ts';
import { AddRefusal } from './refusal.ts';
import type { Written } from './read-written-definitions.ts';

const SPARE = Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789~^=+*%&@$!?:;<>()[]{}|/');
/** Letters from À on, for a legend that has used up the keyboard. */
const MORE_SPARE = Array.from({ length: 400 }, (_, index) => String.fromCodePoint(0xc0 + index));

/** The default tileset, which is made if some room has none, and every other that a floor or a room names. */
function tilesetsInUse(game: OpenGame): Written[] {
  const { files } = game;
  const [floors, rooms] = [files.all(['floors']), files.all(['rooms'])];
  const named = (written: Written): unknown => files.merged(written).tileset;
  const leavesItToGame = floors.some((floor) => !named(floor)) && rooms.some((room) => !named(room));
  if (game.settings.tileset === undefined && (leavesItToGame || ![...floors, ...rooms].some(named))) {
    const id = freshId(files.files, 'tilesets', 'terrain');
    files.write(pathOf('tilesets', id), formatValue({ legend: {} }));
    setSetting(game, ['tileset'], id);
  }
  const ids = new Set([game.settings.tileset, ...floors.map(named), ...rooms.map(named)]);
  return [...ids].flatMap((id) => (typeof id === 'string' ? (files.read(files.fileOf(['tilesets'], id)) ?? []) : []));
}

/** The characters that an entry names may differ from game to game. */
function likenessOf(entry: unknown): string {
  const { joins: _joins, under: _under, ...rest } = entry as JsonObject;
  return JSON.stringify(rest);
}

/** A character that no tileset gives another meaning. One that already has this meaning comes first. */
function characterFor(
  wanted: string,
  entry: JsonObject,
  legends: readonly unknown[],
  chosen: readonly string[],
): string {
  const isEqual = (other: unknown): boolean => likenessOf(other) === likenessOf(entry);
  const same = legends.flatMap(entriesOf).flatMap(([character, other]) => (isEqual(other) ? [String(character)] : []));
  const found = [...same, wanted, ...SPARE, ...MORE_SPARE].find(
    (character) => !chosen.includes(character) && legends.every((legend) => isEqual(own(legend, character) ?? entry)),
  );
  if (found === undefined) throw new AddRefusal("The game's tilesets have no free character left.", 'game');
  return found;
}

/** `terrain` is a tileset, with its parents merged in and its ids as the game has them. */
export function mergeTerrain(game: OpenGame, terrain: JsonObject): { tilesets: Written[]; characters: string[] } {
  const { files } = game;
  const tilesets = tilesetsInUse(game);
  const legends = files.all(['tilesets']).map((tileset) => files.merged(tileset).legend);
  const entries = entriesOf(terrain.legend)
    .filter(([character]) => character !== '#' && character !== '.')
    .map(([character, written]): [string, JsonObject] => {
      const entry = written as JsonObject;
      return [String(character), { ...entry, sprite: entry.sprite ?? terrain.sprite }];
    });

  const characters = new Map<string, string>();
  for (const [character, entry] of entries)
    characters.set(character, characterFor(character, entry, legends, [...characters.values()]));
  const followed = (text: unknown): string | undefined =>
    typeof text === 'string'
      ? Array.from(text, (character) => characters.get(character) ?? character).join('')
      : undefined;

  // Parents go first, so that a tileset which inherits the terrain is left alone.
  for (const { file } of tilesets.toSorted((a, b) => files.lineage(a).length - files.lineage(b).length))
    for (const [character, entry] of entries) {
      const [tileset, as] = [files.read(file)!, characters.get(character)!];
      if (own(files.merged(tileset).legend, as) !== undefined) continue;
      const placed = { ...entry, joins: followed(entry.joins), under: followed(entry.under) };
      files.write(file, setValue(tileset.text, ['legend', as], placed));
    }
  return { tilesets, characters: [...characters.values()] };
}
