import { Color, type ExcaliburGraphicsContext, type Material } from 'excalibur';
import type { Picture } from '../picture/picture.ts';
import { block } from './shapes.ts';
import { Textures, type Patch } from './textures.ts';

const PLAIN_SHADER = `#version 300 es
precision mediump float;
in vec2 v_uv;
uniform sampler2D u_graphic;
uniform float u_opacity;
out vec4 fragColor;
void main() {
  fragColor = texture(u_graphic, v_uv) * u_opacity;
}`;

const colours = new Map<string, Color>();

/** `#rrggbb` or `#rrggbbaa`, without its alpha. */
export function colourOf(hex: string): Color {
  let colour = colours.get(hex);
  if (!colour) colours.set(hex, (colour = Color.fromHex(hex.slice(0, 7))));
  return colour;
}

/** Draws pictures in the room's coordinates, on the canvas's pixel grid. All but its sheets are one batch. */
export class Pen {
  readonly context: ExcaliburGraphicsContext;
  readonly textures: Textures;
  /** Canvas pixels to a game pixel. */
  detail = 1;
  private plain: Material | null = null;

  constructor(context: ExcaliburGraphicsContext) {
    this.context = context;
    this.textures = new Textures(context);
  }

  snap(value: number): number {
    return Math.round(value * this.detail) / this.detail;
  }

  /** Sets the opacity of what is drawn next, and the colour that multiplies it. */
  ink(opacity = 1, colour?: string): void {
    this.context.opacity = Math.max(0, Math.min(1, opacity));
    this.context.tint = colour === undefined ? null : colourOf(colour);
  }

  patch(patch: Patch, left: number, top: number, width = patch.width, height = patch.height): void {
    const { canvas, x, y } = patch;
    this.context.drawImage(canvas, x, y, patch.width, patch.height, this.snap(left), this.snap(top), width, height);
  }

  /** A big patch, untinted. The batch's shader picks among 16 textures at every pixel, which is slow without a GPU. */
  sheet(patch: Patch, left: number, top: number): void {
    const { context } = this;
    if (context.asWebGL('sheets'))
      this.plain ??= context.createMaterial({ name: 'plain', fragmentSource: PLAIN_SHADER });
    this.textures.upload();
    context.material = this.plain;
    this.patch(patch, left, top);
    context.material = null;
  }

  /** After a lost context, has textures and shaders made again as they are next drawn. */
  forget(): void {
    this.plain = null;
    this.textures.forgetAll();
  }

  /** Puts the picture's point (originX, originY) at (x, y). Mirroring turns it about that point. */
  stamp(picture: Picture, x: number, y: number, originX: number, originY: number, mirrored = false): void {
    const patch = this.textures.patchOf(picture);
    if (mirrored) this.patch(patch, x + originX, y - originY, -patch.width);
    else this.patch(patch, x - originX, y - originY);
  }

  centre(picture: Picture, x: number, y: number): void {
    this.stamp(picture, x, y, picture.width >> 1, picture.height >> 1);
  }

  /** Like `stamp`, turned by an angle in radians. A picture that is upturned keeps its top up while it points left. */
  turn(
    picture: Picture,
    x: number,
    y: number,
    originX: number,
    originY: number,
    angle: number,
    upturned = false,
  ): void {
    const { context } = this;
    context.save();
    context.translate(this.snap(x), this.snap(y));
    context.rotate(angle);
    if (upturned) context.scale(1, -1);
    this.stamp(picture, 0, 0, originX, originY);
    context.restore();
  }

  /** A rectangle in the ink's colour. */
  fill(left: number, top: number, width: number, height: number): void {
    const { canvas, x, y } = this.textures.patchOf(block);
    this.context.drawImage(canvas, x + 1, y + 1, 1, 1, this.snap(left), this.snap(top), width, height);
  }
}
