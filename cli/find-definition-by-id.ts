import { CallError } from './command-outcome-and-errors.ts';

const MOST_LISTED = 20;

/** The definition that a call names. */
export function chooseById<T>(definitions: ReadonlyMap<string, T>, id: string, noun: string): T {
  const definition = definitions.get(id);
  if (definition !== undefined) return definition;
  const ids = [...definitions.keys()];
  const listed = ids.slice(0, MOST_LISTED).join(', ') + (ids.length > MOST_LISTED ? ', …' : '');
  throw new CallError(`the game has no ${noun} "${id}". Its ${noun}s are: ${listed}`);
}
