import { expect, it } from 'vitest';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { SETTINGS } from '../content/game-files.ts';
import { tinyGame } from '../support/tiny-game.ts';

const WINDING_ICE = [
  '#################',
  '#^^^^^^^^^^^^^^^#',
  '#.=============^#',
  '#.=============^#',
  '#^^^^^^^^^^^^==^#',
  '#^=============^#',
  '#^=============^#',
  '#^==^^^^^^^^^^^^#',
  '#^=============.#',
  '#^=============.#',
  '#^^^^^^^^^^^^^^^#',
  '#################',
];

it.each([
  ['novice', 700],
  ['average', 700],
  ['expert', 1500],
] as const)('a bot of %s skill brakes before bends on ice that slides for %d ms', (skill, slideMs) => {
  const game = tinyGame({
    'game.json': { ...SETTINGS, firstFloor: 'pond' },
    'tilesets/pond.json': { legend: { '=': { slideMs }, '^': { damage: 100 } } },
    'props/exit.json': { rules: { it: { on: 'touch', if: 'other.isHero', then: [{ do: 'win' }] } } },
    'floors/pond.json': { rooms: [{ room: 'pond' }] },
    'rooms/pond.json': { tileset: 'pond', terrain: WINDING_ICE, start: [1, 2], things: [{ is: 'exit', at: [15, 9] }] },
  });
  const setup = { hero: { stats: { speed: 100 } } };
  expect(playWithBot(game, setup, { skill, limitMs: 40_000 }).outcome).toBe('won');
});
