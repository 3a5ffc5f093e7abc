import { isWorthOffering } from '../../../engine/content/no-effect/is-worth-offering.ts';
import { kindAt } from '../../../engine/content/classify-file-paths.ts';
import { rootOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { editor } from '../../base/store/editor-instance.ts';

/** Whether a form offers a field, or one choice for it. What could only do nothing there is left out. */
export function isOffered(node: FieldNode, choice?: string): boolean {
  const [kind, view] = [kindAt(node.file), editor.store.getState().game?.settings.view];
  return !kind || isWorthOffering(kind, view, rootOf(node).value, node.path, choice);
}
