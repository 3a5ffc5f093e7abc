import type { Kind } from '../../schemas/kinds.ts';
import type { Definition } from './build-definition.ts';
import type { FileKind } from './classify-file-paths.ts';
import type { ValueProblem } from './problem.ts';
import type { Catalogue } from './load-stages/file-catalogue.ts';

/** The rest of the game, as a check sees it. A file that cannot be read is in the catalogue but has no definition. */
export interface GameLookup {
  catalogue: Catalogue;
  get<K extends FileKind>(kind: K, id: string | undefined): Definition<K> | undefined;
  /** It is the same list until a file of the folder changes. */
  all<K extends Kind>(kind: K): readonly (Definition<K> | undefined)[];
  /** The bytes of a picture or a sound, by a path such as `sprites/hero.png`. */
  asset(path: string): Uint8Array | undefined;
}

/** Finds problems in one definition. It must read other files only through the library. */
export type Check = (definition: Definition, lookup: GameLookup) => Iterable<ValueProblem>;

/** What is at a path: a definition, an asset's bytes, or for a path such as `floors/`, that folder's definitions. */
export type FileLookup = (file: string) => Definition | Uint8Array | readonly (Definition | undefined)[] | undefined;

/** A library that notes in `reads` each file that is looked at, so that a check is redone only when one changes. */
export function gameLookupOf(catalogue: Catalogue, lookup: FileLookup, reads: Map<string, unknown>): GameLookup {
  const read = (file: string | undefined): unknown => {
    if (file === undefined) return undefined;
    reads.set(file, lookup(file));
    return reads.get(file);
  };
  return {
    catalogue,
    get: <K extends FileKind>(kind: K, id: string = '') =>
      read(catalogue.ids[kind].get(id)) as Definition<K> | undefined,
    all: <K extends Kind>(kind: K) => read(`${kind}/`) as (Definition<K> | undefined)[],
    asset: (path) => read(catalogue.assets.get(path)) as Uint8Array | undefined,
  };
}
