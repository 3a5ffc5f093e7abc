import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readGameFiles } from '../../cli/game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { SETTINGS } from '../content/game-files.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { attacking, dummy, play, SIDE } from '../support/tiny-game.ts';

const page = readFileSync(join(CHECKOUT, 'docs', 'cookbook.md'), 'utf8');
const HEADINGS = [...page.matchAll(/^### (.+)$/gm)].map(([, heading]) => heading);
const RECIPES = Object.fromEntries(
  [...page.matchAll(/^```jsonc\n\/\/ (\S+)\n([^`]+)```/gm)].map(([, path, text]) => [path, text]),
);
const NEEDED = JSON.parse(/^```json\n([^`]+)```/m.exec(page)![1]);

function withNeeded(settings: { stats: object; controls: object }) {
  const [stats, controls] = [
    { ...settings.stats, ...NEEDED.stats },
    { ...settings.controls, ...NEEDED.controls },
  ];
  return { ...settings, stats, controls };
}

const FILES = {
  ...RECIPES,
  'game.json': withNeeded(SETTINGS),
  'enemies/ogre.json': { stats: { life: 50 }, attacks: { club: { damage: 6, knockback: 0, strike: {} } } },
};
const run = (playtest: Parameters<typeof play>[1]) => play(FILES, playtest);

/** The hero is at [2, 4], and this is the cell on his right. */
const NEXT = [3, 4];
const ogre = { name: 'ogre', is: 'ogre', at: NEXT };
const swordAt = (things: object[], more: object = {}) =>
  run({ hero: { items: ['sword'] }, things, inputs: attacking('melee', NEXT), ...more });
const spawned = (played: ReturnType<typeof run>) => played.of('spawn').map(({ what }) => what);
const USE_AND_WALK = [
  { atMs: 50, press: 'interact' },
  { atMs: 100, hold: 'right' },
];
const gotPast = ({ hero }: ReturnType<typeof run>) => hero.at[0] > 4;
const WOUNDED = { life: 4, maxLife: 10 };

const CHECKS: Record<string, () => void> = {
  'Return double the damage'() {
    expect(run({ hero: { items: ['thorns'] }, things: [ogre], forMs: 100 }).amounts('damage', 'ogre')).toEqual([12]);
  },
  'Make every third swing deal double'() {
    const inputs = attacking('melee', NEXT, 2000);
    const played = run({ hero: { items: ['tempo'] }, things: [dummy(NEXT)], inputs, forMs: 2000 });
    expect(played.amounts('damage')).toEqual([3, 3, 6, 3]);
  },
  'Poison what you hit'() {
    const poisoned = (inputs: object[]) =>
      run({ hero: { items: ['fang'] }, things: [dummy(NEXT)], inputs, forMs: 6000 });
    expect(poisoned(attacking('melee', NEXT)).amounts('damage')).toEqual([2, 1, 1, 1]);
    const twice = poisoned([...attacking('melee', NEXT), { atMs: 1500, press: 'melee' }]);
    expect(twice.times('damage')).toEqual([0, 1000, 1500, 2000, 3000, 4000]);
  },
  'Heal on every second kill'() {
    const heals = (kills: number) => {
      const things = Array.from({ length: kills }, () => ({ is: 'dummy', at: NEXT, stats: { life: 1 } }));
      return swordAt(things, { hero: { items: ['sword', 'chalice'], stats: WOUNDED } }).of('heal').length;
    };
    expect([1, 2, 3, 4].map(heals)).toEqual([0, 1, 1, 2]);
  },
  'Run faster below half life'() {
    const speed = (things: object[]) => run({ hero: { items: ['panic'] }, things, forMs: 100 }).hero.stats.speed;
    expect([speed([]), speed([ogre])]).toEqual([96, 144]);
  },
  'Be immune for a second, on a key'() {
    const inputs = [{ press: 'ward' }, { atMs: 1100, press: 'ward' }];
    const played = run({ hero: { items: ['ward'] }, things: [ogre], inputs, forMs: 3000 });
    expect(played.times('damage')).toEqual([1000, 1500]);
  },
  'Give a second life, once'() {
    const played = run({ hero: { items: ['ankh'] }, things: [ogre], forMs: 5000 });
    expect([played.amounts('damage'), played.times('death')]).toEqual([[6, 4, 5], [1000]]);
  },
  'Split in two on death'() {
    const played = swordAt([{ is: 'ooze', at: NEXT }], { inputs: attacking('melee', NEXT, 3000), forMs: 3000 });
    expect([spawned(played), played.of('death').length]).toEqual([['droplet', 'droplet'], 3]);
  },
  'Explode on death'() {
    expect(swordAt([{ is: 'bomber', at: NEXT }]).amounts('damage', 'hero')).toEqual([3]);
  },
  'Summon helpers, three at most'() {
    expect(run({ things: [{ is: 'nest', at: [9, 4] }], forMs: 11_000 }).times('spawn')).toEqual([2000, 4000, 6000]);
  },
  'Fire a ring below half life'() {
    expect(swordAt([{ is: 'warden', at: NEXT }], { forMs: 2000 }).times('spawn')).toEqual(Array(12).fill(1100));
  },
  'Burn whoever stands near, for two seconds'() {
    const played = run({ things: [{ is: 'embers', at: NEXT }, dummy([4, 4])], forMs: 4000 });
    for (const name of ['hero', 'dummy']) expect(played.times('damage', name)).toEqual([500, 1000, 1500, 2000]);
  },
  'Shoot on a timer'() {
    const hurts = (facingDeg: number) =>
      run({ things: [{ is: 'dartTrap', at: [6, 4], facingDeg }], forMs: 4000 }).amounts('damage', 'hero');
    expect([hurts(180), hurts(0)]).toEqual([[1, 1], []]);
  },
  'Open a gate when its guard is dead'() {
    const opens = (life: number) => {
      const things = [dummy([2, 5], { name: 'guard', stats: { life } }), { is: 'portcullis', at: NEXT, link: 'guard' }];
      return gotPast(swordAt(things, { inputs: [...attacking('melee', [2, 5]), { hold: 'right' }] }));
    };
    expect([opens(9), opens(1)]).toEqual([false, true]);
  },
  'Open a door with a lever'() {
    const things = [
      { is: 'lever', at: [2, 5], link: 'door' },
      { is: 'leverDoor', at: NEXT, name: 'door' },
    ];
    expect([USE_AND_WALK.slice(1), USE_AND_WALK].map((inputs) => gotPast(run({ things, inputs })))).toEqual([
      false,
      true,
    ]);
  },
  'Open a door with a key'() {
    const tries = (items: string[]) =>
      run({ hero: { items }, things: [{ is: 'lockedDoor', at: NEXT }], inputs: USE_AND_WALK });
    const withKey = tries(['ironKey']);
    expect([gotPast(tries([])), gotPast(withKey), withKey.hero.items]).toEqual([false, true, []]);
  },
  'Collect coins and spend them'() {
    const after = (pennies: number) => {
      const things = [...Array(pennies).fill({ is: 'penny', at: [2, 4] }), { is: 'fountain', at: NEXT }];
      return run({ hero: { stats: WOUNDED }, things, inputs: [{ atMs: 900, press: 'interact' }] }).hero.stats;
    };
    expect([after(1), after(3)]).toMatchObject([
      { coins: 1, life: 4 },
      { coins: 1, life: 10 },
    ]);
  },
  'Throw the hero upwards, in a side view'() {
    const { tracks } = play(
      { ...SIDE, 'props/spring.json': RECIPES['props/spring.json'] },
      { hero: { at: [2, 7] }, things: [{ is: 'spring', at: [4, 7] }], inputs: [{ hold: 'right' }], track: ['hero'] },
    );
    expect(Math.min(...tracks.hero.map(([, row]) => row))).toBeLessThan(2);
  },
  'Leave a reward when the room is clear'() {
    const reward = (inputs: object[]) =>
      spawned(run({ room: 'vault', hero: { at: [6, 2], items: ['sword'] }, inputs, forMs: 2000 }));
    expect([reward([]), reward(attacking('melee', [7, 2]))]).toEqual([[], ['ankh']]);
  },
  'Win by lasting ten seconds'() {
    const { outcome, ms } = run({ room: 'siege', hero: { at: [1, 2] }, forMs: 20_000 });
    expect([outcome, Math.round(ms / 100)]).toEqual(['won', 100]);
  },
};

describe('the cookbook', () => {
  it('has no recipe that is not played here', () => expect(HEADINGS).toEqual(Object.keys(CHECKS)));

  it.each(Object.keys(CHECKS))('%s', (heading) => CHECKS[heading]());

  it('can be copied whole into the top-down starter, with no clash and no warning', () => {
    const { files } = readGameFiles(join(CHECKOUT, 'content', 'starters', 'top-down'));
    const settings = JSON.stringify(withNeeded(JSON.parse(String(files.get('game.json')))));
    expect(Object.keys(RECIPES).filter((path) => files.has(path))).toEqual([]);
    const game = new Map<string, Uint8Array | string>([...files, ...Object.entries(RECIPES), ['game.json', settings]]);
    expect(loadGame(game).problems).toEqual([]);
  });
});
