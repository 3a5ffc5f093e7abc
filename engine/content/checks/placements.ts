import type { Definition } from '../definition.ts';
import type { Fault } from '../problem.ts';
import { placementsIn } from '../scope.ts';
import { oneOf } from './one-of.ts';

export function checkPlacements(definition: Definition): Fault[] {
  return placementsIn(definition).flatMap(({ path }) =>
    oneOf(definition, path, 'a thing', ['is', 'any', 'item', 'loot']),
  );
}
