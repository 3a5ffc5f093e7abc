import type { Picture } from '../../../engine/picture/pixel-buffer.ts';

export interface PixelBounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

const boxes = new WeakMap<Picture, PixelBounds>();

/** The part of a picture that is not transparent. Frames leave room for a sprite's widest pose. */
export function opaqueBounds(picture: Picture): PixelBounds {
  const known = boxes.get(picture);
  if (known) return known;
  const { width, height, data } = picture;
  if (data[3] > 0 && data[data.length - 1] > 0) return { x: 0, y: 0, width, height };
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  const box =
    right < 0 ? { x: 0, y: 0, width, height } : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  boxes.set(picture, box);
  return box;
}
