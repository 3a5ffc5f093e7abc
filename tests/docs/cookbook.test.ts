import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { SETTINGS } from '../content/game-files.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { attacking, dummy, play } from '../support/tiny-game.ts';
import { exampleFilesIn } from './example-files.ts';

const page = readFileSync(join(CHECKOUT, 'docs', 'cookbook.md'), 'utf8');
const HEADINGS = [...page.matchAll(/^### (.+)$/gm)].map(([, heading]) => heading);
const RECIPES = exampleFilesIn('cookbook.md');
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
const gotPast = ({ hero }: ReturnType<typeof run>) => hero.at[0] > 4;
const WOUNDED = { life: 4, maxLife: 10 };

const CHECKS: Record<string, () => void> = {
  'Make every third attack deal double'() {
    const inputs = attacking('melee', NEXT, 2000);
    const played = run({ hero: { items: ['tempo'] }, things: [dummy(NEXT)], inputs, forMs: 2000 });
    expect(played.amounts('damage')).toEqual([3, 3, 6, 3]);
  },
  'Heal on every second kill'() {
    const heals = (kills: number) => {
      const things = Array.from({ length: kills }, () => ({ is: 'dummy', at: NEXT, stats: { life: 1 } }));
      return swordAt(things, { hero: { items: ['sword', 'chalice'], stats: WOUNDED } }).of('heal').length;
    };
    expect([1, 2, 3, 4].map(heals)).toEqual([0, 1, 1, 2]);
  },
  'Grow stronger with each kill'() {
    const things = [{ is: 'dummy', at: NEXT, stats: { life: 1 } }, dummy(NEXT)];
    const more = { hero: { items: ['sword', 'trophy'] }, inputs: attacking('melee', NEXT, 600) };
    expect(swordAt(things, more).amounts('damage', 'dummy')).toEqual([2, 3]);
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
  'Split in two on death'() {
    const played = swordAt([{ is: 'ooze', at: NEXT }], { inputs: attacking('melee', NEXT, 3000), forMs: 3000 });
    expect([spawned(played), played.of('death').length]).toEqual([['droplet', 'droplet'], 3]);
  },
  'Burn whoever stands near, for two seconds'() {
    const played = run({ things: [{ is: 'embers', at: NEXT }, dummy([4, 4])], forMs: 4000 });
    for (const name of ['hero', 'dummy']) expect(played.times('damage', name)).toEqual([500, 1000, 1500, 2000]);
  },
  'Open a door when its guard is dead'() {
    const opens = (life: number) => {
      const guard = { is: 'doorkeeper', at: [2, 5], link: 'door', stats: { life } };
      const things = [guard, { name: 'door', is: 'portcullis', at: NEXT }];
      return gotPast(swordAt(things, { inputs: [...attacking('melee', [2, 5]), { hold: 'right' }] }));
    };
    expect([opens(9), opens(1)]).toEqual([false, true]);
  },
  'Collect coins and spend them'() {
    const after = (pennies: number) => {
      const things = [...Array(pennies).fill({ is: 'penny', at: [2, 4] }), { is: 'well', at: NEXT }];
      return run({ hero: { stats: WOUNDED }, things, inputs: [{ atMs: 900, press: 'interact' }] }).hero.stats;
    };
    expect([after(1), after(3)]).toMatchObject([
      { coins: 1, life: 4 },
      { coins: 1, life: 10 },
    ]);
  },
  'Leave a reward when the room is clear'() {
    const reward = (inputs: object[]) =>
      spawned(run({ room: 'vault', hero: { at: [6, 2], items: ['sword'] }, inputs, forMs: 2000 }));
    expect([reward([]), reward(attacking('melee', [7, 2]))]).toEqual([[], ['chalice']]);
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
