/**
 * When a study may stop before its last seed. It looks at its results only after fixed numbers of seeds, so the number
 * of workers changes nothing. Each early look may be wrong 1 time in 200 and the last 1 time in 40. That adds up to 1 in
 * 20, so the interval at whichever look ends the study is still a 95% one.
 */
import type { Confidence } from './confidence-intervals.ts';
import type { TrialResult } from './trial-types-and-setup.ts';

export interface Look {
  /** How many seeds have been played by then. */
  seeds: number;
  confidence: Confidence;
}

/** As shares of all the seeds. */
const EARLY_LOOKS = [0.15, 0.3, 0.45, 0.6, 0.8];
const FEWEST_SEEDS = 10;
/** A verdict is clear once the opposite one would give such tries less often than this. */
const UNLIKELY = 0.025;

/** The one look of a study that plays all its seeds. */
export function onlyLook(seeds: number): Look[] {
  return [{ seeds, confidence: 0.95 }];
}

export function looksUpTo(most: number, fewest: number = FEWEST_SEEDS): Look[] {
  const early = EARLY_LOOKS.map((share) => Math.round(share * most)).filter((seeds) => seeds >= fewest && seeds < most);
  if (early.length === 0) return onlyLook(most);
  return [...early.map((seeds): Look => ({ seeds, confidence: 0.995 })), { seeds: most, confidence: 0.975 }];
}

/** Marks results with the look that they were judged at, so that every figure made from them allows for it. */
export function atLook(played: readonly TrialResult[], { confidence }: Look): TrialResult[] {
  return played.map((one) => (confidence === 0.95 ? one : { ...one, confidence }));
}

/** The chance that the first `tries` of `all` hold at least `cases`, if there are `total` cases in all. */
function chanceOfAtLeast(cases: number, tries: number, total: number, all: number): number {
  let chances = [1];
  for (let drawn = 0; drawn < tries; drawn++) {
    const [before, next] = [chances, (had: number): number => Math.max(0, total - had) / (all - drawn)];
    chances = [...before, 0].map((chance, had) => chance * (1 - next(had)) + (before[had - 1] ?? 0) * next(had - 1));
  }
  return chances.slice(cases).reduce((chance, one) => chance + one, 0);
}

export interface Tally {
  wins: number;
  /** The tries that are neither wins nor losses. */
  stuck: number;
  tries: number;
  /** How many tries there would be at the last seed. */
  all: number;
}

/** Whether the first tries show which way a share of all of them will fall. It must hold however the stuck ones count. */
export function isShareClear({ wins, stuck, tries, all }: Tally, min: number = 0, max: number = 1): boolean {
  const staysAtLeast = (cases: number, least: number): boolean =>
    least <= 0 || (least <= all && chanceOfAtLeast(cases, tries, least - 1, all) < UNLIKELY);
  const [fewest, most] = [Math.ceil(min * all - 1e-9), Math.floor(max * all + 1e-9)];
  const holds = staysAtLeast(wins, fewest) && staysAtLeast(tries - wins - stuck, all - most);
  return holds || staysAtLeast(tries - wins, all - fewest + 1) || staysAtLeast(wins + stuck, most + 1);
}
