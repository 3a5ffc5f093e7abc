import { expect, test } from 'vitest';
import { reportOf } from '../../engine/balance/build-report.ts';
import { checkTargets } from '../../engine/balance/check-targets.ts';
import { playStudy, type OpenPlan } from '../../engine/balance/play-study.ts';
import type { Trial, TrialResult } from '../../engine/balance/trial-types-and-setup.ts';
import type { PlayTrials } from '../../engine/balance/worker-pool.ts';
import { linkGame } from '../../engine/game/game.ts';
import { freshStream } from '../../engine/sim/index.ts';
import type { Target } from '../../schemas/target.ts';
import { BALANCE_GAME, balanceGame, poolOf } from '../support/balance-game.ts';

const { content } = balanceGame();
const game = linkGame(content);
const RUNS: OpenPlan = { studies: ['runs'], skills: ['average'], seed: 1 };
const STUDIES = 200;

/** Stands in for bots whose true win rate is known, of whom `reach` get as far as the last floor. */
function botsWinning(rate: number, reach = 1): PlayTrials {
  const play = (trial: Trial): TrialResult => {
    const random = freshStream(trial.seed, 'luck');
    const floors = random() < reach ? ['cellar', 'attic'] : ['cellar'];
    const outcome = floors.length > 1 && random() < rate ? 'won' : 'lost';
    return { trial, outcome, ms: 1000, damage: 0, floors, fights: [] };
  };
  return async (_, trials) => trials.map(play);
}

const covers = ([low, high]: [number, number], rate: number) => Number(low <= rate && rate <= high);

test.each([
  [0.25, 1],
  [0.4, 1],
  [0.58, 1],
  [0.8, 1],
  [0.3, 0.5],
  [0.55, 0.5],
])(
  'a check that may stop early keeps honest intervals and its verdict, at a rate of %d and a reach of %d',
  async (rate, reach) => {
    const it: Target = { measure: { by: 'floorWins', floor: 'attic', skill: 'average' }, min: 0.25, max: 0.55 };
    const play = botsWinning(rate, reach);
    let [covered, agreed, early] = [0, 0, 0];
    for (let first = 0; first < 100 * STUDIES; first += 100) {
      const [verdict] = await checkTargets(content, { it }, { first }, play);
      const [full] = verdict.stoppedEarly ? await checkTargets(content, { it }, { first, runs: 100 }, play) : [verdict];
      covered += covers(verdict.estimate!.interval!, rate);
      agreed += Number(verdict.holds === full.holds);
      early += Number(verdict !== full);
    }
    expect(covered / STUDIES).toBeGreaterThanOrEqual(0.95);
    expect(agreed / STUDIES).toBeGreaterThanOrEqual(0.97);
    expect(early / STUDIES).toBeGreaterThan(0.2);
  },
);

test.each([0.03, 0.92])('the win rate of a study that may stop early keeps an honest interval at %d', async (rate) => {
  let [covered, early] = [0, 0];
  for (let seed = 0; seed < 100 * 100; seed += 100) {
    const { runs, tables } = reportOf(game, await playStudy(game, { ...RUNS, seed }, botsWinning(rate)));
    covered += covers(tables[0].rows[0].cells[0]!.estimate!.interval!, rate);
    early += Number(runs < 100);
  }
  expect(covered).toBeGreaterThanOrEqual(95);
  expect(early).toBeGreaterThan(20);
});

test('a number of runs or tries that was given is played in full', async () => {
  const it: Target = { measure: { by: 'wins', skill: 'average' }, min: 0.5 };
  const samples = async (target: Target, runs?: number) =>
    (await checkTargets(content, { target }, { first: 1, runs }, botsWinning(1)))[0].estimate?.samples;
  expect([await samples(it), await samples(it, 100), await samples({ ...it, tries: 100 })]).toEqual([15, 100, 100]);
  const played = async (runs?: number) => reportOf(game, await playStudy(game, { ...RUNS, runs }, botsWinning(1))).runs;
  expect([await played(), await played(100)]).toEqual([45, 100]);
});

test('a run ends with the last floor that an open target needs, and the verdicts are the same on any number of workers', async () => {
  const room = BALANCE_GAME['rooms/exit.json'];
  const twoFloors = balanceGame({
    'floors/cellar.json': { rooms: [{ room: 'exit' }], next: ['loft'] },
    'floors/loft.json': { rooms: [{ room: 'ladder' }] },
    'rooms/ladder.json': room,
    'targets/wins.json': { measure: { by: 'wins' }, min: 0.5 },
    'targets/cellar.json': { measure: { by: 'floorWins', floor: 'cellar' }, min: 0.9 },
  }).content;
  const lengths: number[] = [];
  const pool = poolOf(3);
  const verdicts = await checkTargets(twoFloors, twoFloors.targets, { first: 1 }, async (...job) => {
    const played = await pool(...job);
    lengths.push(played[0].ms);
    return played;
  });
  expect(verdicts.map(({ holds, stoppedEarly }) => [holds, stoppedEarly?.after])).toEqual([
    [true, 30],
    [true, 15],
  ]);
  expect(lengths[1]).toBeLessThan(0.7 * lengths[0]);
  expect(await checkTargets(twoFloors, twoFloors.targets, { first: 1 }, poolOf(1))).toEqual(verdicts);
});
