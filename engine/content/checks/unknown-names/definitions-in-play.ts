import type { Kind } from '../../../../schemas/kinds.ts';
import { isKind, type Definition } from '../../build-definition.ts';
import { referencesAt } from '../../references-in-file.ts';

/** A playtest's own names are checked, but what it uses is not thereby a part of the game. */
const ALWAYS: readonly (Kind | 'game')[] = ['game', 'floors', 'rooms'];

const named = new WeakMap<Definition, string[]>();

function namedBy(definition: Definition): string[] {
  const keys = named.get(definition) ?? [
    ...new Set(
      definition.sites.flatMap(referencesAt).flatMap(({ kinds, name }) => kinds.map((kind) => `${kind}/${name}`)),
    ),
  ];
  named.set(definition, keys);
  return keys;
}

/** The definitions that the game places or gives by name, at any remove. A part that was only added is not one. */
export function definitionsInPlay(definitions: readonly Definition[]): ReadonlySet<Definition> {
  const byKey = new Map(definitions.map((definition) => [`${definition.kind}/${definition.id}`, definition]));
  const found = new Set<Definition>(definitions.filter((definition) => isKind(definition, ...ALWAYS)));
  for (const definition of found)
    for (const next of namedBy(definition).flatMap((key) => byKey.get(key) ?? [])) found.add(next);
  for (const definition of definitions) if (definition.kind === 'playtests') found.add(definition);
  return found;
}
