import { isObject, own, type JsonObject } from '../json-paths.ts';
import { childSchema, holdsFields, optionFor, type Schema } from '../walk-schema.ts';

/** An object starts afresh when one of these changes, since its other fields then mean something else. */
const SWITCHES = ['by', 'shape'];

/**
 * Lays a child's value over its parent's, which may be undefined. Objects merge with the parent's keys first, `null`
 * deletes, and everything else replaces: lists, drafts and texts too.
 */
export function inherit(declared: Schema, parent: unknown, child: unknown): unknown {
  if (Array.isArray(child)) {
    const schema = optionFor(declared, child);
    const { items } = schema;
    return items && holdsFields(schema, child) ? child.map((item) => inherit(items, undefined, item)) : child;
  }
  if (!isObject(child)) return child;

  const base = isObject(parent) && !switches(declared, parent, child) ? parent : {};
  const schema = optionFor(declared, { ...base, ...child });
  if (!holdsFields(schema, child)) return child;

  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(child)) {
    const field = childSchema(schema, key);
    // An unknown field is kept, null or not, so that it is reported.
    if (!field) merged.set(key, value);
    else if (value === null) merged.delete(key);
    else merged.set(key, inherit(field, merged.get(key), value));
  }
  // Most objects inherit nothing, and a copy of each would double the memory of a large room.
  const isAsWritten = base !== parent && Object.keys(child).every((key) => merged.get(key) === child[key]);
  return isAsWritten ? child : Object.fromEntries(merged);
}

function switches(declared: Schema, parent: JsonObject, child: JsonObject): boolean {
  const { properties } = optionFor(declared, parent);
  return SWITCHES.some((key) => {
    const field = properties?.[key];
    return field && Object.hasOwn(child, key) && (child[key] ?? field.default) !== (own(parent, key) ?? field.default);
  });
}
