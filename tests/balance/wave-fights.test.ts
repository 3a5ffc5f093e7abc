import { expect, it } from 'vitest';
import { playTrial } from '../../engine/balance/play-trial.ts';
import { setupOf } from '../../engine/balance/trial-types-and-setup.ts';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import type { Game } from '../../engine/game/game.ts';
import { SIDE, tinyGame } from '../support/tiny-game.ts';

const fightWith = (relics: string[]) =>
  ({ of: 'waves', stage: 'alone', seed: 1, skill: 'average', crowd: 4, relics }) as const;

function strength(game: Game, relics: string[]) {
  return playTrial(game, fightWith(relics)).amount ?? 0;
}

it('a stomp counts for the usual life of an enemy, however tough the wave has made it', () => {
  const game = tinyGame({
    ...SIDE,
    'heroes/onin.json': { stats: { life: 10, speed: 96, jump: 300, gravity: 900 }, stomp: { bounce: 300 } },
    'enemies/dummy.json': {
      stats: { life: 8, speed: 30 },
      move: { by: 'patrol' },
      contact: {},
      stompable: true,
      damageTaken: { weapon: 0 },
    },
  });
  let stomps = 0;
  playWithBot(game, setupOf(game, fightWith([])), {
    skill: 'average',
    limitMs: 40_000,
    onTick: ({ events }) => (stomps += events.filter(({ type }) => type === 'death').length),
  });
  expect(stomps).toBeGreaterThanOrEqual(3);
  // A strength starts at one enemy's life, and counts five times for a hero who was never hurt.
  expect(strength(game, [])).toBeLessThanOrEqual(5 * 8 * (1 + stomps));
});

it('in a side view, a later wave does not appear on top of the hero', () => {
  const game = tinyGame({
    ...SIDE,
    'game.json': { ...(SIDE['game.json'] as object), wakeMs: 0 },
    'heroes/onin.json': { stats: { life: 10, speed: 96, jump: 300, gravity: 900 }, items: ['sword'] },
    'enemies/dummy.json': { stats: { life: 1 }, contact: {} },
    'relics/ember.json': { attackModifiers: { it: { damage: { mul: 1000 } } } },
  });
  const { world } = playWithBot(game, setupOf(game, fightWith(['ember'])), { skill: 'expert', limitMs: 10_000 });
  expect(world.rooms[0].wave).toBeGreaterThan(2);
  expect(world.things[0].stats.life).toBe(10);
});

it('a relic that raises the most life, and heals nothing, does not count as a wound', () => {
  const game = tinyGame({
    'heroes/onin.json': { stats: { life: 10, speed: 96 }, items: ['sword'] },
    'relics/hide.json': { modifiers: { maxLife: { add: 10 } } },
  });
  expect(strength(game, ['hide'])).toBe(strength(game, []));
});
