/** Errors that a deletion causes in files that never named what was deleted, and how each is put right. */
import { entriesOf, own, pathOfPointer, valueAt } from '../../../../engine/content/json-paths.ts';
import { createLoader } from '../../../../engine/content/load.ts';
import { wordsAt } from '../../../../engine/content/references-in-file.ts';
import { kindAt } from '../../../../engine/content/classify-file-paths.ts';
import { isError, type Problem } from '../../../../engine/content/problem.ts';
import { sitesIn } from '../../../../engine/content/walk-schema.ts';
import { quote } from '../../../../engine/content/message-wording.ts';
import { withValue } from '../../../base/field-tree/edit-field-in-json.ts';
import { childNode, rootOf, nodeAt, type FieldNode, type Texts } from '../../../base/field-tree/field-node.ts';
import { labelOf } from '../../../base/field-tree/field-wording.ts';
import { dataOf } from '../../../base/store/document-bytes.ts';
import type { PendingChanges } from './pending-changes.ts';

const load = createLoader();
/** The loader goes by identity, so a picture is decoded again only when it has changed. */
const decoded = new Map<string, { text: string; data: string | Uint8Array }>();

export function errorsIn(texts: Texts): Problem[] {
  const files = new Map<string, string | Uint8Array>();
  for (const [file, text] of texts) {
    const known = decoded.get(file);
    const entry = known?.text === text ? known : { text, data: dataOf(file, text) };
    decoded.set(file, entry);
    files.set(file, entry.data);
  }
  return load(files).problems.filter(isError);
}

/** The field that an error is at. One that only a child has is put right in the child. */
export function nodeOfError(texts: Texts, { file, pointer, message }: Problem): FieldNode | undefined {
  return nodeAt(texts, /\(As inherited by (.+)\.\)$/.exec(message)?.[1] ?? file, pathOfPointer(pointer));
}

/** What the repairs need to know of what was deleted. */
export interface RepairContext {
  /** The character to draw in place of one that has lost its meaning, in a room's terrain or in any other grid. */
  characterFor: (lost: string, grid: FieldNode) => string;
  /** The role of a deleted room. */
  role?: string;
}

function redraw(pending: PendingChanges, grid: FieldNode, lost: string, to: string): void {
  const rows = entriesOf(grid.value).map(([, row]) => String(row).replaceAll(lost, () => to));
  const note = `${quote(lost)} becomes ${quote(to)} in ${labelOf(grid.path)}`;
  pending.edit(grid.file, (text) => withValue(text, grid, rows), note);
}

/** A generated floor that has lost a template asks for one room fewer. */
function shrink(pending: PendingChanges, generate: FieldNode, role: string): void {
  const special = childNode(childNode(generate, 'roles'), role);
  const count = childNode(special, 'count');
  const [least, most] = [childNode(generate, 'minRooms'), childNode(generate, 'maxRooms')];
  const lower = (node: FieldNode, to: number, note?: string): void =>
    pending.edit(node.file, (text) => withValue(text, node, to), note);
  if (role === 'start' || Number(most.value) <= 1) return;
  if (special.value !== undefined && Number(count.value) > 0)
    return lower(count, Number(count.value) - 1, `has one ${role} room fewer`);
  lower(most, Number(most.value) - 1, 'has at most one room fewer');
  if (least.value === most.value) lower(least, Number(most.value) - 1);
}

/**
 * Puts an error right where that takes more than removing its field.
 * Otherwise it returns the fields to remove, and none if nothing can be done.
 */
export function repair(pending: PendingChanges, error: Problem, node: FieldNode, context: RepairContext): FieldNode[] {
  const { holder, file, path } = node;
  const root = rootOf(node);
  if (holder?.schema.field?.is === 'rows') {
    const lost = /^"(?:\\.|[^"\\])+"(?= (is not in|means nothing))/u.exec(error.message)?.[0];
    const character = lost && (JSON.parse(lost) as string);
    if (character) redraw(pending, holder, character, context.characterFor(character, holder));
    return [];
  }
  const under = path.at(-1) === 'under' ? context.characterFor(String(node.value), node) : '.';
  if (under !== '.' && under !== path.at(-2) && under !== node.value) {
    pending.edit(file, (text) => withValue(text, node, under), `${labelOf(path)} becomes ${quote(under)}`);
    return [];
  }
  if (kindAt(file) === 'floors' && path.length === 1 && path[0] === 'generate') {
    if (context.role) shrink(pending, node, context.role);
    return [];
  }
  // The loader reports only the first tile of a tileset that has no sprite.
  if (kindAt(file) === 'tilesets' && own(root.value, 'sprite') === undefined) {
    const tiles = sitesIn(root.schema, root.value)
      .flatMap(wordsAt)
      .filter((word) => word.of === 'tile' && valueAt(root.value, [...word.path.slice(0, 2), 'sprite']) === undefined);
    if (tiles.length > 0) return tiles.map((tile) => tile.path.reduce(childNode, root));
  }
  // A hero that starts in a wall, or a door that cannot be reached, is for the designer to draw again.
  return kindAt(file) === 'rooms' && ['terrain', 'doors', 'doorAt', 'start'].includes(String(path[0])) ? [] : [node];
}
