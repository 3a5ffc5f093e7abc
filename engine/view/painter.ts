import { Color, type ExcaliburGraphicsContext } from 'excalibur';
import type { Picture } from '../picture/pixel-buffer.ts';
import { BatchRenderer, Quad, type MovingPlaces } from './batch-renderer.ts';
import { block } from './pixel-shape-pictures.ts';
import { TextureAtlas, type TextureRegion } from './texture-atlas.ts';

const WHITE = Color.White;
const colours = new Map<string, Color>();

/** `#rrggbb` or `#rrggbbaa`, without its alpha. */
export function colourOf(hex: string): Color {
  let colour = colours.get(hex);
  if (!colour) colours.set(hex, (colour = Color.fromHex(hex.slice(0, 7))));
  return colour;
}

/** Draws pictures on the canvas's pixel grid, in the coordinates of whatever Excalibur is drawing. */
export class Painter {
  readonly context: ExcaliburGraphicsContext;
  readonly textures: TextureAtlas;
  /** Canvas pixels to a game pixel. */
  private detail = 1;
  /** Null without WebGL. */
  private batch: BatchRenderer | null = null;
  private readonly quad = new Quad();
  private colour = 0xffffff;
  private alpha = 255;
  private latestHex = '#ffffff';
  private latestColour = WHITE;

  constructor(context: ExcaliburGraphicsContext) {
    this.context = context;
    this.textures = new TextureAtlas(context);
    context.asWebGL('batch')?.lazyRegister(BatchRenderer.type, () => new BatchRenderer(this.textures));
  }

  /** Call before each frame. Excalibur makes a new batch after a lost context. */
  ready(detail: number): void {
    this.detail = detail;
    this.batch = (this.context.asWebGL('batch')?.get(BatchRenderer.type) ?? null) as BatchRenderer | null;
    this.textures.trim();
  }

  snap(value: number): number {
    return Math.floor(value * this.detail + 0.5) / this.detail;
  }

  /** Sets the opacity of what is drawn next, and the colour that multiplies it. */
  setColour(opacity = 1, colour = '#ffffff'): void {
    if (colour !== this.latestHex) this.latestColour = colourOf((this.latestHex = colour));
    this.tint(opacity, this.latestColour);
  }

  /** The same, with one of Excalibur's colours. */
  tint(opacity: number, colour: Color | null | undefined): void {
    const { r, g, b } = colour ?? WHITE;
    this.colour = r | (g << 8) | (b << 16);
    this.alpha = opacity >= 1 ? 255 : opacity > 0 ? (255 * opacity + 0.5) | 0 : 0;
  }

  draw(patch: TextureRegion, quad: Quad): void {
    if (this.batch) this.batch.add(patch, quad, this.colour, this.alpha);
    else this.drawWithoutWebGL(patch, quad);
  }

  /** Draws an upright quad at each of many places. */
  repeat(patch: TextureRegion, quad: Quad, places: MovingPlaces): void {
    if (this.batch) return this.batch.addMany(patch, quad, this.colour, this.alpha, places, this.detail);
    const { x, y, lastX, lastY } = places.rows;
    for (let at = places.first; at < places.end; at++) {
      quad.x = this.snap(lastX[at] + (x[at] - lastX[at]) * places.blend);
      quad.y = this.snap(lastY[at] + (y[at] - lastY[at]) * places.blend);
      this.drawWithoutWebGL(patch, quad);
    }
  }

  patch(patch: TextureRegion, left: number, top: number, width = patch.width, height = patch.height): void {
    const { quad } = this;
    quad.x = this.snap(left);
    quad.y = this.snap(top);
    quad.left = quad.top = quad.sin = 0;
    quad.cos = 1;
    quad.width = width;
    quad.height = height;
    this.draw(patch, quad);
  }

  /** Puts the picture's point (originX, originY) at (x, y). Mirroring turns it about that point. */
  drawAt(picture: Picture, x: number, y: number, originX: number, originY: number, mirrored = false): void {
    const patch = this.textures.patchOf(picture);
    this.patch(patch, mirrored ? x + originX : x - originX, y - originY, mirrored ? -patch.width : patch.width);
  }

  centre(picture: Picture, x: number, y: number): void {
    this.drawAt(picture, x, y, picture.width >> 1, picture.height >> 1);
  }

  /** Like `drawAt`, turned by an angle in radians. `upturned` flips it, to keep its top up while it points left. */
  turn(
    picture: Picture,
    x: number,
    y: number,
    originX: number,
    originY: number,
    angle: number,
    upturned = false,
  ): void {
    const { quad } = this;
    const up = upturned ? -1 : 1;
    quad.x = this.snap(x);
    quad.y = this.snap(y);
    quad.left = this.snap(-originX);
    quad.top = this.snap(-originY) * up;
    quad.width = picture.width;
    quad.height = picture.height * up;
    quad.cos = Math.cos(angle);
    quad.sin = Math.sin(angle);
    this.draw(this.textures.patchOf(picture), quad);
  }

  /** A rectangle in the current colour. */
  fill(left: number, top: number, width: number, height: number): void {
    this.patch(this.textures.patchOf(block), left, top, width, height);
  }

  private drawWithoutWebGL({ canvas, x, y, width, height }: TextureRegion, quad: Quad): void {
    const { context } = this;
    context.save();
    context.opacity = this.alpha / 255;
    context.translate(quad.x, quad.y);
    context.rotate(Math.atan2(quad.sin, quad.cos));
    context.translate(quad.left, quad.top);
    context.scale(Math.sign(quad.width), Math.sign(quad.height));
    context.drawImage(canvas, x, y, width, height, 0, 0, Math.abs(quad.width), Math.abs(quad.height));
    context.restore();
  }
}
