import { blankPicture, type Colour, type Picture, type Rectangle } from '../../../picture/pixel-buffer.ts';
import type { ImagePart, Matrix } from '../../read/level-types-and-geometry.ts';

const MOST_SAMPLES = 4;
/** Keeps a pixel whose middle is exactly on an edge on one side of it, whatever the rounding. */
const NUDGE = 1e-7;

/** How many samples each pixel takes along the picture's two sides. More than one where it shrinks. */
export function samplesFor(cut: ImagePart, [a, b, c, d]: Matrix): [across: number, down: number] {
  const count = (shrinks: number): number => Math.min(MOST_SAMPLES, Math.max(1, Math.round(shrinks)));
  return [count(cut.width / Math.hypot(a, b)), count(cut.height / Math.hypot(c, d))];
}

/**
 * The square at `left`, `top` of a picture laid down by `matrix`. At the map's own scale each pixel is the one that
 * Tiled takes. At another, the picture is crisp if it grows and averaged if it shrinks.
 */
export function sampleCell(
  cut: ImagePart,
  matrix: Matrix,
  tint: Colour,
  { x: left, y: top, width: size }: Rectangle,
  isOwnScale: boolean,
): Picture {
  const cell = blankPicture(size, size);
  const [a, b, c, d, e, f] = matrix;
  const area = a * d - b * c;
  const [across, down] = isOwnScale ? [1, 1] : samplesFor(cut, matrix);
  // Of two pixels that are equally near, Tiled takes the one to the left or above.
  const isScaled = Math.abs(Math.abs(area) - cut.width * cut.height) > 1e-6;
  const back = isOwnScale && isScaled ? (-2 * NUDGE) / area : 0;
  const [tieU, tieV] = [back * (d - c), back * (a - b)];
  const [stepU, stepV] = [1 / Math.hypot(a, b) / across, 1 / Math.hypot(c, d) / down];
  const { data, width, height } = cut.image;
  for (let y = 0, to = 0; y < size; y++)
    for (let x = 0; x < size; x++, to += 4) {
      const fromX = left + x + 0.5 + NUDGE - e;
      const fromY = top + y + 0.5 + NUDGE - f;
      const u = (d * fromX - c * fromY) / area;
      const v = (a * fromY - b * fromX) / area;
      if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) continue;
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let j = 0; j < down; j++) {
        const row = within(cut.y, cut.height, v + tieV + (j - (down - 1) / 2) * stepV);
        for (let i = 0; i < across && row >= 0 && row < height; i++) {
          const column = within(cut.x, cut.width, u + tieU + (i - (across - 1) / 2) * stepU);
          if (column < 0 || column >= width) continue;
          const at = (row * width + column) * 4;
          red += data[at] * data[at + 3];
          green += data[at + 1] * data[at + 3];
          blue += data[at + 2] * data[at + 3];
          alpha += data[at + 3];
        }
      }
      cell.data[to + 3] = (alpha * tint[3]) / 255 / across / down;
      if (cell.data[to + 3] === 0) continue;
      cell.data[to] = (red * tint[0]) / 255 / alpha;
      cell.data[to + 1] = (green * tint[1]) / 255 / alpha;
      cell.data[to + 2] = (blue * tint[2]) / 255 / alpha;
    }
  return cell;
}

/** A sample never strays into the next tile of the image. */
function within(start: number, length: number, share: number): number {
  return Math.floor(start + Math.max(0, Math.min(length - 0.5, share * length)));
}
