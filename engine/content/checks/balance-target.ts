import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { ValueProblem } from '../problem.ts';

const SHARES: readonly string[] = ['roomWins', 'floorWins', 'wins'];

export function* checkTarget(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'targets') || !isCertain(definition)) return;
  const { measure, min, max } = definition.value;
  if (min === undefined && max === undefined)
    yield { path: [], severity: 'warning', message: 'a target needs "min", "max" or both, or it can never fail.' };
  if (min !== undefined && max !== undefined && min > max)
    yield { path: ['min'], message: `"min", ${min}, is more than "max", ${max}.` };
  if (!SHARES.includes(measure.by)) return;
  for (const [end, value = 0] of Object.entries({ min, max }))
    if (value > 1)
      yield { path: [end], message: `"${measure.by}" is a share from 0 to 1. For ${value}%, write ${value / 100}.` };
}
