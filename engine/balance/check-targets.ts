/** Chooses the designer's targets to check, and plays them. */
import type { Content } from '../../schemas/content.ts';
import type { Target } from '../../schemas/target.ts';
import { linkGame } from '../game/game.ts';
import { sum } from './confidence-intervals.ts';
import { atLook, isShareClear, looksUpTo, onlyLook, type Look } from './stop-early.ts';
import { MEASURES, needsWholeRuns, trialsOn, valueIn } from './target-measures.ts';
import type { PlayTrials } from './worker-pool.ts';
import { trialKey, seedsFrom, type Trial, type TrialResult } from './trial-types-and-setup.ts';
import { targetVerdictOf, type TargetVerdict } from './target-verdict.ts';

/** Which seeds targets are measured on. */
export interface Seeds {
  first: number;
  /** In place of a whole-run target's own number. */
  runs?: number;
  /** Whether a share may stop early. Without it, only one whose number of tries nobody gave. */
  stopsEarly?: boolean;
}

/** A target that is being measured. */
interface Check {
  id: string;
  target: Target;
  /** Those that are still to come. */
  looks: Look[];
  seeds: number;
  played: TrialResult[];
  verdict?: TargetVerdict;
}

function looksOf(target: Target, { runs, stopsEarly }: Seeds): Look[] {
  const given = (needsWholeRuns(target) ? runs : undefined) ?? target.tries;
  const { unit, tries } = MEASURES[target.measure.by];
  const mayStop = unit === 'share' && canBeMissed(target) && (stopsEarly ?? given === undefined);
  return (mayStop ? looksUpTo : onlyLook)(given ?? tries);
}

function isClear({ target, played, seeds }: Check, most: number): boolean {
  if (played.some(({ outcome }) => outcome === 'crashed')) return true;
  const values = played.map((one) => valueIn(one, target.measure)).filter((value) => value !== undefined);
  const [wins, stuck] = [sum(values.map(Number)), values.filter((value) => value === null).length];
  const tries = values.length;
  return (
    tries > 0 && isShareClear({ wins, stuck, tries, all: Math.round((tries * most) / seeds) }, target.min, target.max)
  );
}

/**
 * A run that only floors' targets still need ends once it has left those floors. That takes earlier runs to show that
 * bots don't come back to a floor, where they might yet die.
 */
function shortened(trial: Trial, open: readonly Check[]): Trial {
  if (trial.of !== 'run') return trial;
  const needing = open.filter(({ target }) => needsWholeRuns(target) && skillOf(target) === trial.skill);
  const floors = needing.flatMap(({ target: { measure } }) => (measure.by === 'floorWins' ? measure.floor : []));
  const earlier = needing.flatMap(({ played }) => played);
  const goesOnwards = earlier.length > 0 && earlier.every((run) => new Set(run.floors).size === run.floors.length);
  return goesOnwards && floors.length === needing.length ? { ...trial, through: floors } : trial;
}

function skillOf({ measure }: Target): string | undefined {
  return 'skill' in measure ? measure.skill : undefined;
}

/** Measures targets on some content. Targets that need the same trial share it. */
export async function checkTargets(
  content: Content,
  targets: Readonly<Record<string, Target>>,
  seeds: Seeds,
  play: PlayTrials,
): Promise<TargetVerdict[]> {
  const game = linkGame(content);
  const checks = Object.entries(targets).map(([id, target]): Check => ({
    id,
    target,
    looks: looksOf(target, seeds),
    seeds: 0,
    played: [],
  }));
  const results = new Map<string, TrialResult>();
  for (let open = checks; open.length > 0; open = open.filter(({ verdict }) => !verdict)) {
    const needs = open.map(({ target, looks, seeds: done }) =>
      seedsFrom(seeds.first + done, looks[0].seeds - done).flatMap((seed) => trialsOn(game, target.measure, seed)),
    );
    const wanted = [...new Map(needs.flat().map((trial) => [trialKey(trial), trial]))].filter(
      ([key]) => !results.has(key),
    );
    const trials = wanted.map(([, trial]) => shortened(trial, open));
    (await play(content, trials)).forEach((one, at) => results.set(wanted[at][0], one));
    for (const [at, check] of open.entries()) {
      const [look, last] = [check.looks.shift()!, check.looks.at(-1)];
      check.played = [...check.played, ...needs[at].map((trial) => results.get(trialKey(trial))!)];
      check.seeds = look.seeds;
      if (last && !isClear(check, last.seeds)) continue;
      const verdict = targetVerdictOf(check.id, check.target, atLook(check.played, look));
      check.verdict = { ...verdict, ...(last && { stoppedEarly: { after: look.seeds, of: last.seeds } }) };
    }
  }
  return checks.map(({ verdict }) => verdict!);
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
