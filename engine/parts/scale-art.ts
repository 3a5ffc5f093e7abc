/** Redraws art for cells of another size, so that tiles fill their cells and a sprite fits its body. */
import { setValue } from '../content/edit-json-text.ts';
import { formatValue } from '../content/format-json-text.ts';
import { isObject } from '../content/json-paths.ts';
import { stretch } from '../picture/pixel-buffer.ts';
import { decodePng, encodePng } from '../picture/png.ts';
import { withText, type Written } from './read-written-definitions.ts';

function scaledSide(side: number, ratio: number): number {
  return Math.max(1, Math.round(side * ratio));
}

function stretched<T>(line: readonly T[], ratio: number): T[] {
  const length = scaledSide(line.length, ratio);
  return Array.from({ length }, (_, at) => line[Math.floor(((at + 0.5) * line.length) / length)]);
}

/** Every number in a frame of an image, or in an origin, is in pixels. */
function scaledPixels(value: unknown, ratio: number, isSize = false): unknown {
  if (typeof value === 'number') return isSize ? scaledSide(value, ratio) : Math.floor(value * ratio);
  if (Array.isArray(value)) return value.map((item) => scaledPixels(item, ratio, isSize));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, scaledPixels(item, ratio, key === 'size' || key === 'from')]),
  );
}

function scaledFrame(frame: unknown, ratio: number): unknown {
  if (!Array.isArray(frame)) return scaledPixels(frame, ratio);
  return stretched(frame, ratio).map((row) => stretched(Array.from(String(row)), ratio).join(''));
}

export function scaledSprite(sprite: Written, ratio: number): Written {
  const { frames, origin } = sprite.value;
  // What Aseprite exported describes an image of the old size, so it is written out as a plain sprite.
  let text = sprite.text.includes('"spriteSourceSize"') ? formatValue(sprite.value) : sprite.text;
  if (origin) text = setValue(text, ['origin'], scaledPixels(origin, ratio));
  if (isObject(frames)) {
    const scaled = Object.entries(frames).map(([name, frame]) => [name, scaledFrame(frame, ratio)]);
    text = setValue(text, ['frames'], Object.fromEntries(scaled));
  }
  return withText(sprite, text);
}

/** A damaged image is given back as it is, for the loader to report. */
export function scaledPng(bytes: Uint8Array, ratio: number): Uint8Array {
  try {
    const picture = decodePng(bytes);
    return encodePng(stretch(picture, Math.ceil(picture.width * ratio), Math.ceil(picture.height * ratio)));
  } catch {
    return bytes;
  }
}
