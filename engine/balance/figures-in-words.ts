/** Figures in words, for the terminal, the report and the editor alike. */
import { counted } from '../game/plural.ts';
import { ENDLESS_LIFE } from '../playtest/simulate-duel.ts';
import type { Estimate } from './confidence-intervals.ts';
import type { Report } from './build-report.ts';
import { TOPICS, type FigureUnit } from './trials-to-samples.ts';
import type { FigureChange, Figure, FigureRow, ReportTable } from './samples-to-tables.ts';
import type { TargetVerdict } from './target-verdict.ts';
import type { Trial } from './trial-types-and-setup.ts';

export const CAVEAT = "Bots compare versions of a game. They don't predict how people will do.";

const SUFFIXES: Readonly<Record<FigureUnit, string>> = {
  share: '%',
  ms: ' s',
  life: '',
  perSecond: '',
  hits: '',
  rooms: '',
  times: '×',
};

/** A number as it is shown: a share in percent, and a time in seconds. */
export function scaled(value: number, unit: FigureUnit): number {
  return unit === 'share' ? value * 100 : unit === 'ms' ? value / 1000 : value;
}

function numberText(value: number, unit: FigureUnit, signed: boolean): string {
  if (unit === 'perSecond' && value >= ENDLESS_LIFE) return '∞';
  const size = Math.abs(scaled(value, unit));
  const isSmall = size < (unit === 'times' ? 2 : 1);
  const digits = Number(size.toFixed(size >= 100 || (unit === 'share' && size >= 10) ? 0 : isSmall ? 2 : 1));
  return `${digits === 0 ? '' : value < 0 ? '−' : signed ? '+' : ''}${digits}`;
}

export function valueText(value: number, unit: FigureUnit, signed: boolean = false): string {
  return numberText(value, unit, signed) + SUFFIXES[unit];
}

export function targetRangeText({ min, max, unit }: Pick<TargetVerdict, 'min' | 'max' | 'unit'>): string {
  if (min === undefined) return max === undefined ? 'any' : `at most ${valueText(max, unit)}`;
  if (max === undefined) return `at least ${valueText(min, unit)}`;
  return min === max ? valueText(min, unit) : `${valueText(min, unit)} to ${valueText(max, unit)}`;
}

export function intervalText(
  { interval, alike, samples }: Estimate,
  unit: FigureUnit,
  signed: boolean = false,
): string {
  if (!interval) return alike ? `all ${samples} alike` : 'too few tries';
  const [low, high] = interval.map((end) => numberText(end, unit, signed));
  return low === high ? '±0' : `${low}${signed ? ' to ' : '–'}${high}`;
}

export function leftOutText({ leftOut }: Figure): string {
  return Object.entries(leftOut)
    .map(([outcome, count]) => `${count} ${outcome}`)
    .join(', ');
}

export function changeText(change: FigureChange, unit: FigureUnit): string {
  return change.tie ? 'tie' : `${valueText(change.value, unit, true)} (${intervalText(change, unit, true)})`;
}

export function figureText(figure: Figure, unit: FigureUnit): string {
  const { estimate, tie, change } = figure;
  const signed = tie !== undefined;
  return [
    estimate ? `${valueText(estimate.value, unit, signed)} (${intervalText(estimate, unit, signed)})` : '',
    tie ? 'tie' : '',
    leftOutText(figure),
    change ? `change: ${changeText(change, unit)}` : '',
  ]
    .filter(Boolean)
    .join(', ');
}

export function tableTitle({ topic, skill }: ReportTable): string {
  return TOPICS[topic].title + (skill ? `, ${skill} bot` : '');
}

export function rankText({ rank, tied }: FigureRow): string {
  return rank === undefined ? '' : `${tied ? '=' : ''}${rank}`;
}

export function trialText(trial: Trial): string {
  const what = [
    'skill' in trial ? `${trial.skill} bot` : '',
    trial.of === 'run' && trial.item !== undefined ? `with ${trial.item}` : '',
    'relics' in trial && trial.relics ? `with ${trial.relics.join(' and ') || 'no relic'}` : '',
    trial.of === 'waves' ? `in a ${trial.stage === 'screen' ? 'short ' : ''}fight of waves` : '',
    trial.of === 'pickUp' ? `taking ${trial.what}` : '',
    'weapon' in trial && trial.weapon !== undefined ? `with ${trial.weapon}` : '',
    'enemy' in trial ? `against ${trial.enemy}` : '',
    'room' in trial ? `in ${trial.room}` : '',
  ];
  return `${what.filter(Boolean).join(' ')}, seed ${trial.seed}`;
}

export function summaryText({ runs, wins, losses, stuck, crashes, simulatedMs }: Report): string {
  const outcomes = `${wins} won, ${losses} lost, ${stuck} stuck${crashes > 0 ? `, ${crashes} crashed` : ''}`;
  return `${counted(runs, 'whole run')}, ${Math.round(simulatedMs / 6000) / 10} minutes of play: ${outcomes}.`;
}

export function stoppedEarlyText({ stoppedEarly }: TargetVerdict): string {
  return stoppedEarly ? `stopped at ${stoppedEarly.after} of ${stoppedEarly.of} tries` : '';
}

export function heldText(verdicts: readonly TargetVerdict[]): string {
  const ranged = verdicts.filter(({ min, max }) => (min ?? max) !== undefined);
  if (ranged.length === 0) return 'No target with a range was checked.';
  return `${ranged.filter(({ holds }) => holds).length} of ${ranged.length} targets hold.`;
}
