import { ImageFiltering, type ExcaliburGraphicsContextWebGL, type RendererPlugin, type Shader } from 'excalibur';
import type { TextureRegion, TextureAtlas } from './texture-atlas.ts';

/** Their corners are numbered in 16 bits. */
const MOST_QUADS = 16_128;
/**
 * The batch is a texture whose entries are four words each. From `FIRST_QUAD` upwards is an entry for each quad: its x,
 * its y and its look. From there downwards are the looks, which many quads may share. A look is two entries: the
 * quad's two sides, and then its patch's corner, its patch's size and its colour.
 */
const FIRST_QUAD = 2 * MOST_QUADS;
const COLUMNS = 256;
const ROWS = (3 * MOST_QUADS) / COLUMNS;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in float a_number;
uniform vec4 u_view;
uniform highp usampler2D u_batch;
out vec2 v_texel;
out vec4 v_colour;
uvec4 entry(int at) {
  return texelFetch(u_batch, ivec2(at % ${COLUMNS}, at / ${COLUMNS}), 0);
}
void main() {
  int number = int(a_number);
  uvec4 quad = entry(${FIRST_QUAD} + (number >> 2));
  vec4 sides = uintBitsToFloat(entry(int(quad.z)));
  uvec4 look = entry(int(quad.z) + 1);
  vec2 corner = vec2(number & 1, (number >> 1) & 1);
  vec2 place = uintBitsToFloat(quad.xy) + corner.x * sides.xy + corner.y * sides.zw;
  gl_Position = vec4(place * u_view.xy + u_view.zw, 0.0, 1.0);
  // A hundredth of a texel inwards keeps an edge from showing its neighbour in the atlas.
  vec4 region = vec4((look.xxyy >> uvec4(0, 16, 0, 16)) & 65535u);
  v_texel = region.xy + 0.01 + corner * (region.zw - 0.02);
  vec4 colour = vec4((look.zzzz >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  v_colour = vec4(colour.rgb * colour.a, colour.a);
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

/** The rows from `first` up to `end` of things that move, each `blend` of the way from its last place. */
export interface MovingPlaces {
  rows: Record<'x' | 'y' | 'lastX' | 'lastY', Float64Array>;
  first: number;
  end: number;
  blend: number;
}

/**
 * An Excalibur renderer for all our pictures. Excalibur's own looks an image up several times to draw it, and its
 * shader picks among 16 textures at every pixel, which is slow without a GPU. So are instances.
 */
export class BatchRenderer implements RendererPlugin {
  static readonly type = 'roomwright.batch';
  readonly type = BatchRenderer.type;
  readonly priority = 0;
  private readonly textures: TextureAtlas;
  private readonly floats = new Float32Array(4 * COLUMNS * ROWS);
  private readonly words = new Int32Array(this.floats.buffer);
  private readonly entries = new Uint32Array(this.floats.buffer);
  private readonly view = new Float32Array(4);
  /** The quads from `first` up to the next run's are of one canvas. */
  private runs: { canvas: HTMLCanvasElement; first: number }[] = [];
  private canvas: HTMLCanvasElement | null = null;
  private count = 0;
  /** The entry at which the latest look starts. */
  private look = FIRST_QUAD;
  private gl!: WebGL2RenderingContext;
  private context!: ExcaliburGraphicsContextWebGL;
  private shader!: Shader;
  private layout!: WebGLVertexArrayObject;
  private texture!: WebGLTexture;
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
    this.shader.use();
    this.shader.setUniform('uniform1i', 'u_batch', 1);
    gl.bindTexture(gl.TEXTURE_2D, (this.texture = gl.createTexture()));
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, COLUMNS, ROWS);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.bindVertexArray((this.layout = gl.createVertexArray()));
    const numbers = new Float32Array(4 * MOST_QUADS);
    const indices = new Uint16Array(6 * MOST_QUADS);
    for (let at = 0; at < numbers.length; at++) numbers[at] = at;
    for (let at = 0; at < indices.length; at++) indices[at] = at < 6 ? [0, 1, 2, 2, 1, 3][at] : indices[at - 6] + 4;
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.corners = gl.createBuffer()));
    gl.bufferData(gl.ARRAY_BUFFER, numbers, gl.STATIC_DRAW);
    gl.vertexAttribPointer(0, 1, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(0);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (this.triangles = gl.createBuffer()));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }

  /** Excalibur calls this as it turns to the batch, having flushed the renderer before it. */
  draw(): void {}

  /** `colour` is 0xbbggrr, and `alpha` runs from 0 to 255. */
  add(patch: TextureRegion, quad: Quad, colour: number, alpha: number): void {
    const { floats, words } = this;
    const { left, top, cos, sin } = quad;
    // The camera and the Actors only move, scale and mirror.
    const matrix = this.context.getTransform().data;
    this.addLook(patch, quad, matrix, colour | (alpha << 24));
    const at = 4 * (FIRST_QUAD + this.count++);
    floats[at] = (quad.x + left * cos - top * sin) * matrix[0] + matrix[4];
    floats[at + 1] = (quad.y + left * sin + top * cos) * matrix[3] + matrix[5];
    words[at + 2] = this.look;
  }

  /** The same for an upright quad at each of many places, on a grid of `detail` pixels to a game pixel. */
  addMany(patch: TextureRegion, quad: Quad, colour: number, alpha: number, places: MovingPlaces, detail: number): void {
    const { floats, words } = this;
    const { x, y, lastX, lastY } = places.rows;
    const { blend } = places;
    const matrix = this.context.getTransform().data;
    const scaleX = matrix[0] / detail;
    const scaleY = matrix[3] / detail;
    const shiftX = quad.left * matrix[0] + matrix[4];
    const shiftY = quad.top * matrix[3] + matrix[5];
    for (let row = places.first; row < places.end;) {
      this.addLook(patch, quad, matrix, colour | (alpha << 24));
      const { look } = this;
      const end = Math.min(places.end, row + MOST_QUADS - this.count);
      let at = 4 * (FIRST_QUAD + this.count);
      this.count += end - row;
      for (; row < end; row++, at += 4) {
        floats[at] = Math.floor((lastX[row] + (x[row] - lastX[row]) * blend) * detail + 0.5) * scaleX + shiftX;
        floats[at + 1] = Math.floor((lastY[row] + (y[row] - lastY[row]) * blend) * detail + 0.5) * scaleY + shiftY;
        words[at + 2] = look;
      }
    }
  }

  flush(): void {
    const { gl, runs, count } = this;
    if (count === 0) return;
    this.shader.use();
    this.shader.setUniform('uniform4fv', 'u_view', this.view);
    this.upload();
    gl.activeTexture(gl.TEXTURE0);
    this.textures.upload();
    gl.bindVertexArray(this.layout);
    runs.forEach(({ canvas, first }, at) => {
      gl.bindTexture(gl.TEXTURE_2D, this.context.textureLoader.load(canvas, UNSMOOTHED));
      gl.drawElements(gl.TRIANGLES, 6 * ((runs.at(at + 1)?.first ?? count) - first), gl.UNSIGNED_SHORT, 12 * first);
    });
    gl.bindVertexArray(null);
    // Excalibur's shader samples every unit, and WebGL refuses to draw while one holds a texture of integers.
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.activeTexture(gl.TEXTURE0);
    this.runs = [];
    this.canvas = null;
    this.count = 0;
    this.look = FIRST_QUAD;
  }

  dispose(): void {
    this.shader.dispose();
    this.gl.deleteVertexArray(this.layout);
    this.gl.deleteTexture(this.texture);
    this.gl.deleteBuffer(this.corners);
    this.gl.deleteBuffer(this.triangles);
  }

  /** It leaves room for at least one quad. */
  private addLook(patch: TextureRegion, quad: Quad, matrix: ArrayLike<number>, tint: number): void {
    if (this.count === MOST_QUADS) this.flush();
    if (patch.canvas !== this.canvas) this.beginRun(patch.canvas);
    const { floats, words } = this;
    const { width, height, cos, sin } = quad;
    const at = 4 * (this.look -= 2);
    floats[at] = width * cos * matrix[0];
    floats[at + 1] = width * sin * matrix[3];
    floats[at + 2] = -height * sin * matrix[0];
    floats[at + 3] = height * cos * matrix[3];
    words[at + 4] = patch.x | (patch.y << 16);
    words[at + 5] = patch.width | (patch.height << 16);
    words[at + 6] = tint;
  }

  private upload(): void {
    const { gl, entries } = this;
    const top = Math.floor(this.look / COLUMNS);
    const rows = Math.ceil((FIRST_QUAD + this.count) / COLUMNS) - top;
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    // Excalibur leaves this on for its pictures.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      top,
      COLUMNS,
      rows,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      entries,
      4 * COLUMNS * top,
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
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
