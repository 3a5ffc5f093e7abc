/** How far some values are from meeting each target, on the search's own seeds. */
import type { Target } from '../../../schemas/target.ts';
import { linkGame } from '../../game/game.ts';
import type { PlayTrials } from '../worker-pool.ts';
import { MEASURES, needsWholeRuns } from '../target-measures.ts';
import { checkTargets } from '../check-targets.ts';
import type { TargetVerdict } from '../target-verdict.ts';
import { trialKey, type Trial, type TrialResult } from '../trial-types-and-setup.ts';
import { draftsAffecting } from './drafts-affecting-target.ts';
import type { Draft, Tunable, Values } from './draft-candidate-values.ts';

/** Far from the seeds that targets are checked on, so that a check can confirm what the search found. */
const FIRST_SEARCH_SEED = 1_000_001;

export interface TuningGoal {
  id: string;
  target: Target;
  slowness: number;
  /** In the order that they are tried. */
  drafts: Draft[];
  /** Set if it already holds on the seeds of a check, so that no draft is moved only to give it a margin. */
  isMet?: boolean;
}

export interface GoalScore {
  holds: boolean;
  /** -1 below what the search aims for, 1 above it, and 0 inside it. */
  side: number;
  /** 0 where the search aims, under 1 if the target holds only narrowly, and from 1 to 2 for a miss. */
  cost: number;
}

export type ScoreGoal = (goal: TuningGoal, values: Values) => Promise<GoalScore>;

export const UNPLAYABLE: GoalScore = { holds: false, side: NaN, cost: Infinity };

/** Blanks come first, then the drafts that disturb the fewest other targets, and an enemy's before the hero's side. */
export function goalsOf({ content, drafts }: Tunable, targets: Readonly<Record<string, Target>>): TuningGoal[] {
  const game = linkGame(content);
  const goals = Object.entries(targets).map(([id, target]) => ({
    id,
    target,
    slowness: MEASURES[target.measure.by].slowness,
    drafts: draftsAffecting(game, target, drafts),
  }));
  const reach = new Map(drafts.map((draft) => [draft, goals.filter((goal) => goal.drafts.includes(draft)).length]));
  const first = (test: (draft: Draft) => boolean, a: Draft, b: Draft): number => Number(test(b)) - Number(test(a));
  for (const goal of goals)
    goal.drafts.sort(
      (a, b) =>
        first(({ value }) => value === null, a, b) ||
        reach.get(a)! - reach.get(b)! ||
        first(({ kind }) => kind === 'enemies', a, b),
    );
  return goals.sort((a, b) => a.slowness - b.slowness);
}

/** The search aims inside a range by the estimate's noise, so that other seeds still land in it. */
function standingOf({ estimate, unit, min = 0, max = Infinity, holds }: TargetVerdict): GoalScore {
  // Nothing was won: too slow, too many hits, or too few wins.
  if (!estimate) return { holds, side: unit === 'share' ? -1 : 1, cost: 2 };
  const { value, interval } = estimate;
  const most = unit === 'share' ? 1 : Infinity;
  const width = Math.min(max, most) === Infinity ? min : Math.min(max, most) - min;
  const margin = Math.min(width / 4, interval ? (interval[1] - interval[0]) / 2 : 0);
  const [low, high] = [min > 0 ? min + margin : 0, max < most ? max - margin : most];
  const side = value < low ? -1 : Number(value > high);
  const off = side === 0 ? 0 : side < 0 ? (low - value) / (low + value) : (value - high) / (value + high + 1e-3);
  // It is in range but missed, so tries were stuck: the same as too slow or too few wins.
  if (!holds && side === 0) return { holds, side: unit === 'share' && min > 0 ? -1 : 1, cost: 1.5 };
  return { holds, side, cost: holds ? off / 2 : 1 + off };
}

/** For one content. Targets of one skill share its whole runs, and a run that was played to its end serves them all. */
function withoutRepeats(play: PlayTrials): PlayTrials {
  const results = new Map<string, TrialResult>();
  const known = (trial: Trial): TrialResult | undefined =>
    results.get(trialKey(trial)) ??
    (trial.of === 'run' ? results.get(trialKey({ ...trial, through: undefined })) : undefined);
  return async (content, trials) => {
    for (const one of await play(
      content,
      trials.filter((trial) => !known(trial)),
    ))
      results.set(trialKey(one.trial), one);
    return trials.map((trial) => known(trial)!);
  };
}

/** It remembers each answer, by the values of the drafts that affect the target. */
export function createScorer(tunable: Tunable, play: PlayTrials, runs?: number): ScoreGoal {
  const known = new Map<string, GoalScore>();
  const wholeRuns = new Map<string, PlayTrials>();
  return async ({ id, target, drafts, isMet }, values) => {
    const moved = tunable.drafts.filter(
      (draft) => (values.get(draft) ?? draft.used) !== draft.used && drafts.includes(draft),
    );
    const setting = moved.map((draft) => `${draft.file}${draft.pointer}=${values.get(draft)}`).join();
    const key = `${id} ${setting}`;
    if (!known.has(key)) {
      const content = tunable.contentWith(values);
      const isWhole = needsWholeRuns(target);
      if (isWhole && !wholeRuns.has(setting)) wholeRuns.set(setting, withoutRepeats(play));
      const seeds = { first: FIRST_SEARCH_SEED, runs, stopsEarly: isWhole };
      const verdicts =
        content && (await checkTargets(content, { [id]: target }, seeds, isWhole ? wholeRuns.get(setting)! : play));
      known.set(key, verdicts ? standingOf(verdicts[0]) : UNPLAYABLE);
    }
    const score = known.get(key)!;
    return isMet && score.holds ? { holds: true, side: 0, cost: 0 } : score;
  };
}
