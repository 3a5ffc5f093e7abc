import { KINDS, type Kind } from '../../../schemas/kinds.ts';
import type { Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import { referencesAt } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import { didYouMean, listed, NOUNS, quote } from '../message-wording.ts';
import type { Catalogue } from '../load-stages/file-catalogue.ts';

export function* checkReferences({ sites }: Definition, { catalogue }: GameLookup): Iterable<ValueProblem> {
  for (const site of sites) {
    for (const { path, part, name, kinds } of referencesAt(site)) {
      if (kinds.some((kind) => catalogue.ids[kind].has(name))) continue;
      yield { path, part, message: explainUnknownId(name, kinds, catalogue) };
    }
  }
}

export function explainUnknownId(id: string, kinds: readonly Kind[], { ids }: Catalogue): string {
  const folders = listed(kinds.map((kind) => `${kind}/`));
  // A sprite or a sound often shares its owner's id, so finding one there explains nothing.
  const elsewhere = KINDS.find((kind) => kind !== 'sprites' && kind !== 'sounds' && ids[kind].has(id));
  const hint =
    elsewhere && !kinds.includes('sprites') && !kinds.includes('sounds')
      ? `; the one in ${elsewhere}/ is of another kind`
      : '';
  const bare = id.replace(/^.*\/|\.json$/g, '');
  const known = kinds.flatMap((kind) => [...ids[kind].keys()]);
  const advice =
    bare !== id && known.includes(bare)
      ? ` Write the id alone: ${quote(bare)}.`
      : didYouMean(id, known, `There is no ${quote(`${bare}.json`)} in ${folders}${hint}.`);
  return `unknown ${listed(kinds.map((kind) => NOUNS[kind]))} ${quote(id)}.${advice}`;
}
