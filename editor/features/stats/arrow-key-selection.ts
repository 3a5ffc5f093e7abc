import type { KeyboardEvent } from 'react';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import type { CellPlace, CellRange, ShownTable } from './table-columns-and-ranges.ts';

const PAGE_ROWS = 15;

export function clamped({ rows, columns }: ShownTable, { row, column }: CellPlace): CellPlace {
  const fit = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
  return { row: fit(row, rows.length), column: fit(column, columns.length) };
}

/** Where a key takes the selection, as in a spreadsheet. Undefined for a key that doesn't move it. */
export function rangeAfter(sheet: ShownTable, range: CellRange, event: KeyboardEvent): CellRange | undefined {
  const { shiftKey } = event;
  const key = pressedKey(event);
  const far = event.ctrlKey || event.metaKey;
  const last = clamped(sheet, { row: Infinity, column: Infinity });
  const { row, column } = shiftKey ? range.to : range.from;
  if (far && key === 'A') return { from: { row: 0, column: 0 }, to: last };
  if (far && key === ' ') return { from: { row: 0, column }, to: { row: last.row, column } };
  if (shiftKey && key === ' ') return { from: { row, column: 0 }, to: { row, column: last.column } };
  const step = far ? Infinity : 1;
  const targets: Partial<Record<string, CellPlace>> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - PAGE_ROWS, column },
    PageDown: { row: row + PAGE_ROWS, column },
    Home: { row: far ? 0 : row, column: 0 },
    End: { row: far ? Infinity : row, column: Infinity },
  };
  const target = targets[key];
  const to = target && clamped(sheet, target);
  return to && { from: shiftKey ? range.from : to, to };
}
