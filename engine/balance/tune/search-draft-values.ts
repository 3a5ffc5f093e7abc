/**
 * The search moves one draft at a time through a list of round values, to the nearest that meets a target. When no move
 * helps, the targets that are still missed get more weight. One of them may then be met by breaking another target,
 * which a different draft can mend.
 */
import { roundValuesOf, type Draft, type Values } from './draft-candidate-values.ts';
import { needsWholeRuns } from '../target-measures.ts';
import { UNPLAYABLE, type TuningGoal, type ScoreGoal, type GoalScore } from './score-targets.ts';

export interface Search {
  score: ScoreGoal;
  /** Once it is true, the search ends with the best that it has. */
  isLate: () => boolean;
}

/** Which drafts one round of the search may move, and how finely. */
interface Round {
  onlyBlanks: boolean;
  fine: boolean;
}

const ROUNDS: readonly Round[] = [
  { onlyBlanks: true, fine: false },
  { onlyBlanks: true, fine: true },
  { onlyBlanks: false, fine: false },
  { onlyBlanks: false, fine: true },
];
const MOST_STALLS = 3;
/** A gain smaller than this is not worth moving a draft for. */
const LEAST_GAIN = 0.002;

function withValue(values: Values, draft: Draft, value: number): Values {
  return new Map(values).set(draft, value);
}

function candidatesFrom(draft: Draft, values: Values, fine: boolean): { candidates: number[]; here: number } {
  const value = values.get(draft) ?? draft.used;
  const candidates = [...new Set([...roundValuesOf(draft, fine), value])].sort((a, b) => a - b);
  return { candidates, here: candidates.indexOf(value) };
}

/** The value of one draft that brings a goal nearest to being met, and of those the nearest to where it is. It keeps the `kept` goals. */
async function bestValue(
  search: Search,
  goal: TuningGoal,
  draft: Draft,
  values: Values,
  fine: boolean,
  kept: readonly TuningGoal[],
): Promise<number> {
  const { candidates, here } = candidatesFrom(draft, values, fine);
  const start = await search.score(goal, values);
  let best = { at: here, cost: start.cost };
  const visit = async (at: number): Promise<GoalScore> => {
    const moved = withValue(values, draft, candidates[at]);
    const standing = (await missed(search, kept, moved)).length > 0 ? UNPLAYABLE : await search.score(goal, moved);
    const nearer = Math.abs(at - here) < Math.abs(best.at - here);
    if (standing.cost < best.cost || (standing.cost === best.cost && nearer)) best = { at, cost: standing.cost };
    return standing;
  };
  for (const way of [1, -1]) {
    const end = way > 0 ? candidates.length - 1 : 0;
    // Steps double until the goal is met or passed, and then the gap is halved.
    let [short, past] = [here, -1];
    for (let stepSize = fine ? 4 : 1; short !== end && past < 0 && !search.isLate(); stepSize *= 2) {
      const at = Math.max(0, Math.min(candidates.length - 1, short + way * stepSize));
      const { side, cost } = await visit(at);
      if (side !== start.side) past = at;
      else if (cost > start.cost + 0.1) break;
      else short = at;
    }
    while (past >= 0 && Math.abs(past - short) > 1 && !search.isLate()) {
      const middle = Math.floor((past + short) / 2);
      if ((await visit(middle)).side === start.side) short = middle;
      else past = middle;
    }
    if (best.cost === 0) break;
  }
  return candidates[best.at];
}

async function costOf(
  search: Search,
  goals: readonly TuningGoal[],
  values: Values,
  weights?: Map<TuningGoal, number>,
): Promise<number> {
  let total = 0;
  for (const goal of goals) total += (weights?.get(goal) ?? 1) * (await search.score(goal, values)).cost;
  return total;
}

/** The first move that meets a goal at no other's expense, or else the one that gains the most, if any does. */
async function bestMove(
  search: Search,
  goal: TuningGoal,
  weights: Map<TuningGoal, number>,
  values: Values,
  { onlyBlanks, fine }: Round,
): Promise<Values | undefined> {
  let best: { values?: Values; gain: number } = { gain: LEAST_GAIN };
  const ownCost = await costOf(search, [goal], values, weights);
  for (const draft of goal.drafts) {
    if (search.isLate() || (onlyBlanks && draft.value !== null)) continue;
    const touched = [...weights.keys()].filter(({ drafts }) => drafts.includes(draft));
    // Until the search stalls, no whole run is spent on a value that breaks a quicker target.
    const isSparing = needsWholeRuns(goal.target) && weights.get(goal) === 1;
    const quicker = touched.filter(({ slowness }) => isSparing && slowness < goal.slowness);
    const broken = await missed(search, quicker, values);
    const kept = quicker.filter((one) => !broken.includes(one));
    const moved = withValue(values, draft, await bestValue(search, goal, draft, values, fine, kept));
    const gain = (await costOf(search, touched, values, weights)) - (await costOf(search, touched, moved, weights));
    if (gain > best.gain) best = { values: moved, gain };
    if (gain >= ownCost - LEAST_GAIN && (await search.score(goal, moved)).holds) break;
  }
  return best.values;
}

async function improve(search: Search, goals: readonly TuningGoal[], from: Values, round: Round): Promise<Values> {
  const weights = new Map(goals.map((goal) => [goal, 1]));
  let best = { values: from, cost: await costOf(search, goals, from) };
  for (let [values, stalls] = [from, 0]; best.cost > 0 && stalls <= MOST_STALLS && !search.isLate();) {
    const before = values;
    for (const goal of goals) {
      if (search.isLate() || (await search.score(goal, values)).cost === 0) continue;
      values = (await bestMove(search, goal, weights, values, round)) ?? values;
      const cost = await costOf(search, goals, values);
      if (cost < best.cost) best = { values, cost };
    }
    if (values !== before) continue;
    stalls += 1;
    for (const goal of await missed(search, goals, values)) weights.set(goal, weights.get(goal)! * 2);
  }
  return best.values;
}

export async function missed(search: Search, goals: readonly TuningGoal[], values: Values): Promise<TuningGoal[]> {
  const missing: TuningGoal[] = [];
  for (const goal of goals) if (!(await search.score(goal, values)).holds) missing.push(goal);
  return missing;
}

/** Values that meet as many of the goals as it can. The goals that are quick to measure are met first. */
export async function meet(search: Search, goals: readonly TuningGoal[], from: Values): Promise<Values> {
  let values = from;
  for (const slowness of new Set(goals.map((goal) => goal.slowness))) {
    const group = goals.filter((goal) => goal.slowness <= slowness);
    values = await meetTogether(search, group, values);
  }
  return values;
}

export async function meetTogether(search: Search, goals: readonly TuningGoal[], from: Values): Promise<Values> {
  let values = from;
  for (const round of ROUNDS) {
    if (search.isLate()) break;
    // A rounder value that holds narrowly beats an odd one that holds well.
    if (round.fine && (await missed(search, goals, values)).length === 0) continue;
    values = await improve(search, goals, values, round);
  }
  return values;
}

/** Takes each draft back towards its old value, as far as it can go without making any goal that holds worse. */
export async function shrinkMoves(search: Search, goals: readonly TuningGoal[], from: Values): Promise<Values> {
  let values = from;
  for (const draft of from.keys()) {
    const { candidates, here } = candidatesFrom(draft, values, false);
    if (search.isLate()) break;
    const keeps = async (at: number): Promise<boolean> => {
      for (const goal of goals.filter(({ drafts }) => drafts.includes(draft))) {
        const now = await search.score(goal, values);
        if (now.holds && (await search.score(goal, withValue(values, draft, candidates[at]))).cost > now.cost)
          return false;
      }
      return true;
    };
    let [good, bad] = [here, candidates.indexOf(draft.used)];
    if (!search.isLate() && (await keeps(bad))) good = bad;
    while (Math.abs(good - bad) > 1 && !search.isLate()) {
      const middle = Math.floor((good + bad) / 2);
      if (await keeps(middle)) good = middle;
      else bad = middle;
    }
    values = withValue(values, draft, candidates[good]);
  }
  return values;
}
