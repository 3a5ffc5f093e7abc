import { expect, test } from 'vitest';
import { musicOf } from '../../engine/player/choose-music.ts';
import { bossesWithBars, thingShown } from '../../engine/player/hud/whose-stat.ts';
import { bossesInFight, kill } from '../../engine/sim/index.ts';
import { problemsOf, SETTINGS } from '../content/game-files.ts';
import { walkThrough } from '../support/joined-rooms.ts';
import { box } from '../support/tiny-game.ts';

const tune = { instruments: { lead: {} }, patterns: { a: { lead: 'C4' } }, order: ['a'] };

function level(boss: object, hud?: object[]) {
  const run = walkThrough({
    'game.json': { ...SETTINGS, hud },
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

test('hearts that are tagged with a boss show its life from the start of the fight, in place of its bar', () => {
  const { run } = level({}, [{ show: 'hearts', tagged: 'king' }]);
  const shown = (tagged?: string) => thingShown(run.game, run.world, tagged)?.is;
  expect([shown(), shown('dummy'), shown('king')]).toEqual(['onin', 'dummy', undefined]);
  run.until('right', () => run.at[0] > 40);
  expect([shown('king'), bossesWithBars(run.game, run.world)]).toEqual(['king', []]);
  kill(run.world.things[1], null);
  run.hold('', 1);
  expect(shown('king')).toBeUndefined();
});

test("a boss keeps its bar beside the hero's hearts, and beside another of its own stats", () => {
  const { run } = level({}, [{ show: 'hearts' }, { show: 'bar', stat: 'mana', tagged: 'king' }]);
  run.until('right', () => run.at[0] > 40);
  expect(bossesWithBars(run.game, run.world).map(({ is }) => is)).toEqual(['king']);
});

test('a part of the HUD whose tag nothing has gets a warning', () => {
  const files = {
    'game.json': { ...SETTINGS, hud: [{ show: 'hearts', tagged: 'dargon' }] },
    'enemies/dragon.json': {},
  };
  expect(problemsOf(files)).toEqual([expect.stringMatching(/hud\/0\/tagged .*"dargon".*"dragon"/)]);
});
