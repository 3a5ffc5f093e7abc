/** The table as it is shown: ids, then what is measured, then what is written. */
import { pointerOf } from '../../../engine/content/json-paths.ts';
import { numberFieldAt } from '../../../engine/spreadsheet/parse-cell.ts';
import type { CellValue, TableColumn, TableRow, NumberTable } from '../../../engine/spreadsheet/build-number-table.ts';
import { BLANK } from '../../../schemas/fields.ts';
import { fieldTitle } from '../../base/controls/field-path-to-words.ts';
import type { Measured } from './use-measured-columns.ts';

export interface ShownColumn {
  /** As in the CSV. */
  title: string;
  /** The two lines of its heading. */
  group: string;
  name: string;
  /** Undefined for one that can't be edited. */
  written?: TableColumn;
  valueOf: (row: TableRow) => CellValue | undefined;
  /** The classes of a cell. */
  lookOf: (row: TableRow) => string[];
}

export interface ShownTable {
  table: NumberTable;
  rows: readonly TableRow[];
  columns: readonly ShownColumn[];
}

export interface CellPlace {
  row: number;
  column: number;
}

/** From the active cell to the far corner. */
export interface CellRange {
  from: CellPlace;
  to: CellPlace;
}

export const ID_COLUMN: ShownColumn = { title: 'id', group: '', name: 'id', valueOf: ({ id }) => id, lookOf: () => [] };

export function measuredColumn(title: string, measured: Measured): ShownColumn {
  return {
    title,
    group: 'measured',
    name: title,
    valueOf({ id }) {
      const value = measured?.get(id)?.measures[title];
      return value === undefined
        ? undefined
        : Number(value < 1 ? value.toPrecision(3) : value.toFixed(value < 100 ? 2 : 1));
    },
    lookOf({ id }) {
      if (!measured) return ['measured', 'void'];
      return ['measured', ...(!measured.has(id) ? ['pending'] : measured.get(id)?.stale ? ['stale'] : [])];
    },
  };
}

export function writtenColumn({ kind }: NumberTable, written: TableColumn): ShownColumn {
  const { title, path, unit } = written;
  // "add" alone doesn't say which stat a modifier adds to.
  const split = path[0] === 'modifiers' ? -2 : -1;
  const holders = path.slice(path[0] === 'attacks' || path[0] === 'rules' ? 1 : 0, split);
  return {
    title,
    group: holders.map((key) => (typeof key === 'number' ? key + 1 : key)).join(' '),
    name: [fieldTitle(pointerOf(path.slice(split))), unit].filter(Boolean).join(', '),
    written,
    valueOf: ({ cells }) => cells.get(title)?.value,
    lookOf({ cells, merged }) {
      const cell = cells.get(title);
      if (!cell) return numberFieldAt(kind, merged, path) ? [] : ['void'];
      const state = cell.draft ? ['draft'] : cell.value === BLANK ? ['blank'] : [];
      return cell.inherited ? [...state, 'inherited'] : state;
    },
  };
}

/** Numbers before text, and empty cells last whichever way it goes. */
export function sortedIds(rows: readonly TableRow[], column: ShownColumn, descending: boolean): string[] {
  const rank = (value: unknown): number => ['number', 'string', 'undefined'].indexOf(typeof value);
  return rows
    .map((row) => ({ id: row.id, value: column.valueOf(row) }))
    .sort(({ value: a }, { value: b }) => {
      if (rank(a) !== rank(b) || a === b) return rank(a) - rank(b);
      const order = typeof a === 'number' ? a - Number(b) : String(a).localeCompare(String(b), 'en', { numeric: true });
      return descending ? -order : order;
    })
    .map(({ id }) => id);
}

/** The first and last index that a range covers. */
export function spanOf({ from, to }: CellRange, axis: keyof CellPlace): [number, number] {
  return [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
}

export function within({ table, rows, columns }: ShownTable, range: CellRange): ShownTable {
  const [[top, bottom], [left, right]] = [spanOf(range, 'row'), spanOf(range, 'column')];
  return { table, rows: rows.slice(top, bottom + 1), columns: columns.slice(left, right + 1) };
}
