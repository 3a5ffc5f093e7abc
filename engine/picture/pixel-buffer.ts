/** Pixels, row by row from the top left, four bytes each: red, green, blue and straight (not premultiplied) alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

export function blankPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** Reads `#rrggbb` or `#rrggbbaa`. */
export function parseColour(text: string): Colour {
  const byte = (index: number): number => Number.parseInt(text.slice(1 + index * 2, 3 + index * 2), 16);
  return [byte(0), byte(1), byte(2), text.length > 7 ? byte(3) : 255];
}

function blend(data: Uint8ClampedArray, at: number, red: number, green: number, blue: number, alpha: number): void {
  if (alpha === 0) return;
  if (alpha === 255 || data[at + 3] === 0) {
    data[at] = red;
    data[at + 1] = green;
    data[at + 2] = blue;
    data[at + 3] = alpha;
    return;
  }
  const behind = (data[at + 3] * (255 - alpha)) / 255;
  const total = alpha + behind;
  data[at] = (red * alpha + data[at] * behind) / total;
  data[at + 1] = (green * alpha + data[at + 1] * behind) / total;
  data[at + 2] = (blue * alpha + data[at + 2] * behind) / total;
  data[at + 3] = total;
}

/** Lays a colour over a rectangle, clipped to the picture. */
export function fill(target: Picture, { x, y, width, height }: Rectangle, [red, green, blue, alpha]: Colour): void {
  const right = Math.min(target.width, x + width);
  const bottom = Math.min(target.height, y + height);
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  if (left >= right) return;
  for (let row = top; row < bottom; row++) {
    const start = (row * target.width + left) * 4;
    const end = start + (right - left) * 4;
    // Every row of an opaque colour is the same as the first.
    if (alpha === 255 && row > top) target.data.copyWithin(start, start - target.width * 4, end - target.width * 4);
    else for (let at = start; at < end; at += 4) blend(target.data, at, red, green, blue, alpha);
  }
}

const words = new WeakMap<Picture, Int32Array>();

/** The same memory, a pixel at a time. */
function wordsOf(picture: Picture): Int32Array {
  const { buffer, byteOffset, length } = picture.data;
  let view = words.get(picture);
  if (!view) words.set(picture, (view = new Int32Array(buffer, byteOffset, length / 4)));
  return view;
}

/** Lays `source` over `target` with its top left corner at whole pixels `x`, `y`. With `part`, only that much of it. */
export function draw(target: Picture, source: Picture, x: number, y: number, part?: Rectangle): void {
  const left = Math.max(0, -x, part?.x ?? 0);
  const top = Math.max(0, -y, part?.y ?? 0);
  const right = Math.min(source.width, target.width - x, part ? part.x + part.width : Infinity);
  const bottom = Math.min(source.height, target.height - y, part ? part.y + part.height : Infinity);
  const { data } = source;
  const sourceWords = wordsOf(source);
  const targetWords = wordsOf(target);
  for (let row = top; row < bottom; row++) {
    let from = row * source.width + left;
    let to = (row + y) * target.width + left + x;
    for (let column = left; column < right; column++, from++, to++) {
      const at = from * 4;
      const alpha = data[at + 3];
      if (alpha === 255) targetWords[to] = sourceWords[from];
      else if (alpha > 0) blend(target.data, to * 4, data[at], data[at + 1], data[at + 2], alpha);
    }
  }
}

/** A copy of a rectangle. Whatever lies outside the source is transparent. */
export function crop(source: Picture, { x, y, width, height }: Rectangle): Picture {
  const part = blankPicture(width, height);
  draw(part, source, -x, -y);
  return part;
}

function resample(source: Picture, width: number, height: number, from: (x: number, y: number) => number): Picture {
  const result = blankPicture(width, height);
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const at = from(x, y) * 4;
      for (let channel = 0; channel < 4; channel++) result.data[to++] = source.data[at + channel];
    }
  return result;
}

/** A copy flipped left to right. */
export function mirror(source: Picture): Picture {
  return resample(source, source.width, source.height, (x, y) => (y + 1) * source.width - 1 - x);
}

/** A copy at another size, in which each pixel takes the colour of the nearest. */
export function stretch(source: Picture, width: number, height: number): Picture {
  const from = (x: number, y: number): number =>
    Math.floor(((y + 0.5) * source.height) / height) * source.width + Math.floor(((x + 0.5) * source.width) / width);
  return resample(source, width, height, from);
}

/** A copy a whole number of times larger, without blur. */
export function enlarge(source: Picture, scale: number): Picture {
  const from = (x: number, y: number): number => Math.floor(y / scale) * source.width + Math.floor(x / scale);
  return resample(source, source.width * scale, source.height * scale, from);
}
