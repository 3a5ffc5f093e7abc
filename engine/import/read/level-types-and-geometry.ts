/** A level as it is read from Tiled or LDtk, in its own pixels. It knows nothing of any game. */
import type { Colour, Picture, Rectangle } from '../../picture/pixel-buffer.ts';

export type PixelPoint = [x: number, y: number];
/** Takes (u, v) to (a·u + c·v + e, b·u + d·v + f). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface ImagePart extends Rectangle {
  image: Picture;
}

/** A picture, ready to be put down at any number of points. */
export interface PlacedImage {
  /** More than one if it is animated. */
  frames: { cut: ImagePart; ms: number }[];
  /** From the picture, as a square of side 1, to pixels from the point where it is put. */
  matrix: Matrix;
  /** Each channel is multiplied by this, over 255. It carries opacity too. */
  tint: Colour;
}

/** A layer's pictures, lowest first. They are visited rather than listed, since there may be a million. */
export interface ArtLayer {
  name: string;
  each(put: (stamp: PlacedImage, x: number, y: number) => void): void;
}

/** Something in a level that may tell what the terrain is. */
export interface Clue {
  /** Its name in a mapping, such as `layer:Walls`. */
  key: string;
  of: 'layer' | 'value' | 'tile' | 'shapes';
  /** Its names and properties, most telling first. */
  words: string[];
  /** The names of its properties that are off, such as `collides`. */
  denials?: string[];
  /** What its form suggests if its words say nothing: a collision shape, a thin one on top, or a first IntGrid value. */
  form?: 'block' | 'ledge';
  /** The clue to use if this one says nothing: a tile's kind, and then its layer. */
  wider?: Clue;
}

/** Where a layer's clues lie. Each box applies to the cells whose middles it covers. */
export interface ClueLayer {
  each(box: (clue: Clue, x: number, y: number, width: number, height: number) => void): void;
}

export interface LevelObject {
  /** What other objects refer to it by. */
  id: string;
  /** Its class, or an entity's identifier. */
  type: string;
  name: string;
  /** Other words for what it is, such as its picture's file name. */
  hints: string[];
  layer: string;
  /** Its layer's clue, by way of its own class and properties. */
  clue: Clue;
  shape: 'point' | 'box' | 'ellipse' | 'polygon' | 'line' | 'text' | 'entity' | 'tile';
  /** Its corners, or its one point. */
  outline: PixelPoint[];
  /** A route that it is given. */
  path: PixelPoint[];
  /** The ids of objects that it refers to. */
  links: string[];
  properties: Map<string, string>;
  flipped: boolean;
  picture?: { stamp: PlacedImage; x: number; y: number };
}

export type LevelLayer =
  { is: 'tiles'; art?: ArtLayer; clues?: ClueLayer } | { is: 'objects'; name: string; objects: LevelObject[] };

export interface MapLevel {
  name: string;
  /** What tells it from the other levels of its file, even once renamed. */
  key?: string;
  /** In tiles. */
  width: number;
  height: number;
  /** For an infinite map, the column and row that Tiled gives its top left cell. */
  corner?: PixelPoint;
  tileWidth: number;
  tileHeight: number;
  background?: Colour;
  filledCells: number;
  /** Lowest first. */
  layers: LevelLayer[];
  properties: Map<string, string>;
}

export const UNTINTED: Colour = [255, 255, 255, 255];

export function transformPoint([a, b, c, d, e, f]: Matrix, [u, v]: PixelPoint): PixelPoint {
  return [a * u + c * v + e, b * u + d * v + f];
}

/** `outer` after `inner`. */
export function composed(outer: Matrix, inner: Matrix): Matrix {
  const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  const [across, down] = [transformPoint(linear, [inner[0], inner[1]]), transformPoint(linear, [inner[2], inner[3]])];
  return [...across, ...down, ...transformPoint(outer, [inner[4], inner[5]])];
}

/** Fits a picture to a box, after turning it over on its diagonal, then left to right, then top to bottom. */
export function boxed(
  { x, y, width, height }: Rectangle,
  flips: { x?: boolean; y?: boolean; diagonal?: boolean } = {},
): Matrix {
  const [across, down] = [flips.x ? -width : width, flips.y ? -height : height];
  const [left, top] = [flips.x ? x + width : x, flips.y ? y + height : y];
  return flips.diagonal ? [0, down, across, 0, left, top] : [across, 0, 0, down, left, top];
}

export function cornersOf(matrix: Matrix): PixelPoint[] {
  return [
    transformPoint(matrix, [0, 0]),
    transformPoint(matrix, [1, 0]),
    transformPoint(matrix, [1, 1]),
    transformPoint(matrix, [0, 1]),
  ];
}

export function boundsOfPoints(points: readonly PixelPoint[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function tinted(one: Colour, other: Colour): Colour {
  const channel = (index: number): number => (one[index] * other[index]) / 255;
  return [channel(0), channel(1), channel(2), channel(3)];
}

export function faded(opacity: number): Colour {
  return [255, 255, 255, 255 * Math.min(1, Math.max(0, opacity))];
}

export function stillImage(cut: ImagePart, matrix: Matrix, tint: Colour = UNTINTED): PlacedImage {
  return { frames: [{ cut, ms: 0 }], matrix, tint };
}

/** A character for each cell, a row to a line. */
export function levelRows({ width, height }: MapLevel, characterAt: (cell: number) => string): string[] {
  return Array.from({ length: height }, (_row, row) =>
    Array.from({ length: width }, (_column, column) => characterAt(row * width + column)).join(''),
  );
}

export function objectsOf(level: MapLevel): LevelObject[] {
  return level.layers.flatMap((layer) => (layer.is === 'objects' ? layer.objects : []));
}
