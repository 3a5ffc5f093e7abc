import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { attacking, dummy, play } from '../support/tiny-game.ts';

const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
const RECIPES = Object.fromEntries(
  [...page.matchAll(/```jsonc\n\/\/ (\S+)\n([^`]+)```/g)].map(([, path, text]) => [path, text]),
);
const files = {
  ...RECIPES,
  'enemies/ogre.json': { stats: { life: 50 }, attacks: { club: { damage: 6, knockback: 0, strike: {} } } },
};
const ogre = { name: 'ogre', is: 'ogre', at: [3, 4] };

const CHECKS: Record<string, () => void> = {
  'relics/thorns.json': () =>
    expect(play(files, { hero: { items: ['thorns'] }, things: [ogre], forMs: 100 }).amounts('damage', 'ogre')).toEqual([
      12,
    ]),
  'weapons/tempo.json': () => {
    const run = play(files, {
      hero: { items: ['tempo'] },
      things: [dummy([3, 4])],
      inputs: attacking('melee', [3, 4], 2000),
      forMs: 2000,
    });
    expect(run.amounts('damage')).toEqual([3, 3, 6, 3]);
  },
  'relics/ankh.json': () => {
    const run = play(files, { hero: { items: ['ankh'] }, things: [ogre], forMs: 5000 });
    expect([run.amounts('damage'), run.times('death')]).toEqual([[6, 4, 5], [1000]]);
  },
  'props/embers.json': () =>
    expect(play(files, { things: [{ is: 'embers', at: [3, 4] }], forMs: 4000 }).times('damage')).toEqual([
      500, 1000, 1500, 2000,
    ]),
  'props/gate.json': () => {
    const walk = (life: number) => {
      const things = [dummy([2, 5], { name: 'guard', stats: { life } }), { is: 'gate', at: [3, 4], link: 'guard' }];
      return play(files, {
        hero: { items: ['sword'] },
        things,
        inputs: [...attacking('melee', [2, 5]), { hold: 'right' }],
      }).hero.at[0];
    };
    expect([walk(9) < 3, walk(1) > 6]).toEqual([true, true]);
  },
  'enemies/warden.json': () => {
    const run = play(files, {
      hero: { items: ['sword'] },
      things: [{ is: 'warden', at: [3, 4] }],
      inputs: attacking('melee', [3, 4]),
      forMs: 2000,
    });
    expect(run.times('spawn')).toEqual(Array(12).fill(1100));
  },
};

describe('the recipes in the manual', () => {
  it('are all checked', () => expect(Object.keys(RECIPES)).toEqual(Object.keys(CHECKS)));
  it.each(Object.keys(CHECKS))('%s does what it says', (path) => CHECKS[path]());
});
