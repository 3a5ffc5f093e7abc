import type { Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { didYouMean, listed, quote } from '../message-wording.ts';

/** The pictures and audio that a definition names are in its folder. */
export function* checkAssets({ kind, sites }: Definition, { catalogue }: GameLookup): Iterable<ValueProblem> {
  for (const {
    schema: { field },
    path,
    value,
  } of sites) {
    if (field?.is !== 'file') continue;
    const name = String(value);
    if (/[/\\]/.test(name)) {
      yield { path, message: `write the file's name alone, with no folder, and keep the file in ${kind}/.` };
    } else if (!field.extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))) {
      yield {
        path,
        message: `${quote(name)} must end in ${listed(field.extensions.map((extension) => `.${extension}`))}.`,
      };
    } else if (!catalogue.assets.has(`${kind}/${name}`)) {
      const beside = [...catalogue.assets.keys()].filter((asset) => asset.startsWith(`${kind}/`));
      const advice = didYouMean(
        name,
        beside.map((asset) => asset.slice(kind.length + 1)),
      );
      yield { path, message: `there is no file ${quote(name)} in ${kind}/.${advice}` };
    }
  }
}
