/** Before a file goes, what others took from it is written into them. */
import { readValue, setValue } from '../../../../engine/content/edit-json-text.ts';
import { entriesOf, isObject, own, valueAt, type Path } from '../../../../engine/content/json-paths.ts';
import { definitionAt } from '../../../../engine/content/classify-file-paths.ts';
import { inherit } from '../../../../engine/content/load-stages/merge-with-parent.ts';
import { childSchema, holdsFields, optionFor, type Schema } from '../../../../engine/content/walk-schema.ts';
import { keysOf } from '../../../base/field-tree/allowed-field-values.ts';
import { withSwapped } from '../../../base/field-tree/edit-field-in-json.ts';
import { lineageOf, rootNode, writtenIn, type Texts } from '../../../base/field-tree/field-node.ts';
import type { PendingChanges } from './pending-changes.ts';

function filesOfKind(texts: Texts, kind: string | undefined): string[] {
  return [...texts.keys()].filter((file) => file.startsWith(`${kind}/`) && definitionAt(file));
}

export function childrenOf(texts: Texts, parent: string): string[] {
  return filesOfKind(texts, definitionAt(parent)?.kind).filter((file) => lineageOf(texts, file)[1] === parent);
}

/** What to write over `base` to get `merged`. It keeps to the fields that the parent or the child wrote. */
function overlay(declared: Schema, base: unknown, merged: unknown, writers: unknown[]): unknown {
  const schema = optionFor(declared, merged);
  if (!isObject(base) || !isObject(merged) || !holdsFields(schema, merged)) return merged;
  const written = keysOf(merged).filter((key) => writers.some((writer) => own(writer, key) !== undefined));
  const over = (from: unknown): Record<string, unknown> =>
    Object.fromEntries(
      written.map((key) => {
        const inner = writers.map((writer) => own(writer, key));
        return [key, overlay(childSchema(schema, key) ?? {}, own(from, key), merged[key], inner)];
      }),
    );
  const fields = over(base);
  const result = inherit(declared, base, fields);
  // An object that changes its "by" or "shape" starts afresh, and so inherits nothing.
  const startsAfresh = keysOf(base).some((key) => own(result, key) === undefined);
  if (startsAfresh) return merged;
  const surplus = keysOf(result).filter((key) => !Object.hasOwn(merged, key));
  return { ...fields, ...Object.fromEntries(surplus.map((key) => [key, null])) };
}

/** Writes a value field by field, so that comments stay. A map's entries are put in order, since rules run in it. */
function withFields(text: string, declared: Schema, path: Path, value: unknown): string {
  const writtenKeys = (within: string): string[] => keysOf(valueAt(readValue(within), path));
  if (!isObject(value) || !isObject(valueAt(readValue(text), path))) return setValue(text, path, value);
  const schema = optionFor(declared, value);
  let edited = text;
  for (const key of new Set([...writtenKeys(text), ...keysOf(value)]))
    edited = withFields(edited, childSchema(schema, key) ?? {}, [...path, key], own(value, key));
  if (schema.field?.is !== 'map') return edited;
  for (const [at, key] of keysOf(value).entries()) {
    const there = writtenKeys(edited)[at];
    if (there !== key) edited = withSwapped(edited, path, there, key);
  }
  return edited;
}

/** Each child of a file gets that file's fields, and extends what that file extends. */
export function keepInherited(pending: PendingChanges, parent: string): void {
  const { texts } = pending;
  const from = rootNode(texts, parent);
  for (const file of childrenOf(texts, parent)) {
    const child = rootNode(texts, file);
    if (!from || !child) continue;
    const fields = overlay(child.schema, from.inherited ?? {}, child.value, [from.written, child.written]);
    const written = { $schema: own(child.written, '$schema'), extends: own(from.written, 'extends') };
    const rewrite = (text: string): string => withFields(text, child.schema, [], { ...written, ...(fields as object) });
    pending.edit(file, rewrite, 'keeps what it inherited');
  }
}

/** A room that names no tileset has its floor's, and its terrain would mean nothing without it. */
export function keepFloorTileset(pending: PendingChanges, floorFile: string): void {
  const { texts } = pending;
  const tileset = own(rootNode(texts, floorFile)?.value, 'tileset');
  if (tileset === undefined || tileset === own(writtenIn(texts, 'game.json'), 'tileset')) return;
  const floors = filesOfKind(texts, 'floors').map((file) => ({
    file,
    id: definitionAt(file)?.id,
    rooms: entriesOf(own(rootNode(texts, file)?.value, 'rooms')).map(([, placed]) => own(placed, 'room')),
  }));
  for (const file of filesOfKind(texts, 'rooms')) {
    const room = rootNode(texts, file)?.value;
    const pools = entriesOf(own(room, 'pools')).map(([, id]) => id);
    const homes = floors.filter(({ id, rooms }) => pools.includes(id) || rooms.includes(definitionAt(file)?.id));
    if (room && own(room, 'tileset') === undefined && homes.length === 1 && homes[0].file === floorFile)
      pending.edit(file, (text) => setValue(text, ['tileset'], tileset), 'keeps its tileset');
  }
}
