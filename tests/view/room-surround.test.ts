import { expect, test } from 'vitest';
import { startWorld, terrainOf } from '../../engine/sim/index.ts';
import { surroundOf } from '../../engine/view/room-surround.ts';
import { gameOf, topDown } from '../player/small-games.ts';

function surroundUnder(top: string) {
  const hall = { terrain: [top, '#......#', '#......#', '########'], start: [2, 2] };
  const floor = { rooms: [{ room: 'hall' }] };
  const game = gameOf(topDown({ view: 'side' }, { 'rooms/hall.json': hall, 'floors/cellar.json': floor }));
  return surroundOf(game, terrainOf(game, startWorld(game)));
}

test('in a side view, a ceiling goes on upwards with its openings, and an open sky stays open', () => {
  const [{ picture, left, top }] = surroundUnder('###..###');
  const isDrawn = (column: number) => picture.data[(8 * picture.width + column * 16 + 8) * 4 + 3] > 0;
  expect([left, top + picture.height, picture.width]).toEqual([0, 0, 8 * 16]);
  expect([1, 3, 6].map(isDrawn)).toEqual([true, false, true]);
  expect(surroundUnder('#......#')).toEqual([]);
});
