import { OUTWARD_CHECKS, OWN_CHECKS } from '../checks/index.ts';
import { isSpoilt, type Definition } from '../definition.ts';
import { libraryOf, type Check, type Shelf } from '../library.ts';
import { isError, type Fault, type Problem } from '../problem.ts';
import type { Catalogue } from './catalogue.ts';
import { locate } from './locate.ts';

/** What the checks made of one definition. */
export interface Review {
  /** Its parents' too, which `problems` leaves to them. */
  faults: Fault[];
  problems: Problem[];
  /** Whether it is sound in itself, even if it disagrees with another file. */
  sound: boolean;
  /** What it was made from: it holds until one of these changes. */
  basis: { catalogue: Catalogue; parent?: Review; reads: Map<string, unknown> };
}

/** Checks a definition, unless neither it nor anything that its checks looked at has changed. */
export function review(
  definition: Definition,
  catalogue: Catalogue,
  shelf: Shelf,
  reviews: WeakMap<Definition, Review>,
): Review {
  const parent = definition.parent && review(definition.parent, catalogue, shelf, reviews);
  const last = reviews.get(definition);
  if (last?.basis.catalogue === catalogue && last.basis.parent === parent && isCurrent(last, shelf)) return last;

  const reads = new Map<string, unknown>();
  const library = libraryOf(catalogue, shelf, reads);
  const run = (checks: readonly Check[]): Fault[] =>
    checks.flatMap((check) => [...check(definition, library)]).filter((fault) => !isSpoilt(definition, fault.path));
  const own = [...definition.faults, ...run(OWN_CHECKS)];
  const faults = [...own, ...run(OUTWARD_CHECKS)];
  const fresh = {
    faults,
    problems: locate(definition, faults, parent?.faults ?? []),
    sound: definition.whole && definition.source.problems.length === 0 && !own.some(isError),
    basis: { catalogue, parent, reads },
  };
  reviews.set(definition, fresh);
  return fresh;
}

function isCurrent({ basis }: Review, shelf: Shelf): boolean {
  for (const [file, seen] of basis.reads) if (shelf(file) !== seen) return false;
  return true;
}
