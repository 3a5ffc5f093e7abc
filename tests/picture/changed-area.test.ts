import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedArea } from '../../engine/picture/changed-area.ts';
import { roomPicture } from '../../engine/picture/draw-room.ts';
import { wholeOf } from '../../engine/picture/draw-terrain-and-layers.ts';
import { draw } from '../../engine/picture/pixel-buffer.ts';
import { drawnGame, letters, PALETTE, tileOf } from './drawn-game.ts';

const OPEN = Array<string>(7).fill('.'.repeat(9));
const WALL = {
  is: 'solid',
  tiles: ['t'],
  crown: ['g'],
  shadow: 1,
  edges: { alone: ['a'], across: ['h'], upright: ['u'], corners: ['c'] },
};
const game = drawnGame({
  'sprites/tiles.json': {
    palette: PALETTE,
    frames: Object.fromEntries(Array.from('tahucfg', (letter) => [letter, tileOf(letter)])),
  },
  'tilesets/land.json': { sprite: 'tiles', legend: { '#': WALL, '.': { tiles: ['f'] } } },
  'rooms/yard.json': {
    tileset: 'land',
    terrain: OPEN,
    things: [{ any: 'enemy', at: [4, 3] }],
    layers: [{ legend: { a: 'a' }, tiles: OPEN.with(2, '..a...a..') }],
  },
});

test("drawing only the changed area over a room's old picture gives its new picture", () => {
  const row = fc.array(fc.constantFrom('#', '.'), { minLength: 9, maxLength: 9 }).map((cells) => cells.join(''));
  const cells = fc.array(fc.tuple(fc.nat(8), fc.nat(6)), { minLength: 1, maxLength: 3 });
  const [room, size] = [game.rooms.get('yard')!, game.settings.tileSize];
  fc.assert(
    fc.property(fc.array(row, { minLength: 7, maxLength: 7 }), cells, (before, flipped) => {
      const isFlipped = (x: number, y: number) => flipped.some((cell) => cell[0] === x && cell[1] === y);
      const after = before.map((line, y) =>
        Array.from(line, (mark, x) => ((mark === '#') === isFlipped(x, y) ? '.' : '#')).join(''),
      );
      const picture = roomPicture(game, { ...room, terrain: before });
      const area = changedArea(before, after, wholeOf(after))!;
      draw(picture, roomPicture(game, { ...room, terrain: after }, area), area.column * size, area.row * size);
      expect(letters(picture)).toEqual(letters(roomPicture(game, { ...room, terrain: after })));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('one changed cell outdates itself and its neighbours, also across the edge of a chunk', () => {
  const after = OPEN.with(3, '....#....');
  expect(changedArea(OPEN, after, wholeOf(OPEN))).toEqual({ column: 3, row: 2, width: 3, height: 3 });
  expect(changedArea(OPEN, after, { column: 5, row: 0, width: 4, height: 7 })).toEqual({
    column: 5,
    row: 2,
    width: 1,
    height: 3,
  });
  expect(changedArea(OPEN, after, { column: 6, row: 0, width: 3, height: 7 })).toBeUndefined();
});
