import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attacking, box, dummy, play } from '../support/tiny-game.ts';

const weapon = (attack: object, more: object = {}) => ({ slot: 'melee', attack: { delayMs: 500, ...attack }, ...more });
const slash = { shape: 'slash', reach: 24 };

describe('attacks', () => {
  it('repeat from start to start while held, with the wind-up inside the delay', () => {
    const run = play(
      { 'weapons/axe.json': weapon({ windUpMs: 200, strike: slash }) },
      { hero: { items: ['axe'] }, things: [dummy([3, 4])], inputs: attacking('melee', [3, 4], 1500), forMs: 2500 },
    );
    expect(run.times('attack')).toEqual([0, 500, 1000]);
    expect(run.times('damage')).toEqual([200, 700, 1200]);
  });

  it("keep their slot's timer when the weapon is switched", () => {
    const run = play(
      { 'weapons/axe.json': weapon({ delayMs: 1000, strike: slash }) },
      {
        hero: { items: ['sword', 'axe'] },
        inputs: [...attacking('melee', [3, 4], 1200), { atMs: 100, press: 'nextWeapon' }],
        forMs: 1200,
      },
    );
    expect(run.of('attack').map(({ ms, what }) => [ms, what])).toEqual([
      [0, 'axe'],
      [1000, 'sword'],
    ]);
  });

  it('rotate the weapons of the slot last attacked with', () => {
    const run = play(
      { 'weapons/sling.json': { extends: 'bow' }, 'weapons/axe.json': { extends: 'sword' } },
      {
        hero: { items: ['sword', 'axe', 'bow', 'sling'] },
        inputs: [
          { press: 'ranged' },
          { atMs: 100, press: 'prevWeapon' },
          { atMs: 600, press: 'ranged' },
          { atMs: 700, press: 'melee' },
        ],
      },
    );
    expect(run.of('attack').map(({ what }) => what)).toEqual(['sling', 'bow', 'axe']);
  });

  it('do not happen unpaid, and gain once for each that lands', () => {
    const files = { 'weapons/axe.json': weapon({ cost: { mana: 30 }, gain: { mana: 5 }, strike: slash }) };
    const setup = { hero: { items: ['axe'] }, inputs: attacking('melee', [3, 4], 5000), forMs: 5000 };
    expect(play(files, setup).hero.stats.mana).toBe(10);
    const run = play(files, { ...setup, things: [dummy([3, 4]), dummy([3, 4.5], { name: 'second' })] });
    expect([run.of('attack').length, run.of('damage').length, run.hero.stats.mana]).toEqual([3, 6, 25]);
  });

  it.each([
    ['slash', [3.87, 4], true],
    ['slash', [3.88, 4], false],
    ['slash', [2.8, 5], true],
    ['slash', [1, 4], false],
    ['thrust', [3.87, 4], true],
    ['thrust', [2.8, 5], false],
    ['thrust', [1.4, 4], false],
    ['circle', [1, 4], true],
  ])("a %s of reach 24, measured to the target's edge, at %j hits: %s", (shape, at, hits) => {
    const run = play(
      { 'weapons/axe.json': weapon({ strike: { shape, reach: 24 } }) },
      { hero: { items: ['axe'] }, things: [dummy(at)], inputs: attacking('melee', [9, 4]) },
    );
    expect(run.of('damage').length).toBe(Number(hits));
  });

  it('are stopped by walls', () => {
    const room = { terrain: box().map((row) => `${row.slice(0, 3)}#${row.slice(4)}`) };
    const run = play(
      { 'weapons/axe.json': weapon({ strike: { shape: 'circle', reach: 80 } }) },
      {
        room,
        hero: { items: ['axe', 'bow'] },
        things: [dummy([4, 4])],
        inputs: [...attacking('melee', [4, 4]), { press: 'ranged' }],
      },
    );
    expect([run.of('attack').length, run.of('damage').length]).toEqual([2, 0]);
  });

  it('of an enemy go on when it is hit during the wind-up', () => {
    const run = play(
      { 'enemies/ogre.json': { attacks: { club: { windUpMs: 400, strike: { reach: 40 } } } } },
      {
        hero: { items: ['sword'] },
        things: [{ is: 'ogre', at: [3, 4] }],
        inputs: attacking('melee', [3, 4], 1, 100),
        forMs: 450,
      },
    );
    expect(run.of('damage').map(({ ms, to }) => [ms, to])).toEqual([
      [100, 'ogre#2'],
      [400, 'hero'],
    ]);
  });

  it('of an enemy take turns among equal ranges, and burst in steps', () => {
    const shoot = { projectile: 'dart', count: 'event.step + 1' };
    const run = play(
      { 'enemies/boss.json': { attacks: { one: { shoot, burst: { count: 3, everyMs: 100 } }, two: { shoot } } } },
      { things: [{ is: 'boss', at: [9, 4] }], forMs: 1050 },
    );
    expect(run.of('attack').map(({ what }) => what)).toEqual(['one', 'two', 'one']);
    expect(run.times('spawn')).toEqual([0, 100, 100, 200, 200, 200, 500, 1000]);
  });
});

describe('shots', () => {
  it('keep their damage, status and rules after a switch of weapons', () => {
    const run = play(
      {
        'statuses/wet.json': {},
        'weapons/hose.json': {
          extends: 'bow',
          attack: { damage: 7, status: 'wet' },
          rules: { more: { on: 'hit', then: [{ do: 'damage', to: 'other' }] } },
        },
      },
      {
        hero: { items: ['bow', 'hose'] },
        things: [dummy([12, 4])],
        inputs: [...attacking('ranged', [12, 4]), { atMs: 50, press: 'nextWeapon' }],
      },
    );
    expect(run.amounts('damage')).toEqual([7, 1]);
    expect(run.things.dummy.statuses).toEqual(['wet']);
  });

  it("outlive their shooter, and the damage is still the shooter's", () => {
    const archer = {
      attacks: { shoot: { range: 300, damage: 4, shoot: { projectile: 'dart' } } },
      rules: {
        faint: { on: 'attack', then: [{ do: 'signal', signal: 'now', delayMs: 50 }] },
        die: { on: 'signal', then: [{ do: 'kill' }] },
      },
    };
    const run = play({ 'enemies/archer.json': archer }, { things: [{ name: 'archer', is: 'archer', at: [12, 4] }] });
    expect(run.times('death')).toEqual([50]);
    expect(run.of('damage')).toMatchObject([{ from: 'archer', to: 'hero', amount: 4 }]);
  });

  it('pierce as many targets as they may, each once', () => {
    const run = play(
      { 'projectiles/dart.json': { pierce: 1 } },
      {
        hero: { items: ['bow'] },
        things: ['a', 'b', 'c'].map((name, at) => dummy([5 + at, 4], { name })),
        inputs: attacking('ranged', [9, 4]),
      },
    );
    expect(run.of('damage').map(({ to }) => to)).toEqual(['a', 'b']);
  });

  it('run their own rules where they end', () => {
    const bomb = { rules: { burst: { on: 'death', then: [{ do: 'damage', to: 'foes', within: 40, amount: 5 }] } } };
    const run = play(
      { 'projectiles/dart.json': bomb },
      { hero: { items: ['bow'] }, things: [dummy([13, 6])], inputs: attacking('ranged', [13, 4]), forMs: 2000 },
    );
    expect(run.of('damage')).toMatchObject([{ from: 'hero', to: 'dummy', amount: 5 }]);
  });

  it('hit the first target, and pass no wall, at any speed and in any crowd', () => {
    const room = { terrain: box(40).map((row) => `${row.slice(0, 20)}#${row.slice(21)}`) };
    fc.assert(
      fc.property(
        fc.integer({ min: 200, max: 5_000_000 }),
        fc.boolean(),
        fc.constantFrom(0, 20),
        (speed, shielded, crowd) => {
          const others = Array.from({ length: crowd }, (_, at) => ({ is: 'dummy', at: [3 + at / 2, 1], idle: true }));
          const things = [
            dummy([21, 4], { name: 'behind' }),
            ...(shielded ? [dummy([15, 4], { name: 'second' }), dummy([9, 4])] : []),
            ...others,
          ];
          const run = play(
            { 'projectiles/dart.json': { stats: { speed } } },
            { room, hero: { items: ['bow'] }, things, inputs: attacking('ranged', [21, 4]), forMs: 2000 },
          );
          expect(run.of('damage').map(({ to }) => to)).toEqual(shielded ? ['dummy'] : []);
        },
      ),
      { seed: 1, numRuns: 30 },
    );
  });
});
