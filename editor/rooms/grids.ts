/** The terrain and the layers, treated alike: each is rows of characters. */
import type { Area } from '../../engine/picture/terrain.ts';
import { wholeArea } from './cells.ts';
import { OPEN, type Grid, type Layer, type Rows, type Sketch } from './sketch.ts';

const PLAIN_CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** Past the plain characters come accented letters, and then ideographs, of which there are enough for any sprite sheet. */
const MORE_CHARACTERS = [
  [0xc0, 0x24f],
  [0x4e00, 0x9fff],
];

export function allGrids({ layers }: Sketch): Grid[] {
  return ['terrain', ...layers.keys()];
}

export function freeGrids(sketch: Sketch): Grid[] {
  return allGrids(sketch).filter((grid) => !sketch.spared.includes(grid));
}

/** A grid's rows, at the size of the room. */
export function rowsOf({ terrain, layers }: Sketch, grid: Grid): Rows {
  if (grid === 'terrain') return terrain;
  const { tiles } = layers[grid];
  const fits = tiles.length === terrain.length && tiles[0].length === terrain[0].length;
  return fits ? tiles : cut(tiles, wholeArea(terrain));
}

export function withRows(sketch: Sketch, grid: Grid, rows: Rows): Sketch {
  if (grid === 'terrain') return { ...sketch, terrain: rows };
  return { ...sketch, layers: sketch.layers.with(grid, { ...sketch.layers[grid], tiles: rows }) };
}

/** Changes each of some grids. All are read at the room's size from before the change. */
export function withGrids(sketch: Sketch, grids: readonly Grid[], change: (rows: Rows, grid: Grid) => Rows): Sketch {
  return grids.reduce((soFar, grid) => withRows(soFar, grid, change(rowsOf(sketch, grid), grid)), sketch);
}

/** The cells of an area. Those past the end of the rows are open. */
export function cut(rows: Rows, { column, row, width, height }: Area): Rows {
  return Array.from({ length: height }, (_, down) =>
    (rows[row + down] ?? '').slice(column, column + width).padEnd(width, OPEN),
  );
}

export function blank(area: Area): Rows {
  return cut([], area);
}

/** Lays a block over an area that is inside the rows. */
export function put(rows: Rows, { column, row, width, height }: Area, block: Rows): Rows {
  return rows.map((line, index) =>
    index < row || index >= row + height
      ? line
      : line.slice(0, column) + block[index - row].slice(0, width) + line.slice(column + width),
  );
}

function* characters(): Iterable<string> {
  yield* PLAIN_CHARACTERS;
  for (const [first, last] of MORE_CHARACTERS)
    for (let code = first; code <= last; code++) yield String.fromCharCode(code);
}

/** The character that stands for a tile, and the layer with it added to its legend if it was not there. */
export function withTile(layer: Layer, tile: string): [character: string, layer: Layer] {
  const { legend = {} } = layer;
  const known = Object.keys(legend).find((character) => legend[character] === tile && character !== OPEN);
  if (known !== undefined) return [known, layer];
  for (const character of characters())
    if (!Object.hasOwn(legend, character)) return [character, { ...layer, legend: { ...legend, [character]: tile } }];
  return [OPEN, layer];
}
