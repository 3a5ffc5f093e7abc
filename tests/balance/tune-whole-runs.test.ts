import { expect, test } from 'vitest';
import type { PlayTrials } from '../../engine/balance/worker-pool.ts';
import { tune } from '../../engine/balance/tune/tune.ts';
import { balanceGame, DEADLY_OGRE, hitsTarget, poolOf } from '../support/balance-game.ts';

const WINS = { 'targets/wins.json': { measure: { by: 'wins' }, min: 0.75 } };
/** Its stink kills the hero before he can kill it, unless that is turned down. */
const OGRE = { 'enemies/ogre.json': { ...DEADLY_OGRE['enemies/ogre.json'], stats: { life: 20 } } };

async function tuned(changes: Record<string, object>, quick = false) {
  const seeds: Record<string, Set<string>> = {};
  let stage = '';
  const pool = poolOf();
  const play: PlayTrials = (content, trials) => {
    const runs = trials.filter(({ of }) => of === 'run').map(({ seed }) => seed);
    if (runs.length > 0) (seeds[stage] ??= new Set()).add(runs.join());
    return pool(content, trials);
  };
  const options = { quick, runs: 3, isLate: () => false, onStage: (next: string) => (stage = next) };
  const tuning = await tune(balanceGame(changes), play, options);
  return { ...tuning, seeds, moved: tuning.moves.map(({ id, pointer }) => id + pointer) };
}

test('a missed win rate moves a draft of what kills, found on common seeds and confirmed on others', async () => {
  const { before, after, moved, seeds } = await tuned({ ...OGRE, ...WINS });
  expect([before[0].holds, after[0].holds]).toEqual([false, true]);
  expect(moved).toEqual(['ogre/rules/stink/then/0/amount']);
  expect([[...seeds.searching], [...seeds.confirming]]).toEqual([['1000001,1000002,1000003'], ['1,2,3']]);
});

test('a win rate that holds is not searched on, and a quick tuning plays no whole run', async () => {
  const holding = await tuned(WINS);
  expect([holding.moved, holding.seeds.searching]).toEqual([[], undefined]);
  expect(await tuned({ ...OGRE, ...WINS }, true)).toMatchObject({ moved: [], seeds: {} });
});

test('a win rate is met without breaking the target of a duel', async () => {
  const ogre = {
    stats: { life: { draft: 20, min: 2, max: 20 } },
    rules: {
      stink: {
        on: 'every',
        everyMs: { draft: 300, min: 300, max: 9000 },
        then: [{ do: 'damage', to: 'hero', amount: 1 }],
      },
    },
  };
  const { moved, after } = await tuned({
    ...WINS,
    'enemies/ogre.json': ogre,
    'targets/hits.json': hitsTarget('ogre', 'sword', 10, 10),
  });
  expect([moved, after.map(({ holds }) => holds)]).toEqual([['ogre/rules/stink/everyMs'], [true, true]]);
});
