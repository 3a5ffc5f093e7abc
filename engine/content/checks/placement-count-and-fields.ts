import { LIMITS } from '../../../schemas/kinds.ts';
import type { Definition } from '../build-definition.ts';
import type { ValueProblem } from '../problem.ts';
import { placementsIn } from '../names-in-scope.ts';
import { oneOf } from './exactly-one-field.ts';

export function checkPlacements(definition: Definition): ValueProblem[] {
  const placements = placementsIn(definition);
  if (placements.length > LIMITS.liveThings) {
    const message = `this goes past the limit of ${LIMITS.liveThings.toLocaleString('en')} live things.`;
    return [{ path: placements[LIMITS.liveThings].path, message }];
  }
  return placements.flatMap(({ path }) => oneOf(definition, path, 'a thing', ['is', 'any', 'item', 'loot']));
}
