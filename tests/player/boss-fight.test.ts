import { expect, test } from 'vitest';
import { musicOf } from '../../engine/player/choose-music.ts';
import { bossesInFight, kill } from '../../engine/sim/index.ts';
import { walkThrough } from '../support/joined-rooms.ts';
import { box } from '../support/tiny-game.ts';

const tune = { instruments: { lead: {} }, patterns: { a: { lead: 'C4' } }, order: ['a'] };

function level(boss: object) {
  const run = walkThrough({
    'music/calm.json': tune,
    'music/fight.json': tune,
    'floors/first.json': { rooms: [{ room: 'hall' }], music: 'calm' },
    'enemies/king.json': { boss: true, stats: { life: 9, speed: 0 }, move: { by: 'chase' }, ...boss },
    'rooms/hall.json': {
      terrain: box(60),
      start: [2, 4],
      music: 'fight',
      things: [
        { is: 'king', at: [50, 4] },
        { is: 'dummy', at: [55, 2] },
      ],
    },
  });
  return { run, state: () => [bossesInFight(run.game, run.world).length, musicOf(run.game, run.world)] };
}

test.each([
  ['is on the screen', {}, 35],
  ['sees him', { sight: 80 }, 45],
])("a boss's bar and music start when it %s, and last until it dies", (_name, boss, column) => {
  const { run, state } = level(boss);
  run.until('right', () => run.at[0] > column - 1);
  expect(state()).toEqual([0, 'calm']);
  run.hold('right', 20);
  run.hold('left', 200);
  expect(state()).toEqual([1, 'fight']);
  kill(run.world.things[1], null);
  run.hold('', 1);
  expect(state()).toEqual([0, 'calm']);
});

test('a boss that sleeps begins its fight when it is hurt', () => {
  const wake = { on: 'every', everyMs: 1000, if: 'hero.column > 48', then: [{ do: 'damage' }] };
  const { run, state } = level({ move: { by: 'still' }, rules: { wake } });
  run.until('right', () => run.at[0] > 47);
  expect(state()).toEqual([0, 'calm']);
  run.hold('right', 80);
  expect(state()).toEqual([1, 'fight']);
});
