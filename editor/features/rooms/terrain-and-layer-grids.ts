/** The terrain and the layers, treated alike: each is rows of characters. */
import type { Area } from '../../../engine/picture/draw-terrain-and-layers.ts';
import { wholeArea } from '../../base/controls/cell-geometry.ts';
import { OPEN_CELL, type RoomGrid, type WrittenLayer, type Rows, type EditableRoom } from './editable-room.ts';

const PLAIN_CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** Past the plain characters come accented letters, and then ideographs, of which there are enough for any sprite sheet. */
const MORE_CHARACTERS = [
  [0xc0, 0x24f],
  [0x4e00, 0x9fff],
];

export function allGrids({ layers }: EditableRoom): RoomGrid[] {
  return ['terrain', ...layers.keys()];
}

export function editableGrids(editable: EditableRoom): RoomGrid[] {
  return allGrids(editable).filter((grid) => !editable.protectedPlanes.includes(grid));
}

/** A grid's rows, at the size of the room. */
export function gridRows({ terrain, layers }: EditableRoom, grid: RoomGrid): Rows {
  if (grid === 'terrain') return terrain;
  const { tiles } = layers[grid];
  const fits = tiles.length === terrain.length && tiles[0].length === terrain[0].length;
  return fits ? tiles : cellsInArea(tiles, wholeArea(terrain));
}

export function withRows(editable: EditableRoom, grid: RoomGrid, rows: Rows): EditableRoom {
  if (grid === 'terrain') return { ...editable, terrain: rows };
  return { ...editable, layers: editable.layers.with(grid, { ...editable.layers[grid], tiles: rows }) };
}

/** Changes each of some grids. All are read at the room's size from before the change. */
export function withGrids(
  editable: EditableRoom,
  grids: readonly RoomGrid[],
  change: (rows: Rows, grid: RoomGrid) => Rows,
): EditableRoom {
  return grids.reduce((soFar, grid) => withRows(soFar, grid, change(gridRows(editable, grid), grid)), editable);
}

/** The cells of an area. Those past the end of the rows are open. */
export function cellsInArea(rows: Rows, { column, row, width, height }: Area): Rows {
  return Array.from({ length: height }, (_, down) =>
    (rows[row + down] ?? '').slice(column, column + width).padEnd(width, OPEN_CELL),
  );
}

export function emptyCells(area: Area): Rows {
  return cellsInArea([], area);
}

/** Lays a block over an area that is inside the rows. */
export function withBlock(rows: Rows, { column, row, width, height }: Area, block: Rows): Rows {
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
export function withTile(layer: WrittenLayer, tile: string): [character: string, layer: WrittenLayer] {
  const { legend = {} } = layer;
  const known = Object.keys(legend).find((character) => legend[character] === tile && character !== OPEN_CELL);
  if (known !== undefined) return [known, layer];
  for (const character of characters())
    if (!Object.hasOwn(legend, character)) return [character, { ...layer, legend: { ...legend, [character]: tile } }];
  return [OPEN_CELL, layer];
}
