import type { Action } from '../../../schemas/action.ts';
import type { Rule } from '../../../schemas/rule.ts';
import { toTicks } from '../../sim/index.ts';
import { isCertain, type Definition } from '../build-definition.ts';
import { entriesOf } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';

/** None of these can stop its own rule from firing again. */
const FOR_SHOW: readonly Action['do'][] = ['scene', 'say', 'cue', 'pose', 'face'];

const MESSAGE =
  'this rule starts a scene again before the last is over, so the player never gets the controls back. Use "becomesTrue" for a scene that plays once, or give the rule a longer "cooldownMs".';

function heldTicks(action: Action): number {
  const isSure = action.do === 'scene' && action.if === true && action.weight === undefined;
  return isSure && typeof action.forMs === 'number' ? toTicks(action.forMs) : 0;
}

function holdsForGood({ on, everyMs, cooldownMs, chance, then, if: condition }: Rule): boolean {
  if (on !== 'every' || condition === false || then.some((action) => !FOR_SHOW.includes(action.do))) return false;
  // An expression is not a number, and so fails the comparison.
  const period = Math.max(Number(everyMs), Number(cooldownMs));
  return period > 0 && then.reduce((sum, action) => sum + heldTicks(action), 0) * Number(chance) >= toTicks(period);
}

/** No rule starts scenes as fast as they end. */
export function* checkSceneRules(definition: Definition): Iterable<ValueProblem> {
  for (const { path, value, schema } of definition.sites) {
    if (path.at(-1) !== 'rules' || schema.field?.is !== 'map') continue;
    for (const [name, rule] of entriesOf(value))
      if (isCertain(definition, [...path, name]) && holdsForGood(rule as Rule))
        yield { path: [...path, name, 'on'], severity: 'warning', message: MESSAGE };
  }
}
