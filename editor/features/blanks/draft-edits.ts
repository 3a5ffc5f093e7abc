import { shallow } from 'zustand/shallow';
import { setValue } from '../../../engine/content/edit-json-text.ts';
import { numbersIn, type Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { BLANK } from '../../../schemas/fields.ts';
import { fieldName } from '../../base/controls/field-path-to-words.ts';
import { withOwnCopy } from '../../base/field-tree/edit-field-in-json.ts';
import { nodeAt } from '../../base/field-tree/field-node.ts';
import { reopened, typedOver } from '../../base/store/remember-draft-ranges.ts';
import { editor } from '../../base/store/editor-instance.ts';

const latest = new Map<string, { text: string; numbers: Blank[] }>();

/** Each is the same object until that number changes, so that an edit draws only its own row again. */
export function numbersOf(file: string, text: string | undefined): Blank[] {
  if (text === undefined) return [];
  const before = latest.get(file);
  if (before?.text === text) return before.numbers;
  const stats = Object.entries(editor.store.getState().game?.settings.stats ?? {});
  const numbers = numbersIn(file, text, new Map(stats.map(([stat, of]) => [stat, of.default]))).map((number, index) => {
    const earlier = before?.numbers.at(index);
    return earlier && shallow({ ...earlier, path: null }, { ...number, path: null }) ? earlier : number;
  });
  latest.set(file, { text, numbers });
  return numbers;
}

/** The draft's own range, or else one that reaches a round number a few times the value. */
export function sliderRange({ used, field, ...draft }: Blank): { min: number; max: number; step: number } {
  const size = Math.abs(used) || Math.abs(field.blank) || 5;
  const decade = 10 ** Math.floor(Math.log10(size * 2));
  const reach = ([2, 5, 10].find((times) => times * decade >= size * 2) ?? 10) * decade;
  const min = Math.min(used, draft.min ?? Math.max(field.min ?? -Infinity, used < 0 ? -reach : 0));
  const max = Math.max(used, draft.max ?? Math.min(field.max ?? Infinity, reach));
  let step = 10 ** Math.floor(Math.log10((max - min || 1) / 15));
  const onStep = (value: number): boolean => Math.abs(value / step - Math.round(value / step)) < 1e-6;
  while (step > 0.001 && !(onStep(min) && onStep(used))) step /= 10;
  return { min, max, step: field.whole ? Math.max(1, step) : Number(step.toPrecision(1)) };
}

function write(verb: string, { id, file, path, pointer }: Blank, value: unknown, merge?: string): void {
  const { texts } = editor.store.getState();
  const [label, node] = [`${verb} ${id} ${fieldName(pointer)}`, nodeAt(texts, file, path)];
  // A design document may link a number that its file inherits, or leaves to a default.
  if (node)
    editor.edit(
      label,
      new Map([[file, setValue(withOwnCopy(texts.get(file) ?? '', node.holder), path, value)]]),
      merge,
    );
  else editor.set(label, file, [[path, value]], merge);
}

/** A "__" becomes a draft, and a draft's range stretches to hold the value. */
export function changeNumber(number: Blank, value: number): void {
  const { file, path, state, used, min, max } = number;
  const before = state === 'draft' ? { draft: used, min, max } : state === 'blank' ? BLANK : used;
  write('Change', number, typedOver(file, path, before, value), file + number.pointer);
}

export function settleNumber(number: Blank): void {
  write('Settle', number, number.used);
}

export function reopenNumber(number: Blank): void {
  write('Reopen', number, reopened(number.file, number.path, number.used));
}
