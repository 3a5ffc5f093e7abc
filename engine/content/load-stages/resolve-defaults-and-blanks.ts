import { BLANK, type MapKeys } from '../../../schemas/fields.ts';
import { blankValue, type StatDefaults } from '../list-blanks-and-drafts.ts';
import { own, pointerOf, type JsonObject, type Path } from '../json-paths.ts';
import { childSchema, holdsFields, optionFor, type Schema } from '../walk-schema.ts';

/**
 * Turns a merged value into what the game plays: numbers for drafts and blanks, defaults filled in, notes gone.
 *
 * An invalid value becomes a stand-in of the right type, so that later checks can still read the rest.
 */
export function resolve(root: Schema, merged: JsonObject, invalid: readonly Path[], defaults: StatDefaults): unknown {
  const invalidPointers = new Set(invalid.map(pointerOf));

  // Content is never changed in place, so the many empty lists and maps of a large file can be one of each.
  const empty = { list: [], map: {} };
  const path: (string | number)[] = [];

  function resolveAt(key: string | number, declared: Schema, written: unknown): unknown {
    path.push(key);
    const resolved = resolveValue(declared, written);
    path.pop();
    return resolved;
  }

  function resolveValue(declared: Schema, written: unknown): unknown {
    const usable = written !== undefined && !(invalidPointers.size > 0 && invalidPointers.has(pointerOf(path)));
    const value = usable ? written : (declared.default ?? standIn(declared));
    const schema = optionFor(declared, value);
    const { field } = schema;
    if (field?.is === 'number')
      return value === BLANK ? blankValue(field, path, defaults) : (own(value, 'draft') ?? value);
    if (field?.is === 'reference' || field?.is === 'file') return String(value).normalize('NFC');
    // Only a variant whose tag is in a parent that cannot be read is still undecided here.
    if (field?.is === 'variants') return resolveValue(declared, standIn(declared));
    if (!holdsFields(schema, value)) return value;
    if (!Array.isArray(value))
      return field?.is === 'map' ? resolveMap(schema, field.keys, value as JsonObject) : resolveFields(schema, value);
    return value.length === 0 ? empty.list : value.map((item, index) => resolveAt(index, schema.items ?? {}, item));
  }

  function resolveFields(schema: Schema, value: unknown): JsonObject {
    const resolved: JsonObject = {};
    for (const { key, declared, isAlwaysThere } of fieldsOf(schema)) {
      const written = own(value, key);
      if (written !== undefined || isAlwaysThere) resolved[key] = resolveAt(key, declared, written);
    }
    return resolved;
  }

  function resolveMap(schema: Schema, keys: MapKeys, value: JsonObject): JsonObject {
    const ofIds = typeof keys === 'object' && 'kinds' in keys;
    const entries = Object.keys(value).map((key) => [
      ofIds ? key.normalize('NFC') : key,
      resolveAt(key, childSchema(schema, key) ?? {}, value[key]),
    ]);
    return entries.length === 0 ? empty.map : (Object.fromEntries(entries) as JsonObject);
  }

  return resolveValue(root, merged);
}

interface DeclaredField {
  key: string;
  declared: Schema;
  isAlwaysThere: boolean;
}

const declaredFields = new WeakMap<Schema, DeclaredField[]>();

/** In the schema's order, so that the order in which a file writes its fields changes nothing. */
function fieldsOf(schema: Schema): DeclaredField[] {
  const known = declaredFields.get(schema);
  if (known) return known;
  const fields = Object.entries(schema.properties ?? {})
    .filter(([key]) => key !== 'notes')
    .map(([key, declared]) => ({
      key,
      declared,
      isAlwaysThere: 'default' in declared || (schema.required ?? []).includes(key),
    }));
  declaredFields.set(schema, fields);
  return fields;
}

function standIn(schema: Schema): unknown {
  const { field } = schema;
  if (field?.is === 'number') return field.blank;
  if (field?.is === 'condition') return true;
  if (field?.is === 'variants') return { [field.tag]: schema.oneOf?.[0].properties?.[field.tag].const };
  if (schema.anyOf) return standIn(schema.anyOf[0]);
  if (schema.type === 'array') return schema.maxItems === 2 ? [0, 0] : [];
  if (schema.type === 'object') return {};
  return schema.type === 'boolean' ? false : (schema.const ?? schema.enum?.[0] ?? '');
}
