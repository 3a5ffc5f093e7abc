/** What the graph does to an actor's file. Each is one step of undo, and gives the path of what it made. */
import { entriesOf, type Path } from '../../../engine/content/json-paths.ts';
import { childNode, keyOf, nodeAt, type FieldNode } from '../../base/field-tree/field-node.ts';
import { keysOf } from '../../base/field-tree/allowed-field-values.ts';
import { withSwapped } from '../../base/field-tree/edit-field-in-json.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { freeKey } from '../forms/add-field-buttons.tsx';
import { editField, setField } from '../forms/undoable-field-edits.ts';

function add(file: string, path: Path, keyIn: (holder: FieldNode) => string | number, value: object): Path {
  const holder = nodeAt(editor.store.getState().texts, file, path);
  if (!holder) return path;
  const entry = childNode(holder, keyIn(holder));
  setField(entry, value, 'Add');
  return entry.path;
}

export function addState(file: string): Path {
  return add(file, ['states'], freeKey, {});
}

export function addWay(file: string, from: string, to: string): Path {
  return add(file, ['states', from, 'next'], ({ value }) => entriesOf(value).length, { to });
}

/** Moves a state to the top. The order of inherited states is their parent's to decide. */
export function startIn(state: FieldNode): void {
  editField('Start in', state, (text, now) => {
    const [names, name] = [keysOf(now.holder?.value), String(keyOf(now))];
    return names
      .slice(0, names.indexOf(name))
      .reduceRight((moved, other) => withSwapped(moved, ['states'], name, other), text);
  });
}
