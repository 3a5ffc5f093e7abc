/** A form's edits, as steps of the editor's history. */
import { pointerOf } from '../../../engine/content/json-paths.ts';
import { listed, quote } from '../../../engine/content/message-wording.ts';
import { deleteOrAsk } from '../refactor/definition-commands.ts';
import { givesNames } from '../refactor/deletion/uses-and-replacements.ts';
import { subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { withoutField, withValue } from '../../base/field-tree/edit-field-in-json.ts';
import { keyOf, nodeAt, type FieldNode } from '../../base/field-tree/field-node.ts';
import { exampleFor, initialValueOf } from './new-field-values.ts';
import { outdatedBy } from '../../base/field-tree/outdated-target-fields.ts';
import { labelOf } from '../../base/field-tree/field-wording.ts';

/** Rewrites a field's file. The field is looked up again, because the rendered one may predate another edit. */
export function editField(
  verb: string,
  drawn: Pick<FieldNode, 'file' | 'path'>,
  rewrite: (text: string, node: FieldNode) => string,
): void {
  const { texts } = editor.store.getState();
  const { file, path } = drawn;
  const [text, node] = [texts.get(file), nodeAt(texts, file, path)];
  if (text === undefined || !node) return;
  const label = `${verb} ${subjectOf(file)?.id} ${labelOf(path)}`;
  editor.edit(label, new Map([[file, rewrite(text, node)]]), verb === 'Change' ? file + pointerOf(path) : undefined);
}

export function setField(node: FieldNode, value: unknown, verb: string = 'Change'): void {
  editField(verb, node, (text, now) => withValue(text, now, value));
  tellOfOutdated(node, value);
}

/** Says which of a target's fields went with the measure that they were written for. */
export function tellOfOutdated(node: FieldNode, value: unknown): void {
  const keys = outdatedBy(node, value).map((field) => quote(keyOf(field)));
  if (keys.length > 0)
    editor.notify(`Cleared ${listed(keys, 'and')}, written for the old measure. Undo brings it all back.`);
}

/** A field that gives a name is deleted together with the uses of that name. */
export function removeField(node: FieldNode): void {
  if (givesNames(editor.store.getState().texts, node)) deleteOrAsk({ file: node.file, path: node.path });
  else editField('Remove', node, withoutField);
}

export function addField(node: FieldNode, schema: FieldNode['declared'] = node.declared): void {
  setField(node, exampleFor(node) ?? initialValueOf(editor.store.getState(), schema ?? {}, node), 'Add');
}

/** Makes one step of undo of several edits. */
export function asOneUndoStep(edits: () => void): void {
  const gesture = editor.gesture();
  try {
    edits();
  } finally {
    gesture.end();
  }
}
