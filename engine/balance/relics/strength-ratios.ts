/** How many times as strong some relics make the hero. */
import { toLog } from '../confidence-intervals.ts';
import type { TrialSample } from '../trials-to-samples.ts';
import { trialKey, type TrialResult, type WaveFight } from '../trial-types-and-setup.ts';

/** The row of the runs that had no relic. No id can look like it. */
export const NO_RELIC = '(no relic)';
/** What stands between a pair's ids in its row. */
export const AND = ' + ';

export function rowOfRelics(relics: readonly string[]): string {
  return relics.join(AND) || NO_RELIC;
}

/** Fights, each of which can be set beside the same fight with other relics. */
export class WaveFights {
  readonly played: (TrialResult & { trial: WaveFight })[] = [];
  private readonly byKey = new Map<string, TrialResult>();
  private readonly alone = new Map<string, (TrialResult & { trial: WaveFight })[]>();

  constructor(played: readonly TrialResult[] = []) {
    this.add(played);
  }

  add(played: readonly TrialResult[]): void {
    for (const { trial, ...rest } of played) {
      if (trial.of !== 'waves') continue;
      const fight = { trial, ...rest };
      this.played.push(fight);
      this.byKey.set(trialKey(trial), fight);
      const key = `${trial.skill} ${rowOfRelics(trial.relics)}`;
      if (trial.stage === 'alone' && !this.alone.get(key)?.push(fight)) this.alone.set(key, [fight]);
    }
  }

  get(trial: WaveFight): TrialResult | undefined {
    return this.byKey.get(trialKey(trial));
  }

  /** The logarithm of a fight's strength over that with other relics. Null if either crashed or was not played. */
  gain(trial: WaveFight, over: string[] = []): number | null {
    const [amount, other] = [this.get(trial)?.amount, this.get({ ...trial, relics: over })?.amount];
    return amount && other ? toLog(amount / other) : null;
  }

  /** A relic's mean gain in the fights that it had alone. */
  gainAlone(skill: string, relic: string): number {
    const gains = (this.alone.get(`${skill} ${relic}`) ?? []).flatMap(({ trial }) => this.gain(trial) ?? []);
    return gains.reduce((total, gain) => total + gain, 0) / gains.length || 0;
  }

  /** The stronger of a pair, by other fights than those that the pair is confirmed on. */
  betterOf(skill: string, [one, other]: readonly string[]): string {
    return this.gainAlone(skill, other) > this.gainAlone(skill, one) ? other : one;
  }
}

/** The short fights only choose which pairs to confirm, so they give no sample. */
export function relicSamplesOf(all: readonly TrialResult[]): TrialSample[] {
  const fights = new WaveFights(all);
  return fights.played.flatMap((played): TrialSample[] => {
    const { trial } = played;
    const { stage, relics, skill } = trial;
    const place = { row: rowOfRelics(relics), column: skill, played };
    if (stage === 'alone' && relics.length === 1)
      return [{ ...place, topic: 'relicStrength', value: fights.gain(trial) }];
    if (stage !== 'confirm' || relics.length < 2) return [];
    const better = [fights.betterOf(skill, relics)];
    const gain: TrialSample = { ...place, topic: 'pairGain', value: fights.gain(trial, better) };
    return [
      { ...place, topic: 'pairStrength', value: fights.gain(trial) },
      ...(fights.get({ ...trial, relics: better }) ? [gain] : []),
    ];
  });
}
