import type { Content } from '../../../schemas/content.ts';
import type { Target } from '../../../schemas/target.ts';
import type { PlayTrials } from '../worker-pool.ts';
import { needsWholeRuns } from '../target-measures.ts';
import { checkTargets, targetsToCheck, whyNothingToCheck } from '../check-targets.ts';
import type { TargetVerdict } from '../target-verdict.ts';
import type { Draft, Tunable, Values } from './draft-candidate-values.ts';
import { createScorer, goalsOf, type TuningGoal } from './score-targets.ts';
import { shrinkMoves, meet, missed, type Search } from './search-draft-values.ts';

export const SEARCH_SECONDS = 300;

export type TuningStage = 'measuring' | 'searching' | 'confirming';

export interface TuneOptions {
  /** Whether to leave out the confirmation on whole runs. */
  quick: boolean;
  /** The whole runs to confirm on, in place of each target's own number. */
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
  /** The ids of the whole-run targets, which are measured but not searched on. */
  wholeRun: string[];
  conflicts: Conflict[];
  /** The blanks that no duel or room target depends on. They stay `"__"`. */
  untouched: Pick<Draft, 'file' | 'pointer'>[];
  outOfTime: boolean;
}

/** Confirms a game that has no whole-run target of its own. It has no range, so it only informs. */
const WHOLE_RUNS: Record<string, Target> = { '(whole runs)': { measure: { by: 'wins', skill: 'average' }, tries: 20 } };

/** What a designer should know before taking a tuning's moves. */
export function cautionsOf({ conflicts, untouched, outOfTime, after, wholeRun }: Tuning): string[] {
  const unexplained = after.filter(({ id, holds }) => !holds && !conflicts.some(({ target }) => target === id));
  const [whole, short] = [true, false].map((is) =>
    unexplained.map(({ id }) => id).filter((id) => wholeRun.includes(id) === is),
  );
  return [
    ...conflicts.map(({ message }) => message),
    ...(outOfTime ? ['The time for searching ran out, so this is the best that it had found.'] : []),
    ...(short.length > 0 && !outOfTime
      ? [`Missed on fresh seeds: ${short.join(', ')}. More "tries" or a wider range would steady that.`]
      : []),
    ...(whole.length > 0
      ? [`Missed on whole runs, which the search doesn't play: ${whole.join(', ')}. Room targets can steer it there.`]
      : []),
    ...untouched.map(({ file, pointer }) => `${file} ${pointer} stays "__": no duel or room target depends on it.`),
  ];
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

/** Why there is nothing to tune to, if there is nothing. Bots play no whole runs of a side-view game. */
export function whyNothingToTune(content: Content, quick: boolean): string | undefined {
  return whyNothingToCheck(content, quick || content.game.view === 'side');
}

/** Searches on duels and rooms, then confirms on other seeds and on whole runs. It changes no file. */
export async function tune(tunable: Tunable, play: PlayTrials, options: TuneOptions): Promise<Tuning> {
  const { content, drafts } = tunable;
  const check = (on: Content, targets: Record<string, Target>): Promise<TargetVerdict[]> =>
    checkTargets(on, targets, { first: 1, runs: options.runs }, play);
  const searched = targetsToCheck(content, true);
  const goals = goalsOf(tunable, searched);
  const search: Search = { score: createScorer(tunable, play), isLate: options.isLate };

  options.onStage('measuring');
  const before = await check(content, searched);
  options.onStage('searching');
  const isMet = before.every(({ holds }) => holds);
  const found: Values = isMet ? new Map() : await shrinkMoves(search, goals, await meet(search, goals, new Map()));
  const conflicts = isMet ? [] : await explain(search, goals, found);
  const outOfTime = options.isLate();

  const aimedAt = new Set(goals.flatMap((goal) => goal.drafts));
  const values = new Map(
    drafts
      .map((draft) => [draft, found.get(draft) ?? draft.used] as const)
      .filter(([draft, value]) => aimedAt.has(draft) && value !== draft.value),
  );
  const tuned = tunable.contentWith(values);
  if (!tuned) throw new Error('the values that meet the targets one by one give the game a problem together.');
  const differs = [...values].some(([draft, value]) => value !== draft.used);

  options.onStage('confirming');
  const afterOf = async (targets: Record<string, Target>, was: TargetVerdict[]): Promise<TargetVerdict[]> =>
    differs ? check(tuned, targets) : was;
  const soFar: Tuning = {
    moves: [...values].map(([{ file, id, pointer, value }, to]) => ({ file, id, pointer, from: value, to })),
    before,
    after: await afterOf(searched, before),
    wholeRun: [],
    conflicts,
    untouched: drafts
      .filter((one) => one.value === null && !aimedAt.has(one))
      .map(({ file, pointer }) => ({ file, pointer })),
    outOfTime,
  };
  if (options.quick || content.game.view === 'side') return soFar;
  options.onProposal?.(soFar);
  const own = Object.entries(content.targets).filter(([, target]) => needsWholeRuns(target));
  const whole = own.length > 0 ? Object.fromEntries(own) : WHOLE_RUNS;
  const wholeBefore = await check(content, whole);
  const after = [...soFar.after, ...(await afterOf(whole, wholeBefore))];
  return { ...soFar, before: [...before, ...wholeBefore], after, wholeRun: Object.keys(whole) };
}
