/** Measuring the designer's targets. */
import type { Content } from '../../../schemas/content.ts';
import type { Measure, Target } from '../../../schemas/target.ts';
import { linkGame, type Game } from '../../game/game.ts';
import { ratioOf, reaches, sum } from './estimate.ts';
import { LIMIT_MS } from './play-trial.ts';
import type { PlayTrials } from './pool.ts';
import { damageOf, floorWonOf, msOf, wonOf, type Unit } from './samples.ts';
import { figureOf, groupBy, type Figure } from './tables.ts';
import { enemiesOf, keyOf, seedsFrom, weaponsOf, type Played, type Trial } from './trial.ts';
import { valueText } from './wording.ts';

/** Each measure's unit, its seeds unless the target says, and its rank from quickest (a drill) to slowest (a whole run). */
export const MEASURES: Readonly<Record<Measure['by'], { unit: Unit; tries: number; effort: number }>> = {
  hits: { unit: 'hits', tries: 3, effort: 0 },
  approachMs: { unit: 'ms', tries: 5, effort: 0 },
  duelMs: { unit: 'ms', tries: 20, effort: 1 },
  duelDamage: { unit: 'life', tries: 30, effort: 1 },
  weaponGap: { unit: 'times', tries: 4, effort: 2 },
  roomWins: { unit: 'share', tries: 40, effort: 2 },
  roomMs: { unit: 'ms', tries: 20, effort: 2 },
  roomDamage: { unit: 'life', tries: 30, effort: 2 },
  floorWins: { unit: 'share', tries: 100, effort: 3 },
  wins: { unit: 'share', tries: 100, effort: 3 },
};

export interface Verdict extends Figure {
  id: string;
  says: string;
  unit: Unit;
  min?: number;
  max?: number;
  /** Whether the estimate is in the range. */
  holds: boolean;
  /** Whether its interval crosses an end of the range, so that other seeds might say otherwise. */
  close: boolean;
  detail?: string;
}

/** Which seeds targets are measured on. */
export interface Seeds {
  first: number;
  /** In place of a whole-run target's own number. */
  runs?: number;
}

export function needsWholeRuns({ measure }: Target): boolean {
  return measure.by === 'wins' || measure.by === 'floorWins';
}

export function measureText(measure: Measure): string {
  const bot = 'skill' in measure ? `${measure.skill === 'novice' ? 'a' : 'an'} ${measure.skill} bot` : '';
  switch (measure.by) {
    case 'hits':
      return `${measure.weapon} hits to kill ${measure.enemy}`;
    case 'approachMs':
      return `time for ${measure.enemy} to hurt a hero who stands still`;
    case 'duelMs':
    case 'duelDamage': {
      const what = measure.by === 'duelMs' ? `time for ${bot} to kill` : `life that ${bot} loses to`;
      return `${what} ${measure.enemy}${measure.weapon === undefined ? '' : ` with ${measure.weapon}`}`;
    }
    case 'weaponGap':
      return `gap between the best and worst ${[measure.rarity, measure.slot].join(' ').trim()} weapons for ${bot}`;
    case 'roomWins':
      return `how often ${bot} clears ${measure.room}`;
    case 'roomMs':
      return `time for ${bot} to clear ${measure.room}`;
    case 'roomDamage':
      return `life that ${bot} loses in ${measure.room}`;
    case 'floorWins':
      return `how often ${bot} finishes ${measure.floor}`;
    case 'wins':
      return `how often ${bot} wins`;
  }
}

export function rangeText({ min, max, unit }: Pick<Verdict, 'min' | 'max' | 'unit'>): string {
  if (min === undefined) return max === undefined ? 'any' : `at most ${valueText(max, unit)}`;
  if (max === undefined) return `at least ${valueText(min, unit)}`;
  return min === max ? valueText(min, unit) : `${valueText(min, unit)} to ${valueText(max, unit)}`;
}

function trialsOn(game: Game, measure: Measure, seed: number): Trial[] {
  switch (measure.by) {
    case 'hits':
      return [{ of: 'hits', seed, enemy: measure.enemy, weapon: measure.weapon }];
    case 'approachMs':
      return [{ of: 'approach', seed, enemy: measure.enemy }];
    case 'duelMs':
    case 'duelDamage':
      return [{ of: 'duel', seed, skill: measure.skill, enemy: measure.enemy, weapon: measure.weapon }];
    case 'weaponGap': {
      const { rarity, slot, skill } = measure;
      const enemies = enemiesOf(game).filter(({ boss }) => !boss);
      return weaponsOf(game)
        .filter((weapon) => weapon.rarity === rarity && (slot === undefined || weapon.slot === slot))
        .flatMap((weapon) =>
          enemies.map(({ id }): Trial => ({ of: 'duel', seed, skill, weapon: weapon.id, enemy: id })),
        );
    }
    case 'roomWins':
    case 'roomMs':
    case 'roomDamage':
      return [{ of: 'room', seed, skill: measure.skill, room: measure.room, items: measure.items }];
    case 'floorWins':
    case 'wins':
      return [{ of: 'run', seed, skill: measure.skill }];
  }
}

export function targetTrials(game: Game, target: Target, { first, runs }: Seeds): Trial[] {
  const tries = (needsWholeRuns(target) ? runs : undefined) ?? target.tries ?? MEASURES[target.measure.by].tries;
  return seedsFrom(first, tries).flatMap((seed) => trialsOn(game, target.measure, seed));
}

function valueIn(played: Played, measure: Measure): number | null | undefined {
  switch (measure.by) {
    case 'hits':
    case 'approachMs':
      return played.amount ?? null;
    case 'duelMs':
    case 'roomMs':
    case 'weaponGap':
      return msOf(played);
    case 'duelDamage':
    case 'roomDamage':
      return damageOf(played);
    case 'roomWins':
    case 'wins':
      return wonOf(played);
    case 'floorWins':
      return floorWonOf(played, measure.floor);
  }
}

/** The time that a duel was lost or stuck in counts too, or a weapon that often fails would look fine. */
function msForEachWin(duels: readonly Played[]): number {
  const wins = duels.filter(({ outcome }) => outcome === 'won').length;
  return wins === 0 ? LIMIT_MS.duel : sum(duels.map(({ ms }) => ms)) / wins;
}

function gapOf(played: readonly Played[]): Figure & { detail?: string } {
  const weapons = [...groupBy(played, ({ trial }) => ('weapon' in trial ? (trial.weapon ?? '') : ''))]
    .map(([id, duels]) => {
      const seeds = [...groupBy(duels, ({ trial }) => String(trial.seed)).values()];
      return { id, duels, times: seeds.map(msForEachWin) };
    })
    .sort((a, b) => sum(a.times) - sum(b.times));
  const [best, worst] = [weapons.at(0), weapons.at(-1)];
  if (!best || !worst) return { estimate: null, leftOut: {}, watch: null, detail: 'there is no such weapon' };
  const { watch } = figureOf(
    worst.duels.map((duel) => ({ value: duel.ms, played: duel })),
    'ms',
  );
  return {
    estimate: ratioOf(worst.times, best.times),
    leftOut: {},
    watch,
    detail: `best ${best.id}, worst ${worst.id}`,
  };
}

function verdictOf(id: string, { says, measure, min, max }: Target, played: readonly Played[]): Verdict {
  const { unit } = MEASURES[measure.by];
  const samples = played.flatMap((one) => {
    const value = valueIn(one, measure);
    return value === undefined ? [] : [{ value, played: one }];
  });
  const figure = measure.by === 'weaponGap' ? gapOf(played) : figureOf(samples, unit);
  const { estimate } = figure;
  const crash = played.find(({ outcome }) => outcome === 'crashed');
  const inRange = estimate
    ? estimate.value >= (min ?? 0) && estimate.value <= (max ?? Infinity)
    : (min ?? max) === undefined;
  const holds = inRange && !crash;
  const varies = estimate?.interval?.[0] !== estimate?.interval?.[1];
  const close =
    !!estimate && varies && [min, max].some((end) => !!end && (unit !== 'share' || end < 1) && reaches(estimate, end));
  return {
    id,
    says: says ?? measureText(measure),
    unit,
    min,
    max,
    holds,
    close,
    ...figure,
    ...(crash && { detail: `a try crashed: ${crash.end?.cause}` }),
  };
}

/** Measures targets on some content. Targets that need the same trial share it. */
export async function checkTargets(
  content: Content,
  targets: Readonly<Record<string, Target>>,
  seeds: Seeds,
  play: PlayTrials,
): Promise<Verdict[]> {
  const game = linkGame(content);
  const needs = Object.entries(targets).map(([id, target]) => ({
    id,
    target,
    trials: targetTrials(game, target, seeds),
  }));
  const distinct = new Map(needs.flatMap(({ trials }) => trials.map((trial) => [keyOf(trial), trial] as const)));
  const played = new Map((await play(content, [...distinct.values()])).map((one) => [keyOf(one.trial), one]));
  return needs.map(({ id, target, trials }) =>
    verdictOf(
      id,
      target,
      trials.map((trial) => played.get(keyOf(trial))!),
    ),
  );
}

/** The game's targets, or with `quick` only those of duels and rooms. */
export function targetsOf({ targets }: Content, quick: boolean): Record<string, Target> {
  return Object.fromEntries(Object.entries(targets).filter(([, target]) => !quick || !needsWholeRuns(target)));
}
