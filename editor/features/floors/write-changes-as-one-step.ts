import { readValue, setValue } from '../../../engine/content/edit-json-text.ts';
import { valueAt } from '../../../engine/content/json-paths.ts';
import type { Editor } from '../../base/store/create-editor.ts';
import type { FileChange, FloorSources } from './floor-edit-operations.ts';

/** Makes changes to any number of files as one step, or none of them. */
export function writeChanges(editor: Editor, label: string, changesOf: (files: FloorSources) => FileChange[]): void {
  const { game, texts } = editor.store.getState();
  const edited = new Map<string, string>();
  for (const [file, [path, value]] of game ? changesOf({ game, texts }) : []) {
    const text = edited.get(file) ?? texts.get(file) ?? '';
    const written = readValue(text);
    if (written === undefined) return editor.notify(`${file} is missing or is not valid JSON. Mend it first.`);
    // An empty list is written only to replace a parent's. `doors` is the exception, since its default is all four.
    const needless =
      Array.isArray(value) && value.length === 0 && path[0] !== 'doors' && !valueAt(written, ['extends']);
    edited.set(file, setValue(text, path, needless ? undefined : value));
  }
  editor.edit(label, edited);
}
