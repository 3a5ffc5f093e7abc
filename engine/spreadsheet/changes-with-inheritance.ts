import type { Path } from '../content/json-paths.ts';
import type { CellValue, TableColumn, TableRow, NumberTable } from './build-number-table.ts';

export interface SpreadsheetChange {
  id: string;
  file: string;
  /** The column's title, such as `stats.life`. */
  column: string;
  path: Path;
  /** Null where the definition had no such number. */
  from: CellValue | null;
  to: CellValue;
  /** Whether it comes about through a parent's change, with nothing to write. */
  follows: boolean;
}

/** The value that a spreadsheet gives one number. */
export interface StatedValue {
  row: TableRow;
  column: TableColumn;
  value: CellValue;
}

/**
 * The changes that make every statement true. A child that changes with its parent goes on inheriting, and one that
 * is to stay as it is while its parent changes gets the number as its own.
 */
export function changesFor({ rows }: NumberTable, statements: readonly StatedValue[]): SpreadsheetChange[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const stated = new Map(statements.map(({ row, column, value }) => [`${row.id}/${column.title}`, value]));
  function fromParents(row: TableRow, title: string): CellValue | undefined {
    const seen = new Set<TableRow>();
    for (let child: TableRow | undefined = row; child?.cells.get(title)?.inherited && !seen.has(child);) {
      seen.add(child);
      child = byId.get(child.parent ?? '');
      const value = child && stated.get(`${child.id}/${title}`);
      if (value !== undefined) return value;
    }
    return undefined;
  }
  return statements.flatMap(({ row, column: { title, path }, value: to }) => {
    const from = row.cells.get(title)?.value ?? null;
    const given = fromParents(row, title) ?? from;
    if (to === from && to === given) return [];
    // A list is inherited whole, so another change to it may cut it off from the parent.
    const follows = to === given && path.every((key) => typeof key === 'string');
    return [{ id: row.id, file: row.file, column: title, path, from, to, follows }];
  });
}

/** What is worth knowing about a change beyond its two values. */
export function remarkOn({ from, to, follows }: SpreadsheetChange): string {
  return follows ? 'follows its parent' : from === to ? 'no longer follows its parent' : '';
}
