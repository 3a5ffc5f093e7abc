/** Works out which thing, marker or layer is which, across the three versions of a room. */
import type { JsonObject } from '../../content/json-paths.ts';
import type { Decide } from './clashes.ts';
import type { RoomVersion } from './merged-rows-and-columns.ts';

/** One entry, in each version that has it. */
export type EntryVersions = Partial<Record<RoomVersion, JsonObject>>;

/** Gives equal keys to entries that are probably the same one, and undefined if it can't tell. */
export type Likeness = (entry: JsonObject) => string | undefined;

/** Starts the `importedId` of an object that has no id in its map. It only counts, so it says nothing across imports. */
export const COUNTED = '#';

function idOf({ importedId }: JsonObject): string | undefined {
  return typeof importedId === 'string' ? importedId : undefined;
}

/** Pairs by each likeness in turn, and in order among equals. Each entry is paired once. */
function paired(left: JsonObject[], right: JsonObject[], likenesses: Likeness[]): Map<JsonObject, JsonObject> {
  const pairs = new Map<JsonObject, JsonObject>();
  const free = new Set(right.toReversed());
  for (const keyOf of likenesses) {
    const byKey = new Map<string, JsonObject[]>();
    for (const entry of free) {
      const key = keyOf(entry);
      if (key !== undefined && !byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
    }
    for (const entry of left) {
      const key = pairs.has(entry) ? undefined : keyOf(entry);
      const other = key === undefined ? undefined : byKey.get(key)?.pop();
      if (other && free.delete(other)) pairs.set(entry, other);
    }
  }
  return pairs;
}

export interface Matching {
  /** Good enough to overrule a change of id, as when an object is cut and pasted back. */
  sure: Likeness;
  /** For entries with no id to go by, likeliest first. */
  likely: Likeness[];
  /** Whether an entry of a room with no base may be the last import's. */
  mayBeImported: (entry: JsonObject) => boolean;
}

/** The room's entries come first, in their order. Then come those that the room lacks. */
export function matchEntries(
  { base, room, map }: { base?: JsonObject[]; room: JsonObject[]; map: JsonObject[] },
  { sure, likely, mayBeImported }: Matching,
): EntryVersions[] {
  const lastingId: Likeness = (entry) => (idOf(entry)?.startsWith(COUNTED) ? undefined : idOf(entry));
  const ifNoId = likely.map(
    (keyOf): Likeness =>
      (entry) =>
        lastingId(entry) ? undefined : keyOf(entry),
  );
  // A copy has the same id as its original, which is the one that is still as it was.
  const idAndLook: Likeness = (entry) => `${idOf(entry)} ${sure(entry)}`;
  const earlier = base ?? room.filter(mayBeImported);
  const inRoom = base ? paired(base, room, [idAndLook, idOf]) : new Map(earlier.map((entry) => [entry, entry]));
  const inMap = paired(earlier, map, [lastingId, sure, ...(base ? ifNoId : likely)]);
  const known = earlier.map((entry) => ({ base: entry, room: inRoom.get(entry), map: inMap.get(entry) }));
  const byRoom = new Map(known.map((versions) => [versions.room, versions]));
  const taken = new Set(inMap.values());
  const added = map.filter((entry) => !taken.has(entry));
  // The designer may have put in by hand the very thing that the map has gained.
  const twins = paired(
    room.filter((entry) => base && !byRoom.has(entry)),
    added,
    [sure],
  );
  const twinned = new Set(twins.values());
  return [
    ...room.map((entry) => byRoom.get(entry) ?? { room: entry, map: twins.get(entry) }),
    ...known.filter((versions) => !versions.room),
    ...added.flatMap((entry) => (twinned.has(entry) ? [] : { map: entry })),
  ];
}

/** Without the fields that tie it to a map. */
export function detached({ imported: _imported, importedId: _importedId, ...fields }: JsonObject): JsonObject {
  return fields;
}

export interface EntryRules {
  hasBase: boolean;
  call: (entry: JsonObject) => string;
  isUnchanged: (base: JsonObject, side: JsonObject, version: RoomVersion) => boolean;
  decide: Decide;
}

/** Whether an entry is in the merged room. Deleting one that the other side has changed is a clash. */
export function isKept(
  { base, room, map }: EntryVersions,
  { hasBase, call, isUnchanged, decide }: EntryRules,
): boolean {
  if (room && map) return true;
  if (room) {
    if (!base) return true;
    if (!hasBase) return decide(call(room), 'there', 'missing') === 'room';
    return !isUnchanged(base, room, 'room') && decide(call(room), 'changed', 'deleted') === 'room';
  }
  if (!map) return false;
  if (!hasBase) return decide(call(map), 'missing', 'there') === 'map';
  return !base || (!isUnchanged(base, map, 'map') && decide(call(map), 'deleted', 'changed') === 'map');
}
