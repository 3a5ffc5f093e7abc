/** What is typed or pasted into cells, as changes. */
import { quote } from '../../engine/content/wording.ts';
import { fieldAt, rangeFault, readCell, type CellReading } from '../../engine/import/sheet/cell.ts';
import { changesFor, type SheetChange, type Statement } from '../../engine/import/sheet/changes.ts';
import { markShownBy, readNumeral } from '../../engine/import/sheet/numerals.ts';
import type { Column, Row, Table } from '../../engine/import/sheet/table.ts';

export interface Entry {
  row: Row;
  column: Column;
  text: string;
}

/** "-5" alone is a number, so taking five away is "-=5". */
const STEP = /^(?:([+*×/]|-(?=.*%)|-(?==))=?)\s*([\d.,]+)\s*(%?)$/;

/** What "+10%", "+5", "-=5", "*2" or "/2" does to a number. Undefined for any other text. */
function stepOf(text: string): ((value: number) => number) | undefined {
  const [, sign, digits = '', percent] = STEP.exec(text) ?? [];
  const typed = readNumeral(digits.replace(',', '.'), '.');
  if (typed === undefined) return undefined;
  const by = percent ? typed / 100 : typed;
  if (sign === '/') return (value) => value / by;
  if (sign !== '+' && sign !== '-') return (value) => value * by;
  return (value) => value + (sign === '-' ? -by : by) * (percent ? value : 1);
}

/**
 * All of the changes, or the first fault and none. A step passes over cells with no number, and one text given to
 * many cells passes over those that their definition can't have. What is pasted is never a step.
 */
export function readEntries(
  table: Table,
  entries: readonly Entry[],
  how: 'typed' | 'pasted',
): { changes: SheetChange[] } | { fault: string } {
  const shown = markShownBy(entries.map(({ text }) => text));
  // The sheet shows a point, so that is what a point means unless other cells say otherwise.
  const markFor = (text: string): '.' | ',' | undefined =>
    shown === 'both' ? undefined : (shown ?? (text.includes(',') ? undefined : '.'));
  const isFill = entries.length > 1 && entries.every(({ text }) => text === entries[0].text);
  const statements: Statement[] = [];
  for (const { row, column, text } of entries) {
    const field = fieldAt(table.kind, row.merged, column.path);
    const before = row.cells.get(column.title)?.value;
    const step = how === 'typed' ? stepOf(text) : undefined;
    if (text === '' || (isFill && (!field || (step && typeof before !== 'number')))) continue;
    let read: CellReading = { fault: step ? 'has no number to change' : 'does not exist' };
    if (field && !step) read = readCell(text, before, field, markFor);
    else if (field && step && typeof before === 'number') {
      const value = field.whole ? Math.round(step(before)) : Number(step(before).toPrecision(10));
      const fault = Number.isFinite(value) ? rangeFault(value, field) : 'must be a number';
      read = fault ? { fault: `${fault}, and would be ${value}` } : { value };
    }
    if ('fault' in read) return { fault: `${column.title} of ${quote(row.id)} ${read.fault}.` };
    statements.push({ row, column, value: read.value });
  }
  return { changes: changesFor(table, statements) };
}
