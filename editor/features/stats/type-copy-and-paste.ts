/** What the keyboard and the clipboard do to the table of numbers. Each is one step of undo, and says so if it is refused. */
import Papa from 'papaparse';
import { applySpreadsheet } from '../../../engine/spreadsheet/apply-changes.ts';
import type { SpreadsheetChange } from '../../../engine/spreadsheet/changes-with-inheritance.ts';
import { plainCell } from '../../../engine/spreadsheet/parse-csv.ts';
import type { NumberTable } from '../../../engine/spreadsheet/build-number-table.ts';
import { asCellText } from '../../../engine/spreadsheet/write-csv.ts';
import { withReset } from '../../base/field-tree/edit-field-in-json.ts';
import { isRequired, nodeAt } from '../../base/field-tree/field-node.ts';
import { typedOver } from '../../base/store/remember-draft-ranges.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { readCellInputs, type CellInput } from './parse-cell-input.ts';
import { spanOf, within, type CellRange, type ShownTable } from './table-columns-and-ranges.ts';

export function keepChanges(table: NumberTable, changes: readonly SpreadsheetChange[]): void {
  const label = changes.length === 1 ? `${changes[0].id} ${changes[0].column}` : `${changes.length} numbers`;
  editor.edit(`Change ${label}`, applySpreadsheet(editor.store.getState().texts, table, changes, typedOver));
}

function refuse(why: string): false {
  editor.notify(`Nothing was changed: ${why}`);
  return false;
}

function enter(table: NumberTable, entries: CellInput[], how: 'typed' | 'pasted'): boolean {
  if (entries.length === 0) return refuse('ids and measured columns cannot be edited here.');
  const read = readCellInputs(table, entries, how);
  if ('problem' in read) return refuse(read.problem);
  keepChanges(table, read.changes);
  return true;
}

function entriesOf({ rows, columns }: ShownTable, textAt: (row: number, column: number) => string): CellInput[] {
  return rows.flatMap((row, down) =>
    columns.flatMap(({ written }, across) => (written ? [{ row, column: written, text: textAt(down, across) }] : [])),
  );
}

/** Gives one text to every cell of a range. Returns whether it was taken. */
export function typeInto(sheet: ShownTable, range: CellRange, text: string): boolean {
  return enter(
    sheet.table,
    entriesOf(within(sheet, range), () => text.trim()),
    'typed',
  );
}

/** Deletes the numbers that the files write, which leaves what they inherit, or the default. */
export function clear(sheet: ShownTable, range: CellRange): void {
  const texts = new Map(editor.store.getState().texts);
  const edited = new Map<string, string>();
  for (const { row, column } of entriesOf(within(sheet, range), () => '')) {
    const node = nodeAt(texts, row.file, column.path);
    if (node?.source !== 'own' || (isRequired(node) && node.inherited === undefined)) continue;
    // A variable has no default, and its uses would be left naming nothing.
    if (column.path[0] === 'vars' && node.inherited === undefined) {
      refuse(`${column.title} of ${row.id} is a variable. Remove it in its form, which deals with its uses.`);
      return;
    }
    const text = withReset(texts.get(row.file) ?? '', node);
    texts.set(row.file, text);
    edited.set(row.file, text);
  }
  editor.edit('Clear numbers', edited);
}

/** As spreadsheets put cells on the clipboard. The whole table comes with its header. */
export function copied(sheet: ShownTable, range: CellRange): string {
  const { rows, columns } = within(sheet, range);
  const cells = rows.map((row) =>
    columns
      .map(({ valueOf }) => valueOf(row) ?? '')
      .map((value) => (typeof value === 'string' ? asCellText(value) : value)),
  );
  const whole = rows.length === sheet.rows.length && columns.length === sheet.columns.length;
  return Papa.unparse(whole ? [columns.map(({ title }) => title), ...cells] : cells, {
    delimiter: '\t',
    newline: '\n',
  });
}

export function cellsOfClipboard(text: string): string[][] {
  return Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter: '\t' }).data.map((row) => row.map(plainCell));
}

/** One cell fills the range, and more are laid down from its top left. Returns the range that they took. */
export function paste(sheet: ShownTable, range: CellRange, cells: string[][]): CellRange {
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return range;
  const single = width === 1 && cells.length === 1;
  const from = { row: spanOf(range, 'row')[0], column: spanOf(range, 'column')[0] };
  const target = single ? range : { from, to: { row: from.row + cells.length - 1, column: from.column + width - 1 } };
  const part = within(sheet, target);
  const textAt = (row: number, column: number): string => (single ? cells[0][0] : (cells[row][column] ?? ''));
  const misplaced = from.column === 0 ? part.rows.findIndex(({ id }, row) => textAt(row, 0) !== id) : -1;
  if (target.to.row >= sheet.rows.length || target.to.column >= sheet.columns.length)
    refuse(`${cells.length} × ${width} cells do not fit here.`);
  else if (misplaced >= 0)
    refuse(
      `“${textAt(misplaced, 0)}” would land on the row of ${part.rows[misplaced].id}. Copy the header too, and rows are matched by id.`,
    );
  else if (enter(sheet.table, entriesOf(part, textAt), 'pasted')) return target;
  return range;
}
