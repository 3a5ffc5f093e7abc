/** A number in any of its written forms. */
import type { NumberField } from '../../engine/content/blanks.ts';
import { isObject, own } from '../../engine/content/json.ts';
import { inPlaceOf } from '../../engine/import/sheet/apply.ts';
import { BLANK } from '../../schemas/fields.ts';

export type NumberState = 'settled' | 'draft' | 'blank' | 'expression';

export function stateOf(value: unknown): NumberState {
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

/** Decimal notation only: `Number` would also take "", "0x10" and "Infinity". */
export function parseNumber(typed: string): number | undefined {
  const value = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(typed) ? Number(typed) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Why a field cannot take what is typed. What is wrong inside an expression is for the loader to say. */
export function numberFault(field: NumberField, typed: string): string | undefined {
  const value = parseNumber(typed);
  if (value === undefined)
    return (typed.trim() === BLANK ? field.open : field.expression) ? undefined : 'Type a number';
  if (field.whole && !Number.isInteger(value)) return 'Whole numbers only';
  if (field.min !== undefined && value < field.min) return `At least ${field.min}`;
  return field.max !== undefined && value > field.max ? `At most ${field.max}` : undefined;
}

/** What a field holds once something is typed over `old`. An open number stays open, and its range stretches to fit. */
export function retyped(old: unknown, typed: string): unknown {
  return inPlaceOf(old, parseNumber(typed) ?? typed.trim());
}

export function rangeText({ min, max, unit }: NumberField): string {
  const range =
    max === undefined ? (min ? `at least ${min}` : '') : min === undefined ? `at most ${max}` : `${min} to ${max}`;
  return [range, unit].filter(Boolean).join(' ');
}
