/** Edits to a file's text. Each throws `UnreadableText` if the text is not JSON, rather than lose part of it. */
import { formatText } from './format-json-text.ts';
import { entriesOf, isObject, pointerOf, type Path } from './json-paths.ts';
import { commentsIn, lineEndOf, printText, type ParsedText } from './json-text/print-json.ts';
import { appending, applySplices, removing, replacing, type Splice } from './json-text/minimal-json-edits.ts';
import { entriesAlong, parseText, treeOf, type JsonNode } from './json-text/parse-json-tree.ts';

export { UnreadableText } from './json-text/parse-json-tree.ts';

/** What a text holds, as written. Undefined if it is not JSON. */
export function readValue(text: string): unknown {
  const { tree, problems } = parseText(text);
  return problems.length === 0 ? tree?.root.value : undefined;
}

/**
 * Sets one value. `undefined` deletes it, an index equal to a list's length appends, and missing parents are made.
 * A file in the canonical layout stays in it, and any other keeps its own.
 */
export function setValue(text: string, path: Path, value: unknown): string {
  const page = pageOf(text);
  const plain: unknown = value === undefined ? undefined : JSON.parse(JSON.stringify(value, refuseInfinite));
  return inSameLayout(page, plain === undefined ? remove(page, path) : put(page, path, plain));
}

/** Renames the last key of a path, which keeps its place and its value. */
export function renameKey(text: string, path: Path, name: string): string {
  const page = pageOf(text);
  const entry = entriesAlong(page.root, path)[path.length - 1];
  if (typeof entry?.key !== 'string' || entry.key === name) return text;
  if (entriesAlong(page.root, [...path.slice(0, -1), name]).length === path.length) {
    throw new RangeError(`There is already a "${name}" beside ${pointerOf(path)}.`);
  }
  return inSameLayout(
    page,
    applySplices(text, [{ start: entry.start, end: entry.keyEnd, text: JSON.stringify(name) }]),
  );
}

/** JSON would write such a number as null, which deletes. */
function refuseInfinite(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new RangeError(`A file cannot hold ${value}.`);
  return value;
}

function pageOf(text: string): ParsedText {
  return { text, ...treeOf(text) };
}

function inSameLayout(before: ParsedText, after: string): string {
  if (after === before.text) return after;
  const wasCanonical = printText(before).replaceAll('\n', lineEndOf(before.text)) === before.text;
  return wasCanonical ? formatText(after) : after;
}

function remove(page: ParsedText, path: Path): string {
  const along = entriesAlong(page.root, path);
  const entry = along[path.length - 1];
  if (!entry) return page.text;
  const parent = along.at(-2)?.node ?? page.root;
  return applySplices(page.text, removing(page, parent, parent.entries.indexOf(entry)));
}

function put(page: ParsedText, path: Path, value: unknown): string {
  const along = entriesAlong(page.root, path);
  const reached = along.map((entry) => entry.key);
  const node = along.at(-1)?.node ?? page.root;
  if (along.length === path.length) return update(page, node, reached, value);

  const [key, ...rest] = path.slice(along.length);
  if (node.is === 'scalar') return applySplices(page.text, replacing(page, node, reached, nest([key, ...rest], value)));
  if (node.is === 'array' && Number(key) !== node.entries.length) {
    throw new RangeError(`The list at ${pointerOf(reached)} has no place ${key}.`);
  }
  const added = [...reached, node.is === 'array' ? Number(key) : String(key)];
  return applySplices(page.text, appending(page, node, added, nest(rest, value)));
}

function nest(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);
}

/** Changes a value into another part by part, so that comments and layout between the parts survive. */
function update(page: ParsedText, node: JsonNode, path: Path, value: unknown): string {
  const reshaping = towardsShape(page, node, path, value);
  if (!reshaping) return applySplices(page.text, differences(page, node, path, value));
  return put(pageOf(applySplices(page.text, reshaping)), path, value);
}

/** Past this many added or removed entries, a value with no comments in it is written afresh, which is quicker. */
const FEW_ENTRIES = 4;

/** Adds or removes one entry, if the new value has more or fewer than the old. */
function towardsShape(page: ParsedText, node: JsonNode, path: Path, value: unknown): Splice[] | undefined {
  if (!isSameSort(node, value) || node.entries.length === 0) return undefined;
  const wanted = new Map(entriesOf(value));
  const had = new Set(node.entries.map((entry) => entry.key));
  const surplus = node.entries.filter((entry) => !wanted.has(entry.key));
  const missing = [...wanted.keys()].filter((key) => !had.has(key));
  const hasComments = commentsIn(page, node.start, node.end).length > 0;
  if (surplus.length + missing.length > FEW_ENTRIES && !hasComments) return undefined;

  if (missing.length > 0) return appending(page, node, [...path, missing[0]], wanted.get(missing[0]));
  if (surplus.length === 0) return undefined;
  const gone =
    node.is === 'object'
      ? node.entries.indexOf(surplus[0])
      : node.entries.findIndex((entry) => JSON.stringify(entry.node.value) !== JSON.stringify(wanted.get(entry.key)));
  return removing(page, node, gone);
}

function differences(page: ParsedText, node: JsonNode, path: Path, value: unknown): Splice[] {
  if (node.is === 'scalar' && node.value === value) return [];
  const wanted = entriesOf(value);
  const keys = entriesOf(node.value).map(([key]) => key);
  const sameKeys = keys.length === wanted.length && keys.every((key, index) => key === wanted[index][0]);
  if (!isSameSort(node, value) || !sameKeys) return replacing(page, node, path, value);
  const values = new Map(wanted);
  return node.entries.flatMap(({ key, node: child }) => differences(page, child, [...path, key], values.get(key)));
}

function isSameSort(node: JsonNode, value: unknown): boolean {
  return node.is === 'array' ? Array.isArray(value) : node.is === 'object' && isObject(value);
}
