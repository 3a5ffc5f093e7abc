/** Chooses the designer's targets to check, and plays them. */
import type { Content } from '../../schemas/content.ts';
import type { Target } from '../../schemas/target.ts';
import { linkGame, type Game } from '../game/game.ts';
import { MEASURES, needsWholeRuns, trialsOn } from './target-measures.ts';
import type { PlayTrials } from './worker-pool.ts';
import { trialKey, seedsFrom, type Trial } from './trial-types-and-setup.ts';
import { targetVerdictOf, type TargetVerdict } from './target-verdict.ts';

/** Which seeds targets are measured on. */
export interface Seeds {
  first: number;
  /** In place of a whole-run target's own number. */
  runs?: number;
}

export function targetTrials(game: Game, target: Target, { first, runs }: Seeds): Trial[] {
  const tries = (needsWholeRuns(target) ? runs : undefined) ?? target.tries ?? MEASURES[target.measure.by].tries;
  return seedsFrom(first, tries).flatMap((seed) => trialsOn(game, target.measure, seed));
}

/** Measures targets on some content. Targets that need the same trial share it. */
export async function checkTargets(
  content: Content,
  targets: Readonly<Record<string, Target>>,
  seeds: Seeds,
  play: PlayTrials,
): Promise<TargetVerdict[]> {
  const game = linkGame(content);
  const needs = Object.entries(targets).map(([id, target]) => ({
    id,
    target,
    trials: targetTrials(game, target, seeds),
  }));
  const distinct = new Map(needs.flatMap(({ trials }) => trials.map((trial) => [trialKey(trial), trial] as const)));
  const played = new Map((await play(content, [...distinct.values()])).map((one) => [trialKey(one.trial), one]));
  return needs.map(({ id, target, trials }) =>
    targetVerdictOf(
      id,
      target,
      trials.map((trial) => played.get(trialKey(trial))!),
    ),
  );
}

/** The game's targets, or with `quick` only those of duels and rooms. */
export function targetsToCheck({ targets }: Content, quick: boolean): Record<string, Target> {
  return Object.fromEntries(Object.entries(targets).filter(([, target]) => !quick || !needsWholeRuns(target)));
}

function canBeMissed({ measure, min = 0, max = Infinity }: Target): boolean {
  return min > 0 || max < (MEASURES[measure.by].unit === 'share' ? 1 : Infinity);
}

/** Why a check of these targets would pass whatever the game did, if it would. */
export function whyNothingToCheck(content: Content, quick: boolean): string | undefined {
  if (Object.values(targetsToCheck(content, quick)).some(canBeMissed)) return undefined;
  const all = Object.values(content.targets);
  if (all.length === 0) return 'The game has no target. Add one on the Balance page, or as a file in targets/.';
  return all.some(canBeMissed)
    ? 'Every target with a range needs whole runs, which were left out. Include them, or add a target for a duel or a room.'
    : 'No target has a range that could be missed. Give one a "min" or a "max".';
}
