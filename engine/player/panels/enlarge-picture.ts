import type { Picture } from '../../picture/pixel-buffer.ts';
import { pixels } from '../make-elements.ts';

/** A picture at the largest whole scale that is no taller than `height` pixels of art, or else shrunk to that. */
export function enlarged(picture: Picture, height: number): HTMLCanvasElement {
  const fits = Math.min(height / picture.height, (height * (picture.width > 64 ? 3 : 1)) / picture.width);
  const scale = fits >= 1 ? Math.min(4, Math.floor(fits)) : fits;
  const canvas = pixels(picture);
  canvas.style.width = `calc(var(--rw-px) * ${picture.width * scale})`;
  canvas.style.height = `calc(var(--rw-px) * ${picture.height * scale})`;
  return canvas;
}
