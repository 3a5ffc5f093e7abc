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

/** The spot is looked up afresh, because the one that was drawn may be from before another edit. */
export function change(
  verb: string,
  drawn: Pick<Spot, 'file' | 'path'>,
  rewrite: (text: string, spot: Spot) => string,
): void {
  const { texts } = editor.store.getState();
  const { file, path } = drawn;
  const [text, spot] = [texts.get(file), spotAt(texts, file, path)];
  if (text === undefined || !spot) return;
  const label = `${verb} ${subjectOf(file)?.id} ${labelOf(path)}`;
  editor.edit(label, new Map([[file, rewrite(text, spot)]]), verb === 'Change' ? file + pointerOf(path) : undefined);
}

export function setSpot(spot: Spot, value: unknown, verb: string = 'Change'): void {
  change(verb, spot, (text, now) => withValue(text, now, value));
  tellOfOutdated(spot, value);
}

/** Says which of a target's fields went with the measure that they were written for. */
export function tellOfOutdated(spot: Spot, value: unknown): void {
  const keys = outdatedBy(spot, value).map((field) => quote(keyOf(field)));
  if (keys.length > 0)
    editor.notify(`Cleared ${listed(keys, 'and')}, written for the old measure. Undo brings it all back.`);
}

/** A field that gives a name is deleted together with the uses of that name. */
export function removeSpot(spot: Spot): void {
  if (givesNames(editor.store.getState().texts, spot)) deleteOrAsk({ file: spot.file, path: spot.path });
  else change('Remove', spot, without);
}

export function addSpot(spot: Spot, schema: Spot['declared'] = spot.declared): void {
  setSpot(spot, exampleFor(spot) ?? starterOf(editor.store.getState(), schema ?? {}, spot), 'Add');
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
