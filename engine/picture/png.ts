import { decode, encode, type DecodedPng } from 'fast-png';
import { decodeInterlaced, isPackedAndInterlaced } from './decode-interlaced-png.ts';
import { blankPicture, type Picture } from './pixel-buffer.ts';

/** Reads the channels of a pixel as stored. Below 8 bits, samples are packed and each row starts on a byte. */
function samplesOf({ data, depth, width, channels }: DecodedPng): (x: number, y: number, channel: number) => number {
  if (depth >= 8) return (x, y, channel) => data[(y * width + x) * channels + channel];
  const rowBytes = Math.ceil((width * depth) / 8);
  return (x, y) => (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
}

/** Decodes a PNG of any colour type and depth. Throws if the bytes are not one. */
export function decodePng(bytes: Uint8Array): Picture {
  const png = isPackedAndInterlaced(bytes) ? decodeInterlaced(bytes) : decode(bytes);
  const { width, height, channels, transparency } = png;
  const picture = blankPicture(width, height);
  const sample = samplesOf(png);
  // A true-colour PNG may also carry a palette, as a hint for small displays.
  const palette = channels === 1 ? png.palette : undefined;
  const scale = 255 / ((1 << png.depth) - 1);
  const colours = channels < 3 ? [0, 0, 0] : [0, 1, 2];
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at += 4) {
      if (palette) {
        const entry = palette[sample(x, y, 0)] ?? [0, 0, 0, 0];
        for (let channel = 0; channel < 4; channel++) picture.data[at + channel] = entry[channel] ?? 255;
        continue;
      }
      let keyed = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(x, y, colours[channel]);
        picture.data[at + channel] = value * scale;
        keyed &&= value === transparency?.[colours[channel]];
      }
      picture.data[at + 3] = channels % 2 === 0 ? sample(x, y, channels - 1) * scale : keyed ? 0 : 255;
    }
  return picture;
}

export function encodePng(picture: Picture): Uint8Array {
  return encode({ ...picture, channels: 4, depth: 8 });
}
