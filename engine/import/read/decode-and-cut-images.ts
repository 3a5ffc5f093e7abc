import { hashCell } from '../../picture/cell-hash.ts';
import { blankPicture, fill, type Colour, type Picture } from '../../picture/pixel-buffer.ts';
import { decodePng } from '../../picture/png.ts';
import { inflate, InflateOverflow } from './inflate.ts';
import type { ImagePart } from './level-types-and-geometry.ts';
import { IMPORT_LIMITS, tooLarge } from '../limits-and-refusal.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10];
/** The other chunks change no pixel, and some of them are compressed. */
const NEEDED_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND']);
const SWATCH = 16;

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** Decodes a PNG, having first made sure that it expands no further than its size says. Gives the cause if it can't. */
export function decodeImportedPng(file: string, bytes: Uint8Array): Picture | string {
  if (bytes.length < 33 || SIGNATURE.some((byte, index) => bytes[index] !== byte))
    return 'is not a PNG, the only kind of image that is read';
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (width * height * 4 > IMPORT_LIMITS.fileBytes)
    throw tooLarge(file, `at ${width} × ${height} pixels, this image is`);
  const kept = [bytes.subarray(0, 8)];
  const data: Uint8Array[] = [];
  for (let at = 8; at + 12 <= bytes.length;) {
    const [end, type] = [at + 12 + view.getUint32(at), String.fromCharCode(...bytes.subarray(at + 4, at + 8))];
    if ((type === 'IHDR') !== (at === 8) || kept.length > 100_000) return 'is damaged';
    if (NEEDED_CHUNKS.has(type)) kept.push(bytes.subarray(at, end));
    if (type === 'IDAT') data.push(bytes.subarray(at + 8, end - 4));
    at = type === 'IEND' ? Infinity : end;
  }
  if (width === 0 || height === 0) return 'is damaged';
  try {
    // Sixteen bits a channel, and a filter byte for each row of each pass of an interlaced image.
    inflate(joined(data), 'zlib', (width * 8 + 2) * height + 64, () => {});
    return decodePng(joined(kept));
  } catch (error) {
    return error instanceof InflateOverflow ? 'is damaged: it expands past its own size' : 'is damaged';
  }
}

export function withoutColour(image: Picture, [red, green, blue]: Colour): Picture {
  const data = image.data.slice();
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  return { ...image, data };
}

export function wholeOf(image: Picture): ImagePart {
  return { image, x: 0, y: 0, width: image.width, height: image.height };
}

export function plainCut(colour: Colour): ImagePart {
  return wholeOf({ width: 1, height: 1, data: Uint8ClampedArray.from(colour) });
}

const PLACEHOLDERS = Array.from({ length: 24 }, (_none, index) => {
  const channel = (salt: number): number => 70 + (hashCell(index, 0, salt) % 120);
  const image = blankPicture(SWATCH, SWATCH);
  const half = SWATCH / 2;
  fill(image, wholeOf(image), [channel(0), channel(1), channel(2), 255]);
  for (const at of [0, half]) fill(image, { x: at, y: at, width: half, height: half }, [0, 0, 0, 48]);
  return wholeOf(image);
});

/** A chequered stand-in for a tile with no picture. Its colour comes from the tile, so the layout still shows. */
export function placeholderCut(tile: number): ImagePart {
  return PLACEHOLDERS[hashCell(tile, 0, 0) % PLACEHOLDERS.length];
}
