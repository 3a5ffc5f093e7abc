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
  sell: [['stat', 'gameVar']],
  absorbHit: [['stat', 'var']],
};

/** The groups of fields of which an action has at most one. */
const RIVALS: readonly string[][] = [
  ['towards', 'towardsDeg'],
  ['what', 'all'],
  ['at', 'where'],
  ['at', 'ahead'],
];

export function* checkActions(definition: Definition): Iterable<ValueProblem> {
  for (const { action, path } of actionsIn(definition)) {
    for (const fields of CHOICES[action.do] ?? []) yield* oneOf(definition, path, `a "${action.do}" action`, fields);
    for (const fields of RIVALS) yield* oneOf(definition, path, `a "${action.do}" action`, fields, true);
    if (action.do === 'take' && action.tagged !== undefined && (action.what ?? action.all) === undefined)
      if (action.to === 'self' || action.to === 'hero')
        yield {
          severity: 'warning',
          path: [...path, 'tagged'],
          part: 'key',
          message:
            'this takes an item at random, since "tagged" picks whom it takes from. For the items with a tag, write "all".',
        };
  }
}

export function actionsIn({ sites }: Definition): { action: Action; path: Path }[] {
  return sites
    .filter(({ declared: { field } }) => field?.is === 'variants' && field.tag === 'do')
    .map(({ value, path }) => ({ action: value as Action, path }));
}
