/** Interlaced PNGs of 1, 2 or 4 bits a pixel, which fast-png misreads: it takes each pixel for a whole byte. */
import { decode, type DecodedPng } from 'fast-png';
import { Unzlib } from 'fflate';

/** Each pass's first column and row, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** Where the header keeps these, in bytes from the start of the file. */
const HEADER = { width: 16, height: 20, depth: 24, interlace: 28 };

export function isPackedAndInterlaced(bytes: Uint8Array): boolean {
  return bytes[HEADER.interlace] === 1 && bytes[HEADER.depth] < 8;
}

function imageData(bytes: Uint8Array, view: DataView): Uint8Array {
  const pieces: Uint8Array[] = [];
  const stream = new Unzlib((piece) => pieces.push(piece));
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (String.fromCharCode(...bytes.subarray(at + 4, at + 8)) === 'IDAT')
      stream.push(bytes.subarray(at + 8, at + 8 + view.getUint32(at)));
  stream.push(new Uint8Array(), true);
  const data = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => (data.set(piece, at), at + piece.length), 0);
  return data;
}

/** What a row's filter expects a byte to be. The file holds the difference. */
function predicted(filter: number, left: number, above: number, diagonal: number): number {
  if (filter < 4) return [0, left, above, (left + above) >> 1][filter];
  const distance = (value: number): number => Math.abs(left + above - diagonal - value);
  return [left, above, diagonal].reduce((best, value) => (distance(value) < distance(best) ? value : best));
}

/** Gives what fast-png gives for the same picture without interlacing. Throws if it is damaged. */
export function decodeInterlaced(bytes: Uint8Array): DecodedPng {
  const onePixel = Uint8Array.from(bytes);
  const view = new DataView(onePixel.buffer);
  const [width, height, depth] = [view.getUint32(HEADER.width), view.getUint32(HEADER.height), bytes[HEADER.depth]];
  const stored = imageData(bytes, view);
  // Rewrite the header as one pixel with no interlacing, so that fast-png can read the palette and the transparency.
  for (const side of [HEADER.width, HEADER.height]) view.setUint32(side, 1);
  onePixel[HEADER.interlace] = 0;
  const described = decode(onePixel);

  const rowBytes = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(rowBytes * height);
  let at = 0;
  for (const [left, top, across, down] of PASSES) {
    const length = Math.ceil((Math.ceil((width - left) / across) * depth) / 8);
    let above: Uint8Array = new Uint8Array(Math.max(0, length));
    for (let y = top; y < height && length > 0; y += down) {
      const [filter, row] = [stored[at], stored.subarray(at + 1, (at += 1 + length))];
      if (row.length < length || filter > 4) throw new RangeError('The PNG is damaged.');
      for (let index = 0; index < length; index++)
        row[index] += predicted(filter, row[index - 1] ?? 0, above[index], above[index - 1] ?? 0);
      for (let x = left, bit = 0; x < width; x += across, bit += depth) {
        const sample = (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
        data[y * rowBytes + ((x * depth) >> 3)] |= sample << (8 - depth - ((x * depth) & 7));
      }
      above = row;
    }
  }
  return { ...described, width, height, data };
}
