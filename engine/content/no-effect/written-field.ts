/** One field of a definition, with what the table of fields that do nothing asks about its place. */
import { isObject, own, type Path } from '../json-paths.ts';
import type { FileKind } from '../classify-file-paths.ts';
import { childSchema, holdsFields, optionFor, schemaOf, type Schema } from '../walk-schema.ts';

export interface WrittenField {
  /** What `self` is there: a folder's name, which is "projectiles" inside `shotRules`. */
  of: FileKind;
  /** The way to what holds it. A name or an index is `*`, and a union is its tag: `rules.*.then.damage`, `move.chase`. */
  in: string;
  /** `*` for an entry of a map or a list. */
  key: string;
  path: Path;
  value: unknown;
  /** The object that holds it, the rule that it is in if any, and the whole definition with its parents merged in. */
  holder: unknown;
  rule: unknown;
  root: unknown;
  schema: Schema;
}

export function rootField(kind: FileKind, root: unknown): WrittenField {
  const schema = schemaOf(kind);
  return { of: kind, in: '', key: '', path: [], value: root, holder: undefined, rule: undefined, root, schema };
}

/** Undefined if the format has no such field. `value` may be one that is not written yet. */
export function fieldIn(
  outer: WrittenField,
  key: string | number,
  value: unknown = own(outer.value, key),
): WrittenField | undefined {
  const option = optionFor(outer.schema, outer.value);
  const schema = childSchema(option, key);
  if (!schema) return undefined;
  const { field } = outer.schema;
  const tag = field?.is === 'variants' ? String(own(outer.value, field.tag)) : '';
  const within = [outer.in, tag && outer.key === '*' ? '' : outer.key, tag].filter(Boolean).join('.');
  return {
    of: within === 'attackModifiers.*' || within.endsWith('.attackModifiers.*') ? shotOr(outer.of, key) : outer.of,
    in: within,
    key: own(option.properties, key) ? String(key) : '*',
    path: [...outer.path, key],
    value,
    holder: outer.value,
    rule: /(^|\.)(rules|shotRules)\.\*$/.test(within) ? outer.value : outer.rule,
    root: outer.root,
    schema,
  };
}

function shotOr(kind: FileKind, key: string | number): FileKind {
  return key === 'shotRules' ? 'projectiles' : kind;
}

/** Every field that is written inside one, parents first. */
export function* fieldsInside(outer: WrittenField): Iterable<WrittenField> {
  const { schema, value } = outer;
  if (!holdsFields(optionFor(schema, value), value)) return;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(isObject(value) ? value : {})) {
    const field = fieldIn(outer, key);
    if (!field) continue;
    yield field;
    if (typeof field.value === 'object') yield* fieldsInside(field);
  }
}
