/**
 * The building blocks of every schema. One declaration gives a field's JSON Schema, its help, and its type.
 *
 * The JSON Schema describes a field as a designer may write it. The TypeScript type describes it once resolved:
 * drafts and blanks are plain numbers, and a field with a default is always there.
 */
import type { Static, TObject, TOptional, TProperties, TSchema, TUnsafe } from 'typebox';
import type { Kind } from './kinds.ts';

/** A vocabulary that the game declares, or a definition's own names, rather than a folder of files. */
export type Vocabulary =
  | 'stat'
  | 'pool'
  | 'slot'
  | 'control'
  | 'rarity'
  | 'variable'
  | 'frame'
  | 'tile'
  | 'thing'
  | 'target'
  | 'state'
  | 'entrance'
  | 'gameVar'
  | 'page';

export type Unit = 'ms' | 'px' | 'px/s' | 'px/s²' | 'deg' | 'tiles' | 'Hz' | 'Hz/s' | 'bpm';

/** What the loader and the editor need beyond JSON Schema. It sits under the `field` key of a schema. */
export type FieldInfo =
  | {
      is: 'number';
      unit?: Unit;
      min?: number;
      max?: number;
      whole?: boolean;
      open: boolean;
      expression: boolean;
      blank: number;
    }
  | { is: 'condition' }
  | { is: 'text' }
  | { is: 'colour' }
  | { is: 'place' }
  | { is: 'rows' }
  | { is: 'file'; extensions: readonly string[] }
  | { is: 'reference'; kinds: readonly Kind[] }
  | { is: 'word'; of: Vocabulary }
  | { is: 'map'; keys: MapKeys }
  | { is: 'variants'; tag: string };

/** What a map's keys are: words of a vocabulary, ids of files, new names, single characters, or any text. */
export type MapKeys = { of: Vocabulary } | { kinds: readonly Kind[] } | 'name' | 'character' | 'any';

/** Text that players see: one string, or one per language. */
export type Text = string | Record<string, string>;
/** A number, or an expression that gives one. */
export type Amount = number | string;
/** True, false, or an expression that gives one of them. */
export type Condition = boolean | string;
/** `[column, row]`, where whole numbers are the middle of a cell. */
export type Place = [number, number];

export const ID_PATTERN = '^[\\p{L}\\p{M}\\p{N}_-]+$';
export const NAME_PATTERN = '^\\p{L}[\\p{L}\\p{M}\\p{N}_]*$';
export const RESERVED_NAMES: readonly string[] = ['hero', 'self', 'other', 'event'];
export const BLANK = '__';

export interface NumberOptions {
  unit?: Unit;
  min?: number;
  max?: number;
  whole?: boolean;
  default?: number;
  /** What `"__"` plays as, for a field that has no default. */
  blank?: number;
}

/** TypeBox gives only the types. Its builders copy each schema key by key, which would slow every start. */
function raw<T>(schema: object, field?: FieldInfo): TUnsafe<T> {
  return (field ? { ...schema, field } : schema) as TUnsafe<T>;
}

function withDefault(value: unknown): object {
  return value === undefined ? {} : { default: value };
}

function numberField<T>(description: string, options: NumberOptions, open: boolean, expression: boolean): TUnsafe<T> {
  const { default: initial, blank = initial ?? Math.max(1, options.min ?? 1), ...range } = options;
  const plain = {
    type: options.whole ? 'integer' : 'number',
    ...(options.min === undefined ? {} : { minimum: options.min }),
    ...(options.max === undefined ? {} : { maximum: options.max }),
  };
  const draft = {
    type: 'object',
    properties: {
      draft: { ...plain, description: 'The working value of a number that is still open.' },
      min: { ...plain, description: 'The least that is worth trying.' },
      max: { ...plain, description: 'The most that is worth trying.' },
    },
    required: ['draft'],
    additionalProperties: false,
  };
  const forms = open ? { anyOf: [plain, draft, { const: BLANK }, ...(expression ? [{ type: 'string' }] : [])] } : plain;
  return raw<T>(
    { description, ...forms, ...withDefault(initial) },
    { is: 'number', ...range, open, expression, blank },
  );
}

/** A number that is part of the game's structure or looks, and so is never left open. */
export function plain(description: string, options: NumberOptions = {}): TUnsafe<number> {
  return numberField(description, options, false, false);
}

/** A number that may be settled, a draft or `"__"`. */
export function number(description: string, options: NumberOptions = {}): TUnsafe<number> {
  return numberField(description, options, true, false);
}

/** Like `number`, and it may also be an expression. */
export function amount(description: string, options: NumberOptions = {}): TUnsafe<Amount> {
  return numberField(description, options, true, true);
}

/** Options for a length of time. */
export function ms(initial?: number): NumberOptions {
  return initial === undefined ? { unit: 'ms', min: 0, blank: 1000 } : { unit: 'ms', min: 0, default: initial };
}

/** Options for a distance. */
export function px(initial?: number): NumberOptions {
  return initial === undefined ? { unit: 'px', min: 0, blank: 32 } : { unit: 'px', min: 0, default: initial };
}

/** Options for a share, from 0 to 1. */
export function share(initial?: number): NumberOptions {
  return initial === undefined ? { min: 0, max: 1, blank: 0.5 } : { min: 0, max: 1, default: initial };
}

export function condition(description: string, initial?: boolean): TUnsafe<Condition> {
  return raw({ description, type: ['string', 'boolean'], ...withDefault(initial) }, { is: 'condition' });
}

export function flag(description: string, initial?: boolean): TUnsafe<boolean> {
  return raw({ description, type: 'boolean', ...withDefault(initial) });
}

export function string(description: string, initial?: string): TUnsafe<string> {
  return raw({ description, type: 'string', ...withDefault(initial) });
}

/** A new name that expressions may use bare. */
export function name(description: string): TUnsafe<string> {
  return raw({ description, type: 'string', pattern: NAME_PATTERN, not: { enum: RESERVED_NAMES } });
}

export function text(description: string, initial?: Text): TUnsafe<Text> {
  const byLanguage = { type: 'object', additionalProperties: { type: 'string' }, minProperties: 1 };
  return raw({ description, anyOf: [{ type: 'string' }, byLanguage], ...withDefault(initial) }, { is: 'text' });
}

export function colour(description: string, initial?: string): TUnsafe<string> {
  const pattern = '^#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$';
  return raw({ description, type: 'string', pattern, ...withDefault(initial) }, { is: 'colour' });
}

export function choice<const T extends readonly string[]>(
  description: string,
  values: T,
  initial?: T[number],
): TUnsafe<T[number]> {
  return raw({ description, type: 'string', enum: values, ...withDefault(initial) });
}

export function pair(description: string, initial?: [number, number]): TUnsafe<[number, number]> {
  return raw({
    description,
    type: 'array',
    items: { type: 'number' },
    minItems: 2,
    maxItems: 2,
    ...withDefault(initial),
  });
}

export function place(description: string, initial?: Place): TUnsafe<Place> {
  return raw({ ...pair(description, initial) }, { is: 'place' });
}

/** A grid of characters, a row to a line, every row as long as the first. */
export function rows(description: string): TUnsafe<string[]> {
  return raw({ description, type: 'array', items: { type: 'string', minLength: 1 }, minItems: 1 }, { is: 'rows' });
}

/** The name of a picture or audio file in the same folder as the definition. */
export function file(description: string, extensions: readonly string[]): TUnsafe<string> {
  return raw({ description, type: 'string' }, { is: 'file', extensions });
}

/** The id of a file in one of these folders. */
export function reference(description: string, ...kinds: Kind[]): TUnsafe<string> {
  return raw({ description, type: 'string' }, { is: 'reference', kinds });
}

export function word(description: string, of: Vocabulary, initial?: string): TUnsafe<string> {
  return raw({ description, type: 'string', ...withDefault(initial) }, { is: 'word', of });
}

export interface ListOptions<T> {
  /** A list with a `min` and no default is required; any other list is empty by default. */
  min?: number;
  default?: T[];
}

export function list<T extends TSchema>(
  description: string,
  items: T,
  options: ListOptions<Static<T>> = {},
): TUnsafe<Static<T>[]> {
  const initial = options.default ?? (options.min ? undefined : []);
  return raw({
    description,
    type: 'array',
    items,
    ...(options.min ? { minItems: options.min } : {}),
    ...withDefault(initial),
  });
}

/** Named entries, kept in written order, so that a child can change or delete one. Empty by default. */
export function map<T extends TSchema>(
  description: string,
  keys: MapKeys,
  values: T,
  initial: object = {},
): TUnsafe<Record<string, Static<T>>> {
  const names =
    keys === 'name' ? { pattern: NAME_PATTERN } : keys === 'character' ? { minLength: 1, maxLength: 1 } : undefined;
  const schema = { description, type: 'object', additionalProperties: values, default: initial };
  return raw(names ? { ...schema, propertyNames: names } : schema, { is: 'map', keys });
}

const optionals = new WeakSet<TSchema>();

/** A field that may be absent even once resolved. */
export function optional<T extends TSchema>(schema: T): TOptional<T> {
  const copy = { ...schema };
  optionals.add(copy);
  return copy as TOptional<T>;
}

/** A list or a map that is absent, rather than empty, unless it is written. Adding one makes no recording stale. */
export function omittable<T extends TSchema>(schema: T): TOptional<T> {
  const { default: _empty, ...rest } = schema as T & { default?: unknown };
  return optional(raw(rest) as TSchema as T);
}

/** An object with these fields and no others. Only fields that are neither optional nor have a default are required. */
export function object<P extends TProperties>(
  description: string,
  properties: P,
  initial?: object,
): TUnsafe<Static<TObject<P>>> {
  const required = Object.entries(properties)
    .filter(([, schema]) => !optionals.has(schema) && !('default' in schema))
    .map(([key]) => key);
  const notes = { description: 'Notes for people. The game ignores them.', type: 'string' };
  return raw({
    description,
    type: 'object',
    properties: { ...properties, notes },
    ...(required.length > 0 ? { required } : {}),
    additionalProperties: false,
    ...withDefault(initial),
  });
}

/** The value of the field that tells the variants of a union apart. */
export function tag<const T extends string>(value: T): TUnsafe<T> {
  return raw({ type: 'string', const: value });
}

/** One of several objects, told apart by the field `key`. */
export function variants<const T extends readonly TSchema[]>(
  description: string,
  key: string,
  options: T,
  initial?: object,
): TUnsafe<Static<T[number]>> {
  return raw(
    { description, type: 'object', required: [key], oneOf: options, ...withDefault(initial) },
    { is: 'variants', tag: key },
  );
}

/** One of several schemas whose JSON types differ, such as a string or an object. */
export function either<const T extends readonly TSchema[]>(
  description: string,
  options: T,
): TUnsafe<Static<T[number]>> {
  return raw({ description, anyOf: options });
}
