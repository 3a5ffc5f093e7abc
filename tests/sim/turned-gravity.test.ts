import { describe, expect, test } from 'vitest';
import { controlsInUse } from '../../engine/player/control-bindings.ts';
import { SETTINGS } from '../content/game-files.ts';
import { box, play, SIDE, tinyGame } from '../support/tiny-game.ts';

const GAME = { ...SETTINGS, view: 'side', gravityTurns: true };
const FILES = { ...SIDE, 'game.json': GAME };
const SQUARE = { terrain: box(15, 15) };
const turn = (value: number | string) => ({ do: 'set', stat: 'gravityDeg', value });

/** Each way of falling, with the control that walks forwards, and how a place is seen as [along, fallen]. */
const WAYS: [number, string, (at: number[]) => number[]][] = [
  [270, 'right', ([column, row]) => [column, 14 - row]],
  [0, 'down', ([column, row]) => [row, column]],
  [180, 'down', ([column, row]) => [row, 14 - column]],
];

describe.each(WAYS)('a hero who falls towards %i degrees', (gravityDeg, forwards, seen) => {
  /** Where he is after some time, and where he would be in the same room with ordinary gravity. */
  function bothWays(inputsOf: (forwards: string) => object[], forMs: number, more: object = {}) {
    const files = { ...FILES, 'relics/gear.json': more };
    const end = (degrees: number, control: string) => {
      const hero = { at: [7, 7], stats: { gravityDeg: degrees }, items: ['gear'] };
      return play(files, { room: SQUARE, hero, inputs: inputsOf(control), forMs }).hero.at;
    };
    return [seen(end(gravityDeg, forwards)), end(90, 'right').map((value) => expect.closeTo(value, 3))];
  }

  test.each([300, 900, 1150, 1400, 2000])('lands, runs and jumps as he does on a floor, %i ms in', (forMs) => {
    const inputs = (hold: string) => [
      { atMs: 800, hold, forMs: 700 },
      { atMs: 1000, hold: 'jump', forMs: 200 },
    ];
    const [turned, upright] = bothWays(inputs, forMs);
    expect(turned).toEqual(upright);
  });

  test('glides and dashes as he does over a floor', () => {
    const gear = { moves: { glide: {} }, use: { control: 'melee', then: [{ do: 'dash' }] } };
    const inputs = (hold: string) => [{ hold: 'jump' }, { hold, forMs: 100 }, { atMs: 300, press: 'melee' }];
    const [turned, upright] = bothWays(inputs, 900, gear);
    expect(turned).toEqual(upright);
    expect(turned[1]).toBeLessThan(11);
  });

  test('is pushed off his ground and along it as he is on a floor', () => {
    const towardsDeg = `self.gravityDeg + (self.gravityDeg == 90 || self.gravityDeg == 180 ? -135 : 135)`;
    const gear = { use: { control: 'melee', then: [{ do: 'push', towardsDeg, speed: 300 }] } };
    const [turned, upright] = bothWays(() => [{ atMs: 1000, press: 'melee' }], 1200, gear);
    expect(turned).toEqual(upright);
    expect([turned[0] > 7.5, turned[1] < 12.5]).toEqual([true, true]);
  });
});

test('one rule lets the player choose the direction by aiming', () => {
  const files = {
    'game.json': { ...GAME, aim: 'pointer' },
    'heroes/onin.json': { uses: { turn: { control: 'melee', then: [turn('self.facingDeg')] } } },
  };
  const inputs = [{ aim: [0, 6] }, { atMs: 50, press: 'melee' }];
  const played = play(files, {
    hero: { at: [7, 7] },
    inputs,
    forMs: 1500,
    expect: ['hero.grounded && hero.column < 1'],
  });
  expect(played.failures).toEqual([]);
});

test('a status turns him over for as long as it lasts', () => {
  const files = {
    ...FILES,
    'statuses/giddy.json': { durationMs: 1500, modifiers: { gravityDeg: { add: 180 } } },
    'props/potion.json': {
      pickUp: {},
      rules: { drink: { on: 'collect', then: [{ do: 'give', what: 'giddy', to: 'other' }] } },
    },
  };
  const expectations = [{ atMs: 1400, that: 'hero.grounded && hero.row < 1' }, 'hero.grounded && hero.row > 7'];
  const setup = { hero: { at: [2, 7] }, things: [{ is: 'potion', at: [2, 7] }], forMs: 3000, expect: expectations };
  expect(play(files, setup).failures).toEqual([]);
});

test('a fall into the sky is a fall out of the room', () => {
  const room = { terrain: box().with(0, `#${'.'.repeat(13)}#`) };
  const outcome = (gravityDeg: number) => play(FILES, { room, hero: { stats: { gravityDeg } }, forMs: 2000 }).outcome;
  expect([outcome(90), outcome(270)]).toEqual(['running', 'lost']);
});

test('an enemy patrols the underside of a ledge, and turns at its ends', () => {
  const files = { ...FILES, 'enemies/crawler.json': { stats: { gravityDeg: 270 }, move: { by: 'patrol' } } };
  const hangs = (atMs: number) => ({ atMs, that: 'it.grounded && it.row > 3 && it.row < 4' });
  const played = play(files, {
    room: { terrain: box().with(3, '#.....####....#') },
    things: [{ name: 'it', is: 'crawler', at: [7, 4] }],
    expect: [
      ...[1500, 2500, 3500].map(hangs),
      { atMs: 800, that: 'it.velocityX < 0' },
      { atMs: 1500, that: 'it.velocityX > 0' },
    ],
    forMs: 3500,
  });
  expect(played.failures).toEqual([]);
});

test.each([1, 2, 3])('however gravity turns and he is thrown, he stays out of the walls (seed %i)', (seed) => {
  const thrown = { do: 'push', towardsDeg: 'random(0, 360)', speed: 'random(0, 3000)', if: 'chance(0.5)' };
  const isInWall = 'solidAt(round(self.column), round(self.row))';
  const rules = {
    tumble: { on: 'every', everyMs: 'random(20, 600)', then: [turn('random(-720, 720)'), thrown] },
    stuck: { on: 'becomesTrue', if: isInWall, then: [{ do: 'lose' }] },
  };
  const terrain = box().with(3, '#..#..##..#...#').with(5, '#...#....###..#');
  const inputs = [{ hold: 'right' }, { hold: 'up' }];
  const played = play({ ...FILES, 'heroes/onin.json': { rules } }, { seed, room: { terrain }, inputs, forMs: 10_000 });
  expect(played.outcome).toBe('running');
});

test("a game's own stat of that name turns nothing", () => {
  const files = { ...SIDE, 'game.json': { ...SETTINGS, view: 'side', stats: { gravityDeg: { default: 270 } } } };
  expect(play(files, { forMs: 1000 }).hero.at[1]).toBeGreaterThan(7);
});

test('menus list up and down, which walk along a wall', () => {
  const lists = (files: typeof SIDE) => controlsInUse(tinyGame(files)).includes('up');
  expect([lists(SIDE), lists(FILES)]).toEqual([false, true]);
});
