import { ImageFiltering, type ExcaliburGraphicsContext } from 'excalibur';
import type { Picture } from '../picture/pixel-buffer.ts';

/** Where a picture is, on a canvas that Excalibur can draw from. */
export interface TextureRegion {
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
  width: number;
  height: number;
}

const PAGE_SIDE = 512;
/** Edits leave pictures behind that nothing draws any more. Past this many canvases the atlas starts again. */
const MOST_PAGES = 24;

/** Puts a picture on a canvas. */
export function putOnCanvas(canvas: HTMLCanvasElement, picture: Picture, x = 0, y = 0): void {
  if (picture.width === 0 || picture.height === 0) return;
  const image = new ImageData(picture.data, picture.width, picture.height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, x, y);
}

/** Pictures as textures: small ones share the pages of an atlas, so that they draw in one batch. */
export class TextureAtlas {
  private readonly context: ExcaliburGraphicsContext;
  private patches = new WeakMap<Picture, TextureRegion>();
  /** A crowd asks for one picture again and again. */
  private latestPicture: Picture | undefined;
  private latestPatch!: TextureRegion;
  private pages: HTMLCanvasElement[] = [];
  private row: { page: HTMLCanvasElement; x: number; y: number; height: number } | null = null;
  private readonly changed = new Set<HTMLCanvasElement>();
  private readonly inUse = new Set<HTMLCanvasElement>();
  /** Excalibur remembers every canvas that it has drawn, with its size, so canvases are reused and never resized. */
  private readonly spare: HTMLCanvasElement[] = [];

  constructor(context: ExcaliburGraphicsContext) {
    this.context = context;
  }

  patchOf(picture: Picture): TextureRegion {
    if (this.latestPicture === picture) return this.latestPatch;
    let patch = this.patches.get(picture);
    if (!patch) this.patches.set(picture, (patch = this.pack(picture)));
    this.latestPicture = picture;
    return (this.latestPatch = patch);
  }

  /** A canvas of the picture's own, to be given back with `release`. */
  lease(picture: Picture): TextureRegion {
    const canvas = this.take(Math.ceil(picture.width / 64) * 64, Math.ceil(picture.height / 64) * 64);
    putOnCanvas(canvas, picture);
    return { canvas, x: 0, y: 0, width: picture.width, height: picture.height };
  }

  /** Overwrites a rectangle of a leased picture. */
  replacePart({ canvas }: TextureRegion, part: Picture, x: number, y: number): void {
    putOnCanvas(canvas, part, x, y);
    this.changed.add(canvas);
  }

  release(canvas: HTMLCanvasElement): void {
    this.inUse.delete(canvas);
    this.changed.delete(canvas);
    this.forget(canvas);
    this.spare.push(canvas);
  }

  /** Sends pages that gained pictures to the GPU. Call it before their batch is drawn. */
  upload(): void {
    for (const page of this.changed)
      this.context.asWebGL('textures')?.textureLoader.load(page, { filtering: ImageFiltering.Pixel }, true);
    this.changed.clear();
  }

  /** Call between frames. */
  trim(): void {
    if (this.pages.length <= MOST_PAGES) return;
    for (const page of this.pages) this.release(page);
    this.pages = [];
    this.row = null;
    this.patches = new WeakMap();
    this.latestPicture = undefined;
  }

  /** After a lost context, has every canvas uploaded again as it is next drawn. */
  forgetAll(): void {
    for (const canvas of this.inUse) this.forget(canvas);
  }

  private forget(canvas: HTMLCanvasElement): void {
    this.context.asWebGL('textures')?.textureLoader.delete(canvas);
  }

  private take(width: number, height: number): HTMLCanvasElement {
    const index = this.spare.findIndex((canvas) => canvas.width === width && canvas.height === height);
    const canvas =
      index >= 0 ? this.spare.splice(index, 1)[0] : Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d', { willReadFrequently: true })?.clearRect(0, 0, width, height);
    this.inUse.add(canvas);
    return canvas;
  }

  private pack(picture: Picture): TextureRegion {
    const { width, height } = picture;
    if (Math.max(width, height) > PAGE_SIDE / 2) {
      const patch = this.lease(picture);
      this.pages.push(patch.canvas);
      return patch;
    }
    let row = this.row;
    if (row && row.x + width >= PAGE_SIDE) row = { ...row, x: 1, y: row.y + row.height + 1, height: 0 };
    if (!row || row.y + height >= PAGE_SIDE) {
      row = { page: this.take(PAGE_SIDE, PAGE_SIDE), x: 1, y: 1, height: 0 };
      this.pages.push(row.page);
    }
    putOnCanvas(row.page, picture, row.x, row.y);
    this.changed.add(row.page);
    this.row = { ...row, x: row.x + width + 1, height: Math.max(row.height, height) };
    return { canvas: row.page, x: row.x, y: row.y, width, height };
  }
}
