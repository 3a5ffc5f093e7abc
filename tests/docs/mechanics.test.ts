import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FUNCTIONS, THING_FACTS } from '../../engine/game/parse-expression.ts';
import { QUESTIONS } from '../../engine/game/expression-questions.ts';
import { GROUP_WORDS, HIT_TAGS, THING_WORDS } from '../../schemas/vocabulary.ts';
import { problemsOf, SETTINGS } from '../content/game-files.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { attacking, box, dummy, play } from '../support/tiny-game.ts';
import { exampleFilesIn } from './example-files.ts';

const EXAMPLES: Record<string, string> = Object.assign(
  {},
  ...['rules.md', 'combat.md', 'states.md', 'movement.md'].map(exampleFilesIn),
);
const GAME = { ...SETTINGS, gravityTurns: true, controls: { ...SETTINGS.controls, dash: { keys: ['ShiftLeft'] } } };
const FILES = {
  ...EXAMPLES,
  'game.json': GAME,
  'enemies/slime.json': {},
  'projectiles/spark.json': {},
  'enemies/ogre.json': { stats: { life: 50 }, attacks: { club: { damage: 3, knockback: 0, strike: {} } } },
};
const SIDE = {
  'game.json': { ...GAME, view: 'side' },
  'heroes/onin.json': { stats: { life: 10, speed: 96, jump: 300, gravity: 900 } },
};
const run = (playtest: Parameters<typeof play>[1], more = {}) => play({ ...FILES, ...more }, playtest);

/** The hero is at [2, 4], and this is the cell on his right. */
const NEXT = [3, 4];

function hitsOn(thing: object, control: string, items: string[] = []) {
  const setup = { hero: { items: ['sword', 'bow', ...items] }, things: [{ ...dummy(NEXT), ...thing }] };
  return run({ ...setup, inputs: attacking(control, NEXT) }).amounts('damage');
}

const CHECKS: Record<string, () => void> = {
  'relics/lastStand.json'() {
    const played = run({ hero: { items: ['lastStand'] }, things: [{ name: 'it', is: 'ogre', at: NEXT }], forMs: 700 });
    expect([played.times('damage', 'hero'), played.times('damage', 'it')]).toEqual([[0, 500], [500]]);
  },
  'props/wishingWell.json'() {
    const inputs = Array.from({ length: 80 }, (_, nth) => ({ atMs: nth * 50, press: 'interact' }));
    const hero = { stats: { life: 200, maxLife: 400 } };
    const played = run({ hero, things: [{ is: 'wishingWell', at: NEXT }], inputs, forMs: 4000 });
    const [heals, hurts] = [played.of('heal').length, played.of('damage').length];
    expect([heals + hurts, heals > 2 * hurts, hurts > 0]).toEqual([80, true, true]);
  },
  'relics/spite.json'() {
    const played = run({ hero: { items: ['spite'] }, things: [{ name: 'it', is: 'ogre', at: NEXT }], forMs: 400 });
    expect(played.amounts('damage', 'it')).toEqual([2, 1]);
  },
  'rooms/arena.json'() {
    const expectations = [
      { atMs: 5100, that: "count('slime') == 1 && count('slime', 32) == 0" },
      "count('slime') == 3",
    ];
    expect(run({ room: 'arena', hero: { at: [5, 2] }, forMs: 10_100, expect: expectations }).passed).toBe(true);
  },
  'enemies/beetle.json'() {
    expect([180, 0].map((facingDeg) => hitsOn({ is: 'beetle', facingDeg }, 'melee'))).toEqual([[], [2]]);
  },
  'weapons/mace.json'() {
    const things = [{ is: 'ogre', at: NEXT, stats: { knockbackResistance: 1 } }];
    const played = run({ hero: { items: ['mace'] }, things, inputs: attacking('melee', NEXT, 1, 100), forMs: 1400 });
    expect(played.times('damage', 'hero')).toEqual([0, 1117]);
  },
  'enemies/mummy.json'() {
    const mummy = { is: 'mummy' };
    expect([hitsOn(mummy, 'melee'), hitsOn(mummy, 'melee', ['twinFlame']), hitsOn(mummy, 'ranged')]).toEqual([
      [2],
      [4],
      [],
    ]);
  },
  'relics/twinFlame.json'() {
    expect(hitsOn({}, 'ranged', ['twinFlame'])).toEqual([2.25, 2.25]);
  },
  'projectiles/snowball.json'() {
    const sling = { 'weapons/bow.json': { slot: 'ranged', attack: { shoot: { projectile: 'snowball' } } } };
    const dealt = (at: number[]) =>
      run({ hero: { items: ['bow'] }, things: [dummy(at)], inputs: attacking('ranged', at) }, sling).amounts('damage');
    expect([dealt(NEXT), dealt([11, 4])]).toEqual([[1], [6]]);
  },
  'weapons/racket.json'() {
    const archer = { stats: { life: 9 }, attacks: { shot: { delayMs: 5000, shoot: { projectile: 'dart' } } } };
    const setup = { hero: { items: ['racket'] }, things: [{ name: 'archer', is: 'archer', at: [9, 4] }] };
    const played = run({ ...setup, inputs: attacking('melee', NEXT, 1, 330) }, { 'enemies/archer.json': archer });
    expect(played.of('damage').map(({ to }) => to)).toEqual(['archer']);
  },
  'enemies/boar.json'() {
    const stages = { pawing: 200, rushing: 600, dazed: 1200 };
    const expectations = Object.entries(stages).map(([state, atMs]) => ({ atMs, that: `it.state == '${state}'` }));
    const played = run({
      hero: { items: ['bow'] },
      things: [{ name: 'it', is: 'boar', at: [9, 4] }],
      inputs: attacking('ranged', [0, 4], 1, 1300),
      forMs: 1800,
      expect: expectations,
    });
    expect([played.failures, played.amounts('damage', 'hero'), played.amounts('damage', 'it')]).toEqual([[], [2], [6]]);
  },
  'relics/claws.json'() {
    const row = (items: string[]) =>
      run({ hero: { at: [1, 1], items }, inputs: [{ hold: 'left' }], forMs: 500 }, SIDE).hero.at[1];
    expect([row([]) > 6, row(['claws']) < 3]).toEqual([true, true]);
  },
  'relics/springHeel.json'() {
    const hero = { at: [2, 3], items: ['springHeel', 'sword'] };
    const inputs = [{ hold: 'down' }, { atMs: 300, press: 'melee' }];
    expect(run({ hero, inputs, things: [dummy([2, 7])], forMs: 650 }, SIDE).hero.at[1]).toBeLessThan(4);
  },
  'relics/cloak.json'() {
    expect(run({ hero: { items: ['cloak'] }, inputs: [{ press: 'dash' }] }).hero.at[0]).toBeCloseTo(5);
  },
  'relics/flipBoots.json'() {
    const inputs = [100, 200, 1500].map((atMs) => ({ atMs, press: 'dash' }));
    const expectations = [{ atMs: 1400, that: 'hero.grounded && hero.row < 1' }, 'hero.grounded && hero.row > 7'];
    const played = run({ hero: { at: [2, 7], items: ['flipBoots'] }, inputs, forMs: 3000, expect: expectations }, SIDE);
    expect(played.failures).toEqual([]);
  },
  'tilesets/factory.json'() {
    const column = (character: string, inputs: object[]) => {
      const room = { tileset: 'factory', terrain: box().with(4, `#${character.repeat(13)}#`) };
      return run({ room, inputs, forMs: 1000 }).hero.at[0];
    };
    expect([column('m', [{ hold: 'right' }]), column('>', [])]).toEqual([expect.closeTo(5), expect.closeTo(4)]);
  },
};

describe("the manual's pages on mechanics", () => {
  it('have no example that is not played here', () => expect(Object.keys(EXAMPLES)).toEqual(Object.keys(CHECKS)));

  it.each(Object.keys(CHECKS))('say what %s does', (path) => CHECKS[path]());

  it('have examples that load with no warning', () => {
    expect(problemsOf({ ...FILES, ...SIDE })).toEqual([]);
  });

  it.each([
    ['rules.md', [THING_WORDS, GROUP_WORDS, THING_FACTS, QUESTIONS, Object.fromEntries(FUNCTIONS)]],
    ['combat.md', [HIT_TAGS]],
  ])('name every word of the engine that %s is about', (page, tables) => {
    const text = readFileSync(join(CHECKOUT, 'docs', page), 'utf8');
    expect(tables.flatMap(Object.keys).filter((word) => !new RegExp(`\`${word}[\`(]`).test(text))).toEqual([]);
  });
});
