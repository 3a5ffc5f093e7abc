/** What the text of one cell asks for. */
import { BLANK } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import type { NumberField } from '../../content/blanks.ts';
import { valueAt, type Path } from '../../content/json.ts';
import { schemaOf, siteAt } from '../../content/walk.ts';
import { quote } from '../../content/wording.ts';
import { readNumeral, type DecimalMark } from './numerals.ts';
import { isExpression, type CellValue } from './table.ts';

export type CellReading = { value: CellValue } | { fault: string };

/** Maps in which a number alone makes a whole entry. */
const OPEN_MAPS = new Set<unknown>(['stats', 'modifiers', 'vars', 'caps']);

/** The field at a path, if a number can be written there without making up an attack or a rule to hold it. */
export function fieldAt(kind: Kind, merged: unknown, path: Path): NumberField | undefined {
  if (!OPEN_MAPS.has(path[0]) && valueAt(merged, path.slice(0, -1)) === undefined) return undefined;
  const field = siteAt(schemaOf(kind), merged, path)?.schema.field;
  return field?.is === 'number' && field.open ? field : undefined;
}

export function rangeFault(value: number, { min, max, whole }: NumberField): string | undefined {
  if (min !== undefined && value < min) return `must be at least ${min}`;
  if (max !== undefined && value > max) return `must be at most ${max}`;
  return whole && !Number.isInteger(value) ? 'must be a whole number' : undefined;
}

/** Spreadsheets keep 15 digits, so a longer number comes back rounded without having been changed. */
function isSame(read: number | undefined, before: CellValue | undefined): boolean {
  return read !== undefined && typeof before === 'number' && read.toPrecision(15) === before.toPrecision(15);
}

/** The value that a cell asks for, or what is wrong with it. */
export function readCell(
  text: string,
  before: CellValue | undefined,
  field: NumberField,
  markFor: (text: string) => DecimalMark | undefined,
): CellReading {
  if (/^_{2,}$/.test(text)) return { value: BLANK };
  if (typeof before === 'string' && text === before.trim().replaceAll(/\r\n?/g, '\n')) return { value: before };
  const [point, comma] = [readNumeral(text, '.'), readNumeral(text, ',')];
  const either = point ?? comma;
  if (either === undefined) {
    if (text.startsWith('=')) return { fault: `is the formula ${quote(text)}. Write or paste its value` };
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
