/** Audio programs keep authors, dates, paths and covers in a file's tags. None of that changes the sound. */
import { byteString } from '../game/base64.ts';

const [ID3_HEADER_BYTES, ID3_V1_BYTES, ID3_V1_EXTENSION_BYTES, APE_FOOTER_BYTES] = [10, 128, 227, 32];
const [WAV_HEADER_BYTES, WAV_CHUNK_HEADER_BYTES] = [12, 8];
const WAV_SOUND_CHUNKS = new Set(['fmt ', 'fact', 'data']);
/** Where the fields of an Ogg page are. */
const OGG = { flags: 5, stream: 14, checksum: 22, segments: 26, headerBytes: 27 };

const OGG_CRC = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

function holds(bytes: Uint8Array, at: number, text: string): boolean {
  return at >= 0 && byteString(bytes.subarray(at, at + text.length)) === text;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function leadingTagBytes(bytes: Uint8Array): number {
  if (!holds(bytes, 0, 'ID3')) return 0;
  const frames = bytes[5] & 0x10 ? 2 : 1;
  return frames * ID3_HEADER_BYTES + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0);
}

function trailingTagBytes(bytes: Uint8Array): number {
  const footer = bytes.length - APE_FOOTER_BYTES;
  if (holds(bytes, footer, 'APETAGEX'))
    return viewOf(bytes).getUint32(footer + 12, true) + (bytes[footer + 23] & 0x80 ? APE_FOOTER_BYTES : 0);
  const tag = bytes.length - ID3_V1_BYTES;
  if (!holds(bytes, tag, 'TAG')) return 0;
  return ID3_V1_BYTES + (holds(bytes, tag - ID3_V1_EXTENSION_BYTES, 'TAG+') ? ID3_V1_EXTENSION_BYTES : 0);
}

function wavWithoutTags(wav: Uint8Array): Uint8Array {
  const kept = wav.slice();
  let [from, to] = [WAV_HEADER_BYTES, WAV_HEADER_BYTES];
  while (from + WAV_CHUNK_HEADER_BYTES <= wav.length) {
    const size = viewOf(wav).getUint32(from + 4, true);
    // A program that was recording into the file may have left the size of its samples at 0.
    const end = size === 0 && holds(wav, from, 'data') ? wav.length : from + WAV_CHUNK_HEADER_BYTES + size + (size % 2);
    const chunk = wav.subarray(from, end);
    from = end;
    if (!WAV_SOUND_CHUNKS.has(byteString(chunk.subarray(0, 4)))) continue;
    kept.set(chunk, to);
    to += chunk.length;
  }
  viewOf(kept).setUint32(4, to - WAV_CHUNK_HEADER_BYTES, true);
  return kept.subarray(0, to);
}

/** Turns a packet of comments into one that has none, and is padded to the same length. */
function blankComments(segments: Uint8Array[]): void {
  const [first] = segments;
  const isVorbis = holds(first, 1, 'vorbis');
  const start = isVorbis ? 7 : holds(first, 0, 'OpusTags') ? 8 : 4;
  for (const segment of segments) segment.fill(0, segment === first ? start : 0);
  // Vorbis ends the comments with a set bit, after the length of the encoder's name and their count.
  if (isVorbis) first[start + 8] = 1;
}

/** The second packet of each stream holds its comments. */
function oggWithoutTags(original: Uint8Array): Uint8Array {
  const ogg = original.slice();
  const streams = new Map<number, { packets: number; comments: Uint8Array[] }>();
  const changed = new Set<Uint8Array>();
  for (let at = 0; holds(ogg, at, 'OggS') && at + OGG.headerBytes <= ogg.length;) {
    const sizes = ogg.subarray(at + OGG.headerBytes, at + OGG.headerBytes + ogg[at + OGG.segments]);
    let offset = OGG.headerBytes + sizes.length;
    const page = ogg.subarray(at, at + sizes.reduce((sum, size) => sum + size, offset));
    const [id, isFirstPage] = [viewOf(page).getUint32(OGG.stream), page[OGG.flags] & 2];
    const stream = (!isFirstPage && streams.get(id)) || { packets: 0, comments: [] };
    streams.set(id, stream);
    for (const size of sizes) {
      if (stream.packets === 1) {
        stream.comments.push(page.subarray(offset, offset + size));
        changed.add(page);
      }
      offset += size;
      if (size < 255 && ++stream.packets === 2) blankComments(stream.comments);
    }
    at += page.length;
  }
  for (const page of changed) {
    viewOf(page).setUint32(OGG.checksum, 0);
    const checksum = page.reduce((crc, byte) => (crc << 8) ^ OGG_CRC[(crc >>> 24) ^ byte], 0);
    viewOf(page).setInt32(OGG.checksum, checksum, true);
  }
  return ogg;
}

/** It goes by the file's first bytes, as browsers do. */
export function withoutAudioTags(file: Uint8Array): Uint8Array {
  if (holds(file, 0, 'RIFF') && holds(file, 8, 'WAVE')) return wavWithoutTags(file);
  let bytes = file;
  for (let size; (size = leadingTagBytes(bytes)) > 0;) bytes = bytes.subarray(size);
  for (let size; (size = trailingTagBytes(bytes)) > 0;) bytes = bytes.subarray(0, -size);
  return holds(bytes, 0, 'OggS') ? oggWithoutTags(bytes) : bytes;
}
