/** Terrain, layers and things as grids of numbers, which are quick to compare. */
import { entriesOf, type JsonObject } from '../../content/json-paths.ts';
import { isPlace } from '../../content/shift-room-coordinates.ts';
import { hashCell, hashText } from '../../picture/cell-hash.ts';
import { rowsIn, type RoomParts } from './pack-merge-base.ts';

/** Row by row. 0 is an open or empty cell. */
export interface CellGrid {
  width: number;
  height: number;
  cells: Uint32Array;
}

export const EMPTY_CELL = '.';

/** Gives each terrain character and each tile's name a number, which is the same in every version of a room. */
export class CellNames {
  readonly names = [EMPTY_CELL];
  private readonly numbers = new Map([[EMPTY_CELL, 0]]);

  private numberOf(name: string): number {
    let number = this.numbers.get(name);
    if (number === undefined) this.numbers.set(name, (number = this.names.push(name) - 1));
    return number;
  }

  terrainOf({ terrain }: RoomParts): CellGrid {
    return gridOf(terrain, terrain, (character) => this.numberOf(character));
  }

  /** A layer may cover less than its room. The grid covers all of it. */
  tilesOf(layer: JsonObject, { terrain }: RoomParts): CellGrid {
    const legend = new Map(
      entriesOf(layer.legend).map(([character, name]) => [character, this.numberOf(String(name))]),
    );
    return gridOf(rowsIn(layer.tiles), terrain, (character) => legend.get(character) ?? 0);
  }
}

function gridOf(
  rows: readonly string[],
  terrain: readonly string[],
  numberOf: (character: string) => number,
): CellGrid {
  const [width, height] = [Array.from(terrain[0] ?? '').length, terrain.length];
  const cells = new Uint32Array(width * height);
  for (const [row, text] of rows.slice(0, height).entries()) {
    let column = 0;
    for (const character of text) if (column < width) cells[row * width + column++] = numberOf(character);
  }
  return { width, height, cells };
}

export function rowsOfGrid({ width, height, cells }: CellGrid, characterOf: (cell: number) => string): string[] {
  return Array.from({ length: height }, (_none, row) =>
    Array.from(cells.subarray(row * width, (row + 1) * width), characterOf).join(''),
  );
}

/** What a thing is, or what a marker stands for. */
export function entryLabel({ is, item, any, loot, label }: JsonObject): string {
  return [is, item, any, loot, label].find((word) => typeof word === 'string') ?? '';
}

/** Three ways to recognise a place in a room. Any one may be of no use, as pictures are once a tileset is redrawn. */
export type Landmarks = [terrain: CellGrid, pictures: CellGrid, objects: CellGrid];

export function landmarksOf(parts: RoomParts, names: CellNames): Landmarks {
  const terrain = names.terrainOf(parts);
  const { width, height } = terrain;
  const [pictures, objects] = [new Uint32Array(width * height), new Uint32Array(width * height)];
  for (const layer of parts.layers)
    names.tilesOf(layer, parts).cells.forEach((tile, cell) => {
      if (tile !== 0) pictures[cell] += hashCell(tile, 0, 0);
    });
  for (const object of [...parts.things, ...parts.markers, { label: 'start', at: parts.start }]) {
    const [column, row] = isPlace(object.at) ? object.at.map(Math.round) : [-1, -1];
    if (column >= 0 && row >= 0 && column < width && row < height)
      objects[row * width + column] += hashText(entryLabel(object));
  }
  return [terrain, { width, height, cells: pictures }, { width, height, cells: objects }];
}

/** For a cell that differs from the one to its left and the one above, a hash of the three. Otherwise undefined. */
export function cornerAt({ width, cells }: CellGrid, cell: number): number | undefined {
  const [left, above] = [cell % width === 0 ? 0 : cells[cell - 1], cell < width ? 0 : cells[cell - width]];
  return cells[cell] === left || cells[cell] === above ? undefined : hashCell(cells[cell], left, above);
}
