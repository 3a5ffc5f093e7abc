import { afterAll, describe, expect, it } from 'vitest';
import { checkStarts } from '../../engine/content/checks/playable/crashes-at-start.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME } from '../support/game-folder.ts';
import { box, SIDE, tinyGame } from '../support/tiny-game.ts';
import { ruleThat, type Written } from './game-files.ts';

afterAll(removeScratchFolders);

const FLOOD = ruleThat({ do: 'spawn', what: 'dummy', count: 60_000 });
const room = (...things: object[]) => ({ terrain: box(), things: things.map((thing) => ({ at: [9, 4], ...thing })) });
const found = (files: Written) =>
  checkStarts(tinyGame({ 'enemies/nest.json': FLOOD, ...files })).map(
    ({ severity = 'error', kind, id, path, message }) => `${severity} ${[kind, id, ...path].join('/')} ${message}`,
  );

describe('a crash as play starts is found', () => {
  const floor = (fields: object) => ({
    'floors/deep.json': fields,
    'rooms/den.json': room({ is: 'dummy' }, { is: 'nest' }),
  });

  it.each<[string, Written]>([
    ['on a later floor', floor({ rooms: [{ room: 'den' }] })],
    ['in a side view', { ...SIDE, ...floor({ rooms: [{ room: 'den' }] }) }],
    ['behind a door', floor({ rooms: [{ room: 'hall' }, { room: 'den', at: [1, 0] }] })],
    [
      'in a template',
      {
        'floors/deep.json': { generate: { minRooms: 1, maxRooms: 1 } },
        'rooms/gate.json': { ...room(), role: 'start', pools: ['deep'] },
        'rooms/den.json': { ...room({ is: 'dummy' }, { is: 'nest' }), pools: ['deep'] },
      },
    ],
  ])('%s', (_, files) => {
    expect(found(files)).toEqual([
      expect.stringMatching(/^error rooms\/den\/things\/1 .*at once.*"deep".*"act" of nest/),
    ]);
  });

  it.each([{ is: 'nest', chance: 0.001 }, { is: 'nest', wave: 2 }, { any: 'enemy' }])(
    'in a thing placed as %j',
    (thing) => {
      const first = { rooms: [{ room: 'hall' }], enemies: { dummy: 1000, nest: 1 } };
      expect(found({ 'floors/first.json': first, 'rooms/hall.json': room({ is: 'dummy' }, thing) })).toEqual([
        expect.stringMatching(/^error rooms\/hall\/things\/1 the game stops when "nest" appears/),
      ]);
    },
  );

  it('when it takes ten seconds of doubling', () => {
    const split = { on: 'every', everyMs: 1000, then: [{ do: 'spawn', what: 'cell' }] };
    const cell = { rules: { split, feel: { on: 'touch' } } };
    expect(found({ 'props/cell.json': cell, 'rooms/hall.json': room({ is: 'cell' }) })).toEqual([
      expect.stringMatching(/^error rooms\/hall\/things\/0 the game stops after 1\d{4} ms/),
    ]);
  });

  it('once, when the hero causes it', () => {
    expect(found({ 'heroes/onin.json': FLOOD })).toEqual([expect.stringMatching(/^error heroes\/onin /)]);
  });

  it('as a warning, in a room that no floor has', () => {
    expect(found({ 'rooms/spare.json': { ...room(), ...FLOOD } })).toEqual([
      expect.stringMatching(/^warning rooms\/spare\/rules /),
    ]);
  });
});

it('warns of a hero who dies as he starts, and not of one who stands still in a fight', () => {
  expect(found({ 'heroes/onin.json': ruleThat({ do: 'kill' }) })).toEqual([expect.stringContaining('dies as soon as')]);
  const ogre = { move: { by: 'chase' }, stats: { speed: 200 }, contact: { damage: 99 } };
  expect(found({ 'enemies/ogre.json': ogre, 'rooms/hall.json': room({ is: 'ogre' }) })).toEqual([]);
});

it('fails validate at the line of the thing, and validate sees the names of files that are not content', async () => {
  const slime = ruleThat({ do: 'spawn', what: 'slime' });
  const folder = gameFolder({ ...SMALL_GAME, 'enemies/slime.json': slime, 'maps/aux.tmx': '', 'enemies/nul.json': {} });
  const { status, json } = await roomwright(['validate', folder, '--json']);
  expect(status).toBe(1);
  expect(json().problems).toMatchObject([
    { file: 'enemies/nul.json', severity: 'warning' },
    { file: 'maps/aux.tmx', severity: 'warning' },
    { file: 'rooms/hall.json', severity: 'error', line: 14, message: expect.stringContaining('"act" of slime') },
  ]);
});
