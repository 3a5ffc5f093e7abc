import type { Picture } from '../../../engine/picture/pixel-buffer.ts';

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
  if (picture.data.length > 0) {
    const image = new ImageData(picture.width, picture.height);
    image.data.set(picture.data);
    cpuContext(canvas)?.putImageData(image, 0, 0);
  }
  canvases.set(picture, canvas);
  return canvas;
}
