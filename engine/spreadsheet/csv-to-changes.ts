import type { Kind } from '../../schemas/kinds.ts';
import { hasUndecoded } from '../content/text-encoding.ts';
import { pointerOf } from '../content/json-paths.ts';
import { createLoader } from '../content/load.ts';
import { markShownBy, type DecimalMark } from '../content/parse-typed-number.ts';
import { kindAt } from '../content/classify-file-paths.ts';
import { fileProblem, isError, type Problem, type Severity } from '../content/problem.ts';
import { didYouMean, quote } from '../content/message-wording.ts';
import { applySpreadsheet } from './apply-changes.ts';
import { numberFieldAt, readCell } from './parse-cell.ts';
import { changesFor, type SpreadsheetChange, type StatedValue } from './changes-with-inheritance.ts';
import { parseCsv, type CsvGrid } from './parse-csv.ts';
import { ENCODING_ADVICE, SpreadsheetRefusal } from './limits-and-refusal.ts';
import { tableOf, type TableColumn, type TableRow, type NumberTable, type Texts } from './build-number-table.ts';

export interface SpreadsheetReading {
  /** Empty if any problem is an error. */
  changes: SpreadsheetChange[];
  /** `line` is the spreadsheet's row and `column` its column. */
  problems: Problem[];
}

/** With its place in the spreadsheet. */
type Stated = StatedValue & { line: number; index: number };
type Complain = (row: number, column: number, message: string, severity?: Severity) => void;

/** Past this many, a spreadsheet is not the one that was meant, and more messages would not help. */
const MOST_PROBLEMS = 100;

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll(/\s/g, '');
}

/** Whether a cell that could not be decoded may be `name`, which it is if only their other characters differ. */
function mayBe(cell: string, name: string): boolean {
  const [ours, theirs] = [cell, name].map((text) => folded(text).replaceAll(/\P{ASCII}/gu, ''));
  return hasUndecoded(cell) && ours === theirs;
}

function undecoded(what: string, cell: string): string {
  return `${what} ${quote(cell)} has characters that can't be read, as happens when a file is saved as plain "CSV" in Windows-1252. ${ENCODING_ADVICE}`;
}

/** By its whole title, by an ending that only one has (`life`), or as a field that no file writes yet. */
function columnTitled(table: NumberTable, title: string): TableColumn | undefined {
  const wanted = folded(title);
  const whole =
    table.columns.find((column) => column.title === title) ??
    table.columns.find((column) => folded(column.title) === wanted) ??
    // A plain JSON path, such as entries.0.weight.
    table.columns.find((column) => folded(column.path.join('.')) === wanted);
  if (whole) return whole;
  const ending = table.columns.filter((column) => folded(column.title).endsWith(`.${wanted}`));
  if (ending.length === 1) return ending[0];
  const path = title.split('.');
  return table.rows.some(({ merged }) => numberFieldAt(table.kind, merged, path)) ? { title, path } : undefined;
}

function readHeader(
  table: NumberTable,
  { rows, header, idColumn }: CsvGrid,
  complain: Complain,
): Map<number, TableColumn> {
  const columns = new Map<number, TableColumn>();
  const taken = new Set<string>();
  const titles = table.columns.map(({ title }) => title);
  for (const [index, title] of rows[header].entries()) {
    if (index === idColumn || folded(title) === 'name') continue;
    if (title === '') {
      if (rows.some((cells, line) => line > header && cells[index]))
        complain(header, index, 'this column has no title, and is left out.', 'warning');
      continue;
    }
    const column = columnTitled(table, title);
    const mayMatch = (known: string): boolean =>
      known.split('.').some((_part, at, parts) => mayBe(title, parts.slice(at).join('.')));
    if (hasUndecoded(title) && (column || titles.some(mayMatch)))
      complain(header, index, undecoded('the title', title));
    else if (!column)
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

function decimalMarks(
  grid: CsvGrid,
  columns: ReadonlyMap<number, TableColumn>,
): (text: string) => DecimalMark | 'unknown' {
  const body = grid.rows.slice(grid.header + 1);
  const shown = markShownBy(body.flatMap((row) => row.filter((_cell, index) => columns.has(index))));
  if (shown) return () => (shown === 'both' ? 'unknown' : shown);
  // Semicolons go with decimal commas, and commas with decimal points. The other mark could be either.
  const usual = grid.delimiter === ';' ? ',' : grid.delimiter === ',' ? '.' : undefined;
  return (text) => (usual && text.includes(usual) ? usual : 'unknown');
}

function readRows(table: NumberTable, grid: CsvGrid, complain: Complain): Stated[] {
  const columns = readHeader(table, grid, complain);
  const markFor = decimalMarks(grid, columns);
  const titles = grid.rows[grid.header];
  const byId = new Map(table.rows.map((row) => [folded(row.id), row]));
  const seen = new Map<TableRow, number>();
  const statements: Stated[] = [];
  for (const [line, cells] of grid.rows.entries()) {
    if (line <= grid.header || cells.every((cell) => cell === '')) continue;
    const id = cells[grid.idColumn] ?? '';
    const row = byId.get(folded(id));
    if (hasUndecoded(id) && table.rows.some((known) => mayBe(id, known.id))) {
      complain(line, grid.idColumn, undecoded('the id', id));
      continue;
    }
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
      if (hasUndecoded(text)) {
        complain(line, index, undecoded('the cell', text));
        continue;
      }
      const { title, path } = column;
      const field = numberFieldAt(table.kind, row.merged, path);
      const read = field
        ? readCell(text, row.cells.get(title)?.value, field, markFor)
        : { problem: 'does not exist. Empty the cell, or add what holds it in the editor' };
      if ('problem' in read) complain(line, index, `${title} of ${quote(row.id)} ${read.problem}.`);
      else statements.push({ row, column, value: read.value, line, index });
    }
  }
  return statements;
}

/** A stat that the game lacks, or a mistyped expression, shows only when the game is loaded. */
function checkResult(
  texts: Texts,
  table: NumberTable,
  changes: SpreadsheetChange[],
  stated: Stated[],
  complain: Complain,
): void {
  const load = createLoader();
  const files = new Map([...texts].filter(([path]) => kindAt(path)));
  const keyOf = ({ file, pointer, message }: Problem): string => JSON.stringify([file, pointer, message]);
  const known = new Set(load(files).problems.map(keyOf));
  const after = load(new Map([...files, ...applySpreadsheet(texts, table, changes)]));
  for (const problem of after.problems.filter((found) => isError(found) && !known.has(keyOf(found)))) {
    const cause = stated.find(
      ({ row, column }) => row.file === problem.file && `${pointerOf(column.path)}/`.startsWith(`${problem.pointer}/`),
    );
    complain(cause?.line ?? 0, cause?.index ?? 0, `this would break ${problem.file}: ${problem.message}`);
  }
}

export function isEncodingProblem({ message }: Problem): boolean {
  return message.includes(ENCODING_ADVICE);
}

/**
 * What a CSV file, or cells pasted from a spreadsheet, would change in a kind's numbers. It changes nothing itself.
 * An empty cell, and a row or column that is not there, leave the number as it is. Bytes are UTF-8 unless they have a
 * byte order mark or `encoding` names another.
 */
export function readSpreadsheet(
  texts: Texts,
  kind: Kind,
  data: Uint8Array | string,
  file: string = 'spreadsheet',
  encoding?: string,
): SpreadsheetReading {
  const problems: Problem[] = [];
  const complain: Complain = (row, index, message, severity = 'error') => {
    const [line, column] = [row + 1, index + 1];
    problems.push({ ...fileProblem(file, message, severity), line, column, endLine: line, endColumn: column });
    if (problems.length >= MOST_PROBLEMS)
      throw new SpreadsheetRefusal(
        file,
        `reading stopped after ${MOST_PROBLEMS} problems. Is this a spreadsheet of ${kind}?`,
        line,
      );
  };
  try {
    const [table, grid] = [tableOf(texts, kind), parseCsv(data, file, encoding)];
    const stated = readRows(table, grid, complain);
    if (stated.length === 0 && table.columns.length > 0 && !problems.some(isError))
      complain(
        grid.header,
        grid.idColumn,
        `no cell of this spreadsheet is a number of ${kind}. Is it a spreadsheet of another kind?`,
      );
    const changes = changesFor(table, stated);
    if (changes.length > 0 && !problems.some(isError)) checkResult(texts, table, changes, stated, complain);
    return { changes: problems.some(isError) ? [] : changes, problems };
  } catch (error) {
    if (error instanceof SpreadsheetRefusal) return { changes: [], problems: [...problems, error.problem] };
    throw error;
  }
}
