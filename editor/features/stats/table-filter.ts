/** Which rows and columns of a table are shown. */
import { BLANK } from '../../../schemas/fields.ts';
import type { ShownTable, ShownColumn } from './table-columns-and-ranges.ts';

/** A table wider than this starts with its main columns. One boss can have a hundred that nothing else has. */
export const MOST_COLUMNS = 48;
const SHARED_BY = 3;

/** A stat, a number that is still open, or one that several definitions have. */
function isMain({ table }: ShownTable, { written }: ShownColumn): boolean {
  if (!written || written.path[0] === 'stats') return true;
  const cells = table.rows.flatMap((row) => row.cells.get(written.title) ?? []);
  return cells.length >= SHARED_BY || cells.some(({ draft, value }) => draft || value === BLANK);
}

/** Words that name columns narrow the columns. Words that name rows leave those rows, with every column they have. */
export function filteredTable(sheet: ShownTable, filter: string, allColumns: boolean): ShownTable {
  const { table, rows, columns } = sheet;
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0)
    return allColumns || table.columns.length <= MOST_COLUMNS
      ? sheet
      : { table, rows, columns: columns.filter((column) => isMain(sheet, column)) };
  const has = (text: string): boolean => words.some((word) => text.toLowerCase().includes(word));
  const someRows = rows.filter(({ id }) => has(id));
  const named = columns.slice(1).filter(({ title }) => has(title));
  if (named.length > 0) return { table, rows: someRows.length > 0 ? someRows : rows, columns: [columns[0], ...named] };
  const isHeld = ({ written }: ShownColumn): boolean =>
    !written || written.path[0] === 'stats' || someRows.some(({ cells }) => cells.has(written.title));
  return { table, rows: someRows, columns: columns.filter(isHeld) };
}
