/** A target's words and range belong to its measure, so they do not outlive a change of it. */
import { own } from '../../../engine/content/json-paths.ts';
import { kindAt } from '../../../engine/content/classify-file-paths.ts';
import { childNode, rootOf, type FieldNode } from './field-node.ts';

/** The fields of a target that would be untrue once `node` holds `value`. */
export function outdatedBy(node: FieldNode, value: unknown): FieldNode[] {
  if (kindAt(node.file) !== 'targets' || node.path[0] !== 'measure') return [];
  const root = rootOf(node);
  const given = (keys: string[]): FieldNode[] =>
    keys.map((key) => childNode(root, key)).filter((field) => field.value !== undefined);
  if (node.path.length === 1)
    return own(value, 'by') === own(node.value, 'by') ? [] : given(['says', 'min', 'max', 'tries']);
  // With another enemy, weapon or skill the range may still be meant, but words that name the old one are not.
  const letters = (text: unknown): string =>
    typeof text === 'string' ? text.toLowerCase().replaceAll(/[\s_-]/g, '') : '';
  const old = letters(node.value);
  return old && value !== node.value && letters(own(root.value, 'says')).includes(old) ? given(['says']) : [];
}
