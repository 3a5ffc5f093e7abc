/** Samples, gathered into tables of figures. */
import { SKILLS } from '../../schemas/playtest.ts';
import type { Skill } from '../bots/bot.ts';
import {
  fromLog,
  isTie,
  meanOf,
  ratioOf,
  reaches,
  shareChangeOf,
  shareOf,
  sum,
  toLog,
  type Confidence,
  type Estimate,
} from './confidence-intervals.ts';
import { samplesOf, TOPICS, type TrialSample, type TopicId, type FigureUnit } from './trials-to-samples.ts';
import type { TrialResult, Replay } from './trial-types-and-setup.ts';
import { itemUsageNotes, usageNotes } from './usage-notes.ts';
import { deathsIn } from './watch-deaths.ts';

/** A difference on equal seeds. It is a tie if the tries can't tell it from 0. */
export interface FigureChange extends Estimate {
  tie: boolean;
}

export interface Figure {
  /** Null if no trial gave a value. */
  estimate: Estimate | null;
  /** The trials that are left out of the estimate, by their outcome. */
  leftOut: Partial<Record<TrialResult['outcome'], number>>;
  /** A trial that shows what the figure is about. */
  watch: Replay | null;
  /** For a figure that is itself a change: whether it can't be told from none. */
  tie?: boolean;
  /** From the trials that it is compared with. */
  change?: FigureChange;
}

export interface FigureRow {
  id: string;
  /** Its place in the table's `rankedBy` column. Rows whose intervals overlap the best of them share its place. */
  rank?: number;
  tied?: boolean;
  cells: (Figure | null)[];
}

export interface ReportTable {
  topic: TopicId;
  skill?: Skill;
  columns: string[];
  rankedBy?: string;
  rows: FigureRow[];
  /** What the bots never used or could not work out, in the tries that its figures rest on. */
  notes: string[];
}

/** How many tries must all show the very same change for it to count. Bots vary far more than drills do. */
const ENOUGH_ALIKE = { bot: 5, drill: 2 };
const ENDING_MS = 10_000;

type Measured = Pick<TrialSample, 'value' | 'played'> & Partial<Pick<TrialSample, 'topic' | 'row'>>;

export function groupBy<T>(things: readonly T[], keyOf: (thing: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}

function replayOf({ trial, ms }: TrialResult, fromMs: number = 0): Replay {
  return { trial, ms, ...(fromMs > 0 && { fromMs }) };
}

/** A replay that starts shortly before a try died, crashed or got stuck. */
export function endingOf(played: TrialResult): Replay {
  return replayOf(played, played.ms - ENDING_MS);
}

/** The highest that the study of any of these samples asks for. */
function confidenceOf(samples: readonly Measured[]): Confidence {
  return samples.reduce<Confidence>(
    (most, { played: { confidence = most } }) => (confidence > most ? confidence : most),
    0.95,
  );
}

function estimateOf(values: number[], unit: FigureUnit, change: boolean, confidence: Confidence): Estimate | null {
  if (unit === 'share') return (change ? shareChangeOf : shareOf)(values, confidence);
  return unit === 'times' ? ratioOf(values, confidence) : meanOf(values, change ? 'changes' : 'amounts', confidence);
}

/** The trial to watch for a figure: for a share one that counts towards it, and for a mean the one nearest to it. */
function typical(samples: readonly Measured[], unit: FigureUnit, mean: number): Measured | undefined {
  const goal = unit === 'share' ? Math.sign(mean) : unit === 'times' ? toLog(mean) : mean;
  const off = ({ value }: Measured): number => (value === null ? Infinity : Math.abs(value - goal));
  return samples.reduce<Measured | undefined>((best, one) => (!best || off(one) < off(best) ? one : best), undefined);
}

/** A whole run is long, so a figure about a room or a death starts there. */
function momentOf({ topic, row, played }: Measured): Replay {
  if (topic === 'killers')
    return endingOf({ ...played, ms: deathsIn(played).find(({ cause }) => cause === row)?.ms ?? played.ms });
  const inRoom = topic === 'roomDamage' || topic === 'roomDeaths';
  return replayOf(played, inRoom ? played.fights.find(({ room }) => room === row)?.atMs : 0);
}

/** Whether the tries can't tell a change from none. */
function isNoChange(change: Estimate, { trial }: TrialResult): boolean {
  if (!change.alike) return reaches(change, 0);
  return Math.abs(change.value) < 1e-9 || change.samples < ENOUGH_ALIKE['skill' in trial ? 'bot' : 'drill'];
}

export function figureOf(samples: readonly Measured[], unit: FigureUnit, change: boolean = false): Figure {
  const values = samples.flatMap(({ value }) => value ?? []);
  const estimate = estimateOf(values, unit, change, confidenceOf(samples));
  const leftOut: Figure['leftOut'] = {};
  for (const { value, played } of samples) {
    // Of a pair, it may be the other run that was stuck.
    const outcome = change && played.outcome !== 'crashed' ? 'stuck' : played.outcome;
    if (value === null) leftOut[outcome] = (leftOut[outcome] ?? 0) + 1;
  }
  const shown = typical(samples, unit, estimate?.value ?? 0);
  return {
    estimate,
    leftOut,
    watch: shown ? momentOf(shown) : null,
    ...(change && estimate && { tie: isNoChange(estimate, samples[0].played) }),
  };
}

/** A room may come up twice in one run, and then its mean stands for the seed. */
function bySeed(samples: readonly TrialSample[]): Map<string, number> {
  const measured = samples.filter(({ value }) => value !== null);
  const groups = [...groupBy(measured, ({ played }) => String(played.trial.seed))];
  return new Map(groups.map(([seed, group]) => [seed, sum(group.map(({ value }) => value ?? 0)) / group.length]));
}

function changeOf(before: readonly TrialSample[], after: readonly TrialSample[]): FigureChange | undefined {
  const earlier = bySeed(before);
  const differences = [...bySeed(after)].flatMap(([seed, value]) =>
    earlier.has(seed) ? value - earlier.get(seed)! : [],
  );
  const { unit, change } = TOPICS[after[0].topic];
  const confidence = confidenceOf([...before, ...after]);
  const estimate =
    unit === 'share' && !change ? shareChangeOf(differences, confidence) : meanOf(differences, 'changes', confidence);
  if (!estimate) return undefined;
  const tie = isNoChange(estimate, after[0].played);
  if (unit !== 'times') return { ...estimate, tie };
  const was = sum([...earlier.values()]) / earlier.size;
  const added = (log: number): number => fromLog(was + log) - fromLog(was);
  const { value, interval } = estimate;
  return { ...estimate, value: added(value), interval: interval && [added(interval[0]), added(interval[1])], tie };
}

function rank(rows: FigureRow[], column: number): FigureRow[] {
  const estimateIn = (row: FigureRow): Estimate | undefined => row.cells[column]?.estimate ?? undefined;
  const ranked = rows
    .filter(estimateIn)
    .sort((a, b) => estimateIn(b)!.value - estimateIn(a)!.value || (a.id < b.id ? -1 : 1));
  let leader: FigureRow | undefined;
  for (const [at, row] of ranked.entries()) {
    // With no interval it would tie with everything below it.
    if (!estimateIn(row)!.interval) continue;
    if (leader && isTie(estimateIn(leader)!, estimateIn(row)!)) leader.tied = row.tied = true;
    else leader = Object.assign(row, { rank: at + 1 });
    row.rank = leader.rank;
  }
  return [...ranked, ...rows.filter((row) => !estimateIn(row))];
}

function cellKey({ topic, skill = '' as Skill, row, column }: Omit<TrialSample, 'value' | 'played'>): string {
  return `${topic}/${skill}/${row}/${column}`;
}

/** Tables that rest on the same tries as an earlier one don't repeat its notes. */
function notesOf(topic: TopicId, samples: readonly TrialSample[]): string[] {
  const triesOf = (some: readonly TrialSample[]): TrialResult[] => [...new Set(some.map(({ played }) => played))];
  if (topic === 'wins' || topic === 'aloneDamage') return usageNotes(triesOf(samples));
  if (TOPICS[topic].rows !== 'items') return [];
  return itemUsageNotes(new Map([...groupBy(samples, ({ row }) => row)].map(([row, some]) => [row, triesOf(some)])));
}

function tableOf(samples: TrialSample[], before: ReadonlyMap<string, TrialSample[]>): ReportTable {
  const [{ topic, skill }] = samples;
  const { unit, change = false, unranked } = TOPICS[topic];
  const cells = groupBy(samples, cellKey);
  const used = new Set(samples.map(({ column }) => column));
  const columns = [...new Set([...SKILLS.filter((known) => used.has(known)), ...used])];
  const rows = [...new Set(samples.map(({ row }) => row))].map((row): FigureRow => ({
    id: row,
    cells: columns.map((column) => {
      const key = cellKey({ topic, skill, row, column });
      const [now, earlier] = [cells.get(key), before.get(key)];
      if (!now) return null;
      const difference = earlier && changeOf(earlier, now);
      return { ...figureOf(now, unit, change), ...(difference && { change: difference }) };
    }),
  }));
  const notes = notesOf(topic, samples);
  if (unranked) return { topic, ...(skill && { skill }), columns, rows, notes };
  const middle = Math.floor(columns.length / 2);
  return { topic, columns, rankedBy: columns[middle], rows: rank(rows, middle), notes };
}

/** With `before`, each figure also has its change since then, over the seeds that the two share. */
export function tablesOf(played: readonly TrialResult[], before: readonly TrialResult[] = []): ReportTable[] {
  const earlier = groupBy(samplesOf(before), cellKey);
  const order = Object.keys(TOPICS);
  return [...groupBy(samplesOf(played), ({ topic, skill }) => `${topic}/${skill}`).values()]
    .map((samples) => tableOf(samples, earlier))
    .sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic));
}
