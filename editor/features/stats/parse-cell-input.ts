/** What is typed or pasted into cells, as changes. */
import type { NumberField } from '../../../engine/content/list-blanks-and-drafts.ts';
import { markShownBy, plainNumerals, rangeProblem, readNumber } from '../../../engine/content/parse-typed-number.ts';
import { quote } from '../../../engine/content/message-wording.ts';
import { numberFieldAt, readCell, type CellReading } from '../../../engine/spreadsheet/parse-cell.ts';
import {
  changesFor,
  type SpreadsheetChange,
  type StatedValue,
} from '../../../engine/spreadsheet/changes-with-inheritance.ts';
import type { TableColumn, TableRow, NumberTable } from '../../../engine/spreadsheet/build-number-table.ts';

export interface CellInput {
  row: TableRow;
  column: TableColumn;
  text: string;
}

/** "-5" alone is a number, so taking five away is "-=5". */
const STEP = /^(?:([+*×/÷]|-(?=.*%)|-(?==))=?) ?(.+?) ?(%?)$/;

/** What a step such as "+10%", "+5", "-=5", "*2" or "/2" makes of a number. */
function stepped(before: number, text: string, field: NumberField): CellReading {
  const [, sign, size, percent] = STEP.exec(plainNumerals(text)) ?? [];
  const adds = sign === '+' || sign === '-';
  const reading = readNumber(size, { unit: adds && !percent ? field.unit : undefined });
  if (!('value' in reading)) return { problem: `cannot change by ${quote(size)}, which ${reading.problem}` };
  const by = percent ? reading.value / 100 : reading.value;
  const divides = sign === '/' || sign === '÷';
  if (divides && by === 0) return { problem: 'cannot be divided by 0' };
  const added = (sign === '-' ? -by : by) * (percent ? before : 1);
  const exact = adds ? before + added : divides ? before / by : before * by;
  const value = field.whole ? Math.round(exact) : Number(exact.toPrecision(10));
  const problem = rangeProblem(value, field);
  return problem ? { problem: `${problem}, and would be ${value}` } : { value };
}

/**
 * All of the changes, or the first problem and none. A step passes over cells with no number, and one text given to
 * many cells passes over those that their definition can't have. What is pasted is never a step.
 */
export function readCellInputs(
  table: NumberTable,
  entries: readonly CellInput[],
  how: 'typed' | 'pasted',
): { changes: SpreadsheetChange[] } | { problem: string } {
  const shown = markShownBy(entries.map(({ text }) => text));
  const mark = shown === 'both' ? 'unknown' : shown;
  const isFill = entries.length > 1 && entries.every(({ text }) => text === entries[0].text);
  const statements: StatedValue[] = [];
  for (const { row, column, text } of entries) {
    const field = numberFieldAt(table.kind, row.merged, column.path);
    const before = row.cells.get(column.title)?.value;
    const step = how === 'typed' && STEP.test(plainNumerals(text));
    if (text === '' || (isFill && (!field || (step && typeof before !== 'number')))) continue;
    let read: CellReading = { problem: step ? 'has no number to change' : 'does not exist' };
    if (field && !step) read = readCell(text, before, field, () => mark);
    else if (field && typeof before === 'number') read = stepped(before, text, field);
    if ('problem' in read) {
      const advice =
        how === 'typed' && !step && plainNumerals(text).endsWith('%') ? ', or a change such as +10% or -10%' : '';
      return { problem: `${column.title} of ${quote(row.id)} ${read.problem}${advice}.` };
    }
    statements.push({ row, column, value: read.value });
  }
  return { changes: changesFor(table, statements) };
}
