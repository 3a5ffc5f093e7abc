/** Decompression that stops as soon as it has given more than was expected. */
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { fromBase64 } from '../../game/base64.ts';

export type Compression = 'zlib' | 'gzip' | 'zstd';

export class InflateOverflow extends Error {}

/** Deflate expands about a thousand times at most, so a slice of this size gives no more than 16 MB. */
const SLICE = 16_384;
const ZSTD_MAGIC = 0xfd2fb528;

/**
 * The decoder allocates the window that a header asks for, and moves all of it for each block. So this gives back the
 * one frame that an encoder writes, with a window no larger than its content needs.
 */
function withSmallWindow(bytes: Uint8Array, most: number): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0, true) !== ZSTD_MAGIC) throw new Error('not zstd');
  const flags = bytes[4];
  const windowless = (flags & 0x20) !== 0;
  const sizeBytes = [Number(windowless), 2, 4, 8][flags >> 6];
  let at = (windowless ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const declared = bytes.subarray(at, (at += sizeBytes)).reduceRight((size, byte) => size * 256 + byte, 0);
  if (declared > most) throw new InflateOverflow();
  for (let blocks = 0, last = false; !last; blocks++) {
    if (blocks > 64 + most / 16_384) throw new InflateOverflow();
    const header = view.getUint16(at, true) + view.getUint8(at + 2) * 65_536;
    last = (header & 1) === 1;
    at += 3 + (((header >> 1) & 3) === 1 ? 1 : header >> 3);
  }
  const frame = Uint8Array.from(bytes.subarray(0, at + (flags & 4)));
  if (!windowless) frame[5] = Math.min(frame[5], Math.max(0, Math.ceil(Math.log2(most + 1)) - 10) << 3);
  return frame;
}

/** Calls `take` with the data, piece by piece. Throws `Overflow` past `most` bytes, and any other error for damage. */
export function inflate(
  bytes: Uint8Array,
  compression: Compression,
  most: number,
  take: (piece: Uint8Array, at: number) => void,
): number {
  let length = 0;
  const onData = (piece: Uint8Array): void => {
    if (length + piece.length > most) throw new InflateOverflow();
    take(piece, length);
    length += piece.length;
  };
  if (compression === 'zstd') new Decompress(onData).push(withSmallWindow(bytes, most), true);
  else {
    // Tiled itself reads either, whichever the file claims.
    const stream = bytes[0] === 0x1f ? new Gunzip(onData) : new Unzlib(onData);
    for (let at = 0; at < bytes.length; at += SLICE)
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
  return length;
}

/** Undefined if the text is not base64. */
export function tryBase64(text: string): Uint8Array | undefined {
  try {
    return fromBase64(text);
  } catch {
    return undefined;
  }
}
