import { expect, test } from 'vitest';
import { problemsOf, SETTINGS } from '../content/game-files.ts';
import { play } from '../support/tiny-game.ts';

const GOODS = {
  'game.json': { ...SETTINGS, gameVars: { gold: {} } },
  'relics/gem.json': { tags: ['loot'], price: 100, stacks: 9 },
  'relics/letter.json': { tags: ['loot'] },
  'equipment/hat.json': { price: 7 },
  'statuses/sick.json': { tags: ['ailment'] },
};
const items = ['gem', 'gem', 'letter', 'hat', 'sick'];
const doing = (action: object) => ({
  ...GOODS,
  'heroes/onin.json': { rules: { act: { on: 'every', everyMs: 600, then: [action] } } },
});
const shop = (page: object) => ({
  ...GOODS,
  'panels/shop.json': { currency: { stat: 'coins' }, pages: { shop: { layout: 'list', ...page } } },
});

test.each([
  [{ all: 'loot' }, ['hat'], ['sick']],
  [{ all: 'loot', count: 1 }, ['gem', 'hat'], ['sick']],
  [{ all: 'equipment' }, ['gem', 'gem', 'letter'], ['sick']],
  [{ all: 'items' }, [], ['sick']],
  [{ all: 'ailment' }, ['gem', 'gem', 'letter', 'hat'], []],
])('taking %j leaves %j and %j', (fields, left, statuses) => {
  const { hero } = play(doing({ do: 'take', ...fields }), { hero: { items } });
  expect([hero.items, hero.statuses]).toEqual([left, statuses]);
});

test('selling pays for every stack, and leaves what has no price or another tag', () => {
  const played = play(doing({ do: 'sell', all: 'loot', gameVar: 'gold', share: 0.29 }), {
    hero: { items },
    expect: ['game.gold == 58'],
  });
  expect([played.failures, played.hero.items]).toEqual([[], ['letter', 'hat']]);
});

test('a shop buys one at a time, and only what the hero has', () => {
  const sold = play(shop({ buys: { share: 0.5 } }), {
    panel: 'shop',
    hero: { items },
    inputs: [{ choose: 'gem' }, { choose: 'hat' }],
  });
  expect([sold.hero.stats.coins, sold.hero.items]).toEqual([53, ['gem', 'letter']]);
  const twice = play(shop({ buys: {} }), {
    panel: 'shop',
    hero: { items },
    inputs: [{ choose: 'hat' }, { choose: 'hat' }],
  });
  expect([twice.passed, twice.hero.stats.coins]).toEqual([false, 7]);
});

test.each(['list', 'cards', 'dialogue'])('nothing is sold on a %s page unless the player chooses to', (layout) => {
  expect(play(shop({ layout, buys: {} }), { panel: 'shop', hero: { items: ['hat'] } }).hero.items).toEqual(['hat']);
});

test.each([
  [{}, 3],
  [{ price: 2 }, 8],
  [{ layout: 'cards' }, 10],
])("a list asks an item's own price unless it has another: %j leaves %d of 10", (page, coins) => {
  const { hero } = play(shop({ choices: { hat: { item: 'hat' } }, ...page }), {
    panel: 'shop',
    hero: { stats: { coins: 10 } },
    inputs: [{ choose: 'hat' }],
  });
  expect([hero.items, hero.stats.coins]).toEqual([['hat'], coins]);
});

test('an item with no slot can wait to be asked for', () => {
  const files = { 'relics/vase.json': { equips: 'whenAsked' } };
  const things = [{ item: 'vase', at: [2, 4] }];
  expect(play(files, { things }).hero.items).toEqual([]);
  expect(play(files, { things, inputs: [{ atMs: 500, press: 'interact' }] }).hero.items).toEqual(['vase']);
});

test.each([
  [doing({ do: 'take', tagged: 'loot' }), 'write "all"'],
  [doing({ do: 'take', all: 'lot' }), 'Did you mean "loot"?'],
  [doing({ do: 'sell' }), 'needs one of "stat" or "gameVar"'],
  [doing({ do: 'set', gameVar: 'game.gold', add: 1 }), 'Write "gold"'],
  [shop({ buys: {}, count: 2 }), 'only one of "buys" or "count"'],
  [shop({ next: 'shop' }), 'never closes'],
  [{ 'panels/shop.json': { pages: { shop: { buys: {} } } } }, 'Give the panel a currency'],
])('mistake %# is explained', (files, advice) => {
  expect(JSON.stringify(problemsOf(files))).toContain(JSON.stringify(advice).slice(1, -1));
});
