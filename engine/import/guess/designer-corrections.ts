/** The designer's corrections to the guess: where they are remembered, and reading them from a file. */
import { MEANINGS, type Mapping, type Meaning } from '../../../schemas/import-metadata.ts';
import { entriesOf, isObject, own } from '../../content/json-paths.ts';
import { didYouMean, listed, quote } from '../../content/message-wording.ts';
import type { Game } from '../../game/game.ts';
import type { ImportDestination, ImportedFile } from '../write/pending-file-changes.ts';
import { MARKER, placeableIn, START } from './guess-objects.ts';
import { parseFile } from '../read/parse-xml-or-json.ts';
import { ImportRefusal } from '../limits-and-refusal.ts';

export const NO_CORRECTIONS: Mapping = { terrain: {}, objects: {} };
/** The names that editors give to new layers, which mean something else in every map. */
const UNNAMED_LAYER = /^layer:((tile|object) layer|capa de \p{L}+)? ?\d*$/iu;

function isMeaning(value: unknown): value is Meaning {
  return MEANINGS.some((meaning) => meaning === value);
}

export function mergeMappings(...mappings: Mapping[]): Mapping {
  return {
    terrain: Object.fromEntries(mappings.flatMap(({ terrain }) => Object.entries(terrain))),
    objects: Object.fromEntries(mappings.flatMap(({ objects }) => Object.entries(objects))),
  };
}

function mappingIn(value: unknown): Mapping {
  const terrain = entriesOf(own(value, 'terrain')).flatMap(([key, is]) => (isMeaning(is) ? [[key, is] as const] : []));
  const objects = entriesOf(own(value, 'objects')).map(([key, id]) => [key, String(id)] as const);
  return { terrain: Object.fromEntries(terrain), objects: Object.fromEntries(objects) };
}

/** The corrections made to the map of `tileset`, and `all`: those laid over the ones made to the game's other maps. */
export function rememberedCorrections(
  destination: ImportDestination,
  tileset: ImportedFile | undefined,
): { own: Mapping; all: Mapping } {
  const tilesets = destination.imported('tilesets');
  const of = (some: typeof tilesets): Mapping =>
    mergeMappings(...some.map(({ value }) => mappingIn(own(value, 'imported'))));
  const [ours, { terrain, objects }] = [of(tileset ? [tileset] : []), of(tilesets)];
  const shared = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => !UNNAMED_LAYER.test(key)));
  return { own: ours, all: mergeMappings({ terrain: shared(terrain), objects: shared(objects) }, ours) };
}

/** Reads `{ terrain, objects }`. Throws an `ImportRefusal` for anything in it that would otherwise be ignored. */
export function readMapping(file: string, bytes: Uint8Array, game: Game): Mapping {
  const parsed = parseFile(file, bytes);
  const value = 'json' in parsed ? parsed.json : undefined;
  const isPart = ([key, part]: [unknown, unknown]): boolean =>
    key === 'from' || ((key === 'terrain' || key === 'objects') && isObject(part));
  if (!isObject(value) || !entriesOf(value).every(isPart))
    throw new ImportRefusal(file, 'a mapping is { "terrain": { … }, "objects": { … } }.');
  const allowed = { terrain: MEANINGS, objects: [START, MARKER, ...placeableIn(game).flatMap(([, ids]) => ids)] };
  for (const [part, words] of Object.entries<readonly string[]>(allowed))
    for (const [key, word] of entriesOf(value[part])) {
      if (words.some((known) => known === word)) continue;
      const advice = didYouMean(String(word), words, `Use ${listed(words.map(quote))}.`);
      throw new ImportRefusal(file, `${quote(key)} can't be ${quote(word)}.${advice}`);
    }
  return mappingIn(value);
}
