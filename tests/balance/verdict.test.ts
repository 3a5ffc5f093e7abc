import { expect, test } from 'vitest';
import { checkTargets } from '../../engine/balance/check-targets.ts';
import type { TrialResult, Trial } from '../../engine/balance/trial-types-and-setup.ts';
import { ENDLESS_OGRE, balanceGame, poolOf } from '../support/balance-game.ts';

const OUTCOMES = { w: 'won', l: 'lost', s: 'stuck' } as const;

/** The verdict on a target whose tries end as the letters say, seed by seed. A stuck run reaches no floor. */
async function verdictOn(target: object, letters: string) {
  const { content } = balanceGame({ 'targets/it.json': { ...target, tries: letters.length } });
  const play = (trial: Trial): TrialResult => {
    const outcome = OUTCOMES[letters[trial.seed - 1] as keyof typeof OUTCOMES];
    return { trial, outcome, ms: 1000, damage: 0, floors: outcome === 'stuck' ? [] : ['cellar'], fights: [] };
  };
  return (await checkTargets(content, content.targets, { first: 1 }, async (_, trials) => trials.map(play)))[0];
}

test.each([
  [{ measure: { by: 'wins' }, min: 0.9 }, 'wwwwssssss', '6 of 10 tries were stuck, so only 40% won'],
  [{ measure: { by: 'wins' }, max: 0.2 }, 'llllssssss', 'up to 60% might win'],
  [{ measure: { by: 'floorWins', floor: 'cellar' }, min: 0.9 }, 'wsss', 'only 25% won'],
  [{ measure: { by: 'roomMs', room: 'den' }, max: 2000 }, 'wwws', '1 of 4 tries was stuck'],
  [{ measure: { by: 'duelDamage', enemy: 'rat' }, max: 1 }, 'wsss', 'the mean is unknown'],
  [{ measure: { by: 'weaponGap', rarity: 'common' }, max: 2 }, 'ls', 'no duel was won with'],
])('the target %j is missed with the tries %s', async (target, letters, cause) => {
  expect(await verdictOn(target, letters)).toMatchObject({ holds: false, detail: expect.stringContaining(cause) });
});

test('a share holds if it is in range whichever way its stuck tries would have gone', async () => {
  expect(await verdictOn({ measure: { by: 'wins' }, min: 0.9 }, 'wwwwwwwwws')).toMatchObject({ holds: true });
});

test('a room that really gets the bot stuck on some seeds misses its target', async () => {
  const { content } = balanceGame({
    ...ENDLESS_OGRE,
    'rooms/den.json': {
      terrain: ['#######', '#.....#', '#######'],
      start: [1, 1],
      things: [{ is: 'ogre', at: [5, 1], chance: 0.5 }],
    },
    'targets/it.json': { measure: { by: 'roomWins', room: 'den' }, min: 0.9, tries: 4 },
  });
  const [verdict] = await checkTargets(content, content.targets, { first: 1 }, poolOf());
  expect(verdict).toMatchObject({ holds: false, estimate: { value: 1 }, detail: expect.stringContaining('stuck') });
});

test('the gap of a rarity with one weapon is not measured', async () => {
  const { content } = balanceGame({
    'weapons/wand.json': { extends: 'mace', rarity: 'rare' },
    'targets/it.json': { measure: { by: 'weaponGap', rarity: 'rare' }, max: 2, tries: 1 },
  });
  expect(await checkTargets(content, content.targets, { first: 1 }, poolOf())).toMatchObject([{ holds: false }]);
});
