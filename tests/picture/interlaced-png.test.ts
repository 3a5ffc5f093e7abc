import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodePng } from '../../engine/picture/png.ts';

/** The pass of each pixel in a square of 8 × 8. */
const PASSES = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

function chunk(type: string, data: Uint8Array) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  return Buffer.concat([length, Buffer.from(type), data, Buffer.alloc(4)]);
}

function filtered(rows: number[][], filter: number) {
  return rows.flatMap((row, y) => [
    filter,
    ...row.map((byte, x) => {
      const [a, b, c] = [row[x - 1] ?? 0, rows[y - 1]?.[x] ?? 0, rows[y - 1]?.[x - 1] ?? 0];
      const [pa, pb, pc] = [Math.abs(b - c), Math.abs(a - c), Math.abs(a + b - 2 * c)];
      return byte - [0, a, b, (a + b) >> 1, pa <= pb && pa <= pc ? a : pb <= pc ? b : c][filter];
    }),
  ]);
}

function encoded(pixels: number[][], depth: number, indexed: boolean, filter: number, interlaced: boolean) {
  const packed = (row: number[]) =>
    row
      .map((pixel) => pixel.toString(2).padStart(depth, '0'))
      .join('')
      .match(/.{1,8}/g)!
      .map((bits) => Number.parseInt(bits.padEnd(8, '0'), 2));
  const passes = interlaced
    ? Array.from('1234567', (pass) => pixels.map((row, y) => row.filter((_pixel, x) => PASSES[y % 8][x % 8] === pass)))
    : [pixels];
  const data = passes.flatMap((rows) => filtered(rows.filter((row) => row.length > 0).map(packed), filter));
  const palette = [
    chunk(
      'PLTE',
      Uint8Array.from({ length: 3 << depth }, (_none, at) => at * 5),
    ),
    chunk('tRNS', Uint8Array.of(9)),
  ];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1A\n', 'latin1'),
    chunk(
      'IHDR',
      Uint8Array.of(
        0,
        0,
        0,
        pixels[0].length,
        0,
        0,
        0,
        pixels.length,
        depth,
        indexed ? 3 : 0,
        0,
        0,
        Number(interlaced),
      ),
    ),
    ...(indexed ? palette : []),
    chunk('IDAT', deflateSync(Uint8Array.from(data))),
    chunk('IEND', new Uint8Array()),
  ]);
}

it('an interlaced PNG of any size, depth and filter has the pixels of its plain twin', () => {
  const side = fc.integer({ min: 1, max: 19 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(1, 2, 4, 8),
      fc.boolean(),
      fc.nat(4),
      (width, height, depth, indexed, filter) => {
        const pixels = Array.from({ length: height }, (_row, y) =>
          Array.from({ length: width }, (_pixel, x) => ((x * x * 7 + y * 13 + x * y) % 251) % (1 << depth)),
        );
        expect(decodePng(encoded(pixels, depth, indexed, filter, true))).toEqual(
          decodePng(encoded(pixels, depth, indexed, 0, false)),
        );
      },
    ),
    { seed: 7, numRuns: 100 },
  );
});
