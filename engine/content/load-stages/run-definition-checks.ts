import { OUTWARD_CHECKS, OWN_CHECKS } from '../checks/index.ts';
import { isStandIn, type Definition } from '../build-definition.ts';
import { gameLookupOf, type Check, type FileLookup } from '../tracked-game-lookup.ts';
import { firstFew, isError, type ValueProblem, type Problem } from '../problem.ts';
import type { Catalogue } from './file-catalogue.ts';
import { locateProblems } from './locate-problems.ts';

/** The result of running every check on one definition. */
export interface CheckResult {
  /** All that was found, including what it inherits. `problems` leaves out what a parent reports. */
  found: ValueProblem[];
  problems: Problem[];
  /** Whether it is valid in itself, even if it disagrees with another file. */
  valid: boolean;
  /** The review stays valid until one of these changes. */
  basis: { catalogue: Catalogue; parent?: CheckResult; findings: Finding[] };
}

/** What one check found, and the files that it looked at. */
interface Finding {
  problems: ValueProblem[];
  reads: Map<string, unknown>;
}

const CHECKS = [...OWN_CHECKS, ...OUTWARD_CHECKS];
/** Most checks have nothing to do with most kinds of file. */
const NOTHING: Finding = { problems: [], reads: new Map() };

/** Checks a definition. A check is not run again until the definition, or something that it looked at, has changed. */
export function runChecks(
  definition: Definition,
  catalogue: Catalogue,
  lookup: FileLookup,
  reviews: WeakMap<Definition, CheckResult>,
): CheckResult {
  const parent = definition.parent && runChecks(definition.parent, catalogue, lookup, reviews);
  const last = reviews.get(definition);
  const known = last?.basis.catalogue === catalogue ? last.basis.findings : [];
  if (last && known.length > 0 && last.basis.parent === parent && known.every((finding) => isCurrent(finding, lookup)))
    return last;

  const run = (check: Check): Finding => {
    const reads = new Map<string, unknown>();
    const problems = firstFew(outsideStandIns(definition, check(definition, gameLookupOf(catalogue, lookup, reads))));
    return problems.length + reads.size > 0 ? { problems, reads } : NOTHING;
  };
  const findings = CHECKS.map((check, at) => (known[at] && isCurrent(known[at], lookup) ? known[at] : run(check)));
  const problemsIn = (some: Finding[]): ValueProblem[] => [
    ...definition.problems,
    ...some.flatMap((finding) => finding.problems),
  ];
  const [own, problems] = [problemsIn(findings.slice(0, OWN_CHECKS.length)), problemsIn(findings)];
  const fresh = {
    found: problems,
    problems: locateProblems(definition, problems, parent?.found ?? []),
    valid: definition.whole && definition.source.problems.length === 0 && !own.some(isError),
    basis: { catalogue, parent, findings },
  };
  reviews.set(definition, fresh);
  return fresh;
}

function* outsideStandIns(definition: Definition, problems: Iterable<ValueProblem>): Iterable<ValueProblem> {
  for (const problem of problems) if (!isStandIn(definition, problem.path)) yield problem;
}

function isCurrent({ reads }: Finding, lookup: FileLookup): boolean {
  for (const [file, seen] of reads) if (lookup(file) !== seen) return false;
  return true;
}
