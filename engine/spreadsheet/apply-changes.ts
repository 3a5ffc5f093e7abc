import { BLANK } from '../../schemas/fields.ts';
import { readValue, setValue } from '../content/edit-json-text.ts';
import { isObject, valueAt, type Path } from '../content/json-paths.ts';
import type { SpreadsheetChange } from './changes-with-inheritance.ts';
import type { CellValue, NumberTable, Texts } from './build-number-table.ts';

/** What to write for a new value. A draft stays a draft, with its range widened if need be, and a blank becomes a draft. */
export function inPlaceOf(before: unknown, to: CellValue): unknown {
  if (typeof to !== 'number') return to;
  if (!isObject(before)) return before === BLANK ? { draft: to } : to;
  const { min, max } = before;
  return {
    ...before,
    draft: to,
    ...(typeof min === 'number' && { min: Math.min(min, to) }),
    ...(typeof max === 'number' && { max: Math.max(max, to) }),
  };
}

/** A child's list replaces its parent's, so one number in an inherited list can't be written alone. */
function withOwnList(text: string, merged: unknown, path: Path): string {
  const depth = path.findIndex((key) => typeof key === 'number');
  if (depth < 0) return text;
  const list = path.slice(0, depth);
  return Array.isArray(valueAt(readValue(text), list)) ? text : setValue(text, list, valueAt(merged, list));
}

/** The new text of each file that the changes touch. Only the lines concerned differ. */
export function applySpreadsheet(
  texts: Texts,
  { rows }: NumberTable,
  changes: readonly SpreadsheetChange[],
  valueFor = (_file: string, _path: Path, before: unknown, to: CellValue): unknown => inPlaceOf(before, to),
): Map<string, string> {
  const merged = new Map(rows.map((row) => [row.file, row.merged]));
  const edited = new Map<string, string>();
  for (const { file, path, to, follows } of changes) {
    const text = edited.get(file) ?? texts.get(file);
    if (follows || text === undefined || !merged.has(file)) continue;
    const before = merged.get(file);
    edited.set(file, setValue(withOwnList(text, before, path), path, valueFor(file, path, valueAt(before, path), to)));
  }
  return edited;
}
