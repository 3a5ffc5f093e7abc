/** Merges one value, or the fields of one thing, marker or layer. */
import { isObject, own, type JsonObject } from '../../content/json-paths.ts';
import type { Decide } from './clashes.ts';

/** Stands for the base of a room that has none. It equals nothing, so every difference is a clash. */
export const NO_BASE = Symbol('no base');

const LONGEST_SHOWN = 80;

/** The order of fields makes no difference. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => isSameValue(own(a, key), own(b, key)));
}

export function clashText(value: unknown): string {
  if (value === undefined) return 'not set';
  const text = Array.isArray(value) ? `[${value.map(clashText).join(', ')}]` : JSON.stringify(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function mergeValue<T>(base: unknown, room: T, map: T, what: string, decide: Decide): T {
  if (isSameValue(room, map) || isSameValue(base, map)) return room;
  if (isSameValue(base, room)) return map;
  return decide(what, clashText(room), clashText(map)) === 'room' ? room : map;
}

/** Fields that hold names and their values, which merge one by one. A place or a path merges as a whole. */
const NESTED = new Set(['stats', 'vars', 'properties']);

export function mergeFields(
  base: unknown,
  room: JsonObject,
  map: JsonObject,
  whatOf: (field: string) => string,
  decide: Decide,
): JsonObject {
  const mergedAt = (key: string): unknown => {
    const [before, inRoom, inMap] = [base === NO_BASE ? base : own(base, key), own(room, key), own(map, key)];
    // With no base, a field that only the room has is taken for the designer's.
    if (before === NO_BASE && inMap === undefined) return inRoom;
    const [ours, theirs] = [inRoom ?? {}, inMap ?? {}];
    if (!NESTED.has(key) || !isObject(ours) || !isObject(theirs) || isSameValue(inRoom, inMap))
      return mergeValue(before, inRoom, inMap, whatOf(key), decide);
    const fields = mergeFields(before, ours, theirs, (field) => whatOf(`${key}.${field}`), decide);
    return Object.keys(fields).length > 0 ? fields : undefined;
  };
  const keys = new Set([...Object.keys(room), ...Object.keys(map)]);
  return Object.fromEntries([...keys].map((key) => [key, mergedAt(key)]).filter(([, value]) => value !== undefined));
}
