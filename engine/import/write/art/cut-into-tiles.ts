/** Cuts a level's pictures along the game's grid, so that any size, offset, flip or turn becomes plain tiles. */
import { blankPicture, draw, type Picture } from '../../../picture/pixel-buffer.ts';
import type { WorkBudget } from '../../work-budget.ts';
import {
  boundsOfPoints,
  composed,
  cornersOf,
  type ArtLayer,
  type MapLevel,
  type LevelObject,
  type PlacedImage,
} from '../../read/level-types-and-geometry.ts';
import { IMPORT_LIMITS } from '../../limits-and-refusal.ts';
import { sampleCell, samplesFor } from './resample.ts';
import { EMPTY_TILE, TileStore } from './unique-tile-store.ts';

/** A tile, and its cell counted from the one where its stamp is put. */
interface Piece {
  tile: number;
  column: number;
  row: number;
}

/** A stamp over more cells than this is cut only where it is inside the room, and so is not kept for another place. */
const MOST_KEPT_CELLS = 256;
/** What putting down one stamp costs, in pixels. */
const STAMP_EFFORT = 16;

/** A level's layers of pictures. Objects show in them unless something else stands for them. */
export function artOf(level: MapLevel, isDrawn: (object: LevelObject) => boolean): ArtLayer[] {
  return level.layers.flatMap((layer): ArtLayer[] => {
    if (layer.is === 'tiles') return layer.art ? [layer.art] : [];
    const pictures = layer.objects.filter(isDrawn).flatMap(({ picture }) => picture ?? []);
    return [{ name: layer.name, each: (put) => pictures.forEach(({ stamp, x, y }) => put(stamp, x, y)) }];
  });
}

/** The tile of each cell, row by row. Undefined if the layer shows nothing. */
export function cutLayerIntoTiles(
  level: MapLevel,
  layer: ArtLayer,
  tiles: TileStore,
  budget: WorkBudget,
): Uint32Array | undefined {
  const { width, height } = level;
  const { size } = tiles;
  const [scaleX, scaleY] = [size / level.tileWidth, size / level.tileHeight];
  const isOwnScale = scaleX === 1 && scaleY === 1;
  const kept = new Map<PlacedImage, Map<number, Piece[]>>();
  let cells: Uint32Array | undefined;

  function cut(stamp: PlacedImage, column: number, row: number, x: number, y: number): Piece[] {
    const matrix = composed([scaleX, 0, 0, scaleY, x, y], stamp.matrix);
    const box = boundsOfPoints(cornersOf(matrix));
    let [left, top] = [Math.floor((box.x + 0.25) / size), Math.floor((box.y + 0.25) / size)];
    let [right, bottom] = [Math.ceil((box.x + box.width - 0.25) / size), Math.ceil((box.y + box.height - 0.25) / size)];
    const pieces: Piece[] = [];
    if (!(right > left && bottom > top)) return pieces;
    if ((right - left) * (bottom - top) <= MOST_KEPT_CELLS)
      kept.set(stamp, (kept.get(stamp) ?? new Map<number, Piece[]>()).set(y * size + x, pieces));
    else {
      [left, top] = [Math.max(left, -column), Math.max(top, -row)];
      [right, bottom] = [Math.min(right, width - column), Math.min(bottom, height - row)];
    }
    const [across, down] = isOwnScale ? [1, 1] : samplesFor(stamp.frames[0].cut, matrix);
    const cost = stamp.frames.length * (size * size * (across * down + 2) + 256);
    if (stamp.frames.length * size * size > IMPORT_LIMITS.tilePixels) tiles.checkCount(stamp.frames.length);
    budget.spend(Math.max(0, right - left) * Math.max(0, bottom - top) * cost + 256);
    for (let j = top; j < bottom; j++)
      for (let i = left; i < right; i++) {
        const frames = stamp.frames.map(({ cut: part, ms }) => ({
          picture: sampleCell(
            part,
            matrix,
            stamp.tint,
            { x: i * size, y: j * size, width: size, height: size },
            isOwnScale,
          ),
          ms,
        }));
        const tile = tiles.add(frames);
        if (tile !== EMPTY_TILE) pieces.push({ tile, column: i, row: j });
      }
    return pieces;
  }

  layer.each((stamp, sourceX, sourceY) => {
    const [atX, atY] = [Math.round(sourceX * scaleX), Math.round(sourceY * scaleY)];
    const [column, row] = [Math.floor(atX / size), Math.floor(atY / size)];
    const [x, y] = [atX - column * size, atY - row * size];
    const pieces = kept.get(stamp)?.get(y * size + x) ?? cut(stamp, column, row, x, y);
    budget.spend(STAMP_EFFORT + pieces.length * 4);
    for (const piece of pieces) {
      const [i, j] = [column + piece.column, row + piece.row];
      if (i < 0 || j < 0 || i >= width || j >= height) continue;
      cells ??= new Uint32Array(width * height);
      cells[j * width + i] = tiles.over(cells[j * width + i], piece.tile);
    }
  });
  if (cells) budget.spend(cells.length * 4);
  return cells;
}

/** A level as its own editor shows it, with cells of `size` pixels. */
export function levelPicture(level: MapLevel, size: number, budget: WorkBudget): Picture {
  const picture = blankPicture(level.width * size, level.height * size);
  const tiles = new TileStore(size, budget);
  for (const layer of artOf(level, () => true))
    cutLayerIntoTiles(level, layer, tiles, budget)?.forEach((tile, cell) => {
      const [x, y] = [(cell % level.width) * size, Math.floor(cell / level.width) * size];
      if (tile !== EMPTY_TILE) draw(picture, tiles.pictures[tiles.tiles[tile][0].picture], x, y);
    });
  return picture;
}
