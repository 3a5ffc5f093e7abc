import type { SourceObject } from '../checked-field-reader.ts';
import {
  boundsOfPoints,
  boxed,
  cornersOf,
  transformPoint,
  type Clue,
  type LevelObject,
  type Matrix,
  type PixelPoint,
} from '../level-types-and-geometry.ts';

const ELLIPSE_CORNERS = 16;
/** In each of a capsule's four corners. */
const ARC_STEPS = 8;
/** A collision shape over less of its tile than this is a detail, which would not fill a cell. */
const LEAST_BLOCK = 0.2;

/** From an object's own space to its layer's: it turns clockwise about its position. */
export function placingOf(object: SourceObject): Matrix {
  const degrees = object.number('rotation', 0);
  // Quarter turns must be exact, or tiles would bleed into the next cell.
  const [cosine, sine] = [Math.cos, Math.sin].map((of) => Math.round(of((degrees * Math.PI) / 180) * 1e12) / 1e12);
  return [cosine, sine, -sine, cosine, object.number('x', 0), object.number('y', 0)];
}

/** A box whose shorter sides are half circles. */
function capsuleOf(width: number, height: number): PixelPoint[] {
  const radius = Math.min(width, height) / 2;
  const middles: PixelPoint[] = [
    [width - radius, height - radius],
    [radius, height - radius],
    [radius, radius],
    [width - radius, radius],
  ];
  return middles.flatMap(([x, y], quarter) =>
    Array.from({ length: ARC_STEPS + 1 }, (_none, step): PixelPoint => {
      const angle = ((quarter + step / ARC_STEPS) * Math.PI) / 2;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
}

/** The shape of an object that is not a tile, in its layer's pixels. */
export function shapeOf(object: SourceObject): Pick<LevelObject, 'shape' | 'outline'> {
  const placed = (shape: LevelObject['shape'], points: PixelPoint[]): Pick<LevelObject, 'shape' | 'outline'> => {
    const placing = placingOf(object);
    return { shape, outline: points.map((point) => transformPoint(placing, point)) };
  };
  for (const [key, shape] of [
    ['polygon', 'polygon'],
    ['polyline', 'line'],
  ] as const) {
    const points = object.entries(key, 'a point').map((point): PixelPoint => [point.number('x'), point.number('y')]);
    if (points.length > 0) return placed(shape, points);
  }
  const [width, height] = [object.number('width', 0), object.number('height', 0)];
  if (object.flag('point') || (width === 0 && height === 0)) return placed('point', [[0, 0]]);
  if (object.flag('capsule')) return placed('ellipse', capsuleOf(width, height));
  if (!object.flag('ellipse'))
    return placed(object.has('text') ? 'text' : 'box', cornersOf(boxed({ x: 0, y: 0, width, height })));
  const angles = Array.from({ length: ELLIPSE_CORNERS }, (_none, index) => (2 * Math.PI * index) / ELLIPSE_CORNERS);
  return placed(
    'ellipse',
    angles.map((angle) => [((1 + Math.cos(angle)) * width) / 2, ((1 + Math.sin(angle)) * height) / 2]),
  );
}

/** What a tile's collision shapes amount to. */
export function formOf(shapes: readonly SourceObject[], width: number, height: number): Clue['form'] {
  if (shapes.length === 0) return undefined;
  const box = boundsOfPoints(shapes.flatMap((shape) => shapeOf(shape).outline));
  if (box.width >= width * 0.75 && box.y + box.height <= height * 0.4) return 'ledge';
  return box.width * box.height >= width * height * LEAST_BLOCK ? 'block' : undefined;
}
