/** Changes to a frame. A pixel is a character of the palette, which may take two code units. */
import type { Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { areaBetween, areaCells, floodCells, inArea, lineCells } from '../../../base/controls/cell-geometry.ts';

export type Pixels = readonly (readonly string[])[];

export const CLEAR = '.';

export function pixelsOf(rows: readonly string[]): Pixels {
  return rows.map((row) => Array.from(row));
}

export function rowsOf(pixels: Pixels): string[] {
  return pixels.map((row) => row.join(''));
}

export function blankRows(width: number, height: number): string[] {
  return Array.from({ length: height }, () => CLEAR.repeat(width));
}

/** Places outside the frame are ignored. */
export function painted(pixels: Pixels, places: readonly Place[], colourAt: (place: Place) => string): Pixels {
  const result = pixels.map((row) => [...row]);
  for (const [x, y] of places) if (result[y]?.[x] !== undefined) result[y][x] = colourAt([x, y]);
  return result;
}

export function trail(points: readonly Place[]): Place[] {
  return points.flatMap((point, index) => lineCells(points[index - 1] ?? point, point));
}

function outline(from: Place, to: Place, inside: (place: Place) => boolean): Place[] {
  const surrounded = ([x, y]: Place): boolean =>
    inside([x - 1, y]) && inside([x + 1, y]) && inside([x, y - 1]) && inside([x, y + 1]);
  return areaCells(areaBetween(from, to)).filter((place) => inside(place) && !surrounded(place));
}

export function rectangle(from: Place, to: Place): Place[] {
  const area = areaBetween(from, to);
  return outline(from, to, (place) => inArea(area, place));
}

export function ellipse(from: Place, to: Place): Place[] {
  const reach = (place: Place, axis: number): number =>
    (2 * place[axis] - from[axis] - to[axis]) / (Math.abs(from[axis] - to[axis]) + 0.8);
  const area = areaBetween(from, to);
  // A thin one would otherwise lose its ends.
  if (Math.min(area.width, area.height) < 3) return areaCells(area);
  return outline(from, to, (place) => Math.hypot(reach(place, 0), reach(place, 1)) <= 1);
}

export function flood(pixels: Pixels, from: Place): Place[] {
  const wanted = pixels[from[1]]?.[from[0]];
  return floodCells(rowsOf(pixels.map((row) => row.map((pixel) => (pixel === wanted ? '1' : '0')))), from);
}

/** Moves what is drawn in an area. Its transparent pixels cover nothing. */
export function moved(pixels: Pixels, area: Area, [across, down]: Place): Pixels {
  const drawn = areaCells(area).filter(([x, y]) => (pixels[y]?.[x] ?? CLEAR) !== CLEAR);
  const landing = drawn.map(([x, y]): Place => [x + across, y + down]);
  const lifted = painted(pixels, drawn, () => CLEAR);
  return painted(lifted, landing, ([x, y]) => pixels[y - down][x - across]);
}

export function flipped(pixels: Pixels, area: Area, axis: 'x' | 'y'): Pixels {
  const { column, row, width, height } = area;
  const opposite = ([x, y]: Place): string | undefined =>
    axis === 'x' ? pixels[y][2 * column + width - 1 - x] : pixels[2 * row + height - 1 - y]?.[x];
  return painted(pixels, areaCells(area), (place) => opposite(place) ?? CLEAR);
}

/** Where a frame's old corner lands when it is resized. The drawing stays centred, and keeps its bottom edge. */
export function resizeShift(from: Place, to: Place): Place {
  return [Math.round(to[0] / 2) - Math.round(from[0] / 2), to[1] - from[1]];
}

export function resized(pixels: Pixels, size: Place): Pixels {
  const [across, down] = resizeShift([pixels[0].length, pixels.length], size);
  return pixelsOf(blankRows(...size)).map((row, y) => row.map((_, x) => pixels[y - down]?.[x - across] ?? CLEAR));
}
