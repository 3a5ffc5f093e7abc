/** Plays a plan's studies, each for as long as its answer needs. */
import type { Game } from '../game/game.ts';
import type { Skill } from '../bots/bot.ts';
import { shareOf } from './confidence-intervals.ts';
import { trialsOf, type StudyPlan } from './list-study-trials.ts';
import { playRelicStudy } from './relics/play-relic-study.ts';
import { atLook, looksUpTo, type Look } from './stop-early.ts';
import { seedsFrom, type TrialResult } from './trial-types-and-setup.ts';
import { wonOf } from './trials-to-samples.ts';
import type { PlayTrials } from './worker-pool.ts';

/** A plan in which a number that is left out is for the study to choose. One that is given is played in full. */
export type OpenPlan = Omit<StudyPlan, 'runs' | 'tries'> & Partial<Pick<StudyPlan, 'runs' | 'tries'>>;

const MOST_RUNS = 100;
const USUAL_TRIES = 10;
/** The width of the widest interval that all those runs can give a win rate. */
const NARROW_ENOUGH = 0.2;

/** A run that was stuck or crashed is a reason to look for more of them. */
function isWinRateClear(runs: readonly TrialResult[], { confidence }: Look): boolean {
  const wins = runs.flatMap((run) => wonOf(run) ?? []);
  const [low, high] = shareOf(wins, confidence)?.interval ?? [0, 1];
  return wins.length === runs.length && high - low <= NARROW_ENOUGH;
}

async function playRunsUntilClear(game: Game, skill: Skill, first: number, play: PlayTrials): Promise<TrialResult[]> {
  const runs: TrialResult[] = [];
  for (const look of looksUpTo(MOST_RUNS)) {
    const seeds = seedsFrom(first + runs.length, look.seeds - runs.length);
    runs.push(
      ...(await play(
        game.content,
        seeds.map((seed) => ({ of: 'run', seed, skill })),
      )),
    );
    if (look.seeds === MOST_RUNS || isWinRateClear(runs, look)) return atLook(runs, look);
  }
  return runs;
}

export async function playStudy(game: Game, plan: OpenPlan, play: PlayTrials): Promise<TrialResult[]> {
  const { studies, skills, seed, runs = MOST_RUNS, tries = Math.min(runs, USUAL_TRIES) } = plan;
  // The study of items compares with whole runs on seeds of its own choosing.
  const stopsEarly = plan.runs === undefined && studies.includes('runs') && !studies.includes('items');
  const played = [await play(game.content, trialsOf(game, { ...plan, runs: stopsEarly ? 0 : runs, tries }))];
  for (const skill of skills) {
    if (stopsEarly) played.push(await playRunsUntilClear(game, skill, seed, play));
    if (studies.includes('relics')) played.push(await playRelicStudy(game, { skill, seed, tries: plan.tries }, play));
  }
  // Each skill's study of relics may ask for the same whole runs, and a report keeps one of each.
  return played.flat();
}
