import { describe, expect, it } from 'vitest';
import { implications } from '../../engine/playtest/number-implications.ts';
import { attacking, dummy, play, tinyGame } from '../support/tiny-game.ts';

const oneAttack = { hero: { items: ['sword'] }, things: [dummy([3, 4])], inputs: attacking('melee', [3, 4], 1000) };

describe('a playtest', () => {
  it('holds a control up to, not including, its end, and logs nothing of the set-up', () => {
    const run = play({}, { ...oneAttack, forMs: 2000, track: ['dummy'] });
    expect(run.events).toEqual(
      [0, 500].flatMap((ms) => [
        { ms, type: 'attack', from: 'hero', what: 'sword' },
        { ms, type: 'damage', from: 'hero', to: 'dummy', amount: 2 },
      ]),
    );
    expect([run.ms, run.tracks.dummy.length, run.tracks.dummy[0]]).toEqual([2000, 120, [3, 4]]);
  });

  it('fails with the values that each failed expectation read', () => {
    const run = play(
      {},
      {
        ...oneAttack,
        watch: { hits: { type: 'damage' } },
        expect: [
          'dummy.life == 96',
          'hits.total > hero.life',
          { atMs: 100, that: 'hits.count == 2' },
          { atMs: 5000, that: 'hero.alive' },
        ],
      },
    );
    expect(run.passed).toBe(false);
    expect(run.failures).toEqual([
      'at 100 ms: expected hits.count == 2, but hits.count is 1',
      'at 5000 ms: expected hero.alive, but the run ended at 1000 ms',
      'expected hits.total > hero.life, but hits.total is 4, hero.life is 10',
    ]);
  });

  it('reports a named thing after its death', () => {
    expect(play({}, { ...oneAttack, things: [dummy([3, 4], { stats: { life: 1 } })] }).things.dummy).toMatchObject({
      is: 'dummy',
      alive: false,
      stats: { life: 0 },
    });
  });
});

it('implications are measured in play', () => {
  const game = tinyGame({
    'heroes/onin.json': { stats: { speed: 120 }, items: ['sword', 'bow'] },
    'enemies/dummy.json': { stats: { life: 10, speed: 48 } },
  });
  expect(implications(game, 'enemies', 'dummy', '/stats/life')).toEqual(['5 sword hits to kill', '4 bow hits to kill']);
  expect(implications(game, 'enemies', 'dummy', '/stats/speed')).toEqual([
    '3 tiles a second',
    "40% of the hero's speed",
  ]);
  expect(implications(game, 'weapons', 'sword', '/attack/damage')).toEqual([
    '4 damage a second',
    '5 hits to kill dummy',
  ]);
});
