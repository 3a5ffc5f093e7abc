import { expect, test } from 'vitest';
import { startWorld } from '../../engine/sim/start.ts';
import { terrainOf } from '../../engine/sim/terrain.ts';
import { FalseWalls } from '../../engine/view/false-walls.ts';
import { LIGHT_STEP, LightMap } from '../../engine/view/light-map.ts';
import { gameOf, topDown } from '../player/small-games.ts';

function groundOf(terrain: string[]) {
  const legend = { '%': { is: 'falseWall' }, '~': { glows: true }, '^': { damage: 1 } };
  const files = { 'tilesets/cave.json': { legend }, 'rooms/hall.json': { terrain, start: [0, 0] } };
  const game = gameOf(topDown({ tileset: 'cave' }, { ...files, 'floors/cellar.json': { rooms: [{ room: 'hall' }] } }));
  return terrainOf(game, startWorld(game));
}

const cell = (column: number, row: number) => ({ x: column * 16 + 8, y: row * 16 + 8 });

test('only the false wall that the hero is in fades, and it closes behind him', () => {
  const walls = new FalseWalls(groundOf(['.%%#%', '..%#.']));
  const seen = () => [cell(0, 0), cell(2, 1), cell(4, 0)].map((at) => walls.visibility(at));
  walls.update(cell(1, 0), 1000);
  expect(seen()).toEqual([1, 1, 0]);
  walls.update(cell(0, 0), 1000);
  expect(seen()).toEqual([1, 0, 0]);
});

test('lamps and glowing terrain lift the dark, and a hazard stays half lit', () => {
  const map = new LightMap(40, 4);
  map.light(groundOf(['...~.^....']), [{ ...cell(8, 0), radius: 20, strength: 1, colour: '#ffffff' }], 0, 0);
  const shadeAt = (column: number) => map.picture.data[(80 + cell(column, 0).x / LIGHT_STEP) * 4 + 3] / 127.5 - 1;
  expect([0, 3, 5, 8].map((column) => Math.round(shadeAt(column) * 2) / 2)).toEqual([1, 0, 0.5, 0]);
});
