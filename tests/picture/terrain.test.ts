import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crop } from '../../engine/picture/pixel-buffer.ts';
import { layerPicture, terrainPicture, terrainTimes } from '../../engine/picture/draw-terrain-and-layers.ts';
import { drawnGame, letters, PALETTE, pixel, tileOf } from './drawn-game.ts';

const SPRITE = {
  palette: PALETTE,
  frames: {
    ...Object.fromEntries(Array.from('tahucfgwx', (letter) => [letter, tileOf(letter)])),
    dot: ['....', '.d..', '....', '....'],
    grass: ['....', '....', '....', 'gggg'],
    wide: ['bbbbbbbb'],
  },
  animations: { water: { frames: ['w', 'x'], frameMs: 200 }, flame: { frames: ['g', 'f'], frameMs: 300 } },
};
const EDGES = { alone: ['a'], across: ['h'], upright: ['u'], corners: ['c'] };
const WALL = { is: 'solid', tiles: ['t'], edges: EDGES };
const MIDDLE = { column: 1, row: 1, width: 1, height: 1 };

function land(legend: object, settings?: object) {
  const tileset = { sprite: 'tiles', legend: { '#': WALL, '.': { tiles: ['f'] }, ...legend } };
  const game = drawnGame({ 'sprites/tiles.json': SPRITE, 'tilesets/land.json': tileset }, settings);
  return [game, game.tilesets.get('land')!] as const;
}

function middleOf(rows: string[], legend: object = {}, timeMs = 0) {
  return letters(terrainPicture(...land(legend), rows, MIDDLE, timeMs));
}

describe('a quarter of a cell', () => {
  test.each([
    ['alone when neither neighbour joins it', ['#.#', '.#.', '#.#'], 'a'],
    ['across when only the horizontal one does', ['#.#', '###', '#.#'], 'h'],
    ['upright when only the vertical one does', ['###', '.#.', '###'], 'u'],
    ['corners when both do but not the diagonal', ['.#.', '###', '.#.'], 'c'],
    ['tiles when all three do', ['###', '###', '###'], 't'],
  ])('comes from %s', (_case, rows, letter) => {
    expect(middleOf(rows)).toEqual(tileOf(letter));
  });

  test('looks only at its own three neighbours', () => {
    expect(middleOf(['##.', '##.', '...'])).toEqual(['ttuu', 'ttuu', 'hhaa', 'hhaa']);
  });

  test('is as tall as split says', () => {
    const legend = { '#': { ...WALL, edges: { ...EDGES, split: 1 } } };
    expect(middleOf(['###', '###', '...'], legend)).toEqual(['tttt', 'hhhh', 'hhhh', 'hhhh']);
  });

  test('joins the outside of the room, and the characters that joins lists', () => {
    expect(letters(terrainPicture(...land({}), ['#']))).toEqual(tileOf('t'));
    const rows = ['%%%', '%#%', '%%%'];
    expect(middleOf(rows, { '%': { is: 'falseWall' } })).toEqual(tileOf('a'));
    expect(middleOf(rows, { '%': { is: 'falseWall' }, '#': { ...WALL, joins: '%' } })).toEqual(tileOf('t'));
  });
});

test('what is under a terrain shows through it, and has no edge against it', () => {
  const legend = { '~': { tiles: ['t'], edges: EDGES }, o: { tiles: ['dot'], under: '~' } };
  expect(middleOf(['~~~', '~o~', '~~~'], legend)).toEqual(['tttt', 'tdtt', 'tttt', 'tttt']);
  expect(middleOf(['ooo', 'o~o', 'ooo'], legend)).toEqual(tileOf('t'));
});

test('a crown grows in the open cell above, and nowhere else', () => {
  const legend = { '#': { ...WALL, crown: ['grass'] } };
  expect(middleOf(['...', '...', '###'], legend)).toEqual(['ffff', 'ffff', 'ffff', 'gggg']);
  expect(middleOf(['###', '###', '###'], legend)).toEqual(tileOf('t'));
});

test('a shadow darkens the top of the floor below, but not of a wall', () => {
  const legend = { '#': { ...WALL, shadow: 1 } };
  expect(middleOf(['###', '...', '...'], legend)).toEqual(['????', 'ffff', 'ffff', 'ffff']);
  expect(middleOf(['###', '###', '###'], legend)).toEqual(tileOf('t'));
});

test('variants and scatter come in about the shares asked for', () => {
  const legend = { '.': { tiles: ['f', 'f', 'f', 'g'], scatter: ['dot'], scatterChance: 0.1 } };
  const drawn = letters(terrainPicture(...land(legend), Array(50).fill('.'.repeat(50))));
  const corners = drawn.filter((_, y) => y % 4 === 0).flatMap((row) => row.match(/..../g)!);
  expect(corners.filter((tile) => tile === 'gggg').length / 2500).toBeCloseTo(0.25, 1);
  expect(Math.abs(drawn.join('').split('d').length / 2500 - 0.1)).toBeLessThan(0.02);
});

test('any area is exactly that part of the whole picture', () => {
  const [game, tileset] = land({
    '#': { ...WALL, tiles: ['t', 'g'], crown: ['grass', 'dot'], shadow: 2 },
    '.': { tiles: ['f', 'w', 'x'], scatter: ['dot'], scatterChance: 0.5 },
    o: { is: 'pit' },
  });
  const row = fc.string({ unit: fc.constantFrom('#', '.', 'o'), minLength: 6, maxLength: 6 });
  const [place, side] = [fc.integer({ min: -1, max: 5 }), fc.integer({ min: 1, max: 4 })];
  const areas = fc.record({ column: place, row: place, width: side, height: side });
  const property = fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), areas, (rows, area) => {
    const part = { x: area.column * 4, y: area.row * 4, width: area.width * 4, height: area.height * 4 };
    expect(terrainPicture(game, tileset, rows, area)).toEqual(crop(terrainPicture(game, tileset, rows), part));
  });
  fc.assert(property, { seed: 1 });
});

describe('animated tiles', () => {
  const legend = { '~': { tiles: ['water'] }, '^': { tiles: ['flame'] } };

  test('show the frame of the time given, and loop', () => {
    const shown = [0, 199, 200, 400].map((timeMs) => middleOf(['...', '.~.', '...'], legend, timeMs)[0]);
    expect(shown).toEqual(['wwww', 'wwww', 'xxxx', 'wwww']);
  });

  test('give the start of every phase and then the period, for the area asked about', () => {
    expect(terrainTimes(...land(legend), ['.~'])).toEqual([0, 200, 400]);
    expect(terrainTimes(...land(legend), ['^~'])).toEqual([0, 200, 300, 400, 600, 800, 900, 1000, 1200]);
    expect(terrainTimes(...land(legend), ['.~'], { column: 0, row: 0, width: 1, height: 1 })).toEqual([]);
  });
});

describe('terrain with no tiles', () => {
  const plain = { '#': {}, '.': {}, '%': { is: 'falseWall' }, '~': { colour: '#102030' } };

  test('is drawn in its colour', () => {
    expect(pixel(terrainPicture(...land(plain), ['~']), 1, 1)).toEqual([16, 32, 48, 255]);
  });

  test('hides a false wall among the walls', () => {
    const picture = (middle: string) => terrainPicture(...land(plain), ['...', middle, '...']);
    expect(picture('#%#')).toEqual(picture('###'));
    expect(picture('#.#')).not.toEqual(picture('###'));
  });

  test('is transparent in side view where it is open', () => {
    const picture = terrainPicture(...land(plain, { view: 'side' }), ['.#']);
    expect([pixel(picture, 1, 1)[3], pixel(picture, 5, 1)[3]]).toEqual([0, 255]);
  });
});

test('a wide tile of a layer reaches into the next area', () => {
  const layer = { name: '', above: false, legend: { w: 'wide' }, tiles: ['w..'] };
  expect(letters(layerPicture(...land({}), layer))[0]).toBe('bbbbbbbb....');
  expect(letters(layerPicture(...land({}), layer, { column: 1, row: 0, width: 2, height: 1 }))[0]).toBe('bbbb....');
});
