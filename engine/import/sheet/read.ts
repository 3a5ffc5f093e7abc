import { BLANK } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import type { NumberField } from '../../content/blanks.ts';
import { valueAt, type Path } from '../../content/json.ts';
import { fileProblem, isError, type Problem, type Severity } from '../../content/problem.ts';
import { schemaOf, siteAt } from '../../content/walk.ts';
import { didYouMean, quote } from '../../content/wording.ts';
import { ImportRefusal } from '../refusal.ts';
import { readGrid, type Grid } from './grid.ts';
import { markShownBy, readNumeral, type DecimalMark } from './numerals.ts';
import {
  cellOf,
  isExpression,
  tableOf,
  type CellValue,
  type Column,
  type Row,
  type Table,
  type Texts,
} from './table.ts';

export interface SheetChange {
  id: string;
  file: string;
  /** The column's title, such as `stats.life`. */
  column: string;
  path: Path;
  /** Null where the definition had no such number. */
  from: CellValue | null;
  to: CellValue;
}

export interface SheetReading {
  /** Empty if any problem is an error. */
  changes: SheetChange[];
  /** `line` is the sheet's row and `column` its column. */
  problems: Problem[];
}

type Complain = (row: number, column: number, message: string, severity?: Severity) => void;

/** Past this many, a sheet is not the one that was meant, and more messages would not help. */
const MOST_PROBLEMS = 100;

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll(/\s/g, '');
}

function fieldAt({ kind }: Table, merged: unknown, path: Path): NumberField | undefined {
  const field = siteAt(schemaOf(kind), merged, path)?.schema.field;
  return field?.is === 'number' && field.open ? field : undefined;
}

/** By its whole title, by an ending that only one has (`life`), or as a field that no file writes yet. */
function columnTitled(table: Table, title: string): Column | undefined {
  const wanted = folded(title);
  const whole =
    table.columns.find((column) => column.title === title) ??
    table.columns.find((column) => folded(column.title) === wanted);
  if (whole) return whole;
  const ending = table.columns.filter((column) => folded(column.title).endsWith(`.${wanted}`));
  if (ending.length === 1) return ending[0];
  const path = title.split('.');
  return fieldAt(table, {}, path) ? { title, path } : undefined;
}

function readHeader(table: Table, { rows, header, idColumn }: Grid, complain: Complain): Map<number, Column> {
  const columns = new Map<number, Column>();
  const taken = new Set<string>();
  const titles = table.columns.map(({ title }) => title);
  for (const [index, title] of rows[header].entries()) {
    if (index === idColumn || title === '' || folded(title) === 'name') continue;
    const column = columnTitled(table, title);
    if (!column)
      complain(
        header,
        index,
        `the column ${quote(title)} is not a number of ${table.kind}, and is left out.${didYouMean(title, titles)}`,
        'warning',
      );
    else if (taken.has(column.title)) complain(header, index, `there is already a column for ${quote(column.title)}.`);
    else {
      columns.set(index, column);
      taken.add(column.title);
    }
  }
  return columns;
}

function rangeFault(value: number, { min, max, whole }: NumberField): string | undefined {
  if (min !== undefined && value < min) return `must be at least ${min}`;
  if (max !== undefined && value > max) return `must be at most ${max}`;
  return whole && !Number.isInteger(value) ? 'must be a whole number' : undefined;
}

/** Spreadsheets keep 15 digits, so a longer number comes back rounded without having been changed. */
function isSame(read: number | undefined, before: CellValue | undefined): boolean {
  return read !== undefined && typeof before === 'number' && read.toPrecision(15) === before.toPrecision(15);
}

/** The value that a cell asks for, or what is wrong with it. */
function readCell(
  text: string,
  before: CellValue | undefined,
  field: NumberField,
  markFor: (text: string) => DecimalMark | undefined,
): { value: CellValue } | { fault: string } {
  if (/^_{2,}$/.test(text)) return { value: BLANK };
  if (typeof before === 'string' && text === before.trim()) return { value: before };
  const [point, comma] = [readNumeral(text, '.'), readNumeral(text, ',')];
  const either = point ?? comma;
  if (either === undefined) {
    // A date or an error that the spreadsheet made of a number must not pass for an expression.
    const wasExpression = before !== undefined && isExpression(before) && !/^#|^[\d\s/.,:-]+$/.test(text);
    if (field.expression && (wasExpression || /\b(self|other|event|hero)\./.test(text))) return { value: text };
    return { fault: `is ${quote(text)}, which is not a number. Write a number, or __ to leave it open` };
  }
  const ambiguous = point !== undefined && comma !== undefined && point !== comma;
  const mark = ambiguous ? markFor(text) : undefined;
  const readings = mark ? [mark === '.' ? point : comma] : [point, comma];
  if (before !== undefined && readings.some((reading) => isSame(reading, before))) return { value: before };
  if (ambiguous && !mark)
    return {
      fault: `is ${quote(text)}, which could be ${point} or ${comma}. Write it without a thousands separator, or with another decimal`,
    };
  const value = readings[0] ?? either;
  const fault = rangeFault(value, field);
  return fault ? { fault: `${fault}, and is ${value}` } : { value };
}

function decimalMarks(grid: Grid, columns: ReadonlyMap<number, Column>): (text: string) => DecimalMark | undefined {
  const body = grid.rows.slice(grid.header + 1);
  const shown = markShownBy(body.flatMap((row) => row.filter((_cell, index) => columns.has(index))));
  if (shown) return () => (shown === 'both' ? undefined : shown);
  if (grid.delimiter === ';') return () => ',';
  return (text) => (grid.delimiter === ',' && text.includes('.') ? '.' : undefined);
}

function compare(table: Table, grid: Grid, complain: Complain): SheetChange[] {
  const columns = readHeader(table, grid, complain);
  const markFor = decimalMarks(grid, columns);
  const titles = grid.rows[grid.header];
  const byId = new Map(table.rows.map((row) => [folded(row.id), row]));
  const seen = new Map<Row, number>();
  const changes: SheetChange[] = [];
  for (const [line, cells] of grid.rows.entries()) {
    if (line <= grid.header || cells.every((cell) => cell === '')) continue;
    const id = cells[grid.idColumn] ?? '';
    const row = byId.get(folded(id));
    if (!row) {
      const ids = table.rows.map((known) => known.id);
      const cause =
        id === '' ? 'it has no id.' : `there is no ${quote(id)} among the ${table.kind}.${didYouMean(id, ids)}`;
      complain(line, grid.idColumn, `this row is left out: ${cause}`, 'warning');
      continue;
    }
    const earlier = seen.get(row);
    seen.set(row, line);
    if (earlier !== undefined) complain(line, grid.idColumn, `${quote(row.id)} already has row ${earlier + 1}.`);
    if (cells.slice(titles.length).some((cell) => cell !== '')) {
      complain(
        line,
        titles.length,
        'this row has more cells than the header. A decimal comma may have split a number.',
      );
      continue;
    }
    for (const [index, text] of cells.entries()) {
      const column = columns.get(index);
      if (!column || text === '') continue;
      const { title, path } = column;
      const field = fieldAt(table, row.merged, path);
      const from = cellOf(valueAt(row.merged, path))?.value;
      const inList = path.some(
        (key, depth) => typeof key === 'number' && valueAt(row.merged, path.slice(0, depth + 1)) === undefined,
      );
      const read = field && !inList ? readCell(text, from, field, markFor) : { fault: 'does not exist' };
      if ('fault' in read) complain(line, index, `${title} of ${quote(row.id)} ${read.fault}.`);
      else if (read.value !== from)
        changes.push({ id: row.id, file: row.file, column: title, path, from: from ?? null, to: read.value });
    }
  }
  return changes;
}

/**
 * What a CSV file, or cells pasted from a spreadsheet, would change in a kind's numbers. It changes nothing itself.
 * An empty cell, and a row or column that is not there, leave the number as it is.
 */
export function readSheet(texts: Texts, kind: Kind, data: Uint8Array | string, file: string = 'sheet'): SheetReading {
  const problems: Problem[] = [];
  const complain: Complain = (row, index, message, severity = 'error') => {
    const [line, column] = [row + 1, index + 1];
    problems.push({ ...fileProblem(file, message, severity), line, column, endLine: line, endColumn: column });
    if (problems.length >= MOST_PROBLEMS)
      throw new ImportRefusal(
        file,
        `reading stopped after ${MOST_PROBLEMS} problems. Is this a sheet of ${kind}?`,
        line,
      );
  };
  try {
    const changes = compare(tableOf(texts, kind), readGrid(data, file), complain);
    return { changes: problems.some(isError) ? [] : changes, problems };
  } catch (error) {
    if (error instanceof ImportRefusal) return { changes: [], problems: [...problems, error.problem] };
    throw error;
  }
}
