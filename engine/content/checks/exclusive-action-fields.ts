import type { Action } from '../../../schemas/action.ts';
import type { Definition } from '../build-definition.ts';
import type { Path } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { oneOf } from './exactly-one-field.ts';

/** The groups of fields of which an action has exactly one. */
const CHOICES: Partial<Record<Action['do'], string[][]>> = {
  set: [
    ['stat', 'var', 'gameVar'],
    ['value', 'add'],
  ],
  spawn: [['what', 'item', 'loot']],
  give: [['what', 'loot']],
  absorbHit: [['stat', 'var']],
};

/** The groups of fields of which an action has at most one. */
const RIVALS: readonly string[][] = [
  ['towards', 'towardsDeg'],
  ['at', 'where'],
  ['at', 'ahead'],
];

export function* checkActions(definition: Definition): Iterable<ValueProblem> {
  for (const { action, path } of actionsIn(definition)) {
    for (const fields of CHOICES[action.do] ?? []) yield* oneOf(definition, path, `a "${action.do}" action`, fields);
    for (const fields of RIVALS) yield* oneOf(definition, path, `a "${action.do}" action`, fields, true);
  }
}

export function actionsIn({ sites }: Definition): { action: Action; path: Path }[] {
  return sites
    .filter(({ declared: { field } }) => field?.is === 'variants' && field.tag === 'do')
    .map(({ value, path }) => ({ action: value as Action, path }));
}
