import type { Picture } from '../../../../engine/picture/pixel-buffer.ts';
import type { Place } from '../../../../schemas/fields.ts';

export interface SliceGrid {
  width: number;
  height: number;
  /** The border round the sprite sheet, and the gap between frames. */
  margin: number;
  spacing: number;
}

export interface Slice {
  at: Place;
  size: Place;
}

function isDrawn({ data, width }: Picture, { at, size }: Slice): boolean {
  for (let y = at[1]; y < at[1] + size[1]; y++)
    for (let x = at[0]; x < at[0] + size[0]; x++) if (data[(y * width + x) * 4 + 3] > 0) return true;
  return false;
}

/** The cells that have something in them, row by row. */
export function slicesOf(picture: Picture, { width, height, margin, spacing }: SliceGrid): Slice[][] {
  const starts = (whole: number, side: number): number[] =>
    Array.from(
      { length: Math.max(0, Math.floor((whole - margin + spacing) / (side + spacing))) },
      (_, index) => margin + index * (side + spacing),
    );
  return starts(picture.height, height)
    .map((y) => starts(picture.width, width).map((x): Slice => ({ at: [x, y], size: [width, height] })))
    .map((row) => row.filter((slice) => isDrawn(picture, slice)))
    .filter((row) => row.length > 0);
}

const LEAST_SIDE = 8;

/** The smallest even division whose lines cut through nothing, with something drawn between each two. */
function sideByGaps(picture: Picture, axis: 0 | 1): number | undefined {
  const [whole, other] = axis === 0 ? [picture.width, picture.height] : [picture.height, picture.width];
  const drawn = Array.from({ length: whole }, (_, line) =>
    isDrawn(picture, axis === 0 ? { at: [line, 0], size: [1, other] } : { at: [0, line], size: [other, 1] }),
  );
  if (drawn.every(Boolean)) return undefined;
  for (let side = LEAST_SIDE; side < whole; side++) {
    if (whole % side !== 0) continue;
    const starts = Array.from({ length: whole / side }, (_, index) => index * side);
    if (starts.every((at) => !(drawn[at - 1] && drawn[at]) && drawn.slice(at, at + side).includes(true))) return side;
  }
  return whole;
}

/** A first guess: by the gaps between figures, and where there are none, by the game's tiles. */
export function guessGrid(picture: Picture, tileSize: number): SliceGrid {
  const [across, down] = [sideByGaps(picture, 0), sideByGaps(picture, 1)];
  const tiled =
    across === undefined && down === undefined && picture.width % tileSize === 0 && picture.height % tileSize === 0;
  const size = tiled
    ? { width: tileSize, height: tileSize }
    : { width: across ?? picture.width, height: down ?? picture.height };
  return { ...size, margin: 0, spacing: 0 };
}
