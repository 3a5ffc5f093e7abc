import { pathOfPointer } from '../../engine/content/json.ts';
import { numbersIn, type Blank } from '../../engine/content/blanks.ts';
import { editor } from '../store/editor.ts';

/** Parts of a pointer that say where a number is kept rather than what it is. */
const CONTAINERS = new Set(['stats', 'vars', 'attack', 'attacks', 'rules', 'modifiers', 'phases', 'uses', 'then']);

const latest = new Map<string, { text: string; numbers: Blank[] }>();

/** The same objects until the file's text changes. */
export function numbersOf(file: string, text: string | undefined): Blank[] {
  if (text === undefined) return [];
  if (latest.get(file)?.text !== text) {
    const stats = Object.entries(editor.store.getState().game?.settings.stats ?? {});
    latest.set(file, { text, numbers: numbersIn(file, text, new Map(stats.map(([stat, of]) => [stat, of.default]))) });
  }
  return latest.get(file)!.numbers;
}

/** "life" for /stats/life, and "slam damage" for /attacks/slam/damage. */
export function fieldName(pointer: string): string {
  const parts = pathOfPointer(pointer);
  return parts.filter((part, index) => index === parts.length - 1 || !CONTAINERS.has(part)).join(' ');
}

/** A field's name for reading. Its unit is shown beside the number instead. */
export function fieldTitle(pointer: string): string {
  return fieldName(pointer)
    .replace(/(Ms|Deg)$/, '')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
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

function write(label: string, number: Blank, fields: Record<string, unknown>, merge?: string): void {
  const { path } = number;
  const changes = Object.entries(fields).map(([key, value]) => [key ? [...path, key] : path, value] as const);
  editor.set(`${label} ${number.id} ${fieldName(number.pointer)}`, number.file, changes, merge);
}

/** A "__" becomes a draft, and a draft's range stretches to hold the value. */
export function changeNumber(number: Blank, value: number): void {
  const { state, min = value, max = value } = number;
  const fields =
    state === 'draft'
      ? { draft: value, ...(value < min && { min: value }), ...(value > max && { max: value }) }
      : { '': state === 'blank' ? { draft: value } : value };
  write('Change', number, fields, number.file + number.pointer);
}

export function settleNumber(number: Blank): void {
  write('Settle', number, { '': number.used });
}

export function reopenNumber(number: Blank): void {
  write('Reopen', number, { '': { draft: number.used } });
}
