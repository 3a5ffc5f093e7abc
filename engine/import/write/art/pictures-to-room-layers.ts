/** A level's pictures as a room's layers, and the tiles that they are made of. */
import { LIMITS } from '../../../../schemas/kinds.ts';
import type { JsonObject } from '../../../content/json-paths.ts';
import type { WorkBudget } from '../../work-budget.ts';
import { wordsIn } from '../../guess/terrain-words.ts';
import { levelRows, type ArtLayer, type MapLevel } from '../../read/level-types-and-geometry.ts';
import { cutLayerIntoTiles } from './cut-into-tiles.ts';
import { animationName, frameName, type TileArt } from './pack-tiles-into-sprite.ts';
import { EMPTY_TILE, TileStore } from './unique-tile-store.ts';

/** Code points that print, need no escape and never combine: letters first, and then ideographs. */
const ALPHABETS = [
  [0x61, 0x7a],
  [0x41, 0x5a],
  [0x30, 0x39],
  [0xc0, 0x2af],
  [0x4e00, 0x9fff],
  [0xac00, 0xd7a3],
  [0x20000, 0x2a6df],
];
const OVER_ACTORS = /\b(foreground|fg|above|over|overhead|overlay|roof|canopy|treetop|tejado)s?\b/;

export function characterFor(index: number): string {
  let rest = index;
  for (const [first, last] of ALPHABETS) {
    if (first + rest <= last) return String.fromCodePoint(first + rest);
    rest -= last - first + 1;
  }
  throw new RangeError(`There is no character for tile ${index}.`);
}

export function roomArt(
  level: MapLevel,
  drawn: readonly ArtLayer[],
  size: number,
  budget: WorkBudget,
): { layers: JsonObject[]; tiles: TileArt } {
  const tiles = new TileStore(size, budget);
  const frames = new Map<number, string>();
  const animations = new Map<string, JsonObject>();

  function frameOf(picture: number): string {
    const name = frames.get(picture) ?? frameName(tiles.pictures[picture]);
    tiles.checkCount(frames.set(picture, name).size);
    return name;
  }

  function nameOf(number: number): string {
    const tile = tiles.tiles[number];
    const names = tile.map(({ picture }) => frameOf(picture));
    if (names.length === 1) return names[0];
    const timesMs = tile.map(({ ms }) => ms);
    const timing = new Set(timesMs).size === 1 ? { frameMs: timesMs[0] } : { timesMs };
    const animation = { frames: names, ...timing };
    animations.set(animationName(animation), animation);
    return animationName(animation);
  }

  const layers: (JsonObject & { name: string })[] = [];
  const counts = new Map<string, number>();
  for (const layer of drawn) {
    const count = (counts.get(layer.name) ?? 0) + 1;
    counts.set(layer.name, count);
    const cells = cutLayerIntoTiles(level, layer, tiles, budget);
    if (!cells) continue;
    if ((layers.length + 2) * cells.length > LIMITS.fileBytes)
      throw budget.past('with all its layers, the room would be', LIMITS.fileBytes / 2 ** 20, 'MB for a content file');
    const used = [...new Set(cells)].filter((tile) => tile !== EMPTY_TILE);
    tiles.checkCount(used.length);
    const characters = new Map(used.map((tile, index) => [tile, characterFor(index)]));
    layers.push({
      name: layer.name,
      importedId: count === 1 ? layer.name : `${layer.name} (${count})`,
      legend: Object.fromEntries([...characters].map(([tile, character]) => [character, nameOf(tile)])),
      tiles: levelRows(level, (cell) => characters.get(cells[cell]) ?? '.'),
    });
  }
  // Only the topmost layers may go over the actors, or the order of the picture would change.
  for (const layer of layers.slice(1).reverse()) {
    if (!OVER_ACTORS.test(wordsIn(layer.name))) break;
    layer.above = true;
  }
  const pictures = new Map([...frames].map(([picture, name]) => [name, tiles.pictures[picture]]));
  return { layers, tiles: { frames: pictures, animations } };
}
