import { expect, it } from 'vitest';
import { enemyRate, weaponRate } from '../../engine/playtest/measure-damage-rate.ts';
import { implications } from '../../engine/playtest/number-implications.ts';
import { tinyGame } from '../support/tiny-game.ts';

const regenerates = { regen: { on: 'every', everyMs: 100, then: [{ do: 'heal', stat: 'mana', amount: 1 }] } };

function gameWith(attack: object, enemy: object = {}) {
  return tinyGame({
    'heroes/onin.json': {
      stats: { life: 10, speed: 100, mana: 20 },
      caps: { maxLife: { max: 12 } },
      rules: regenerates,
    },
    'projectiles/spark.json': { stats: { speed: 60 } },
    'weapons/wand.json': { slot: 'melee', attack: { delayMs: 700, cost: { mana: 5 }, damage: 4, ...attack } },
    'enemies/dummy.json': { stats: { life: 10 }, ...enemy },
  });
}

const shoot = { projectile: 'spark' };
const strike = { shape: 'slash', reach: 40 };

it.each([
  ['a slow shot', { shoot }, 4],
  ['a wind-up', { strike, windUpMs: 600 }, 4],
  ['a burst', { shoot, burst: { count: 3, everyMs: 100 } }, 12],
  ['every third attack doubled', { strike, damage: 'event.count % 3 == 0 ? 6 : 3' }, 4],
])('measures damage a second and per mana exactly, with %s', (_what, attack, each) => {
  const game = gameWith(attack);
  const { perSecond, perPool } = weaponRate(game, game.effects.get('wand')!, 'dummy');
  expect(perPool).toEqual({ mana: each / 5 });
  expect(perSecond).toBeCloseTo(each / 0.7, 6);
});

it('words a rate without rounding its meaning away', () => {
  const game = gameWith({ shoot, delayMs: 400, damage: 5, cost: { mana: 4 } });
  expect(implications(game, 'weapons', 'wand', '/attack/damage').slice(0, 2)).toEqual([
    '12.5 damage a second',
    '1.25 per mana',
  ]);
});

it("leaves an enemy's first wind-up and the hero's death out of its damage a second", () => {
  const game = gameWith({ strike }, { attacks: { slam: { delayMs: 1500, windUpMs: 400, damage: 3, strike } } });
  expect(enemyRate(game, 'dummy')).toBe(2);
});
