/** A form's edits, as steps of the editor's history. */
import { pointerOf } from '../../engine/content/json.ts';
import { listed, quote } from '../../engine/content/wording.ts';
import { deleteOrAsk } from '../refactor/commands.ts';
import { givesNames } from '../refactor/deletion/deletable.ts';
import { subjectOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import { without, withValue } from './rewrite.ts';
import { keyOf, spotAt, type Spot } from './spot.ts';
import { exampleFor, starterOf } from './starter.ts';
import { outdatedBy } from './target-edits.ts';
import { labelOf } from './wording.ts';

/** Rewrites a field's file. The field is looked up again, because the rendered one may predate another edit. */
export function change(
  verb: string,
  drawn: Pick<Spot, 'file' | 'path'>,
  rewrite: (text: string, node: Spot) => string,
): void {
  const { texts } = editor.store.getState();
  const { file, path } = drawn;
  const [text, node] = [texts.get(file), spotAt(texts, file, path)];
  if (text === undefined || !node) return;
  const label = `${verb} ${subjectOf(file)?.id} ${labelOf(path)}`;
  editor.edit(label, new Map([[file, rewrite(text, node)]]), verb === 'Change' ? file + pointerOf(path) : undefined);
}

export function setSpot(node: Spot, value: unknown, verb: string = 'Change'): void {
  change(verb, node, (text, now) => withValue(text, now, value));
  tellOfOutdated(node, value);
}

/** Says which of a target's fields went with the measure that they were written for. */
export function tellOfOutdated(node: Spot, value: unknown): void {
  const keys = outdatedBy(node, value).map((field) => quote(keyOf(field)));
  if (keys.length > 0)
    editor.notify(`Cleared ${listed(keys, 'and')}, written for the old measure. Undo brings it all back.`);
}

/** A field that gives a name is deleted together with the uses of that name. */
export function removeSpot(node: Spot): void {
  if (givesNames(editor.store.getState().texts, node)) deleteOrAsk({ file: node.file, path: node.path });
  else change('Remove', node, without);
}

export function addSpot(node: Spot, schema: Spot['declared'] = node.declared): void {
  setSpot(node, exampleFor(node) ?? starterOf(editor.store.getState(), schema ?? {}, node), 'Add');
}

/** Makes one step of undo of several edits. */
export function together(edits: () => void): void {
  const gesture = editor.gesture();
  try {
    edits();
  } finally {
    gesture.end();
  }
}
