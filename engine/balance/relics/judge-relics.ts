/** What the study of relics says of each relic and each confirmed pair. */
import type { EffectDef, Game } from '../../game/game.ts';
import type { Skill } from '../../bots/bot.ts';
import type { Estimate } from '../confidence-intervals.ts';
import type { Figure, ReportTable } from '../samples-to-tables.ts';
import { startingItemsOf, type TrialResult } from '../trial-types-and-setup.ts';
import type { TopicId } from '../trials-to-samples.ts';
import { AND, NO_RELIC, WaveFights } from './strength-ratios.ts';
import { whyUnmeasured } from './why-unmeasured.ts';

export interface RelicVerdict {
  id: string;
  file: string;
  /** `unclear` is too near to no gain for these tries to tell. */
  verdict: 'overpowered' | 'helps' | 'helpsInPair' | 'unclear' | 'unmeasured' | 'useless';
  /** Why it is unmeasured. */
  why?: string;
  /** How many times as strong it makes the hero. */
  strength: Figure;
}

export interface PairVerdict {
  ids: string[];
  files: string[];
  verdict: 'winsAlone' | 'overpowered' | 'helps' | 'unclear' | 'useless';
  strength: Figure;
  /** The stronger of the two alone, and the pair's strength over that one's. */
  better: string;
  gain: Figure | null;
  /** A novice's whole runs with the pair from the start, and with no relic. Only the strongest pairs play them. */
  wins?: { with: Figure; without: Figure };
}

export interface RelicReport {
  skill: Skill;
  /** Each list has the strongest first. */
  singles: RelicVerdict[];
  pairs: PairVerdict[];
  /** How many pairs were played at all. */
  screened: number;
}

/** Ratios of strength: a gain too small to feel, and one that leaves the rest of the game behind. */
const NO_GAIN = 1.05;
export const OVERPOWERED = 4;
/** What an overpowered figure is surely above. A weaker pair that wins a novice the game has only tipped a close one. */
const STRONG = 2;
/** The share of a novice's runs that a pair wins, if it wins by itself. */
const WINS_ALONE = 0.75;
/** Fewer equal fights than this may be chance. */
const ENOUGH_ALIKE = 5;

export function relicsOf(game: Game): EffectDef[] {
  return [...game.effects.values()].filter(({ id, kind }) => kind === 'relics' && !startingItemsOf(game).includes(id));
}

function boundsOf(estimate: Estimate | null | undefined): [low: number, high: number] {
  if (estimate?.alike && estimate.samples >= ENOUGH_ALIKE) return [estimate.value, estimate.value];
  return estimate?.interval ?? [0, Infinity];
}

export function helps(ratio: Estimate | null | undefined): boolean {
  return boundsOf(ratio)[0] > 1 && !isNoGain(ratio);
}

export function isNoGain(ratio: Estimate | null | undefined): boolean {
  return boundsOf(ratio)[1] < NO_GAIN;
}

export function isOverpowered(ratio: Estimate | null | undefined): boolean {
  return !!ratio && ratio.value >= OVERPOWERED && boundsOf(ratio)[0] >= STRONG;
}

function fileOf(id: string): string {
  return `relics/${id}.json`;
}

function figuresOf(tables: readonly ReportTable[], topic: TopicId, skill: Skill): Map<string, Figure> {
  const { rows = [], columns = [] } = tables.find((table) => table.topic === topic) ?? {};
  const figures = rows.flatMap(({ id, cells }) => {
    const figure = cells[columns.indexOf(skill)];
    return figure ? [[id, figure] as const] : [];
  });
  return new Map(figures.sort(([, a], [, b]) => (b.estimate?.value ?? 0) - (a.estimate?.value ?? 0)));
}

function verdictOfPair(
  { ids, strength, gain, wins }: Omit<PairVerdict, 'verdict'>,
  singles: ReadonlyMap<string, Figure>,
): PairVerdict['verdict'] {
  const alone = ids.map((id) => singles.get(id)?.estimate);
  if (isNoGain(gain?.estimate) && alone.every(helps)) return 'useless';
  // A relic that is too strong alone has a finding of its own, and would have one with every other.
  const isOwn = helps(gain?.estimate) || !alone.some(isOverpowered);
  const [won, usual] = [wins?.with.estimate, wins?.without.estimate];
  const isStrong = (strength.estimate?.value ?? 0) >= STRONG;
  if (isOwn && isStrong && won && won.value >= WINS_ALONE && boundsOf(won)[0] > boundsOf(usual)[1]) return 'winsAlone';
  if (isOwn && isOverpowered(strength.estimate)) return 'overpowered';
  return helps(gain?.estimate) ? 'helps' : 'unclear';
}

function reportOn(game: Game, fights: WaveFights, tables: readonly ReportTable[], skill: Skill): RelicReport {
  const played = fights.played.filter(({ trial }) => trial.skill === skill);
  const aloneWith = (id?: string): TrialResult[] =>
    played.filter(({ trial }) => trial.stage === 'alone' && trial.relics[0] === id);
  const [strengths, gains] = [figuresOf(tables, 'relicStrength', skill), figuresOf(tables, 'pairGain', skill)];
  const runs = figuresOf(tables, 'pairWins', 'novice');
  const pairs = [...figuresOf(tables, 'pairStrength', skill)].map(([row, strength]): PairVerdict => {
    const [ids, won, without] = [row.split(AND), runs.get(row), runs.get(NO_RELIC)];
    const pair = {
      ids,
      files: ids.map(fileOf),
      strength,
      better: fights.betterOf(skill, ids),
      gain: gains.get(row) ?? null,
      ...(won && without && { wins: { with: won, without } }),
    };
    return { ...pair, verdict: verdictOfPair(pair, strengths) };
  });
  const wasDeadly = 2 * aloneWith().filter(({ outcome }) => outcome === 'lost').length >= aloneWith().length;
  const singles = [...strengths].map(([id, strength]): RelicVerdict => {
    const { estimate } = strength;
    const said = (verdict: RelicVerdict['verdict']): RelicVerdict => ({ id, file: fileOf(id), verdict, strength });
    if (helps(estimate)) return said(isOverpowered(estimate) ? 'overpowered' : 'helps');
    const addsTo = ({ ids, better, gain }: PairVerdict): boolean =>
      ids.includes(id) &&
      helps(gain?.estimate) &&
      (better !== id || !ids.some((one) => helps(strengths.get(one)?.estimate)));
    if (pairs.some(addsTo)) return said('helpsInPair');
    const changedNothing = estimate?.alike === true && estimate.value === 1;
    const why = whyUnmeasured(game, game.effects.get(id)!, {
      fights: aloneWith(id),
      changedNothing,
      wasTooSafe: !wasDeadly && isNoGain(estimate),
    });
    return why === undefined ? said(isNoGain(estimate) ? 'useless' : 'unclear') : { ...said('unmeasured'), why };
  });
  const screened = new Set(played.flatMap(({ trial }) => (trial.relics.length > 1 ? trial.relics.join() : []))).size;
  return { skill, singles, pairs, screened };
}

/** One for each skill that fought. */
export function relicReportsOf(
  game: Game,
  played: readonly TrialResult[],
  tables: readonly ReportTable[],
): RelicReport[] {
  const fights = new WaveFights(played);
  return [...new Set(fights.played.map(({ trial }) => trial.skill))].map((skill) =>
    reportOn(game, fights, tables, skill),
  );
}
