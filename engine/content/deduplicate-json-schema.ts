import { isObject, type JsonObject } from './json-paths.ts';

/** Shorter than this, a part is easier to read in place than through a reference. */
const WORTH_SHARING = 90;

const texts = new WeakMap<JsonObject, string>();

/** Each part is asked for twice, and the large ones take long to write. */
function textOf(schema: JsonObject): string {
  const text = texts.get(schema) ?? JSON.stringify(schema);
  texts.set(schema, text);
  return text;
}

/** Moves each part of a JSON Schema that appears more than once into `$defs`, named after the field that first has it. */
export function shareRepeats(root: JsonObject): JsonObject {
  const counts = new Map<string, number>();
  const count = (schema: JsonObject): JsonObject => {
    const text = textOf(schema);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return counts.get(text) === 1 ? mapParts(schema, '', count) : schema;
  };
  count(root);

  const names = new Map<string, string>();
  const $defs = new Map<string, JsonObject>();
  const share = (schema: JsonObject, field: string): JsonObject => {
    const text = textOf(schema);
    if (counts.get(text) === 1 || text.length < WORTH_SHARING) return unwrap(mapParts(schema, field, share));
    let name = names.get(text);
    if (name === undefined) {
      const stem =
        isObject(schema.properties) && 'draft' in schema.properties ? 'draft' : field.replace(/\W/g, '') || 'part';
      name = stem;
      for (let suffix = 2; $defs.has(name); suffix++) name = `${stem}${suffix}`;
      names.set(text, name);
      // The name is taken first, so that the parts inside cannot have it.
      $defs.set(name, {}).set(name, unwrap(mapParts(schema, field, share)));
    }
    return { $ref: `#/$defs/${name}` };
  };
  const shared = share(root, '');
  return $defs.size > 0 ? { ...shared, $defs: Object.fromEntries($defs) } : shared;
}

function mapParts(
  schema: JsonObject,
  field: string,
  change: (part: JsonObject, field: string) => JsonObject,
): JsonObject {
  const part = (value: unknown, name: string = field): unknown => (isObject(value) ? change(value, name) : value);
  const entries = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    if (keyword === 'items' || keyword === 'additionalProperties') return [keyword, part(value)];
    if (keyword === 'anyOf' || keyword === 'allOf')
      return [keyword, (value as unknown[]).map((option) => part(option))];
    if (keyword !== 'properties') return [keyword, value];
    return [
      keyword,
      Object.fromEntries(Object.entries(value as JsonObject).map(([key, property]) => [key, part(property, key)])),
    ];
  });
  return Object.fromEntries(entries);
}

/** An `allOf` of one part is needed only round a `$ref`, because draft 7 ignores every keyword beside one. */
function unwrap(schema: JsonObject): JsonObject {
  const { allOf, ...rest } = schema;
  const [part] = Array.isArray(allOf) && allOf.length === 1 ? (allOf as JsonObject[]) : [];
  return part && !part.$ref ? { ...rest, ...part } : schema;
}
