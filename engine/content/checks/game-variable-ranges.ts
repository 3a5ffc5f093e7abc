import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { ValueProblem } from '../problem.ts';

/** A variable of the game starts between its least and its most. */
export function* checkVariableRanges(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'game') || !isCertain(definition, ['gameVars'])) return;
  for (const [name, variable] of Object.entries(definition.value.gameVars ?? {})) {
    const { default: first, min = -Infinity, max = Infinity } = variable;
    if (min > max)
      yield {
        path: ['gameVars', name, 'min'],
        message: `"min" is ${min}, which is more than "max", ${max}. Swap them.`,
      };
    else if (first < min || first > max) {
      const [field, side, limit] = first < min ? ['min', 'below', min] : ['max', 'above', max];
      yield {
        severity: 'warning',
        path: ['gameVars', name, field],
        message: `this variable starts at ${first}, ${side} its "${field}" of ${limit}. Give it a "default" within its range.`,
      };
    }
  }
}
