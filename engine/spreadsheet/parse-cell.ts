/** What the text of one cell asks for. */
import { BLANK } from '../../schemas/fields.ts';
import type { Kind } from '../../schemas/kinds.ts';
import type { NumberField } from '../content/list-blanks-and-drafts.ts';
import { valueAt, type Path } from '../content/json-paths.ts';
import { readNumber, type DecimalMark } from '../content/parse-typed-number.ts';
import { schemaOf, siteAt } from '../content/walk-schema.ts';
import { quote } from '../content/message-wording.ts';
import { isExpression, type CellValue } from './build-number-table.ts';

export type CellReading = { value: CellValue } | { problem: string };

/** Maps in which a number alone makes a whole entry. */
const OPEN_MAPS = new Set<unknown>(['stats', 'modifiers', 'vars', 'caps']);

/** The field at a path, if a number can be written there without making up an attack or a rule to hold it. */
export function numberFieldAt(kind: Kind, merged: unknown, path: Path): NumberField | undefined {
  if (!OPEN_MAPS.has(path[0]) && valueAt(merged, path.slice(0, -1)) === undefined) return undefined;
  const field = siteAt(schemaOf(kind), merged, path)?.schema.field;
  return field?.is === 'number' && field.open ? field : undefined;
}

/** Spreadsheets keep 15 digits, so a longer number comes back rounded without having been changed. */
function isSame(read: number, before: CellValue | undefined): boolean {
  return typeof before === 'number' && read.toPrecision(15) === before.toPrecision(15);
}

/** The value that a cell asks for, or what is wrong with it. */
export function readCell(
  text: string,
  before: CellValue | undefined,
  field: NumberField,
  markFor: (text: string) => DecimalMark | 'unknown' | undefined,
): CellReading {
  if (/^_{2,}$/.test(text)) return { value: BLANK };
  if (typeof before === 'string' && text === before.trim().replaceAll(/\r\n?/g, '\n')) return { value: before };
  const reading = readNumber(text, field, markFor(text));
  const readings = 'value' in reading ? [reading.value] : reading.readings;
  if (before !== undefined && readings.some((value) => isSame(value, before))) return { value: before };
  if ('value' in reading) return reading;
  if (reading.cause === 'range') return { problem: `${reading.problem}, and is ${readings[0]}` };
  if (reading.cause === 'ambiguous' || reading.cause === 'unit')
    return { problem: `is ${quote(text)}, which ${reading.problem}` };
  if (text.startsWith('=')) return { problem: `is the formula ${quote(text)}. Write or paste its value` };
  // A date or an error that the spreadsheet made of a number must not pass for an expression.
  const wasExpression = before !== undefined && isExpression(before) && !/^#|^[\d\s/.,:-]+$/.test(text);
  if (field.expression && (wasExpression || /\b(self|other|event|hero)\./.test(text))) return { value: text };
  return { problem: `is ${quote(text)}, which is not a number. Write a number, or __ to leave it open` };
}
