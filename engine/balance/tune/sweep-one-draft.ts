/** Measures one target at several values across the range of one draft. */
import type { Target } from '../../../schemas/target.ts';
import type { PlayTrials } from '../worker-pool.ts';
import { checkTargets } from '../check-targets.ts';
import type { TargetVerdict } from '../target-verdict.ts';
import { roundValuesOf, allowedRangeOf, type Draft, type Tunable } from './draft-candidate-values.ts';

export interface SweepPoint {
  value: number;
  verdict: TargetVerdict;
}

const STEPS = 8;

/** Round values spread evenly over a draft's range, and its own. */
export function sweepValues(draft: Draft): number[] {
  const [low, high] = allowedRangeOf(draft);
  const round = roundValuesOf(draft, false);
  const candidates = round.length > STEPS ? round : roundValuesOf(draft, true);
  const nearest = (goal: number): number =>
    candidates.reduce((best, candidate) => (Math.abs(candidate - goal) < Math.abs(best - goal) ? candidate : best));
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
    if (content)
      yield {
        value,
        verdict: (await checkTargets(content, { sweep: target }, { first: 1, stopsEarly: false }, play))[0],
      };
  }
}
