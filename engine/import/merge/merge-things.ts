/** Merges a room's things, or its markers. Their places are already those of the merged room. */
import type { JsonObject } from '../../content/json-paths.ts';
import { quote } from '../../content/message-wording.ts';
import { entryLabel } from './cell-grid.ts';
import type { Decide } from './clashes.ts';
import { detached, isKept, matchEntries, type Matching, type EntryVersions } from './match-things-and-layers.ts';
import { isSameValue, mergeFields, NO_BASE, clashText } from './merge-fields.ts';
import type { RoomVersion } from './merged-rows-and-columns.ts';

type Lists = { base?: JsonObject[]; room: JsonObject[]; map: JsonObject[] };

const VERSIONS: RoomVersion[] = ['room', 'map', 'base'];
/** A thing has exactly one of these, so they merge as one field. */
const SORT_FIELDS = ['is', 'item', 'any', 'loot'];
/** The name that an import gives a thing only so that another can link to it. */
const LINK_NAME = /^linked\d+$/;

const MATCHING: Omit<Matching, 'mayBeImported'> = {
  sure: (entry) => JSON.stringify([entryLabel(entry), entry.at]),
  likely: [({ name }) => (typeof name === 'string' && !LINK_NAME.test(name) ? name : undefined), entryLabel],
};

function mergeEntries(
  matched: EntryVersions[],
  noun: string,
  hasBase: boolean,
  decide: Decide,
): (JsonObject | undefined)[] {
  const call = (entry: JsonObject): string => `the ${noun} ${quote(entryLabel(entry))} at ${clashText(entry.at)}`;
  const isUnchanged = (base: JsonObject, side: JsonObject): boolean => isSameValue(detached(base), detached(side));
  const folded = (entry: JsonObject): JsonObject => {
    const key = SORT_FIELDS.find((field) => field in entry);
    const rest = Object.entries(detached(entry)).filter(([field]) => field !== key);
    return Object.fromEntries(key ? [['is', `${key}: ${entryLabel(entry)}`], ...rest] : rest);
  };
  return matched.map((versions) => {
    const { base, room, map } = versions;
    if (!isKept(versions, { hasBase, call, isUnchanged, decide })) return undefined;
    if (!room || !map) return room ? detached(room) : map;
    const whatOf = (field: string): string => `${quote(field)} of ${call(room)}`;
    const before = hasBase ? base && folded(base) : NO_BASE;
    const { is, ...fields } = mergeFields(before, folded(room), folded(map), whatOf, decide);
    const from = is === folded(room).is ? room : map;
    const sort = Object.entries(from).filter(([field]) => SORT_FIELDS.includes(field));
    const { imported, importedId } = map;
    return { ...Object.fromEntries(sort), ...fields, imported, importedId };
  });
}

export function mergeMarkers(lists: Lists, decide: Decide): JsonObject[] {
  const matched = matchEntries(lists, { ...MATCHING, mayBeImported: () => true });
  return mergeEntries(matched, 'marker', lists.base !== undefined, decide).filter((marker) => marker !== undefined);
}

/**
 * Gives each link as one word for its target in all versions, so that a link follows a thing that either side renamed.
 * `targets` gives back the index of the thing.
 */
function withCommonLinks(matched: EntryVersions[]): { linked: EntryVersions[]; targets: Map<unknown, number> } {
  const targets = new Map<unknown, number>();
  const words = new Map<string, string>();
  for (const [index, versions] of matched.entries()) {
    const named = VERSIONS.filter((version) => typeof versions[version]?.name === 'string');
    if (named.length === 0) continue;
    const name = String(versions[named[0]]?.name);
    const word = targets.has(name) ? `${name} (${index})` : name;
    targets.set(word, index);
    for (const version of named) words.set(`${version} ${String(versions[version]?.name)}`, word);
  }
  const linked = matched.map((versions): EntryVersions => {
    const entries = VERSIONS.map((version) => {
      const thing = versions[version];
      const link = typeof thing?.link === 'string' && words.get(`${version} ${thing.link}`);
      return [version, link ? { ...thing, link } : thing];
    });
    const { base, room, map }: EntryVersions = Object.fromEntries(entries);
    // Such names are counted afresh by each import, and the room's rules may use the first.
    const isRecounted = [base, map].every((thing) => LINK_NAME.test(String(thing?.name)));
    return { base, room, map: isRecounted ? { ...map, name: base?.name } : map };
  });
  return { linked, targets };
}

export function mergeThings(lists: Lists, decide: Decide, warn: (message: string) => void): JsonObject[] {
  const matched = matchEntries(lists, { ...MATCHING, mayBeImported: ({ imported }) => imported === true });
  const { linked, targets } = withCommonLinks(matched);
  const things = mergeEntries(linked, 'thing', lists.base !== undefined, decide).map((thing) => thing && { ...thing });
  const call = (thing: JsonObject): string => `${quote(entryLabel(thing))} at ${clashText(thing.at)}`;

  const taken = new Set(things.map((thing, index) => thing?.name === matched[index].room?.name && thing?.name));
  for (const [index, thing] of things.entries()) {
    if (thing?.name === undefined || thing.name === matched[index].room?.name) continue;
    if (!taken.has(thing.name)) taken.add(thing.name);
    else {
      if (!LINK_NAME.test(entryLabel({ label: thing.name })))
        warn(`${call(thing)} is not named ${quote(thing.name)}, since another thing in the room has that name.`);
      thing.name = undefined;
    }
  }
  let count = 0;
  for (const thing of things) {
    const index = targets.get(thing?.link);
    if (!thing || index === undefined) continue;
    const target = things[index];
    if (!target) warn(`${call(thing)} loses its link to ${quote(thing.link)}, which is deleted.`);
    while (target && target.name === undefined) if (!taken.has(`linked${++count}`)) target.name = `linked${count}`;
    thing.link = target?.name;
  }
  return things.filter((thing) => thing !== undefined);
}
