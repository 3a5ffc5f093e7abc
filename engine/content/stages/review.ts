import { OUTWARD_CHECKS, OWN_CHECKS } from '../checks/index.ts';
import { isSpoilt, type Definition } from '../definition.ts';
import { libraryOf, type Check, type Shelf } from '../library.ts';
import { firstFew, isError, type Fault, type Problem } from '../problem.ts';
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
  basis: { catalogue: Catalogue; parent?: Review; findings: Finding[] };
}

/** What one check found, and the files that it looked at. */
interface Finding {
  faults: Fault[];
  reads: Map<string, unknown>;
}

const CHECKS = [...OWN_CHECKS, ...OUTWARD_CHECKS];
/** Most checks have nothing to do with most kinds of file. */
const NOTHING: Finding = { faults: [], reads: new Map() };

/** Checks a definition. A check is not run again until the definition, or something that it looked at, has changed. */
export function review(
  definition: Definition,
  catalogue: Catalogue,
  shelf: Shelf,
  reviews: WeakMap<Definition, Review>,
): Review {
  const parent = definition.parent && review(definition.parent, catalogue, shelf, reviews);
  const last = reviews.get(definition);
  const known = last?.basis.catalogue === catalogue ? last.basis.findings : [];
  if (last && known.length > 0 && last.basis.parent === parent && known.every((finding) => isCurrent(finding, shelf)))
    return last;

  const run = (check: Check): Finding => {
    const reads = new Map<string, unknown>();
    const faults = firstFew(unspoilt(definition, check(definition, libraryOf(catalogue, shelf, reads))));
    return faults.length + reads.size > 0 ? { faults, reads } : NOTHING;
  };
  const findings = CHECKS.map((check, at) => (known[at] && isCurrent(known[at], shelf) ? known[at] : run(check)));
  const faultsIn = (some: Finding[]): Fault[] => [...definition.faults, ...some.flatMap((finding) => finding.faults)];
  const [own, faults] = [faultsIn(findings.slice(0, OWN_CHECKS.length)), faultsIn(findings)];
  const fresh = {
    faults,
    problems: locate(definition, faults, parent?.faults ?? []),
    sound: definition.whole && definition.source.problems.length === 0 && !own.some(isError),
    basis: { catalogue, parent, findings },
  };
  reviews.set(definition, fresh);
  return fresh;
}

function* unspoilt(definition: Definition, faults: Iterable<Fault>): Iterable<Fault> {
  for (const fault of faults) if (!isSpoilt(definition, fault.path)) yield fault;
}

function isCurrent({ reads }: Finding, shelf: Shelf): boolean {
  for (const [file, seen] of reads) if (shelf(file) !== seen) return false;
  return true;
}
