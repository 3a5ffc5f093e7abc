import Papa from 'papaparse';
import type { Kind } from '../../schemas/kinds.ts';
import { readValue } from '../content/edit-json-text.ts';
import { entriesOf, own, valueAt } from '../content/json-paths.ts';
import { GAME_FILE } from '../content/classify-file-paths.ts';
import { tableOf, type CellValue, type TableRow, type Texts } from './build-number-table.ts';

function firstLanguage(texts: Texts): string {
  const language = valueAt(readValue(texts.get(GAME_FILE) ?? '{}'), ['languages', 0]);
  return typeof language === 'string' ? language : 'en';
}

function nameOf({ merged }: TableRow, language: string): string {
  const name = own(merged, 'name');
  const first = typeof name === 'string' ? name : (own(name, language) ?? entriesOf(name).at(0)?.[1]);
  return typeof first === 'string' ? first : '';
}

/** A spreadsheet would run text that starts like a formula. An apostrophe before it keeps it text. */
export function asCellText(text: string): string {
  return /^[\s=+\-@'＝＋－＠]/.test(text) ? `'${text}` : text;
}

/**
 * A kind's numbers as CSV: a row to a definition and a column to a field. It starts with a byte order mark, without
 * which Excel misreads accents. `decimalComma` writes it as Excel in Spanish expects: with semicolons between cells.
 */
export function writeSpreadsheet(
  texts: Texts,
  kind: Kind,
  { decimalComma = false }: { decimalComma?: boolean } = {},
): string {
  const { columns, rows } = tableOf(texts, kind);
  const language = firstLanguage(texts);
  const spell = (value: CellValue = ''): string =>
    typeof value === 'string' ? asCellText(value) : String(value).replace('.', decimalComma ? ',' : '.');
  const lines = [
    ['id', 'name', ...columns.map(({ title }) => title)],
    ...rows.map((row) =>
      [row.id, nameOf(row, language), ...columns.map(({ title }) => row.cells.get(title)?.value)].map(spell),
    ),
  ];
  return `\uFEFF${Papa.unparse(lines, { delimiter: decimalComma ? ';' : ',' })}\r\n`;
}
