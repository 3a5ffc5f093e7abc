/**
 * Standard JSON Schema (draft 7) for a file as a designer may write it, for text editors and other tools.
 * It cannot see a file's parent, so it requires a field only where no parent could supply it.
 */
import type { Content } from '../../schemas/content.ts';
import { BLANK, type FieldInfo, type MapKeys } from '../../schemas/fields.ts';
import type { NumberField } from './list-blanks-and-drafts.ts';
import type { JsonObject } from './json-paths.ts';
import type { FileKind } from './classify-file-paths.ts';
import { DECLARED_IN, gameWords, type GameVocabulary } from './names-in-scope.ts';
import { shareRepeats } from './deduplicate-json-schema.ts';
import { schemaOf, type Schema } from './walk-schema.ts';

interface Context {
  content?: Content;
  /** Whether the value may be laid over a parent's. Nothing inside a list is. */
  merges: boolean;
}

/** With `content`, references and words offer that game's ids and names as `examples`, which editors complete to. */
export function jsonSchemaFor(kind: FileKind, content?: Content): object {
  const schema = schemaOf(kind);
  const inherits = kind !== 'game';
  const { properties, ...root } = bodyOf(schema, { content, merges: inherits });
  const parent = {
    description: 'The id of a parent in this folder. Objects merge, lists replace, and null deletes.',
    type: ['string', 'null'],
    ...(inherits && examples(namesFor({ kinds: [kind] }, content))),
  };
  const needing = (keys: string[]): JsonObject => ({
    properties: Object.fromEntries(keys.map((key) => [key, true])),
    required: keys,
  });
  return shareRepeats({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Roomwright ${kind}`,
    description: schema.description,
    ...root,
    properties: {
      $schema: { description: 'The schema that a text editor should use.', type: 'string' },
      ...(inherits && { extends: parent }),
      ...(properties as JsonObject),
    },
    ...(inherits && schema.required && { if: needing(['extends']), else: needing(schema.required) }),
  });
}

/** The text of `schemas/json/<kind>.schema.json`: a line to each field and shared part, so that a change is a small diff. */
export function jsonSchemaText(kind: FileKind): string {
  const lines = (object: object, indent: string): string => {
    const entries = Object.entries(object).map(([key, value]: [string, object]) => {
      const opens = indent === '' && (key === 'properties' || key === '$defs');
      return `${indent}  ${JSON.stringify(key)}: ${opens ? lines(value, '  ') : JSON.stringify(value)}`;
    });
    return `{\n${entries.join(',\n')}\n${indent}}`;
  };
  return `${lines(jsonSchemaFor(kind), '')}\n`;
}

function convert(schema: Schema, context: Context, nullable: boolean): JsonObject {
  const { field, description, default: initial } = schema;
  const body = nullable ? orNull(bodyOf(schema, context)) : bodyOf(schema, context);
  return {
    ...(description && { description: field?.is === 'number' ? describeNumber(description, field) : description }),
    ...(initial !== undefined && { default: initial }),
    // Wrapped, so that fields which differ only in their help can share the rest.
    ...(body.anyOf || body.properties ? { allOf: [body] } : body),
  };
}

function bodyOf(schema: Schema, context: Context): JsonObject {
  const { field, description: _description, default: _default, ...rules } = schema;
  if (field?.is === 'number') return field.open ? openNumber(schema, field) : rules;
  if (field?.is === 'condition') return { anyOf: [{ type: 'boolean' }, { type: 'string' }] };
  if (field?.is === 'reference' || field?.is === 'word')
    return { ...rules, ...examples(namesFor(field, context.content)) };
  if (field && field.is !== 'map' && field.is !== 'variants') return rules;

  const options = schema.oneOf ?? schema.anyOf;
  if (options) return { anyOf: options.map((option) => convert(option, context, false)) };
  if (schema.items) return { ...rules, items: convert(schema.items, { ...context, merges: false }, false) };
  return schema.type === 'object' ? objectBody(schema, field, context) : rules;
}

function objectBody(schema: Schema, field: FieldInfo | undefined, context: Context): JsonObject {
  const { additionalProperties: values, propertyNames, required = [] } = schema;
  const named =
    field?.is === 'map' && values
      ? namesFor(field.keys, context.content).map((name): [string, Schema] => [name, values])
      : [];
  const needed = context.merges ? [] : required;
  const properties = [...new Map([...named, ...Object.entries(schema.properties ?? {})])].map(([key, property]) => [
    key,
    convert(property, context, !required.includes(key)),
  ]);
  return {
    type: 'object',
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    ...(needed.length > 0 && { required: needed }),
    ...(propertyNames && { propertyNames }),
    additionalProperties: values ? convert(values, context, true) : false,
  };
}

function openNumber({ anyOf: [plain, draft] = [] }: Schema, field: NumberField): JsonObject {
  const withNotes = { ...draft, properties: { ...draft.properties, notes: { type: 'string' } } };
  return { anyOf: [plain, withNotes, field.expression ? { type: 'string', examples: [BLANK] } : { const: BLANK }] };
}

function orNull(body: JsonObject): JsonObject {
  if (Array.isArray(body.anyOf)) return { anyOf: [...(body.anyOf as object[]), { type: 'null' }] };
  return {
    ...body,
    type: [body.type, 'null'],
    ...(Array.isArray(body.enum) && { enum: [...(body.enum as string[]), null] }),
  };
}

function describeNumber(description: string, { unit, min, max, whole, expression }: NumberField): string {
  const bounded = min !== undefined && max !== undefined ? `${min} to ${max}` : undefined;
  const range = bounded ?? (min === undefined ? max !== undefined && `at most ${max}` : `at least ${min}`);
  const facts = [unit, whole && 'whole', range, expression && 'or an expression'].filter(Boolean);
  return facts.length > 0 ? `${description} (${facts.join(', ')})` : description;
}

function namesFor(source: MapKeys, content: Content | undefined): string[] {
  if (!content || typeof source === 'string') return [];
  if ('kinds' in source) return source.kinds.flatMap((kind) => Object.keys(content[kind]));
  return source.of in DECLARED_IN ? gameWords(content.game, source.of as GameVocabulary) : [];
}

function examples(names: string[]): JsonObject {
  return names.length > 0 ? { examples: names } : {};
}
