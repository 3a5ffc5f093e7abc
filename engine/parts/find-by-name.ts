/** Finds the definition that a typed name means: an id, or a folder and an id such as `sprites/slime`. */
import { ACTOR_KINDS, EFFECT_KINDS, type Kind } from '../../schemas/kinds.ts';
import type { Files } from '../content/load.ts';
import { definitionAt } from '../content/classify-file-paths.ts';
import { didYouMean, listed, quote } from '../content/message-wording.ts';
import type { Part, View } from './list-library-parts.ts';
import type { Wanted } from './plan-add.ts';
import { AddRefusal } from './refusal.ts';

/** An enemy, its sprite and its playtest often share an id, which then means the enemy. */
const LIKELIEST_FIRST: readonly (readonly Kind[])[] = [
  [...ACTOR_KINDS, ...EFFECT_KINDS],
  ['rooms', 'floors', 'loot', 'panels', 'tilesets'],
  ['sprites'],
  ['sounds', 'music'],
  ['playtests', 'targets'],
];

function tidied(name: string): string {
  return name
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/\.json$/, '');
}

export function findDefinition(source: Files, typed: string, sourceName: string): Wanted {
  const name = tidied(typed);
  const all = [...source.keys()].flatMap((file) => definitionAt(file) ?? []);
  const spelt = ({ kind, id }: Wanted): string => (name.includes('/') ? `${kind}/${id}` : id);
  const named = all.filter((definition) => spelt(definition) === name);
  const [found = []] = LIKELIEST_FIRST.map((kinds) => named.filter(({ kind }) => kinds.includes(kind))).filter(
    (group) => group.length > 0,
  );
  if (found.length === 1) return found[0];
  const choices = listed(found.map(({ kind, id }) => `${kind}/${id}`));
  throw new AddRefusal(
    found.length > 1
      ? `${sourceName} has more than one ${quote(name)}. Write ${choices}.`
      : `${sourceName} has nothing called ${quote(name)}.${didYouMean(name, all.map(spelt))}`,
    'call',
  );
}

/** `source` is the library of the game's view. With its folder, any other definition in it can be named too. */
export function findPart(parts: readonly Part[], source: Files, view: View, typed: string): Wanted {
  const name = tidied(typed);
  const part = parts.find(({ kind, id }) => name === id || name === `${kind}/${id}`);
  if (part?.views.includes(view)) return { kind: part.kind, id: part.id, terrain: part.kind === 'tilesets' };
  if (part)
    throw new AddRefusal(
      `${quote(part.id)} is only for ${part.views[0]} games, and this game's view is ${view}.`,
      'call',
    );
  if (name.includes('/')) return findDefinition(source, name, 'the library');
  const advice = didYouMean(
    name,
    parts.map(({ id }) => id),
    '"add --list" shows them all.',
  );
  throw new AddRefusal(`the library has no part ${quote(name)}.${advice}`, 'call');
}
