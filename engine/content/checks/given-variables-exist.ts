import { THING_KINDS } from '../../../schemas/kinds.ts';
import type { Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { placementsIn, variablesOf } from '../names-in-scope.ts';
import { didYouMean, listed, quote } from '../message-wording.ts';
import { actionsIn } from './exclusive-action-fields.ts';

/** The variables that a thing is placed or spawned with are ones that its actor has. */
export function* checkGivenVariables(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  const givers = [
    ...placementsIn(definition).map(({ thing, path }) => ({ id: thing.is, vars: thing.vars, path })),
    ...actionsIn(definition).flatMap(({ action, path }) =>
      action.do === 'spawn' ? { id: action.what, vars: action.vars, path } : [],
    ),
  ];
  for (const { id, vars, path } of givers) {
    for (const name of Object.keys(vars)) {
      const actor = THING_KINDS.map((kind) => lookup.get(kind, id)).find(Boolean);
      const known = actor && variablesOf(actor);
      if (!known || known.includes(name)) continue;
      const advice = didYouMean(
        name,
        known,
        known.length > 0 ? `It has ${listed(known, 'and')}.` : `Add it to "vars" in ${actor.source.file}.`,
      );
      yield {
        path: [...path, 'vars', name],
        part: 'key',
        message: `${quote(id)} has no variable ${quote(name)}.${advice}`,
      };
    }
  }
}
