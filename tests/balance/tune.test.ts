import { expect, test } from 'vitest';
import { withDraftValues } from '../../engine/content/try-draft-values.ts';
import type { PlayTrials } from '../../engine/balance/worker-pool.ts';
import { roundValuesOf } from '../../engine/balance/tune/draft-candidate-values.ts';
import { sweep } from '../../engine/balance/tune/sweep-one-draft.ts';
import { cautionsOf, tune } from '../../engine/balance/tune/tune.ts';
import { hitsTarget, BALANCE_GAME, balanceFiles, balanceGame, poolOf } from '../support/balance-game.ts';

async function tuned(changes: Record<string, object>, options: { late?: boolean; quick?: boolean } = {}) {
  const seeds: Record<string, Set<number>> = {};
  let stage = '';
  const pool = poolOf();
  const play: PlayTrials = (content, trials) => {
    for (const { seed } of trials) (seeds[stage] ??= new Set()).add(seed);
    return pool(content, trials);
  };
  const { late = false, quick = true } = options;
  const tuning = await tune(balanceGame(changes), play, {
    quick,
    runs: 2,
    isLate: () => late,
    onStage: (next) => (stage = next),
  });
  const moved = tuning.moves.map(({ id, pointer, to }) => `${id}${pointer} ${to}`);
  return { ...tuning, seeds, moved, missed: tuning.after.filter(({ holds }) => !holds).map(({ id }) => id) };
}

const ratWith = (stats: object) => ({ 'enemies/rat.json': { ...BALANCE_GAME['enemies/rat.json'], stats } });

test('a draft moves to the nearest round value that meets its target, and one that holds moves nothing', async () => {
  expect((await tuned({ 'targets/a.json': hitsTarget('rat', 'sword', 8, 10) })).moved).toEqual(['rat/stats/life 15']);
  expect((await tuned({ 'targets/a.json': hitsTarget('rat', 'sword', 11, 11) })).moved).toEqual(['rat/stats/life 21']);
  expect((await tuned({ 'targets/a.json': hitsTarget('rat', 'sword', 2, 4) })).moved).toEqual([]);
});

test('when meeting one target breaks another, a second draft mends it', async () => {
  const { moved, missed } = await tuned({
    'targets/a.json': hitsTarget('rat', 'sword', 15, 15),
    'targets/b.json': hitsTarget('rat', 'axe', 2, 2),
  });
  expect([moved, missed]).toEqual([['rat/stats/life 30', 'axe/attack/damage 15'], []]);
});

test('a draft that is only inherited is found, and moved where it is written', async () => {
  const child = { 'enemies/pup.json': { extends: 'rat' }, 'targets/a.json': hitsTarget('pup', 'sword', 5, 5) };
  expect((await tuned(child)).moved).toEqual(['rat/stats/life 9']);
});

test('blanks are filled on duels, and confirmed on whole runs and on seeds that the search never played', async () => {
  const changes = {
    ...ratWith({ life: '__', speed: '__' }),
    'relics/charm.json': { modifiers: { luck: { add: '__' } } },
    'targets/slow.json': { measure: { by: 'approachMs', enemy: 'rat' }, min: 5500, max: 7500 },
    'targets/long.json': { measure: { by: 'duelMs', enemy: 'rat' }, min: 4000, max: 7000, tries: 5 },
  };
  const tuning = await tuned(changes, { quick: false });
  expect(tuning.before.map(({ holds }) => holds)).toEqual([false, false, true]);
  expect(tuning.missed).toEqual([]);
  expect(tuning.after.at(-1)).toMatchObject({ says: 'how often an average bot wins', estimate: { samples: 2 } });
  expect([...tuning.seeds.searching].filter((seed) => tuning.seeds.confirming.has(seed))).toEqual([]);
  expect(tuning.untouched).toEqual([{ file: 'relics/charm.json', pointer: '/modifiers/luck/add' }]);
  const texts = withDraftValues(
    balanceFiles(changes),
    tuning.moves.map((move) => [move, move.to]),
  );
  expect(JSON.parse(texts.get('enemies/rat.json')!).stats).toEqual({
    life: { draft: expect.any(Number) },
    speed: { draft: expect.any(Number) },
  });
});

test('conflicting targets are named, and so are those that no range or draft can reach', async () => {
  const { conflicts, moved } = await tuned({
    'targets/few.json': hitsTarget('rat', 'sword', 2, 4),
    'targets/many.json': hitsTarget('rat', 'mace', 8, 10),
    'targets/far.json': hitsTarget('ogre', 'axe', 50, 60),
    'targets/fixed.json': { measure: { by: 'approachMs', enemy: 'statue' }, max: 1000 },
    'enemies/statue.json': {},
  });
  expect(moved).toEqual([]);
  expect(Object.fromEntries(conflicts.map((conflict) => [conflict.target, conflict.with]))).toEqual({
    many: ['few'],
    far: [],
    fixed: [],
  });
  expect(conflicts.find(({ target }) => target === 'fixed')?.message).toContain('only on settled numbers');
});

test('a search with no time left says so, and claims no conflict', async () => {
  const tuning = await tuned({ 'targets/a.json': hitsTarget('rat', 'sword', 8, 10) }, { late: true });
  expect([tuning.moved, tuning.missed]).toEqual([[], ['a']]);
  expect(cautionsOf(tuning)).toEqual([expect.stringContaining('ran out')]);
});

test("the values that a draft may take keep to its range and to its field's", () => {
  const draft = { file: '', kind: '', id: '', pointer: '', children: [], value: 7, used: 7 };
  expect(roundValuesOf({ ...draft, min: 5, max: 22, field: {} }, false)).toEqual([
    5, 6, 7, 8, 9, 10, 12, 15, 18, 20, 22,
  ]);
  expect(roundValuesOf({ ...draft, field: { min: 1, max: 8, whole: true } }, true)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(roundValuesOf({ ...draft, value: -2, used: -2, min: -4, max: -1, field: {} }, false)).toEqual([
    -4, -3, -2, -1,
  ]);
});

test('a sweep measures values across the whole range', async () => {
  const game = balanceGame({ 'targets/a.json': hitsTarget('rat', 'sword', 8, 10) });
  const points: [number, number | undefined][] = [];
  for await (const { value, verdict } of sweep(game, game.drafts[0], game.content.targets.a, poolOf()))
    points.push([value, verdict.estimate?.value]);
  expect([points[0][0], points.at(-1)?.[0], points.length]).toEqual([1, 60, 10]);
  for (const [life, hits] of points) expect(hits).toBe(Math.ceil(life / 2));
});
