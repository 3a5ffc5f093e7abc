import { expect, test } from 'vitest';
import { controlsInUse } from '../../engine/player/control-bindings.ts';
import { exploredMap } from '../../engine/player/map/explored-map.ts';
import { painted, walkThrough } from '../support/joined-rooms.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const WORLD = {
  'tilesets/rock.json': { legend: { '%': { is: 'falseWall' } } },
  'props/flag.json': { rules: { raise: { on: 'touch', then: [{ do: 'checkpoint' }] } } },
  'floors/first.json': {
    gridSize: [10, 5],
    tileset: 'rock',
    rooms: [{ room: 'hall' }, { room: 'shaft', at: [1, -1] }, { room: 'secret', at: [-1, 0] }],
  },
  'rooms/hall.json': {
    terrain: painted(box(10, 5), [9, 2], [0, 2, '%']),
    start: [4, 2],
    things: [{ is: 'flag', at: [2, 1] }],
  },
  'rooms/shaft.json': { terrain: painted(box(10, 10), [0, 7]), things: [{ is: 'flag', at: [2, 7] }] },
  'rooms/secret.json': { terrain: painted(box(10, 5), [9, 2]) },
};

test('the map has the rooms that he has been in at their true places, with checkpoints, but no secret way', () => {
  const run = walkThrough(WORLD);
  const shown = () => {
    const { rooms, marks } = exploredMap(run.game, run.world);
    return [
      ...rooms.map(({ x, y, terrain }) => `${terrain.width}×${terrain.height} at ${x},${y}`),
      ...marks.map(({ kind, lit, x, y }) => `${lit ? 'lit ' : ''}${kind} ${Math.floor(x)},${Math.floor(y)}`),
    ];
  };
  expect(shown()).toEqual(['10×5 at 0,0', 'checkpoint 2,1', 'unexplored 11,2', 'youAreHere 4,2']);
  expect(exploredMap(run.game, run.world).rooms[0].open.slice(20, 22)).toEqual(Uint8Array.of(0, 1));
  run.until('right', () => run.room === 'shaft' && run.at[0] > 4);
  expect(shown()).toEqual([
    '10×5 at 0,0',
    '10×10 at 10,-5',
    'checkpoint 2,1',
    'lit checkpoint 12,2',
    'youAreHere 14,2',
  ]);
});

test('only a game with a connected world has the map control, unless it asks', () => {
  expect([tinyGame(WORLD), tinyGame()].map((game) => controlsInUse(game).includes('map'))).toEqual([true, false]);
});
