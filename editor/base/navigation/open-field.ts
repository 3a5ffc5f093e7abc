import { createStore } from 'zustand/vanilla';
import type { Path } from '../../../engine/content/json-paths.ts';
import { entriesAlong, treeOf } from '../../../engine/content/json-text/parse-json-tree.ts';
import { go, hrefOf } from './page-address.ts';
import { subjectOf } from '../store/definition-ids-and-names.ts';
import { editor } from '../store/editor-instance.ts';
import { rootNode } from '../field-tree/field-node.ts';

/** The field that the form view should go to. */
export const requestedField = createStore<{ field?: { file: string; pointer: string } }>(() => ({}));

/** Opens a file's form with one field focused. */
export function openField(file: string, pointer: string): void {
  const subject = subjectOf(file);
  requestedField.setState({ field: { file, pointer } });
  if (subject) go(hrefOf(subject, 'form'));
}

export function forgetField(file: string): void {
  if (requestedField.getState().field?.file === file) requestedField.setState({ field: undefined });
}

/** Opens a file's text with the caret at one field. */
export function openText(file: string, path: Path): void {
  const [subject, text] = [subjectOf(file), editor.store.getState().texts.get(file)];
  if (!subject || text === undefined) return;
  const lines = text.slice(0, entriesAlong(treeOf(text).root, path).at(-1)?.start ?? 0).split(/\r\n?|\n/);
  go(hrefOf(subject, 'json'));
  editor.store.setState({ reveal: { file, line: lines.length, column: lines[lines.length - 1].length + 1 } });
}

let lastView: 'form' | 'json' = 'form';

export function noteView(view: typeof lastView): void {
  lastView = view;
}

/** Whether a place is better shown in the form: it can be, and the designer has not been working in the JSON. */
export function prefersForm(file: string): boolean {
  return lastView === 'form' && rootNode(editor.store.getState().texts, file) !== undefined;
}
