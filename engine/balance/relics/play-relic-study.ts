/**
 * Plays each relic alone, screens every pair in short fights, and confirms the extremes in full fights on other seeds.
 * The strongest pairs then play whole runs.
 */
import type { Game } from '../../game/game.ts';
import type { Skill } from '../../bots/bot.ts';
import { ratioOf, sum, type Estimate } from '../confidence-intervals.ts';
import { atLook, looksUpTo, onlyLook, type Look } from '../stop-early.ts';
import { seedsFrom, trialKey, type Trial, type TrialResult, type WaveFight } from '../trial-types-and-setup.ts';
import type { PlayTrials } from '../worker-pool.ts';
import { helps, isNoGain, isOverpowered, OVERPOWERED, relicsOf } from './judge-relics.ts';
import { rowOfRelics, WaveFights } from './strength-ratios.ts';
import { waveEnemiesOf } from './wave-fight-setup.ts';

export interface RelicPlan {
  skill: Skill;
  seed: number;
  /** The fights of each relic and each confirmed pair. Without it, each plays until its answer is clear. */
  tries?: number;
}

const MOST_TRIES = 30;
/** By the end of each round of screening, the pairs that are left have played this many seeds. */
const SCREEN_SEEDS = [1, 3, 7];
/** How many pairs are confirmed for each way of being extreme. Each earlier round keeps three times as many. */
const CONFIRMED = 3;
const KEPT = 3;
/** What its relics do alone counts as this many short fights of a pair. */
const PRIOR_FIGHTS = 1;
const CONFIRM_SEEDS_FROM = 1_000_000;
const WHOLE_RUNS = 12;
/** The first wave is the largest of these that a hero with no relic stands for long enough, in these plain fights. */
const CROWDS = [16, 8, 4, 2];
const LONG_ENOUGH_MS = 6000;
const CROWD_SEEDS = [-5, -11, -17];

type Pair = string[];

class RelicStudy {
  readonly fights = new WaveFights();
  /** By stage and row: the look that ended its fights. */
  private readonly endedAt = new Map<string, Look>();
  private readonly game: Game;
  private readonly plan: RelicPlan & { crowd: number };
  private readonly play: PlayTrials;

  constructor(game: Game, plan: RelicPlan & { crowd: number }, play: PlayTrials) {
    [this.game, this.plan, this.play] = [game, plan, play];
  }

  private trials(stage: WaveFight['stage'], relics: string[], seeds: number): WaveFight[] {
    const { skill, crowd, seed: first } = this.plan;
    const from = first + (stage === 'confirm' ? CONFIRM_SEEDS_FROM : 0);
    return seedsFrom(from, seeds).map((seed) => ({ of: 'waves', seed, skill, stage, crowd, relics }));
  }

  private async fight(stage: WaveFight['stage'], kits: readonly string[][], seeds: number): Promise<void> {
    const trials = [[], ...kits].flatMap((relics) => this.trials(stage, relics, seeds));
    const distinct = [...new Map(trials.map((trial) => [trialKey(trial), trial])).values()];
    const unplayed = distinct.filter((trial) => !this.fights.get(trial));
    this.fights.add(await this.play(this.game.content, unplayed));
  }

  private gains(stage: WaveFight['stage'], relics: string[], seeds: number, over?: string[]): number[] {
    return this.trials(stage, relics, seeds).flatMap((trial) => this.fights.gain(trial, over) ?? []);
  }

  /** Plays each kit until its answer is clear. Returns their strengths. */
  async measure(stage: 'alone' | 'confirm', kits: readonly string[][]): Promise<Map<string[], Estimate | null>> {
    const { skill, tries } = this.plan;
    const strengths = new Map<string[], Estimate | null>();
    const betterOf = (kit: string[]): string[] => (kit.length > 1 ? [this.fights.betterOf(skill, kit)] : []);
    let open = kits;
    for (const look of tries === undefined ? looksUpTo(MOST_TRIES) : onlyLook(tries)) {
      if (open.length > 0) await this.fight(stage, [...open, ...open.map(betterOf)], look.seeds);
      open = open.filter((kit) => {
        const [strength, gain] = [[], betterOf(kit)].map((over) =>
          ratioOf(this.gains(stage, kit, look.seeds, over), look.confidence),
        );
        strengths.set(kit, strength);
        this.endedAt.set(`${stage} ${rowOfRelics(kit)}`, look);
        const mayBeOverpowered = (strength?.interval?.[1] ?? 0) >= OVERPOWERED && !isOverpowered(strength);
        return !isNoGain(gain) && (!helps(gain) || mayBeOverpowered);
      });
    }
    return strengths;
  }

  /** The pairs that look strongest, that do most beyond what their relics promise, and that add least to one of them. */
  async screen(all: Pair[], helpful: ReadonlySet<string>): Promise<Pair[]> {
    const { skill } = this.plan;
    const alone = new Map([...new Set(all.flat())].map((id) => [id, this.fights.gainAlone(skill, id)]));
    let pairs = all;
    for (const [round, seeds] of SCREEN_SEEDS.entries()) {
      if (pairs.length <= 3 * CONFIRMED) break;
      await this.fight('screen', pairs, seeds);
      const scored = pairs.map((pair) => {
        const [gains, each] = [this.gains('screen', pair, seeds), pair.map((id) => alone.get(id)!)];
        const strength = (sum(gains) + PRIOR_FIGHTS * sum(each)) / (gains.length + PRIOR_FIGHTS);
        const waste = pair.every((id) => helpful.has(id)) ? Math.max(...each) - strength : -1e9;
        return { pair, strength, surprise: strength - sum(each), waste };
      });
      const kept = SCREEN_SEEDS.slice(round + 1).reduce((count) => count * KEPT, CONFIRMED);
      const extremes = (['strength', 'surprise', 'waste'] as const).flatMap((way) =>
        scored.toSorted((a, b) => b[way] - a[way]).slice(0, kept),
      );
      pairs = [...new Set(extremes.map(({ pair }) => pair))];
    }
    return pairs;
  }

  get results(): TrialResult[] {
    return this.fights.played.flatMap((one) => {
      const look = this.endedAt.get(`${one.trial.stage} ${rowOfRelics(one.trial.relics)}`);
      return look ? atLook([one], look) : one;
    });
  }
}

async function crowdFor(game: Game, skill: Skill, play: PlayTrials): Promise<number> {
  for (const crowd of CROWDS) {
    const trials = CROWD_SEEDS.map((seed): Trial => ({ of: 'waves', seed, skill, stage: 'screen', crowd, relics: [] }));
    const fights = await play(game.content, trials);
    if (sum(fights.map(({ ms }) => ms)) >= LONG_ENOUGH_MS * fights.length) return crowd;
  }
  return 1;
}

/** Two relics of one slot never work together. */
function pairsOf(game: Game): Pair[] {
  const relics = relicsOf(game);
  return relics.flatMap((one, at) =>
    relics.slice(at + 1).flatMap(({ id, slot }) => (slot !== undefined && slot === one.slot ? [] : [[one.id, id]])),
  );
}

export async function playRelicStudy(game: Game, plan: RelicPlan, play: PlayTrials): Promise<TrialResult[]> {
  if (waveEnemiesOf(game).length === 0) return [];
  const study = new RelicStudy(game, { ...plan, crowd: await crowdFor(game, plan.skill, play) }, play);
  const singles = await study.measure(
    'alone',
    relicsOf(game).map(({ id }) => [id]),
  );
  const helpful = new Set([...singles].flatMap(([kit, strength]) => (helps(strength) ? kit : [])));
  const pairs = await study.measure('confirm', await study.screen(pairsOf(game), helpful));
  const strongest = [...pairs]
    .filter(([, strength]) => helps(strength))
    .sort(([, a], [, b]) => b!.value - a!.value)
    .slice(0, CONFIRMED)
    .map(([pair]) => pair);
  const runs = (strongest.length > 0 ? [[], ...strongest] : []).flatMap((relics) =>
    seedsFrom(plan.seed, plan.tries ?? WHOLE_RUNS).map((seed): Trial => ({ of: 'run', seed, skill: 'novice', relics })),
  );
  return [...study.results, ...(await play(game.content, runs))];
}
