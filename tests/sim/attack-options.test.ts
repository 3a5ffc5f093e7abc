import { describe, expect, it } from 'vitest';
import { attacking, box, dummy, play } from '../support/tiny-game.ts';

describe('an enemy that keeps away', () => {
  const wisp = (more = {}) => ({
    'enemies/wisp.json': { stats: { life: 5, speed: 60 }, move: { by: 'keepAway', distance: 64, ...more } },
  });
  const from = (column: number) => ({
    room: { terrain: box(21, 21) },
    hero: { at: [10, 10] },
    things: [{ name: 'wisp', is: 'wisp', at: [column, 10] }],
    forMs: 3000,
  });
  const away = ([column, row]: number[]) => Math.hypot(column - 10, row - 10) * 16;

  it.each([11, 19])('comes to its distance from column %i, and stays in line', (column) => {
    const { at } = play(wisp(), from(column)).things.wisp;
    expect(Math.abs(away(at) - 64)).toBeLessThanOrEqual(11);
    expect(at[1]).toBe(10);
  });

  it('goes round its target at that distance if it circles', () => {
    const { at } = play(wisp({ circles: true }), from(14)).things.wisp;
    expect(Math.abs(away(at) - 64)).toBeLessThanOrEqual(11);
    expect(at[0]).toBeLessThan(10);
  });
});

describe('an enemy that wields', () => {
  const fight = (more: object) =>
    play(
      { 'enemies/thug.json': { stats: { life: 5 }, items: ['sword'], ...more } },
      { hero: { stats: { life: 100, knockbackResistance: 1 } }, things: [{ is: 'thug', at: [3, 4] }], forMs: 2100 },
    );

  it("slows a hero's weapon to its least wind-up and delay", () => {
    expect(fight({}).times('damage')).toEqual([0, 500, 1000, 1500, 2000]);
    expect(fight({ wields: { windUpMs: 300, delayMs: 1000 } }).times('damage')).toEqual([300, 1300]);
  });

  it('keeps the pace of its own attacks', () => {
    const attacks = { jab: { delayMs: 700, strike: { reach: 24 } } };
    expect(fight({ items: [], attacks, wields: {} }).times('damage')).toEqual([0, 700, 1400]);
  });
});

describe('an intangible hero', () => {
  const files = {
    'relics/mist.json': { intangible: true },
    'enemies/archer.json': { stats: { life: 5 }, attacks: { shot: { shoot: { projectile: 'dart' } } } },
    'enemies/thug.json': { stats: { life: 5 }, attacks: { jab: { strike: { reach: 24 } } } },
    'enemies/burr.json': { stats: { life: 5 }, contact: {} },
  };

  it.each([
    ['archer', 7],
    ['thug', 3],
    ['burr', 2.3],
  ])('takes nothing from the %s that would hurt him', (is, column) => {
    const hurts = (items: string[]) => play(files, { hero: { items }, things: [{ is, at: [column, 4] }] }).of('damage');
    expect(hurts([])).not.toEqual([]);
    expect(hurts(['mist'])).toEqual([]);
  });

  it('still hits', () => {
    const run = play(files, {
      hero: { items: ['mist', 'sword'] },
      things: [dummy([3, 4])],
      inputs: attacking('melee', [3, 4]),
    });
    expect(run.amounts('damage', 'dummy')).toEqual([2]);
  });
});

describe('a use that is charged', () => {
  const use = { control: 'ranged', chargeMs: 1000, attack: { damage: '10 * event.charge', strike: { reach: 24 } } };

  it.each([
    [500, 5],
    [1000, 10],
    [1500, 10],
  ])('is released when its control is let go after %i ms, and deals %i', (heldMs, damage) => {
    const run = play(
      { 'relics/horn.json': { use } },
      { hero: { items: ['horn'] }, things: [dummy([3, 4])], inputs: attacking('ranged', [3, 4], heldMs), forMs: 2000 },
    );
    expect(run.of('damage').map(({ ms, amount }) => [ms, amount])).toEqual([[heldMs, damage]]);
  });
});

describe("a use's cooldown", () => {
  it.each([
    ['use', [0, 1000, 2000]],
    ['end', [0, 1400]],
  ])('may start at the %s', (cooldownFrom, times) => {
    const use = { control: 'ranged', status: 'calm', durationMs: 400, cooldownMs: 1000, cooldownFrom };
    const run = play(
      { 'relics/bell.json': { use }, 'statuses/calm.json': {} },
      { hero: { items: ['bell'] }, inputs: [{ hold: 'ranged' }], forMs: 2500 },
    );
    expect(run.times('gain')).toEqual(times);
  });
});

describe('shots that start apart', () => {
  it.each([
    ['parallel', 1],
    ['converge', 3],
  ])('and aim to %s hit a small target %i times', (aim, hits) => {
    const attack = { knockback: 0, shoot: { projectile: 'dart', count: 3, apart: 48, aim } };
    const run = play(
      { 'weapons/trident.json': { slot: 'ranged', attack } },
      { hero: { items: ['trident'] }, things: [dummy([10, 4])], inputs: attacking('ranged', [10, 4]) },
    );
    expect(run.of('damage')).toHaveLength(hits);
  });
});
