import Papa from 'papaparse';
import { decodeText, hasUndecoded } from '../content/text-encoding.ts';
import {
  ENCODING_ADVICE,
  SPREADSHEET_LIMITS,
  SPREADSHEET_TOO_LARGE,
  SpreadsheetRefusal,
} from './limits-and-refusal.ts';

/** A spreadsheet's cells, trimmed, from the top of the file. */
export interface CsvGrid {
  rows: string[][];
  /** The index of the row of column titles, and of the "id" cell in it. */
  header: number;
  idColumn: number;
  delimiter: string;
}

const DELIMITERS = ['\t', ';', ','];
/** How many rows of titles and notes may lie above the header. */
const PREAMBLE_ROWS = 50;

function textOf(data: Uint8Array | string, file: string, encoding?: string): string {
  if (data.length > SPREADSHEET_LIMITS.bytes) throw new SpreadsheetRefusal(file, SPREADSHEET_TOO_LARGE);
  if (typeof data === 'string') return data;
  if ((data[0] === 0x50 && data[1] === 0x4b && data[2] === 3) || (data[0] === 0xd0 && data[1] === 0xcf))
    throw new SpreadsheetRefusal(file, 'this is a workbook, not CSV. Save it as "CSV UTF-8".');
  return decodeText(data, encoding);
}

function countCells(text: string, delimiter: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === delimiter || text[index] === '\n') count++;
  return count;
}

/** Without the apostrophe that keeps a cell from being a formula. */
export function plainCell(cell: string): string {
  return cell.trim().replace(/^'/, '').trim();
}

function isId(cell: string): boolean {
  return cell.trim().toLowerCase() === 'id';
}

/** Unless a first line such as `sep=;` names it, the delimiter is the one that gives the widest row with an "id" cell. */
export function parseCsv(data: Uint8Array | string, file: string, encoding?: string): CsvGrid {
  const whole = textOf(data, file, encoding)
    .replace(/^\uFEFF/, '')
    .replaceAll(/\r\n?/g, '\n');
  const [line = '', named] = /^"?sep=([^\n"])"?[,;\t ]*\n/i.exec(whole) ?? [];
  // A spreadsheet program shows no row for that line.
  const [text, delimiters] = [whole.slice(line.length), named ? [named] : DELIMITERS];
  if (delimiters.some((delimiter) => countCells(text, delimiter) > SPREADSHEET_LIMITS.cells))
    throw new SpreadsheetRefusal(
      file,
      `this is past the limit of ${SPREADSHEET_LIMITS.cells.toLocaleString('en')} cells.`,
    );
  const [best] = delimiters
    .flatMap((delimiter) => {
      const { data: top } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: PREAMBLE_ROWS });
      const header = top.findIndex((row) => row.some(isId));
      return header < 0 ? [] : [{ delimiter, header, width: top[header].length }];
    })
    .sort((a, b) => b.width - a.width);
  if (!best && (hasUndecoded(text) || text.includes('\0')))
    throw new SpreadsheetRefusal(
      file,
      `there is no header row with "id" in it, and some of this file is not ${encoding ?? 'UTF-8'} text. ${ENCODING_ADVICE}`,
    );
  if (!best)
    throw new SpreadsheetRefusal(
      file,
      'there is no header row. One of the first rows must name the columns, with "id" among them.',
    );

  const { delimiter, header } = best;
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && row >= header);
  if (broken)
    throw new SpreadsheetRefusal(file, 'a quoted cell in this row is not closed properly.', (broken.row ?? 0) + 1);
  return { rows: rows.map((row) => row.map(plainCell)), header, idColumn: rows[header].findIndex(isId), delimiter };
}
