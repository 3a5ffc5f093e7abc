import type { Mapping } from '../../../schemas/import-metadata.ts';
import { ITEM_KINDS } from '../../../schemas/kinds.ts';
import type { Game } from '../../game/game.ts';
import { ownEntry } from '../../picture/sprite-frame-pictures.ts';
import type { LevelObject } from '../read/level-types-and-geometry.ts';
import { wordsIn } from './terrain-words.ts';

export const START = '(start)';
export const MARKER = '(marker)';

const START_NAMES =
  /^((player|hero)(start|spawn)?(point|position|pos)?|(start|spawn)(point|position|pos|player|hero)?|jugador|heroe|inicio)$/;
/** A class such as "Spawn" says that something starts here, and its name says what. */
const ANY_SPAWN = /^spawn(point)?$/;
const SORT_PROPERTY = /^(type|kind|actor|item|enemy|tipo)$/i;

/** The ids that an object may become, by folder. */
export function placeableIn({ content }: Game): [kind: string, ids: string[]][] {
  return (['enemies', 'props', ...ITEM_KINDS] as const).map((kind) => [kind, Object.keys(content[kind]).sort()]);
}

function plain(name: string): string {
  return name
    .normalize('NFD')
    .replaceAll(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** What a mapping calls an object: its class and its name, less a number that only counts it. */
export function mappingKeyOf({ type, name, hints, layer }: LevelObject): string {
  const sort = name.replace(/(?<=\D)[\s_#-]*\d{1,6}$/, '').trim();
  return [...new Set([type, sort])].filter(Boolean).join('/') || hints[0] || `layer:${layer}`;
}

/** Gives the function that says what an object is: an actor's or an item's id, `START` or `MARKER`. `more` count too. */
export function objectMatcher(
  game: Game,
  corrections: Mapping['objects'],
  more: readonly { id: string; names: string[] }[] = [],
): (object: LevelObject) => string {
  const ids = [...placeableIn(game).flatMap(([, some]) => some), ...more.map(({ id }) => id)];
  const known = new Set([...ids, START, MARKER]);
  const namesOf = (id: string): string[] => {
    const name =
      (game.actors.get(id) ?? game.effects.get(id))?.name ?? more.find((other) => other.id === id)?.names ?? [];
    return typeof name === 'string' ? [name] : Object.values(name);
  };
  // Later entries win, so an id comes before a name that players see, and an actor before an item.
  const byName = new Map([
    ...ids.flatMap((id) => namesOf(id).map((name) => [plain(name), id] as const)),
    ...ids.toReversed().map((id) => [plain(id), id] as const),
    ...Object.keys(game.content.heroes).map((id) => [plain(id), START] as const),
  ]);
  byName.delete('');
  const named = (name: string): string | undefined => {
    const letters = plain(wordsIn(name));
    const forms = [plain(name), letters, letters.replace(/s$/, ''), letters.replace(/es$/, '')];
    return forms.map((form) => byName.get(form)).find(Boolean);
  };

  return (object) => {
    const { type, name, hints, layer, properties, shape } = object;
    const corrected = [mappingKeyOf(object), name, type]
      .map((key) => ownEntry(corrections, key))
      .find((id) => known.has(id ?? ''));
    if (corrected) return corrected;
    if (shape === 'text') return MARKER;
    const sorts = [...properties].flatMap(([key, value]) => (SORT_PROPERTY.test(key) ? value : []));
    const names = [type, name, ...sorts, ...(type === '' ? hints : []), ...(type + name === '' ? [layer] : [])];
    const match = names.map(named).find(Boolean);
    if (match) return match;
    const words = names.map((one) => plain(wordsIn(one)));
    if (name !== '' && ANY_SPAWN.test(words[0])) words.shift();
    return words.some((word) => START_NAMES.test(word)) ? START : MARKER;
  };
}
