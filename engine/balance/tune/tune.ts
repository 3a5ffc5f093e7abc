import type { Content } from '../../../schemas/content.ts';
import type { Target } from '../../../schemas/target.ts';
import { linkGame } from '../../game/game.ts';
import type { TrialResult } from '../trial-types-and-setup.ts';
import type { PlayTrials } from '../worker-pool.ts';
import { needsWholeRuns } from '../target-measures.ts';
import { checkTargets, targetsToCheck } from '../check-targets.ts';
import type { TargetVerdict } from '../target-verdict.ts';
import type { Draft, Tunable, Values } from './draft-candidate-values.ts';
import { likeliestFirst } from './drafts-affecting-target.ts';
import { createScorer, goalsOf, type TuningGoal } from './score-targets.ts';
import { shrinkMoves, meet, meetTogether, missed, type Search } from './search-draft-values.ts';

export const SEARCH_SECONDS = 300;

export type TuningStage = 'measuring' | 'searching' | 'confirming';

export interface TuneOptions {
  /** Whether to leave out whole runs. */
  quick: boolean;
  /** The whole runs to search and confirm on, in place of each target's own number. */
  runs?: number;
  /** Whether the time for searching is up. */
  isLate: () => boolean;
  onStage: (stage: TuningStage) => void;
  /** Hears the tuning before the whole runs, which may take far longer than the search. */
  onProposal?: (tuning: Tuning) => void;
}

export interface DraftMove extends Pick<Draft, 'file' | 'id' | 'pointer'> {
  /** Null for `"__"`. */
  from: number | null;
  to: number;
}

/** A target that the search could not meet. */
export interface Conflict {
  target: string;
  /** The targets that meeting it broke. With none, it could not be met even alone. */
  with: string[];
  message: string;
}

export interface Tuning {
  moves: DraftMove[];
  /** On the seeds that `balance --check` uses, which the search never plays. */
  before: TargetVerdict[];
  after: TargetVerdict[];
  /** The ids of the whole-run targets. */
  wholeRun: string[];
  conflicts: Conflict[];
  /** The blanks that no target needed a value for. They stay `"__"`. */
  untouched: Pick<Draft, 'file' | 'pointer'>[];
  outOfTime: boolean;
}

/** Confirms a game that has no whole-run target of its own. It has no range, so it only informs. */
const WHOLE_RUNS: Record<string, Target> = { '(whole runs)': { measure: { by: 'wins', skill: 'average' }, tries: 20 } };

/** What a designer should know before taking a tuning's moves. */
export function cautionsOf({ conflicts, untouched, outOfTime, after }: Tuning): string[] {
  const unexplained = after
    .filter(({ id, holds }) => !holds && !conflicts.some(({ target }) => target === id))
    .map(({ id }) => id);
  return [
    ...conflicts.map(({ message }) => message),
    ...(outOfTime ? ['The time for searching ran out, so this is the best that it had found.'] : []),
    ...(unexplained.length > 0 && !outOfTime
      ? [`Missed on fresh seeds: ${unexplained.join(', ')}. More "tries" or a wider range would steady that.`]
      : []),
    ...untouched.map(({ file, pointer }) => `${file} ${pointer} stays "__": no target needed a value for it.`),
  ];
}

/** Counts the time spent searching, and not that of measuring before and after. */
export function searchClock(now: () => number): { onStage: (stage: TuningStage) => void; ms: () => number } {
  let [spent, since] = [0, undefined as number | undefined];
  const ms = (): number => spent + (since === undefined ? 0 : now() - since);
  return { ms, onStage: (stage) => void ([spent, since] = [ms(), stage === 'searching' ? now() : undefined]) };
}

/** A move whose draft is no longer what it was when the search began, if there is one. */
export function staleMove(
  moves: readonly DraftMove[],
  open: readonly Pick<Draft, 'file' | 'pointer' | 'value'>[],
): DraftMove | undefined {
  return moves.find(
    ({ file, pointer, from }) =>
      !open.some((now) => now.file === file && now.pointer === pointer && now.value === from),
  );
}

/** Tries each missed goal on its own, to see what stands in its way. */
async function explain(search: Search, goals: TuningGoal[], values: Values): Promise<Conflict[]> {
  if (search.isLate()) return [];
  const missing = await missed(search, goals, values);
  const holding = goals.filter((goal) => !missing.includes(goal));
  const conflicts: Conflict[] = [];
  for (const goal of missing) {
    const alone = await shrinkMoves(search, [goal], await meet(search, [goal], values));
    if (search.isLate()) break;
    if ((await search.score(goal, alone)).holds) {
      const sharing = holding.filter(({ drafts }) => drafts.some((draft) => goal.drafts.includes(draft)));
      const broken = (await missed(search, sharing, alone)).map(({ id }) => id);
      const message = `${goal.id} conflicts with ${broken.join(', ')}: the search met one side or the other, never both.`;
      if (broken.length > 0) conflicts.push({ target: goal.id, with: broken, message });
    } else {
      const message =
        goal.drafts.length === 0
          ? `${goal.id} depends only on settled numbers. Reopen one as a draft.`
          : `${goal.id} was not met even on its own, within the drafts' ranges. Widen one, or change the target.`;
      conflicts.push({ target: goal.id, with: [], message });
    }
  }
  return conflicts;
}

/** The values that are written: those that moved, and every blank that a duel or room target rests on. */
function movesOf({ drafts }: Tunable, found: Values, aimedAt: ReadonlySet<Draft>): Values {
  const values = drafts.map((draft) => [draft, found.get(draft) ?? draft.used] as const);
  return new Map(values.filter(([draft, value]) => value !== (aimedAt.has(draft) ? draft.value : draft.used)));
}

/** Searches on duels and rooms, then on whole runs if a target of those is missed. It changes no file. */
export async function tune(tunable: Tunable, play: PlayTrials, options: TuneOptions): Promise<Tuning> {
  const { content, drafts } = tunable;
  const { runs, isLate, onStage } = options;
  let played: TrialResult[] = [];
  const check = (on: Content, targets: Record<string, Target>): Promise<TargetVerdict[]> => {
    played = [];
    return checkTargets(on, targets, { first: 1, runs }, async (...job) => {
      const results = await play(...job);
      played = [...played, ...results];
      return results;
    });
  };
  const searched = targetsToCheck(content, true);
  const goals = goalsOf(tunable, searched);
  const aimedAt = new Set(goals.flatMap((goal) => goal.drafts));
  const search: Search = { score: createScorer(tunable, play, runs), isLate };

  /** Measures what was found on the seeds of a check. */
  async function confirm(
    found: Values,
    targets: Record<string, Target>,
    was: TargetVerdict[],
  ): Promise<Pick<Tuning, 'moves' | 'after' | 'untouched'>> {
    onStage('confirming');
    const values = movesOf(tunable, found, aimedAt);
    const tuned = tunable.contentWith(values);
    if (!tuned) throw new Error('the values that meet the targets one by one give the game a problem together.');
    const differs = [...values].some(([draft, value]) => value !== draft.used);
    return {
      moves: [...values].map(([{ file, id, pointer, value }, to]) => ({ file, id, pointer, from: value, to })),
      after: differs ? await check(tuned, targets) : was,
      untouched: drafts
        .filter((one) => one.value === null && !values.has(one))
        .map(({ file, pointer }) => ({ file, pointer })),
    };
  }

  onStage('measuring');
  const before = await check(content, searched);
  onStage('searching');
  const isMet = before.every(({ holds }) => holds);
  const found: Values = isMet ? new Map() : await shrinkMoves(search, goals, await meet(search, goals, new Map()));
  const conflicts = isMet ? [] : await explain(search, goals, found);
  const outOfTime = isLate();
  const soFar: Tuning = { ...(await confirm(found, searched, before)), before, wholeRun: [], conflicts, outOfTime };
  if (options.quick) return soFar;

  if (soFar.moves.length > 0) options.onProposal?.(soFar);
  const own = Object.entries(content.targets).filter(([, target]) => needsWholeRuns(target));
  const whole = own.length > 0 ? Object.fromEntries(own) : WHOLE_RUNS;
  const wholeBefore = await check(content, whole);
  const after = [...soFar.after, ...(await confirm(found, whole, wholeBefore)).after];
  const measured = { ...soFar, before: [...before, ...wholeBefore], after, wholeRun: Object.keys(whole) };
  const holds = (id: string): boolean => after.some((verdict) => verdict.id === id && verdict.holds);
  if (own.every(([id]) => holds(id))) return measured;

  onStage('searching');
  if (isLate()) return { ...measured, outOfTime: true };
  const game = linkGame(content);
  const wholeGoals = goalsOf(tunable, whole).map((goal) => ({
    ...goal,
    drafts: likeliestFirst(game, goal.target, goal.drafts, played),
  }));
  const all = [...goals.filter(({ id }) => holds(id)), ...wholeGoals].map((goal) => ({
    ...goal,
    isMet: holds(goal.id),
  }));
  const further = await shrinkMoves(search, all, await meetTogether(search, all, found));
  const unmet = (await explain(search, all, further)).filter(({ target }) => !holds(target));
  const result = { ...measured, conflicts: [...conflicts, ...unmet], outOfTime: isLate() };
  const isSame = drafts.every((draft) => (further.get(draft) ?? draft.used) === (found.get(draft) ?? draft.used));
  return isSame ? result : { ...result, ...(await confirm(further, { ...searched, ...whole }, measured.before)) };
}
