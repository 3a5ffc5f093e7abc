import { expect, it } from 'vitest';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { SETTINGS, type Written } from '../content/game-files.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const OPEN = { do: 'signal', signal: 'open', to: 'all' };
const FILES: Written = {
  'props/exit.json': { rules: { it: { on: 'touch', if: 'other.isHero', then: [{ do: 'win' }] } } },
  'props/gate.json': {
    solid: true,
    body: { width: 16, height: 16 },
    states: { shut: { next: [{ to: 'open', on: 'signal', signal: 'open' }] }, open: { solid: false } },
  },
  'props/crate.json': { solid: true, body: { width: 14, height: 14 }, pushable: {} },
  'props/plate.json': { rules: { it: { on: 'touch', if: 'other.pushable', then: [OPEN] } } },
  'props/bell.json': {
    stats: { life: 1 },
    states: { still: { next: [{ to: 'rung', on: 'block' }] }, rung: { then: [OPEN] } },
    rules: { it: { on: 'beforeHurt', then: [{ do: 'blockHit' }] } },
  },
};
/** A wall down column 11, with a gap in row 4 and the exit behind it. */
const WALLED = box().map((row, at) => (at === 4 ? row : `${row.slice(0, 11)}#${row.slice(12)}`));
const GATE = { is: 'gate', at: [11, 4] };

function play(things: object[], items: string[] = [], files: Written = {}) {
  const game = tinyGame({
    ...FILES,
    ...files,
    'game.json': { ...SETTINGS, firstFloor: 'yard' },
    'floors/yard.json': { rooms: [{ room: 'yard' }] },
    'rooms/yard.json': { terrain: WALLED, start: [2, 4], things: [...things, { is: 'exit', at: [13, 1] }] },
  });
  return playWithBot(game, { hero: { items } }, { skill: 'novice', limitMs: 30_000 });
}

it.each([
  [5, 3],
  [7.3, 5.2],
  [3, 6],
])('a bot pushes a crate from %d, %d round a corner onto the plate that opens a gate', (column, row) => {
  const { outcome } = play([GATE, { is: 'crate', at: [column, row] }, { is: 'plate', at: [9, 2] }]);
  expect(outcome).toBe('won');
});

it('a bot says that it never used a crate that is wedged in a corner', () => {
  const played = play([GATE, { is: 'crate', at: [1, 1] }, { is: 'plate', at: [9, 2] }]);
  expect(played).toMatchObject({ outcome: 'stuck', usage: { unused: ['crate'] } });
});

it('a bot pushes a crate out of a doorway', () => {
  expect(play([{ is: 'crate', at: [11, 4] }]).outcome).toBe('won');
});

it.each([0, 90, 180, 270])('a bot crosses a current that flows at %d degrees at most of his speed', (towardsDeg) => {
  const terrain = box().map((row, at) => (at > 0 && at < 8 ? `${row.slice(0, 4)}>>>>>>>${row.slice(11)}` : row));
  const game = tinyGame({
    ...FILES,
    'game.json': { ...SETTINGS, firstFloor: 'yard' },
    'tilesets/river.json': { legend: { '>': { carries: { speed: 70, towardsDeg } } } },
    'floors/yard.json': { rooms: [{ room: 'yard' }] },
    'rooms/yard.json': { tileset: 'river', terrain, start: [2, 4], things: [{ is: 'exit', at: [7, 4] }] },
  });
  const setup = { hero: { stats: { speed: 100 } } };
  expect(playWithBot(game, setup, { skill: 'novice', limitMs: 10_000 }).outcome).toBe('won');
});

it('a bot hits the switch that opens a gate', () => {
  expect(play([GATE, { is: 'bell', at: [6, 1] }], ['sword']).outcome).toBe('won');
});

it('a bot talks again to someone who has more to give, and then moves on at once', () => {
  const pages = {
    first: { once: true, lines: [{ text: 'Hello' }] },
    second: { lines: [{ text: 'Go', then: [OPEN] }] },
  };
  const files = {
    'panels/talk.json': { pages },
    'props/porter.json': { interact: {}, rules: { it: { on: 'interact', then: [{ do: 'show', panel: 'talk' }] } } },
  };
  const { outcome, world } = play([GATE, { is: 'porter', at: [5, 2] }], [], files);
  expect([outcome, world.tick < 600]).toEqual(['won', true]);
});
