import { expect, test } from 'vitest';
import { decodeWorld, encodeWorld, makeInput, startWorld, step, terrainOf } from '../../engine/sim/index.ts';
import { SETTINGS } from '../content/game-files.ts';
import { box, play, tinyGame } from '../support/tiny-game.ts';

const COIN = { do: 'set', to: 'hero', stat: 'coins', add: 1 };
const presses = [100, 500].map((atMs) => ({ atMs, hold: 'melee', forMs: 200 }));
const rules = { note: { on: 'becomesTrue', if: "held('melee')", then: [COIN] } };

test.each([
  ['a hero', { 'heroes/onin.json': { rules } }, {}],
  ['an item', { 'relics/bell.json': { rules } }, { hero: { items: ['bell'] } }],
  ['a room', {}, { room: { terrain: box(), rules } }],
])('a becomesTrue rule of %s fires once each time that its condition begins to hold', (_, files, playtest) => {
  expect(play(files, { inputs: presses, ...playtest }).hero.stats.coins).toBe(2);
});

test('a timer runs down exactly, waits while it is paused, and stops at its least', () => {
  const files = {
    'game.json': { ...SETTINGS, gameVars: { left: { default: 7, perSecond: "held('melee') ? 0 : -1", min: 0 } } },
    'heroes/onin.json': { rules: { late: { on: 'becomesTrue', if: 'game.left == 0', then: [COIN] } } },
  };
  const played = play(files, {
    inputs: [{ atMs: 1000, hold: 'melee', forMs: 2000 }],
    forMs: 10_000,
    expect: [
      { atMs: 8950, that: 'hero.coins == 0' },
      { atMs: 9000, that: 'hero.coins == 1' },
      'game.left == 0 && hero.coins == 1',
    ],
  });
  expect(played.failures).toEqual([]);
});

test('a variable is never set past its limits', () => {
  const files = {
    'game.json': { ...SETTINGS, gameVars: { heat: { max: 5 } } },
    'heroes/onin.json': { rules: { warm: { on: 'start', then: [{ do: 'set', gameVar: 'heat', add: 9 }] } } },
  };
  expect(play(files, { expect: ['game.heat == 5'] }).failures).toEqual([]);
});

const digging = (...then: object[]) => ({
  'game.json': { ...SETTINGS, tileset: 'rock' },
  'tilesets/rock.json': { legend: { '~': {} } },
  'heroes/onin.json': { rules: { dig: { on: 'start', then } } },
});
const change = (into: string, forMs?: number) => ({ do: 'changeTerrain', at: [3, 1], into, forMs });

test('terrain that was changed for a while changes back, also in a saved game', () => {
  const game = tinyGame({ ...digging(change('#', 500)), 'rooms/hall.json': { terrain: box() } });
  const before = startWorld(game, { seed: 1, room: 'hall' });
  step(game, before, makeInput([]));
  expect(terrainOf(game, before).rows[1][3]).toBe('#');
  const world = decodeWorld(encodeWorld(before));
  for (let tick = 0; tick < 31; tick++) step(game, world, makeInput([]));
  expect(terrainOf(game, world).rows[1][3]).toBe('.');
});

test('a cell that has become something else since does not change back', () => {
  expect(play(digging(change('~', 200), change('#')), { expect: ['solidAt(3, 1)'] }).failures).toEqual([]);
});
