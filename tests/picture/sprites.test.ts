import { encode, type ImageData } from 'fast-png';
import { expect, test } from 'vitest';
import { linkGame } from '../../engine/game/game.ts';
import { decodePng } from '../../engine/picture/png.ts';
import { roomPicture } from '../../engine/picture/draw-room.ts';
import { animationOf, framePicture, portrait } from '../../engine/picture/sprite-frame-pictures.ts';
import { drawnGame, letters, PALETTE, pixel, tileOf } from './drawn-game.ts';

const BAT = { palette: PALETTE, frames: { up: ['a.', '.b'], down: ['cc', '..'] } };
const grey = (...levels: number[]) =>
  encode({ width: levels.length, height: 1, channels: 1, data: Uint8Array.from(levels) });

test('a frame is its rows in the palette, and is drawn only once', () => {
  const game = drawnGame({ 'sprites/bat.json': BAT });
  expect(letters(framePicture(game, 'bat', 'up')!)).toEqual(['a.', '.b']);
  expect(framePicture(game, 'bat', 'up')).toBe(framePicture(linkGame(game.content), 'bat', 'up'));
  expect(framePicture(game, 'bat', 'constructor')).toBeUndefined();
});

test('a missing animation falls back to idle, then to the first frame', () => {
  const game = drawnGame({
    'sprites/bat.json': BAT,
    'sprites/owl.json': { ...BAT, animations: { idle: { frames: ['down'] } } },
  });
  expect(animationOf(game.sprites.get('owl')!, 'constructor').frames).toEqual(['down']);
  expect(animationOf(game.sprites.get('bat')!, 'move').frames).toEqual(['up']);
});

test('things with no sprite get placeholders that tell them apart', () => {
  const game = drawnGame({});
  expect(portrait(game, undefined, 'slime')).toEqual(portrait(game, 'gone', 'slime'));
  expect(portrait(game, undefined, 'slime')).not.toEqual(portrait(game, undefined, 'bat'));
});

test('frames are cut from a PNG, and follow it when only the PNG changes', () => {
  const sprite = { image: 'sheet.png', frames: { one: { at: [1, 0], size: [2, 1] } } };
  const game = drawnGame({ 'sprites/bat.json': sprite, 'sprites/sheet.png': grey(97, 98, 99) });
  expect(letters(framePicture(game, 'bat', 'one')!)).toEqual(['bc']);
  const assets = { 'sprites/sheet.png': `data:image/png;base64,${Buffer.from(grey(97, 120, 121)).toString('base64')}` };
  expect(letters(framePicture(linkGame({ ...game.content, assets }), 'bat', 'one')!)).toEqual(['xy']);
});

const palette = [
  [0, 0, 0, 0],
  [10, 20, 30, 255],
];
test.each<[string, Omit<ImageData, 'width' | 'height'>, number[]]>([
  ['a palette', { channels: 1, palette, data: Uint8Array.of(0, 1) }, [10, 20, 30, 255]],
  ['a packed palette', { channels: 1, depth: 2, palette, data: Uint8Array.of(0b0001_0000) }, [10, 20, 30, 255]],
  ['one bit of grey', { channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000) }, [255, 255, 255, 255]],
  ['grey and alpha', { channels: 2, data: Uint8Array.of(0, 0, 50, 60) }, [50, 50, 50, 60]],
  ['16-bit colour', { channels: 3, depth: 16, data: Uint16Array.of(0, 0, 0, 65_535, 257, 0) }, [255, 1, 0, 255]],
])('a PNG with %s is read as colours', (_kind, image, second) => {
  expect(pixel(decodePng(encode({ width: 2, height: 1, ...image })), 1, 0)).toEqual(second);
});

test('a room shows its things standing on their bodies, facing their way, between its layers', () => {
  const game = drawnGame({
    'sprites/tiles.json': { palette: PALETTE, frames: { f: tileOf('f'), rug: tileOf('r'), beam: ['....', 'zzzz'] } },
    'sprites/imp.json': { palette: PALETTE, frames: { idle: ['ab', 'ab', 'ab'] } },
    'tilesets/land.json': { sprite: 'tiles', legend: { '.': { tiles: ['f'] } } },
    'enemies/imp.json': { sprite: 'imp', body: { width: 2, height: 2 } },
    'rooms/hall.json': {
      terrain: ['...'],
      layers: [
        { legend: { b: 'beam' }, tiles: ['.b.'], above: true },
        { legend: { r: 'rug' }, tiles: ['r..'] },
      ],
      things: [
        { is: 'imp', at: [0, 0] },
        { is: 'imp', at: [1, 0], facingDeg: 180 },
      ],
    },
  });
  expect(letters(roomPicture(game, game.rooms.get('hall')!))).toEqual([
    'rabrfbafffff',
    'rabrzzzzffff',
    'rabrfbafffff',
    'rrrrffffffff',
  ]);
});
