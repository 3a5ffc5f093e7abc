/** Takes one use of a name out of a file, with whatever would be wrong or mean something else without it. */
import { setValue } from '../../../../engine/content/edit-json-text.ts';
import { entriesOf, own } from '../../../../engine/content/json-paths.ts';
import { kindAt } from '../../../../engine/content/classify-file-paths.ts';
import { withoutField, withOwnCopy, withReset } from '../../../base/field-tree/edit-field-in-json.ts';
import { childNode, isRequired, keyOf, shapeOf, tagOf, type FieldNode } from '../../../base/field-tree/field-node.ts';
import { alternativeKeys, labelOf, nounOf } from '../../../base/field-tree/field-wording.ts';
import { childrenOf } from './copy-inherited-to-children.ts';
import type { PendingChanges } from './pending-changes.ts';

/** Objects in which a name says what the whole is about. Without its floor, a "goto" would lead somewhere else. */
const ABOUT_THEIR_NAMES = new Set<unknown>([
  'inputs',
  'watch',
  'any',
  'measure',
  'hud',
  'drag',
  'layers',
  'attackModifiers',
  'field',
  'where',
  'glide',
  'jetpack',
]);

/** Whether the object that holds a field is of no use without it. */
function isEssential(node: FieldNode): boolean {
  const { holder, path, schema } = node;
  if (!holder) return true;
  if (shapeOf(holder) !== 'object') return isRequired(node);
  if (isRequired(node) || alternativeKeys(node).length > 0) return true;
  const names = schema.field?.is === 'reference' || schema.field?.is === 'word' || !schema.field;
  const decorates =
    ['sound', 'status'].includes(String(keyOf(node))) ||
    (keyOf(node) === 'animation' && own(holder.value, 'do') !== 'pose') ||
    (path.includes('hud') && keyOf(node) === 'sprite');
  if (kindAt(node.file) === 'playtests' && path.length === 1) return keyOf(node) === 'room' || keyOf(node) === 'floor';
  const about = tagOf(holder) === 'do' || ABOUT_THEIR_NAMES.has(path.at(-2)) || ABOUT_THEIR_NAMES.has(path.at(-3));
  return about && names && !decorates && schema.type === 'string';
}

/** Whether a list's last entry takes the list's owner with it: a rule with no action, or a test that expects nothing. */
function isLastOfOwner(pending: PendingChanges, { holder, file, path }: FieldNode): boolean {
  if (!holder || entriesOf(holder.value).length > 1) return false;
  if (keyOf(holder) === 'expect') return true;
  return (
    keyOf(holder) === 'then' &&
    ['rules', 'shotRules'].includes(String(path.at(-4))) &&
    childrenOf(pending.texts, file).length === 0
  );
}

/** The field itself, or the smallest part around it that can go. The root means the whole file. */
export function partToRemove(pending: PendingChanges, node: FieldNode): FieldNode {
  const { holder, written, inherited, source } = node;
  if (!holder || written === null || (written !== undefined && inherited !== undefined && shapeOf(node) === 'leaf'))
    return node;
  if (isLastOfOwner(pending, node)) return holder.holder ? partToRemove(pending, holder.holder) : holder;
  const cannotGo = source === 'absent' || (source === 'default' && shapeOf(holder) === 'object');
  return cannotGo || isEssential(node) ? partToRemove(pending, holder) : node;
}

function noteOf(node: FieldNode): string {
  if (!node.holder || typeof keyOf(node) !== 'number') return `loses ${labelOf(node.path)}`;
  const within = labelOf(node.path.slice(0, -2));
  return `loses one ${nounOf(node.holder)}${within && ` of ${within}`}`;
}

/** Removes a part that is not a whole file. Where it overrides a parent's value, the parent's comes back. */
export function removePart(pending: PendingChanges, node: FieldNode): void {
  const overrides = node.written === null || (node.written !== undefined && shapeOf(node) === 'leaf');
  const rewrite = (text: string): string =>
    overrides ? withReset(withOwnCopy(text, node.holder), node) : withoutField(text, node);
  pending.edit(node.file, rewrite, node.written === null ? undefined : noteOf(node));
}

/** Writes what an expression has become. Returns the part that must go instead, if it is a condition that never holds. */
export function writeFolded(
  pending: PendingChanges,
  node: FieldNode,
  value: string | number | boolean,
): FieldNode | undefined {
  if (value === false && node.holder?.holder) return node.holder;
  const always = value === true && node.inherited === undefined && !isRequired(node);
  const note = always
    ? `loses the condition of ${labelOf(node.path.slice(0, -1))}`
    : `${labelOf(node.path)} becomes ${value}`;
  pending.edit(node.file, (text) => setValue(text, node.path, always ? undefined : value), note);
  return undefined;
}

/** Whether putting a name in a field would give its map that key twice, or its list a floor twice. */
export function wouldRepeat(node: FieldNode, isKey: boolean, name: string): boolean {
  const { holder, schema } = node;
  if (!holder) return false;
  if (isKey) return childNode(holder, name).written !== undefined;
  const ofFloors = schema.field?.is === 'reference' && schema.field.kinds.includes('floors');
  return (
    ofFloors && Array.isArray(holder.value) && entriesOf(holder.value).some(([key]) => own(holder.value, key) === name)
  );
}
