/** Whether a target holds, given the trials that were played for it. */
import type { Target } from '../../schemas/target.ts';
import { gapOf, reaches, sum } from './confidence-intervals.ts';
import { MEASURES, measureText, valueIn } from './target-measures.ts';
import { LIMIT_MS } from './play-trial.ts';
import type { FigureUnit } from './trials-to-samples.ts';
import { figureOf, groupBy, type Figure } from './samples-to-tables.ts';
import type { TrialResult } from './trial-types-and-setup.ts';
import { valueText } from './figures-in-words.ts';
import { usageNotes } from './usage-notes.ts';

export interface TargetVerdict extends Figure {
  id: string;
  says: string;
  unit: FigureUnit;
  min?: number;
  max?: number;
  /** Whether the estimate is in the range, and no try that was stuck or crashed puts that in doubt. */
  holds: boolean;
  /** Whether its interval crosses an end of the range, so that other seeds might say otherwise. */
  close: boolean;
  /** Set if the first seeds showed how all of them would come out. */
  stoppedEarly?: { after: number; of: number };
  detail?: string;
  /** What the bots never used or could not work out in its tries. */
  notes: string[];
}

/** A figure, and why it can't be trusted if it can't. */
type Measurement = Figure & { detail?: string; doubt?: string };

function isWon({ outcome }: TrialResult): boolean {
  return outcome === 'won';
}

/** The time of duels that were lost or stuck counts too, or a weapon that often fails would look fine. */
function msForEachWin(duels: readonly TrialResult[]): number {
  const wins = duels.filter(isWon).length;
  return wins === 0 ? LIMIT_MS.duel : sum(duels.map(({ ms }) => ms)) / wins;
}

function measureWeaponGap(played: readonly TrialResult[]): Measurement {
  const weapons = [...groupBy(played, ({ trial }) => ('weapon' in trial ? (trial.weapon ?? '') : ''))]
    .map(([id, duels]) => {
      const seeds = [...groupBy(duels, ({ trial }) => String(trial.seed)).values()];
      return { id, duels, times: seeds.map(msForEachWin) };
    })
    .sort((a, b) => sum(a.times) - sum(b.times));
  if (weapons.length < 2)
    return { estimate: null, leftOut: {}, watch: null, detail: 'a gap needs two such weapons, and an enemy to fight' };
  const [best, worst] = [weapons[0], weapons[weapons.length - 1]];
  const useless = weapons.filter(({ duels }) => !duels.some(isWon)).map(({ id }) => id);
  const { watch } = figureOf(
    worst.duels.map((duel) => ({ value: duel.ms, played: duel })),
    'ms',
  );
  return {
    estimate: gapOf(weapons.map(({ times }) => times)),
    leftOut: {},
    watch,
    detail: `best ${best.id}, worst ${worst.id}`,
    ...(useless.length > 0 && { doubt: `no duel was won with ${useless.join(', ')}` }),
  };
}

/**
 * A stuck try has no value, and leaving it out would flatter the rest. A share must be in range whether those tries
 * count as wins or as losses. A mean could be anything.
 */
function doubtFromStuck(
  { estimate, leftOut }: Figure,
  { measure, min = 0, max = Infinity }: Target,
): string | undefined {
  const { stuck = 0, lost = 0 } = leftOut;
  if (!estimate || stuck === 0) return undefined;
  const tries = estimate.samples + stuck + lost;
  const cause = `${stuck} of ${tries} tries ${stuck === 1 ? 'was' : 'were'} stuck`;
  if (MEASURES[measure.by].unit !== 'share') return `${cause}, so the mean is unknown`;
  const wins = Math.round(estimate.value * estimate.samples);
  if (wins / tries < min) return `${cause}, so only ${valueText(wins / tries, 'share')} won`;
  if ((wins + stuck) / tries > max) return `${cause}, so up to ${valueText((wins + stuck) / tries, 'share')} might win`;
  return undefined;
}

function measureTarget(target: Target, played: readonly TrialResult[]): Measurement {
  const { measure } = target;
  if (measure.by === 'weaponGap') return measureWeaponGap(played);
  const samples = played.flatMap((one) => {
    const value = valueIn(one, measure);
    return value === undefined ? [] : [{ value, played: one }];
  });
  const figure = figureOf(samples, MEASURES[measure.by].unit);
  return { ...figure, doubt: doubtFromStuck(figure, target) };
}

export function targetVerdictOf(id: string, target: Target, played: readonly TrialResult[]): TargetVerdict {
  const { says, measure, min, max } = target;
  const { unit } = MEASURES[measure.by];
  const { doubt, ...figure } = measureTarget(target, played);
  const { estimate } = figure;
  const crash = played.find(({ outcome }) => outcome === 'crashed');
  const inRange = !!estimate && estimate.value >= (min ?? 0) && estimate.value <= (max ?? Infinity);
  const hasRange = (min ?? max) !== undefined;
  const isPassable = (end: number | undefined): end is number => !!end && (unit !== 'share' || end < 1);
  const detail = crash ? `a try crashed: ${crash.end?.cause}` : doubt;
  return {
    id,
    says: says ?? measureText(measure),
    unit,
    min,
    max,
    holds: !crash && (!hasRange || (inRange && doubt === undefined)),
    close:
      doubt === undefined &&
      !!estimate?.interval &&
      [min, max].filter(isPassable).some((end) => reaches(estimate, end)),
    ...figure,
    notes: usageNotes(played),
    ...(detail !== undefined && { detail }),
  };
}
