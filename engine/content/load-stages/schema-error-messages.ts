/** Turns ajv's errors into messages for a designer. */
import type { ErrorObject } from 'ajv';
import { BLANK, RESERVED_NAMES } from '../../../schemas/fields.ts';
import { isObject, own, type Path } from '../json-paths.ts';
import { buttonMeantBy } from '../key-codes.ts';
import { howToWriteRange, isUndecided, LEAVE_IT_OPEN, rangeIn } from '../non-number-advice.ts';
import type { Schema, Site } from '../walk-schema.ts';
import { didYouMean, listed, NOUNS, quote } from '../message-wording.ts';

/** What a message calls the value at a path. */
export function nameOfField(path: Path): string {
  const key = path.at(-1);
  if (key === undefined) return 'this file';
  return typeof key === 'string' ? quote(key) : `entry ${key + 1} of ${nameOfField(path.slice(0, -1))}`;
}

export function explainValue({ schema, path, value }: Site, error: ErrorObject): string {
  const subject = nameOfField(path);
  const limit = Number(own(error.params, 'limit'));
  if (schema.enum && typeof value === 'string') {
    const button = path.at(-2) === 'pad' ? buttonMeantBy(value) : undefined;
    if (button) return `${subject} cannot be ${quote(value)}. Write ${quote(button)}.`;
    return `${subject} cannot be ${quote(value)}.${didYouMean(value, schema.enum, `Use one of ${listed(schema.enum)}.`)}`;
  }
  if (error.keyword === 'minimum') return `${subject} must be at least ${limit}, not ${quote(value)}.`;
  if (error.keyword === 'maximum') return `${subject} must be at most ${limit}, not ${quote(value)}.`;
  if (error.keyword === 'minLength') return `a row of ${subject} cannot be empty.`;
  if (error.keyword === 'minItems' && schema.maxItems === undefined) {
    return `${subject} needs at least ${limit === 1 ? 'one entry' : `${limit} entries`}.`;
  }
  if (schema.pattern && !schema.field && typeof value === 'string') return explainKey(schema, value);
  if (typeof value === 'number' && !Number.isFinite(value)) return `${subject} is too large a number.`;
  const found = typeof value === 'object' && value !== null ? described(schema, value) : `, not ${quote(value)}`;
  return `${subject} must be ${expected(schema)}${found}.${advice(schema, value)}`;
}

/** Why a new name, or a character of a palette or a legend, will not do. */
export function explainKey(rule: Schema, key: string): string {
  if (!rule.pattern) return `${quote(key)} must be exactly one character.`;
  if (RESERVED_NAMES.includes(key)) return explainReserved(key);
  return `${quote(key)} cannot be a name. A name starts with a letter and has only letters, digits and "_": no "-" or spaces.`;
}

export function explainReserved(name: string): string {
  return `${quote(name)} is a reserved name, which already means something in rules. Choose another.`;
}

function described(schema: Schema, value: object): string {
  const type = Array.isArray(value) ? 'array' : 'object';
  if (schema.type === type || (schema.field?.is === 'text' && type === 'object')) return '';
  return type === 'array' ? ', not a list' : ', not an object';
}

function expected(schema: Schema): string {
  const { field } = schema;
  switch (field?.is) {
    case 'number':
      return `${field.whole ? 'a whole number' : 'a number'}${field.expression ? ' or an expression' : ''}`;
    case 'condition':
      return 'true, false or an expression in quotes';
    case 'text':
      return 'text in quotes, or one for each language as in { "en": "Dagger", "es": "Daga" }';
    case 'colour':
      return 'a colour written "#rrggbb" or "#rrggbbaa"';
    case 'place':
      return 'a place: two numbers, [column, row]';
    case 'rows':
      return 'a list of rows, each in quotes';
    case 'reference':
      return `an id in quotes (${listed(field.kinds.map((kind) => NOUNS[kind]))})`;
    case 'variants':
      return `an object, { "${field.tag}": … }`;
    case 'file':
    case 'word':
    case 'map':
    case undefined:
      return expectedByType(schema);
  }
}

function expectedByType(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(expected).join(', or ');
  if (schema.enum) return `one of ${listed(schema.enum)}`;
  if (schema.type === 'array') return schema.maxItems === 2 ? 'two numbers, as in [4, 3]' : 'a list, [ … ]';
  if (schema.type === 'integer') return 'a whole number';
  if (schema.type === 'number') return 'a number';
  if (schema.type === 'boolean') return 'true or false';
  return schema.type === 'object' ? 'an object, { … }' : 'text in quotes';
}

function advice({ field, type }: Schema, value: unknown): string {
  if (type === 'boolean' && (value === 'true' || value === 'false')) return ' Leave the quotes out.';
  if (field?.is === 'variants' && typeof value === 'string') return ` Write { "${field.tag}": ${quote(value)} }.`;
  if (field?.is !== 'number') return '';
  if (!field.open && (value === BLANK || (isObject(value) && 'draft' in value))) {
    return " It is part of the game's structure or looks, so it cannot be left open.";
  }
  if (typeof value !== 'string') return '';
  if (/^-?\d+(\.\d+)?$/.test(value.trim())) return ' Leave the quotes out.';
  if (/^-?\d+,\d+$/.test(value.trim())) return ' Write it with a point and no quotes, as in 1.5.';
  if (isUndecided(value)) return field.open ? ` ${LEAVE_IT_OPEN}` : '';
  const range = rangeIn(value);
  if (range) return field.open ? ` ${howToWriteRange(range, field.whole)}` : ' It cannot be a range.';
  return ' Expressions, "Infinity" among them, work only in rules, attacks and modifiers.';
}
