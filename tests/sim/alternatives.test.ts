import { expect, test } from 'vitest';
import { SETTINGS } from '../content/game-files.ts';
import { play } from '../support/tiny-game.ts';

const add = (coins: number, more: object = {}) => ({ do: 'set', stat: 'coins', add: coins, ...more });
const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);
const outcomes = (files: Record<string, object>, playtest: object = {}) =>
  new Set(SEEDS.map((seed) => play(files, { seed, forMs: 50, ...playtest }).hero.stats.coins));

test('one of each run of weighted actions happens, among those whose condition holds', () => {
  const then = [
    ...[add(1, { weight: 1 }), add(2, { weight: 1 }), add(4, { weight: 9, if: false }), add(8, { weight: 0 })],
    ...[add(100), add(10, { weight: 1 }), add(20, { weight: '1' })],
  ];
  expect(outcomes({ 'heroes/onin.json': { rules: { roll: { on: 'start', then } } } })).toEqual(
    new Set([111, 112, 121, 122]),
  );
});

test('actions happen as often as their weights say', () => {
  const then = [add(1, { weight: 3 }), add(0, { weight: 1 })];
  const files = { 'heroes/onin.json': { rules: { roll: { on: 'every', everyMs: 1, then } } } };
  expect(play(files, { forMs: 20_000 }).hero.stats.coins / 1200).toBeCloseTo(0.75, 1);
});

test('one of the weighted lines is said, and the conversation goes on after them', () => {
  const line = (coins: number, more: object = {}) => ({ text: 'Hm.', then: [add(coins)], ...more });
  const lines = [line(8, { weight: 0 }), line(1, { weight: 1 }), line(2, { weight: 1 }), line(10)];
  expect(outcomes({ 'panels/talk.json': { pages: { talk: { lines } } } }, { panel: 'talk' })).toEqual(
    new Set([11, 12]),
  );
});

test('replies show beside whichever weighted line comes last', () => {
  const lines = [1, 2].map((coins) => ({ text: 'Well?', weight: 1, then: [add(coins)] }));
  const files = { 'panels/talk.json': { pages: { talk: { lines, choices: { yes: { then: [add(10)] } } } } } };
  expect(outcomes(files, { panel: 'talk', inputs: [{ choose: 'yes' }] })).toEqual(new Set([11, 12]));
});

test.each([
  [0, 'pebble'],
  [5, 'ruby'],
])('at depth %d a loot table gives a %s', (depth, item) => {
  const files = {
    'game.json': { ...SETTINGS, gameVars: { depth: {} } },
    'relics/pebble.json': {},
    'relics/ruby.json': {},
    'loot/finds.json': {
      entries: [
        { item: 'pebble', if: 'game.depth < 3' },
        { item: 'ruby', if: 'game.depth >= 3' },
      ],
    },
  };
  expect(play(files, { gameVars: { depth }, things: [{ loot: 'finds', at: [2, 4] }] }).hero.items).toEqual([item]);
});
