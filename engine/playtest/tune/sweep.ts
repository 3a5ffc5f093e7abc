/** One measure, over the range of one draft. */
import type { Target } from '../../../schemas/target.ts';
import type { PlayTrials } from '../balance/pool.ts';
import { checkTargets, type Verdict } from '../balance/targets.ts';
import { ladderOf, rangeOf, type Draft, type Tunable } from './drafts.ts';

export interface SweepPoint {
  value: number;
  verdict: Verdict;
}

const STEPS = 8;

/** Round values spread evenly over a draft's range, and its own. */
export function sweepValues(draft: Draft): number[] {
  const [low, high] = rangeOf(draft);
  const round = ladderOf(draft, false);
  const rungs = round.length > STEPS ? round : ladderOf(draft, true);
  const nearest = (goal: number): number =>
    rungs.reduce((best, rung) => (Math.abs(rung - goal) < Math.abs(best - goal) ? rung : best));
  const spread = Array.from({ length: STEPS + 1 }, (_, at) => nearest(low + ((high - low) * at) / STEPS));
  return [...new Set([...spread, draft.used])].sort((a, b) => a - b);
}

/** Every value is played on the same seeds. One that gives the game a problem is left out. */
export async function* sweep(
  tunable: Tunable,
  draft: Draft,
  target: Target,
  play: PlayTrials,
): AsyncGenerator<SweepPoint> {
  for (const value of sweepValues(draft)) {
    const content = tunable.contentWith(new Map([[draft, value]]));
    if (content) yield { value, verdict: (await checkTargets(content, { sweep: target }, { first: 1 }, play))[0] };
  }
}
