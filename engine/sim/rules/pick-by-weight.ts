/** Neighbours in a list that each have a `weight` are alternatives: one of them happens. */
import type { Amount, Condition } from '../../../schemas/fields.ts';
import { pickWeighted, stream } from '../random.ts';
import type { Scope } from './expression-scope.ts';

interface Weighted {
  if: Condition;
  weight?: Amount;
}

/** The index of the first entry after this one and its alternatives. */
export function pastAlternatives(entries: readonly Weighted[], at: number): number {
  let past = at + 1;
  while (entries[at]?.weight !== undefined && entries[past]?.weight !== undefined) past++;
  return past;
}

export function canHappen(scope: Scope, { if: condition, weight }: Weighted): boolean {
  return scope.holds(condition) && (weight === undefined || scope.number(weight) > 0);
}

/** One of the alternatives that start at `first`, among those whose `if` holds. */
export function pickAlternative<T extends Weighted>(scope: Scope, entries: readonly T[], first: number): T | undefined {
  const open = entries.slice(first, pastAlternatives(entries, first)).filter((entry) => scope.holds(entry.if));
  const weightOf = ({ weight }: T): number => Math.min(scope.maybe(weight) ?? 0, Number.MAX_SAFE_INTEGER);
  return pickWeighted(stream(scope.world, 'expressions'), open, weightOf);
}
