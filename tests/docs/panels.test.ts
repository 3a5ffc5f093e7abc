import { expect, test } from 'vitest';
import { problemsOf, SETTINGS } from '../content/game-files.ts';
import { play } from '../support/tiny-game.ts';
import { exampleFilesIn } from './example-files.ts';

const FILES = {
  ...exampleFilesIn('panels.md'),
  'game.json': { ...SETTINGS, stats: { ...SETTINGS.stats, xp: {}, level: { default: 1 } }, gameVars: { quest: {} } },
  'loot/rewards.json': { entries: [{ item: 'potion' }] },
  'weapons/sword.json': {},
  'weapons/bow.json': {},
};

test("the manual's panels load with no warning", () => expect(problemsOf(FILES)).toEqual([]));

test("the manual's elder gives a quest and coins, which buy a potion at its stall", () => {
  const elder = play(FILES, {
    things: [{ is: 'elder', at: [3, 4] }],
    inputs: [{ atMs: 100, press: 'interact' }, { choose: 'yes' }],
    expect: ['game.quest == 1 && hero.coins == 5'],
  });
  const stall = play(FILES, { panel: 'stall', hero: { stats: { coins: 5 } }, inputs: [{ choose: 'potion' }] });
  expect([elder.failures, stall.hero.items, stall.hero.stats.coins]).toEqual([[], ['potion'], 1]);
});

test("the manual's sword evolves at level 5", () => {
  const played = play(FILES, { hero: { items: ['learning', 'sword'], stats: { level: 4, xp: 20 } } });
  expect(played.hero.items).toEqual(['learning', 'bow']);
});
