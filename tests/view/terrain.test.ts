import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw } from '../../engine/picture/pixel-buffer.ts';
import { startWorld, terrainOf } from '../../engine/sim/index.ts';
import { FalseWalls } from '../../engine/view/fade-false-walls.ts';
import { LIGHT_STEP, LightMap } from '../../engine/view/light-map.ts';
import { TerrainChunks } from '../../engine/view/terrain-chunks.ts';
import { gameOf, topDown } from '../player/small-games.ts';

function sceneOf(terrain: string[]) {
  const legend = { '#': { shadow: 4 }, '%': { is: 'falseWall' }, '~': { glows: true }, '^': { damage: 1 } };
  const files = { 'tilesets/cave.json': { legend }, 'rooms/hall.json': { terrain, start: [0, 0] } };
  const game = gameOf(topDown({ tileset: 'cave' }, { ...files, 'floors/cellar.json': { rooms: [{ room: 'hall' }] } }));
  return { game, terrain: terrainOf(game, startWorld(game)) };
}

const terrainOfRows = (terrain: string[]) => sceneOf(terrain).terrain;

const cell = (column: number, row: number) => ({ x: column * 16 + 8, y: row * 16 + 8 });

test('only the false wall that the hero is in fades, and it closes behind him', () => {
  const walls = new FalseWalls(terrainOfRows(['.%%#%', '..%#.']));
  const seen = () => [cell(0, 0), cell(2, 1), cell(4, 0)].map((at) => walls.visibility(at));
  walls.update(cell(1, 0), 1000);
  expect(seen()).toEqual([1, 1, 0]);
  walls.update(cell(0, 0), 1000);
  expect(seen()).toEqual([1, 0, 0]);
});

test('lamps and glowing terrain lift the dark, and a hazard stays half lit', () => {
  const map = new LightMap(40, 4);
  map.light(terrainOfRows(['...~.^....']), [{ ...cell(8, 0), radius: 20, strength: 1, colour: '#ffffff' }], 0, 0);
  const shadeAt = (column: number) => map.picture.data[(80 + cell(column, 0).x / LIGHT_STEP) * 4 + 3] / 127.5 - 1;
  expect([0, 3, 5, 8].map((column) => Math.round(shadeAt(column) * 2) / 2)).toEqual([1, 0, 0.5, 0]);
});

test('a painted room is drawn as a fresh one would be, though only the cells near the stroke are drawn again', () => {
  const replacePart = ({ canvas }, part, x, y) => draw(canvas, part, x, y);
  const textures = { lease: (picture) => ({ canvas: picture }), replacePart, release() {} };
  function pixels(terrain: TerrainChunks) {
    const drawn = [];
    const patch = ({ canvas }, left, top) => drawn.push([left, top, Buffer.from(canvas.data).toString('base64')]);
    const sight = { left: 0, top: 0, width: 400, height: 400 };
    terrain.drawBelow({ painter: { setColour() {}, patch }, sight, time: 0 });
    return JSON.stringify(drawn);
  }
  const nearSeams = fc.constantFrom(0, 1, 15, 16, 18);
  const rows = Array.from({ length: 19 }, () => Array<string>(19).fill('.'));
  const scene = () => sceneOf(rows.map((row) => row.join('')));
  const { game, terrain } = scene();
  const painted = new TerrainChunks(game, terrain, textures);
  pixels(painted);
  for (const [column, row] of fc.sample(fc.tuple(nearSeams, nearSeams), { seed: 1, numRuns: 12 })) {
    rows[row][column] = rows[row][column] === '#' ? '.' : '#';
    const next = scene();
    expect(painted.adopt(next.game, next.terrain)).toBe(true);
    expect(pixels(painted) === pixels(new TerrainChunks(next.game, next.terrain, textures))).toBe(true);
  }
});
