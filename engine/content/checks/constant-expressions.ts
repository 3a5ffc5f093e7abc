import type { NumberField } from '../list-blanks-and-drafts.ts';
import type { Definition } from '../build-definition.ts';
import { constantOf } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import { howToWriteRange, rangeIn } from '../non-number-advice.ts';
import { quote } from '../message-wording.ts';

/** An expression of numbers alone is neither a range that reads as a subtraction, nor outside its field's limits. */
export function* checkAmounts({ sites }: Definition): Iterable<ValueProblem> {
  for (const { schema, path, value } of sites) {
    if (schema.field?.is !== 'number' || typeof value !== 'string') continue;
    const result = constantOf(value);
    const message = result === undefined ? undefined : explain(value, Number(result.toPrecision(12)), schema.field);
    if (message) yield { severity: 'warning', path, message };
  }
}

function explain(source: string, result: number, { min, max, whole }: NumberField): string | undefined {
  const range = rangeIn(source);
  // "60 - 5" is how people write a subtraction, and "10 - 16" how they write a range.
  if (range && (result < 0 || !/\s/.test(source.trim())))
    return `${quote(source)} is a subtraction, and plays as ${result}. ${howToWriteRange(range, whole)}`;
  if (min !== undefined && result < min) return `${quote(source)} comes to ${result}, but must be at least ${min}.`;
  if (max !== undefined && result > max) return `${quote(source)} comes to ${result}, but must be at most ${max}.`;
  return undefined;
}
