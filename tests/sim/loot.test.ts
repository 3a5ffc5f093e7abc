import { describe, expect, it } from 'vitest';
import { attacking, play } from '../support/tiny-game.ts';

const FILES = {
  'props/coin.json': {},
  'props/gem.json': {},
  'relics/ring.json': {},
  'relics/cloak.json': {},
  'relics/hat.json': {},
  'loot/drops.json': {
    entries: [
      { thing: 'coin', weight: 4 },
      { thing: 'gem', luck: 1 },
    ],
  },
  'loot/relics.json': { entries: [{ any: { kind: 'relics' } }], otherwise: 'drops' },
};
const chest = (then: object) => ({ interact: {}, rules: { open: { on: 'interact', then: [then] } } });

describe('loot', () => {
  it('is more, and better, with more luck', () => {
    const files = {
      ...FILES,
      'enemies/fly.json': {
        loot: { table: 'drops', chance: 0.25 },
        rules: { die: { on: 'start', then: [{ do: 'kill' }] } },
      },
    };
    const drops = (luck: number) =>
      play(files, { hero: { stats: { luck } }, things: Array(4000).fill({ is: 'fly', at: [9, 4] }), forMs: 20 }).of(
        'spawn',
      );
    const gemShare = (spawns: { what?: string }[]) =>
      spawns.filter(({ what }) => what === 'gem').length / spawns.length;
    const [plain, lucky] = [drops(1), drops(3)];
    expect(plain.length / 4000).toBeCloseTo(0.25, 1);
    expect(lucky.length / 4000).toBeCloseTo(0.5, 1);
    expect(gemShare(plain)).toBeCloseTo(1 / 5, 1);
    expect(gemShare(lucky)).toBeCloseTo(3 / 7, 1);
  });

  it('never repeats an item that does not stack, and then falls back', () => {
    const run = play(
      { ...FILES, 'props/chest.json': chest({ do: 'spawn', loot: 'relics', count: 3 }) },
      { hero: { items: ['ring'] }, things: [{ is: 'chest', at: [3, 4] }], inputs: [{ press: 'interact' }] },
    );
    const dropped = run.of('spawn').map(({ what }) => what ?? '');
    expect(dropped.slice(0, 2).sort()).toEqual(['cloak', 'hat']);
    expect(dropped[2]).toMatch(/coin|gem/);
  });

  it('on offer is taken with interact, and the rest of the offer goes', () => {
    const files = {
      ...FILES,
      'props/stall.json': { rules: { sell: { on: 'start', then: [{ do: 'offer', loot: 'relics' }] } } },
    };
    const inputs = [{ hold: 'right' }, ...[500, 850, 1150].map((atMs) => ({ atMs, press: 'interact' }))];
    const run = play(files, { things: [{ is: 'stall', at: [7, 2] }], inputs, forMs: 2000 });
    expect([run.of('spawn').length, run.times('gain')]).toEqual([3, [500]]);
  });

  it('that is a weapon is picked up by walking over it, and is then in hand', () => {
    const run = play(
      { 'weapons/axe.json': { extends: 'sword' } },
      {
        hero: { items: ['sword'] },
        things: [{ item: 'axe', at: [4, 4] }],
        inputs: [{ hold: 'right' }, ...attacking('melee', [9, 4], 1, 600)],
      },
    );
    expect([run.hero.items, run.of('attack')[0].what]).toEqual([['sword', 'axe'], 'axe']);
  });
});

it('interact uses only the nearest usable thing', () => {
  const files = {
    'props/lever.json': { vars: { pays: 1 }, ...chest({ do: 'set', to: 'other', stat: 'coins', add: 'pays' }) },
  };
  const things = [
    { is: 'lever', at: [3.2, 4] },
    { is: 'lever', at: [2, 5], vars: { pays: 10 } },
  ];
  expect(play(files, { things, inputs: [{ hold: 'interact' }] }).hero.stats.coins).toBe(10);
});
