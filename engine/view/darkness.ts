import { ImageFiltering, type Material } from 'excalibur';
import type { Ground } from '../sim/terrain.ts';
import type { Frame } from './frame.ts';
import { MOST_LIGHTS, type Lamp } from './lights.ts';
import { colourOf } from './pen.ts';
import { paint } from './textures.ts';

const SHADER = `#version 300 es
precision highp float;
in vec2 v_screenuv;
uniform sampler2D u_graphic; // A texel a cell: how far its terrain keeps the dark off.
uniform vec4 u_sight;
uniform vec4 u_room; // The size that u_graphic covers, the darkness, and the number of lights.
uniform vec4 u_lights[${MOST_LIGHTS}]; // Place, radius, strength.
uniform vec4 u_tints[${MOST_LIGHTS}];
out vec4 fragColor;

void main() {
  vec2 at = floor(u_sight.xy + vec2(v_screenuv.x, 1.0 - v_screenuv.y) * u_sight.zw) + 0.5;
  float shade = 1.0 - min(1.0, texture(u_graphic, at / u_room.xy).a * 1.6);
  vec3 warmth = vec3(0.0);
  for (int i = 0; i < int(u_room.w); i++) {
    vec2 away = (at - u_lights[i].xy) / u_lights[i].z;
    float near = max(0.0, 1.0 - dot(away, away));
    float light = near * near * u_lights[i].w;
    shade *= 1.0 - min(1.0, light * 1.35);
    warmth += u_tints[i].rgb * light * light;
  }
  // Steps with a chequered edge, as light is drawn in pixel art.
  shade = floor(shade * 10.0 + 0.3 + 0.4 * mod(at.x + at.y, 2.0)) / 10.0;
  float dark = shade * u_room.z;
  fragColor = vec4(vec3(0.02, 0.015, 0.06) * dark + min(warmth, 1.0) * 0.13 * u_room.z, dark);
}`;

/** The dark, as one Material over the whole view. */
export class Darkness {
  private material: Material | null = null;
  private mask: { ground: Ground; canvas: HTMLCanvasElement } | null = null;
  private readonly lights = new Float32Array(MOST_LIGHTS * 4);
  private readonly tints = new Float32Array(MOST_LIGHTS * 4);

  draw(frame: Frame, lamps: readonly Lamp[]): void {
    const { context } = frame.pen;
    const { ground, sight } = frame;
    // Without WebGL there are no materials, and the room is simply lit.
    if (!context.asWebGL('darkness')) return;
    this.material ??= context.createMaterial({ name: 'darkness', fragmentSource: SHADER });
    const mask = this.maskFor(frame);
    lamps.forEach(({ x, y, radius, strength, colour }, i) => {
      const { r, g, b } = colourOf(colour);
      this.lights.set([x, y, radius, strength], i * 4);
      this.tints.set([r / 255, g / 255, b / 255], i * 4);
    });
    const room = [mask.width * ground.tileSize, mask.height * ground.tileSize, ground.tileset.darkness, lamps.length];
    const shader = this.material.getShader();
    shader?.use();
    shader?.trySetUniform('uniform4fv', 'u_sight', [sight.left, sight.top, sight.width, sight.height]);
    shader?.trySetUniform('uniform4fv', 'u_room', room);
    shader?.trySetUniform('uniform4fv', 'u_lights', this.lights);
    shader?.trySetUniform('uniform4fv', 'u_tints', this.tints);
    context.material = this.material;
    context.drawImage(mask, 0, 0, 1, 1, sight.left, sight.top, sight.width, sight.height);
    context.material = null;
  }

  /** After a lost context, has the shader and the mask made again. */
  forget(): void {
    this.material = null;
    this.mask = null;
  }

  private maskFor({ ground, pen }: Frame): HTMLCanvasElement {
    if (this.mask?.ground === ground) return this.mask.canvas;
    if (this.mask) pen.context.asWebGL('darkness')?.textureLoader.delete(this.mask.canvas);
    const { width, height } = ground;
    const legend = new Map(Object.entries(ground.tileset.legend));
    const data = new Uint8ClampedArray(width * height * 4);
    ground.rows.forEach((line, row) =>
      Array.from(line).forEach((mark, column) => {
        const terrain = legend.get(mark);
        const hazard = terrain && (terrain.kills || terrain.damage > 0);
        data[(row * width + column) * 4 + 3] = terrain?.glows ? 255 : hazard ? 110 : 0;
      }),
    );
    const canvas = Object.assign(this.mask?.canvas ?? document.createElement('canvas'), { width, height });
    canvas.setAttribute('filtering', ImageFiltering.Blended);
    paint(canvas, { width, height, data });
    this.mask = { ground, canvas };
    return canvas;
  }
}
