/** A file seen through its schema and its parents: what each field holds, and where that comes from. */
import { fileWithAncestors } from '../../../engine/content/follow-extends.ts';
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { isObject, own, type JsonObject, type Path } from '../../../engine/content/json-paths.ts';
import { kindAt } from '../../../engine/content/classify-file-paths.ts';
import { inherit } from '../../../engine/content/load-stages/merge-with-parent.ts';
import { childSchema, optionFor, schemaOf, type Schema } from '../../../engine/content/walk-schema.ts';

export type Texts = ReadonlyMap<string, string>;

/** One field of a file, written or not. */
export interface FieldNode {
  file: string;
  path: Path;
  holder?: FieldNode;
  /** Undefined for a field that the format doesn't have. */
  declared: Schema | undefined;
  /** The option of `declared` that the value takes. */
  schema: Schema;
  /** What the game gets, with drafts and blanks as written. */
  value: unknown;
  source: 'own' | 'inherited' | 'default' | 'absent';
  /** What this file writes here. Null deletes what is inherited. */
  written: unknown;
  /** What the parents would give if this file wrote nothing here. */
  inherited: unknown;
}

const parsed = new Map<string, { text: string; value: unknown }>();

/** What a file holds as written: the same object until its text changes. */
export function writtenIn(texts: Texts, file: string): unknown {
  const text = texts.get(file);
  if (text === undefined) return undefined;
  if (parsed.get(file)?.text !== text) parsed.set(file, { text, value: readValue(text) });
  return parsed.get(file)?.value;
}

/** A file, then its parent, and so on up. */
export function lineageOf(texts: Texts, file: string): string[] {
  return fileWithAncestors(texts, file, (path) => writtenIn(texts, path));
}

function fieldsOf(written: unknown): JsonObject {
  const { $schema: _schema, extends: _extends, ...fields } = isObject(written) ? written : {};
  return fields;
}

/** Undefined if the file is missing, or is not a JSON object. */
export function rootNode(texts: Texts, file: string): FieldNode | undefined {
  const [kind, written] = [kindAt(file), writtenIn(texts, file)];
  if (!kind || !isObject(written)) return undefined;
  const schema = schemaOf(kind);
  const inherited = lineageOf(texts, file)
    .slice(1)
    .reduceRight<unknown>((soFar, parent) => inherit(schema, soFar, fieldsOf(writtenIn(texts, parent))), undefined);
  const value = inherit(schema, inherited, fieldsOf(written));
  return { file, path: [], declared: schema, schema, value, source: 'own', written, inherited };
}

/** Whether a value's entries are laid over its parent's. A list's aren't, nor those of an object that starts afresh. */
function merges({ inherited, written, value, schema }: FieldNode): boolean {
  if (!isObject(inherited)) return false;
  const tag = Object.keys(schema.properties ?? {}).find((key) => schema.properties?.[key].const !== undefined);
  if (tag && own(inherited, tag) !== own(value, tag)) return false;
  return Object.keys(inherited).every((key) => own(written, key) === null || own(value, key) !== undefined);
}

export function childNode(holder: FieldNode, key: string | number): FieldNode {
  const declared = childSchema(holder.schema, key);
  const [held, written] = [own(holder.value, key), own(holder.written, key)];
  const value = held === undefined ? declared?.default : held;
  const given = holder.source === 'default' ? 'default' : written === undefined ? 'inherited' : 'own';
  return {
    file: holder.file,
    path: [...holder.path, Array.isArray(holder.value) ? Number(key) : key],
    holder,
    declared,
    schema: declared ? optionFor(declared, value) : {},
    value,
    source: held !== undefined ? given : value === undefined ? 'absent' : 'default',
    written,
    inherited: merges(holder) ? own(holder.inherited, key) : undefined,
  };
}

export function nodeAt(texts: Texts, file: string, path: Path): FieldNode | undefined {
  const root = rootNode(texts, file);
  return root && path.reduce(childNode, root);
}

export function keyOf(node: FieldNode): string | number {
  return node.path.at(-1) ?? '';
}

export function rootOf(node: FieldNode): FieldNode {
  return node.holder ? rootOf(node.holder) : node;
}

export function isRequired(node: FieldNode): boolean {
  const { holder } = node;
  if (Array.isArray(holder?.value)) return holder.value.length <= (holder.schema.minItems ?? 0);
  return !holder || holder.schema.required?.includes(String(keyOf(node))) === true;
}

/** Whether this file changes or deletes something that a parent gives. */
export function overrides({ written, inherited }: FieldNode): boolean {
  return written !== undefined && inherited !== undefined;
}

/** The field that tells a union's options apart, such as a mover's `by`. */
export function tagOf({ declared }: FieldNode): string | undefined {
  return declared?.field?.is === 'variants' ? declared.field.tag : undefined;
}

export type FieldShape = 'object' | 'map' | 'list' | 'leaf' | 'stray';

/** How a field is laid out. A stray is unknown to the format, or holds the wrong sort of value. */
export function shapeOf({ declared, schema, value }: FieldNode): FieldShape {
  if (!declared) return 'stray';
  const is = schema.field?.is;
  if (schema.type === 'object') return value !== undefined && !isObject(value) ? 'stray' : is === 'map' ? is : 'object';
  if (schema.type !== 'array') return 'leaf';
  if (value !== undefined && !Array.isArray(value)) return 'stray';
  return is || schema.maxItems === 2 ? 'leaf' : 'list';
}
