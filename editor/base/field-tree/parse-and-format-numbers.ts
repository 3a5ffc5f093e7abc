/** A number in any of its written forms. */
import type { NumberField } from '../../../engine/content/list-blanks-and-drafts.ts';
import { isObject, own } from '../../../engine/content/json-paths.ts';
import { plainNumerals, readNumber } from '../../../engine/content/parse-typed-number.ts';
import { ExpressionError, parseExpression } from '../../../engine/game/parse-expression.ts';
import { BLANK } from '../../../schemas/fields.ts';

export type NumberState = 'settled' | 'draft' | 'blank' | 'expression';

export function numberStateOf(value: unknown): NumberState {
  if (typeof value === 'string') return value === BLANK ? 'blank' : 'expression';
  return isObject(value) ? 'draft' : 'settled';
}

export function numberIn(value: unknown): number | undefined {
  const held = own(value, 'draft') ?? value;
  return typeof held === 'number' ? held : undefined;
}

export function numberText(value: unknown): string {
  return typeof value === 'string' ? value : String(numberIn(value) ?? '');
}

/** Whether a text is meant as an expression. "10-16" is more likely a range than a sum, and "5o" a typo. */
function isExpression(typed: string): boolean {
  try {
    parseExpression(typed);
    return /[\p{L}*/]/u.test(typed);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    // What is wrong inside an expression is for the loader to say.
    return /(^|[-+*/(])\s*\p{L}/u.test(typed);
  }
}

/** What a typed text asks a field to hold: a number, "__" or an expression. Undefined if the field cannot take it. */
export function typedValue(field: NumberField, typed: string): number | string | undefined {
  const [reading, text] = [readNumber(typed, field), typed.trim()];
  if ('value' in reading) return reading.value;
  if (/^_{2,}$/.test(plainNumerals(text))) return field.open ? BLANK : undefined;
  return field.expression && reading.cause === 'not-a-number' && isExpression(text) ? text : undefined;
}

export function limitsText({ min, max, unit }: NumberField): string {
  const range =
    max === undefined ? (min ? `at least ${min}` : '') : min === undefined ? `at most ${max}` : `${min} to ${max}`;
  return [range, unit].filter(Boolean).join(' ');
}
