import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { putOnCanvas } from '../../../engine/view/texture-atlas.ts';

const canvases = new WeakMap<Picture, HTMLCanvasElement>();

/** A context that draws on the CPU, for a canvas that seldom changes. A hundred GPU canvases slow every frame. */
export function cpuContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  return canvas.getContext('2d', { willReadFrequently: true });
}

/** A picture as something that `drawImage` takes, made once for each. */
export function canvasOf(picture: Picture): HTMLCanvasElement {
  let canvas = canvases.get(picture);
  if (canvas) return canvas;
  canvas = document.createElement('canvas');
  canvas.width = Math.max(1, picture.width);
  canvas.height = Math.max(1, picture.height);
  putOnCanvas(canvas, picture);
  canvases.set(picture, canvas);
  return canvas;
}

/** Overwrites a rectangle of a picture, and of its canvas. */
export function replacePart(picture: Picture, part: Picture, x: number, y: number): void {
  const rowBytes = 4 * part.width;
  for (let row = 0; row < part.height; row++)
    picture.data.set(part.data.subarray(row * rowBytes, (row + 1) * rowBytes), 4 * ((y + row) * picture.width + x));
  const canvas = canvases.get(picture);
  if (canvas) putOnCanvas(canvas, part, x, y);
}
