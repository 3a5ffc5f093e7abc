import { BLANK } from '../../../schemas/fields.ts';
import { blankValue, type StatDefaults } from '../blanks.ts';
import { own, pointerOf, type JsonObject, type Path } from '../json.ts';
import { childSchema, holdsFields, optionFor, type Schema } from '../walk.ts';

/**
 * Turns a merged value into what the game plays: numbers for drafts and blanks, defaults filled in, notes gone.
 *
 * A value at a spoilt path becomes a stand-in of the right type, so that later checks can still read the rest.
 */
export function resolve(root: Schema, merged: JsonObject, spoilt: readonly Path[], defaults: StatDefaults): unknown {
  const spoiltPointers = new Set(spoilt.map(pointerOf));

  function resolveValue(declared: Schema, written: unknown, path: Path): unknown {
    const usable = written !== undefined && !(spoiltPointers.size > 0 && spoiltPointers.has(pointerOf(path)));
    const value = usable ? written : (declared.default ?? standIn(declared));
    const schema = optionFor(declared, value);
    const { field } = schema;
    if (field?.is === 'number')
      return value === BLANK ? blankValue(field, path, defaults) : (own(value, 'draft') ?? value);
    if (field?.is === 'reference' || field?.is === 'file') return String(value).normalize('NFC');
    // Only a variant whose tag is in a parent that cannot be read is still undecided here.
    if (field?.is === 'variants') return resolveValue(declared, standIn(declared), path);
    if (!holdsFields(schema, value)) return value;

    const child = (key: string | number): unknown =>
      resolveValue(childSchema(schema, key) ?? {}, own(value, key), [...path, key]);
    if (Array.isArray(value)) return value.map((_, index) => child(index));
    if (field?.is !== 'map') return Object.fromEntries(fieldsOf(schema, value).map((key) => [key, child(key)]));
    const ofIds = typeof field.keys === 'object' && 'kinds' in field.keys;
    return Object.fromEntries(
      Object.keys(value as JsonObject).map((key) => [ofIds ? key.normalize('NFC') : key, child(key)]),
    );
  }

  return resolveValue(root, merged, []);
}

/** In the schema's order, so that the order in which a file writes its fields changes nothing. */
function fieldsOf({ properties = {}, required = [] }: Schema, value: unknown): string[] {
  return Object.keys(properties).filter(
    (key) =>
      key !== 'notes' && (own(value, key) !== undefined || 'default' in properties[key] || required.includes(key)),
  );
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
