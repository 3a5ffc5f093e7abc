import { ImageFiltering, type ExcaliburGraphicsContextWebGL, type RendererPlugin, type Shader } from 'excalibur';
import type { TextureRegion, TextureAtlas } from './texture-atlas.ts';

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 a_place;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec4 a_colour;
uniform vec4 u_view;
out vec2 v_texel;
out vec4 v_colour;
void main() {
  gl_Position = vec4(a_place * u_view.xy + u_view.zw, 0.0, 1.0);
  // A hundredth of a texel inwards keeps an edge from showing its neighbour in the atlas.
  v_texel = a_texel + 0.01 - 0.02 * vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  v_colour = vec4(a_colour.rgb * a_colour.a, a_colour.a);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_canvas;
in vec2 v_texel;
in vec4 v_colour;
out vec4 fragColor;
void main() {
  fragColor = texelFetch(u_canvas, ivec2(v_texel), 0) * v_colour;
}`;

const MOST_QUADS = 4096;
/** A corner is x, y, its texel's x and y in one word, and four bytes of colour. */
const CORNER_WORDS = 4;
const QUAD_WORDS = 4 * CORNER_WORDS;
const UNSMOOTHED = { filtering: ImageFiltering.Pixel };

/**
 * Where a patch goes: a rectangle measured from the point (x, y), and turned about it. One object is filled in again
 * and again, because a JavaScript engine allocates each fraction that is passed to a function.
 */
export class Quad {
  x = 0;
  y = 0;
  left = 0;
  top = 0;
  /** A negative width or height mirrors it. */
  width = 0;
  height = 0;
  cos = 1;
  sin = 0;
}

/**
 * An Excalibur renderer for all our pictures. Excalibur's own looks an image up several times to draw it, and its
 * shader picks among 16 textures at every pixel, which is slow without a GPU.
 */
export class BatchRenderer implements RendererPlugin {
  static readonly type = 'roomwright.batch';
  readonly type = BatchRenderer.type;
  readonly priority = 0;
  private readonly textures: TextureAtlas;
  private readonly floats = new Float32Array(MOST_QUADS * QUAD_WORDS);
  private readonly words = new Int32Array(this.floats.buffer);
  private readonly view = new Float32Array(4);
  /** The quads from `first` up to the next run's are of one canvas. */
  private runs: { canvas: HTMLCanvasElement; first: number }[] = [];
  private canvas: HTMLCanvasElement | null = null;
  private count = 0;
  private gl!: WebGL2RenderingContext;
  private context!: ExcaliburGraphicsContextWebGL;
  private shader!: Shader;
  private layout!: WebGLVertexArrayObject;
  private corners!: WebGLBuffer;
  private triangles!: WebGLBuffer;

  constructor(textures: TextureAtlas) {
    this.textures = textures;
  }

  get hasPendingDraws(): boolean {
    return this.count > 0;
  }

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    this.gl = gl;
    this.context = context;
    this.shader = context.createShader({ name: 'batch', vertexSource: VERTEX_SHADER, fragmentSource: FRAGMENT_SHADER });
    gl.bindVertexArray((this.layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.corners = gl.createBuffer()));
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 4 * CORNER_WORDS, 0);
    gl.vertexAttribPointer(1, 2, gl.UNSIGNED_SHORT, false, 4 * CORNER_WORDS, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, 4 * CORNER_WORDS, 12);
    for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
    const order = [0, 1, 2, 2, 1, 3];
    const indices = new Uint16Array(6 * MOST_QUADS).map((_, at) => 4 * Math.floor(at / 6) + order[at % 6]);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (this.triangles = gl.createBuffer()));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }

  /** Excalibur calls this as it turns to the batch, having flushed the renderer before it. */
  draw(): void {}

  /** `colour` is 0xbbggrr, and `alpha` runs from 0 to 255. */
  add(patch: TextureRegion, quad: Quad, colour: number, alpha: number): void {
    if (this.count === MOST_QUADS) this.flush();
    if (patch.canvas !== this.canvas) this.beginRun(patch.canvas);
    const { floats, words } = this;
    const { left, top, width, height, cos, sin } = quad;
    // The camera and the Actors only move, scale and mirror.
    const matrix = this.context.getTransform().data;
    const scaleX = matrix[0];
    const scaleY = matrix[3];
    const x = (quad.x + left * cos - top * sin) * scaleX + matrix[4];
    const y = (quad.y + left * sin + top * cos) * scaleY + matrix[5];
    const acrossX = width * cos * scaleX;
    const acrossY = width * sin * scaleY;
    const downX = -height * sin * scaleX;
    const downY = height * cos * scaleY;
    const at = this.count++ * QUAD_WORDS;
    // The corners are top left, top right, bottom left and bottom right.
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 4] = x + acrossX;
    floats[at + 5] = y + acrossY;
    floats[at + 8] = x + downX;
    floats[at + 9] = y + downY;
    floats[at + 12] = x + acrossX + downX;
    floats[at + 13] = y + acrossY + downY;
    const texel = patch.x | (patch.y << 16);
    words[at + 2] = texel;
    words[at + 6] = texel + patch.width;
    words[at + 10] = texel + (patch.height << 16);
    words[at + 14] = texel + patch.width + (patch.height << 16);
    words[at + 3] = words[at + 7] = words[at + 11] = words[at + 15] = colour | (alpha << 24);
  }

  /** The same for an upright quad at each of `count` places, which are pairs of x and y. */
  addMany(patch: TextureRegion, quad: Quad, colour: number, alpha: number, places: Float64Array, count: number): void {
    const { floats, words } = this;
    const matrix = this.context.getTransform().data;
    const scaleX = matrix[0];
    const scaleY = matrix[3];
    const shiftX = quad.left * scaleX + matrix[4];
    const shiftY = quad.top * scaleY + matrix[5];
    const across = quad.width * scaleX;
    const down = quad.height * scaleY;
    const topLeft = patch.x | (patch.y << 16);
    const topRight = topLeft + patch.width;
    const bottomLeft = topLeft + (patch.height << 16);
    const bottomRight = bottomLeft + patch.width;
    const tint = colour | (alpha << 24);
    for (let place = 0; place < count;) {
      if (this.count === MOST_QUADS) this.flush();
      if (patch.canvas !== this.canvas) this.beginRun(patch.canvas);
      const end = Math.min(count, place + MOST_QUADS - this.count);
      let at = this.count * QUAD_WORDS;
      this.count += end - place;
      for (; place < end; place++, at += QUAD_WORDS) {
        const x = places[2 * place] * scaleX + shiftX;
        const y = places[2 * place + 1] * scaleY + shiftY;
        floats[at] = floats[at + 8] = x;
        floats[at + 1] = floats[at + 5] = y;
        floats[at + 4] = floats[at + 12] = x + across;
        floats[at + 9] = floats[at + 13] = y + down;
        words[at + 2] = topLeft;
        words[at + 6] = topRight;
        words[at + 10] = bottomLeft;
        words[at + 14] = bottomRight;
        words[at + 3] = words[at + 7] = words[at + 11] = words[at + 15] = tint;
      }
    }
  }

  flush(): void {
    const { gl, runs, count } = this;
    if (count === 0) return;
    this.shader.use();
    this.shader.setUniform('uniform4fv', 'u_view', this.view);
    gl.activeTexture(gl.TEXTURE0);
    this.textures.upload();
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners);
    gl.bufferData(gl.ARRAY_BUFFER, this.floats, gl.STREAM_DRAW, 0, count * QUAD_WORDS);
    runs.forEach(({ canvas, first }, at) => {
      gl.bindTexture(gl.TEXTURE_2D, this.context.textureLoader.load(canvas, UNSMOOTHED));
      gl.drawElements(gl.TRIANGLES, 6 * ((runs.at(at + 1)?.first ?? count) - first), gl.UNSIGNED_SHORT, 12 * first);
    });
    gl.bindVertexArray(null);
    this.runs = [];
    this.canvas = null;
    this.count = 0;
  }

  dispose(): void {
    this.shader.dispose();
    this.gl.deleteVertexArray(this.layout);
    this.gl.deleteBuffer(this.corners);
    this.gl.deleteBuffer(this.triangles);
  }

  private beginRun(canvas: HTMLCanvasElement): void {
    this.canvas = canvas;
    this.runs.push({ canvas, first: this.count });
    if (this.count > 0) return;
    this.context.draw(BatchRenderer.type);
    const screen = this.context.ortho.data;
    this.view.set([screen[0], screen[5], screen[12], screen[13]]);
  }
}
