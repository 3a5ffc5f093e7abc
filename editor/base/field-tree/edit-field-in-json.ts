/** What a form does to a file's text. Only the lines concerned change, so comments stay. */
import { setValue } from '../../../engine/content/edit-json-text.ts';
import { entriesOf, isObject, own, valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { commentsIn } from '../../../engine/content/json-text/print-json.ts';
import { applySplices, type Splice } from '../../../engine/content/json-text/minimal-json-edits.ts';
import {
  entriesAlong,
  treeOf,
  type JsonEntry,
  type JsonNode,
  type JsonTree,
} from '../../../engine/content/json-text/parse-json-tree.ts';
import { childNode, isRequired, keyOf, shapeOf, tagOf, type FieldNode } from './field-node.ts';
import { outdatedBy } from './outdated-target-fields.ts';
import { alternativeKeys } from './field-wording.ts';

/** Lists and defaults are replaced whole, so changing a part of one begins by writing all of it. */
export function withOwnCopy(text: string, node: FieldNode | undefined): string {
  if (!node?.holder) return text;
  const outer = withOwnCopy(text, node.holder);
  const whole = node.source === 'default' || (node.source === 'inherited' && Array.isArray(node.value));
  return outer === text && whole && entriesOf(node.value).length > 0 ? setValue(text, node.path, node.value) : outer;
}

/** The fields that are removed when this one is set, as a spawn's `item` does to its `what`. */
function alternativesTo(node: FieldNode): FieldNode[] {
  const { holder } = node;
  const others = alternativeKeys(node).filter((key) => key !== keyOf(node));
  return holder ? others.map((key) => childNode(holder, key)).filter(({ value }) => value !== undefined) : [];
}

export function withValue(text: string, node: FieldNode, value: unknown): string {
  return [...alternativesTo(node), ...outdatedBy(node, value)].reduce(
    (edited, other) => setValue(edited, other.path, other.inherited === undefined ? undefined : null),
    setValue(withOwnCopy(text, node.holder), node.path, value),
  );
}

/** Deletes what this file writes at a field, and any object or list that is then empty and has no effect. */
export function withReset(text: string, node: FieldNode): string {
  const { holder } = node;
  const edited = setValue(text, node.path, undefined);
  const left = holder?.holder && valueAt(treeOf(edited).root.value, holder.path);
  if (!holder || typeof left !== 'object' || left === null || entriesOf(left).length > 0) return edited;
  const { inherited, declared } = holder;
  const isOmittable = declared?.default === undefined && shapeOf(holder) !== 'object' && !isRequired(holder);
  const byDefault =
    inherited === undefined && (isOmittable || JSON.stringify(declared?.default) === JSON.stringify(left));
  const commented = treeOf(edited).comments.length !== treeOf(setValue(edited, holder.path, undefined)).comments.length;
  return (byDefault || (isObject(inherited) && isObject(left))) && !commented ? withReset(edited, holder) : edited;
}

/** Takes a field away, with `null` if a parent gives it. */
export function withoutField(text: string, node: FieldNode): string {
  if (node.inherited !== undefined) return setValue(text, node.path, null);
  return withReset(withOwnCopy(text, node.holder), node);
}

/** Changes an option of a union, keeping the fields that the new one has too. */
export function withVariant(text: string, node: FieldNode, starter: Record<string, unknown>): string {
  const tag = tagOf(node) ?? '';
  const option = node.declared?.oneOf?.find(({ properties }) => properties?.[tag].const === starter[tag]);
  const means = (schema: unknown): string => JSON.stringify(own(schema, 'field') ?? own(schema, 'type'));
  const kept = entriesOf(node.value).filter(([key]) => {
    const field = own(option?.properties, key);
    return key !== tag && field !== undefined && means(field) === means(own(node.schema.properties, key));
  });
  return withValue(text, node, { ...starter, ...Object.fromEntries(kept) });
}

/** The entry that this one would change places with. An inherited map's order is its parent's to decide. */
export function neighbourOf(node: FieldNode, step: -1 | 1): string | number | undefined {
  const { holder } = node;
  const keys = entriesOf(holder?.value)
    .map(([key]) => key)
    .filter((key) => Array.isArray(holder?.value) || own(holder?.inherited, key) === undefined);
  const at = keys.indexOf(keyOf(node));
  return at < 0 ? undefined : keys[at + step];
}

export function withMoved(text: string, node: FieldNode, step: -1 | 1): string {
  const other = neighbourOf(node, step);
  if (other === undefined || !node.holder) return text;
  return withSwapped(withOwnCopy(text, node.holder), node.holder.path, keyOf(node), other);
}

/** Swaps two entries of the list or map at a path. The comments above and after each go with it. */
export function withSwapped(text: string, path: Path, ...keys: [string | number, string | number]): string {
  const tree = treeOf(text);
  const holder = entriesAlong(tree.root, path).at(-1)?.node ?? tree.root;
  const [a, b] = keys.map((key) => holder.entries.find((entry) => entry.key === key));
  if (!a || !b) return text;
  const [first, second] = [a, b].map((entry) => linesOf(text, tree, holder, entry));
  const swap = (one: Splice, two: Splice): Splice[] => [
    { ...one, text: two.text },
    { ...two, text: one.text },
  ];
  if (first && second) return applySplices(text, [...swap(first[0], second[0]), ...swap(first[1], second[1])]);
  return applySplices(text, swap(stretch(text, a.start, a.node.end), stretch(text, b.start, b.node.end)));
}

function stretch(text: string, start: number, end: number): Splice {
  return { start, end, text: text.slice(start, end) };
}

/** An entry with the comments above it, and the rest of its line. Undefined if it shares a line with another. */
function linesOf(text: string, tree: JsonTree, holder: JsonNode, entry: JsonEntry): [Splice, Splice] | undefined {
  const endOf = (of: JsonEntry | undefined): number => (of ? (of.comma ?? of.node.end - 1) : holder.start) + 1;
  const lineEnd = (from: number): number => from + text.slice(from).search(/\r?\n|$/);
  const at = holder.entries.indexOf(entry);
  const [from, to] = [lineEnd(endOf(holder.entries[at - 1])), lineEnd(endOf(entry))];
  const straddled = tree.comments.some(({ start, end }) => [from, to].some((edge) => start < edge && edge < end));
  if (straddled || from > entry.start || to >= (holder.entries[at + 1]?.start ?? holder.end)) return undefined;
  const start = commentsIn(tree, from, entry.start).at(0)?.start ?? entry.start;
  return [stretch(text, start, entry.node.end), stretch(text, endOf(entry), to)];
}
