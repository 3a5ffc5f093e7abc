import Papa from 'papaparse';
import { decodeText, encodingProblem } from '../../content/encoding.ts';
import { IMPORT_LIMITS, ImportRefusal, tooLarge } from '../refusal.ts';

/** A sheet's cells, trimmed, from the top of the file. */
export interface Grid {
  rows: string[][];
  /** The index of the row of column titles, and of the "id" cell in it. */
  header: number;
  idColumn: number;
  delimiter: string;
}

const DELIMITERS = ['\t', ';', ','];
/** How many rows of titles and notes may lie above the header. */
const PREAMBLE_ROWS = 50;

function textOf(data: Uint8Array | string, file: string): string {
  if (data.length > IMPORT_LIMITS.fileBytes) throw tooLarge(file);
  if (typeof data === 'string') return data;
  if ((data[0] === 0x50 && data[1] === 0x4b && data[2] === 3) || (data[0] === 0xd0 && data[1] === 0xcf))
    throw new ImportRefusal(file, 'this is a workbook, not CSV. Save the sheet as CSV.');
  return decodeText(data, encodingProblem(file, data) ? 'windows-1252' : 'utf-8');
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

/** The delimiter is the one that gives a row with an "id" cell and the most others. */
export function readGrid(data: Uint8Array | string, file: string): Grid {
  const text = textOf(data, file)
    .replace(/^\uFEFF/, '')
    .replaceAll(/\r\n?/g, '\n');
  if (DELIMITERS.some((delimiter) => countCells(text, delimiter) > IMPORT_LIMITS.sheetCells))
    throw new ImportRefusal(file, `this is past the limit of ${IMPORT_LIMITS.sheetCells.toLocaleString('en')} cells.`);
  const [best] = DELIMITERS.flatMap((delimiter) => {
    const { data: top } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: PREAMBLE_ROWS });
    const header = top.findIndex((row) => row.some(isId));
    return header < 0 ? [] : [{ delimiter, header, width: top[header].length }];
  }).sort((a, b) => b.width - a.width);
  if (!best)
    throw new ImportRefusal(
      file,
      'there is no header row. One of the first rows must name the columns, with "id" among them.',
    );

  const { delimiter, header } = best;
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && row >= header);
  if (broken) throw new ImportRefusal(file, 'a quoted cell in this row is not closed properly.', (broken.row ?? 0) + 1);
  return { rows: rows.map((row) => row.map(plainCell)), header, idColumn: rows[header].findIndex(isId), delimiter };
}
