import { ImageFiltering, type Material } from 'excalibur';
import type { ViewFrame } from './frame-context.ts';
import { LIGHT_STEP, LightMap } from './light-map.ts';
import type { PlacedLight } from './lights-in-sight.ts';
import { putOnCanvas } from './texture-atlas.ts';

const SHADER = `#version 300 es
precision highp float;
in vec2 v_uv;
uniform sampler2D u_graphic;
uniform vec2 u_graphic_resolution;
uniform float u_opacity;
out vec4 fragColor;

void main() {
  vec2 size = u_graphic_resolution * ${LIGHT_STEP}.0;
  vec2 at = floor(v_uv * size);
  vec4 light = textureLod(u_graphic, (at + 0.5) / size, 0.0);
  // Steps with a chequered edge, as light is drawn in pixel art.
  float shade = floor((light.a * 2.0 - 1.0) * 10.0 + 0.3 + 0.8 * fract((at.x + at.y) * 0.5)) * 0.1;
  fragColor = vec4(vec3(0.02, 0.015, 0.06) * shade + light.rgb / light.a * 0.13, shade) * u_opacity;
}`;

/** The dark, as one Material over the whole view. */
export class Darkness {
  private material: Material | null = null;
  private map = new LightMap(1, 1);
  private canvas = document.createElement('canvas');

  draw({ painter, terrain, sight }: ViewFrame, lamps: readonly PlacedLight[]): void {
    const { context } = painter;
    // Without WebGL there are no materials, and the room is simply lit.
    if (!context.asWebGL('darkness')) return;
    this.material ??= context.createMaterial({ name: 'darkness', fragmentSource: SHADER });
    const [width, height] = [sight.width, sight.height].map((side) => Math.ceil(side / LIGHT_STEP) + 1);
    const [left, top] = [sight.left, sight.top].map((edge) => Math.floor(edge / LIGHT_STEP) * LIGHT_STEP);
    if (this.map.picture.width !== width || this.map.picture.height !== height) this.map = new LightMap(width, height);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.map.light(terrain, lamps, left, top);
    putOnCanvas(this.canvas, this.map.picture);
    this.canvas.setAttribute('filtering', ImageFiltering.Blended);
    this.canvas.setAttribute('forceUpload', 'true');
    context.save();
    context.opacity = terrain.tileset.darkness;
    context.material = this.material;
    // Excalibur takes a hundredth of a texel off what a material samples, which would slant the chequering.
    context.drawImage(
      this.canvas,
      0,
      0,
      width + 0.01,
      height + 0.01,
      left,
      top,
      width * LIGHT_STEP,
      height * LIGHT_STEP,
    );
    context.restore();
  }

  /** After a lost context, has the shader and the texture made again. */
  forget(): void {
    this.material = null;
    this.canvas = document.createElement('canvas');
  }
}
