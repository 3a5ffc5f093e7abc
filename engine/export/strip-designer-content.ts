/** Takes out of a game whatever is there for its designer alone. Notes are already gone from loaded content. */
import type { Content } from '../../schemas/content.ts';
import type { Room } from '../../schemas/room.ts';
import { fromDataUrl, toBase64 } from '../game/base64.ts';
import { withoutAudioTags } from './strip-audio-tags.ts';

const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const PNG_CHUNK_FRAME_BYTES = 12;
/** The chunks that decide how a PNG looks. In the others, art programs keep authors, dates, paths and whole projects. */
const PNG_PICTURE_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND', 'gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP']);

function withoutPngMetadata(png: Uint8Array): Uint8Array {
  const view = new DataView(png.buffer);
  const kept = png.slice();
  let [from, to] = [PNG_SIGNATURE_BYTES, PNG_SIGNATURE_BYTES];
  while (from + PNG_CHUNK_FRAME_BYTES <= png.length) {
    const chunk = png.subarray(from, from + PNG_CHUNK_FRAME_BYTES + view.getUint32(from));
    from += chunk.length;
    if (!PNG_PICTURE_CHUNKS.has(String.fromCharCode(...chunk.subarray(4, 8)))) continue;
    kept.set(chunk, to);
    to += chunk.length;
  }
  return kept.subarray(0, to);
}

function withoutMetadata(url: string): string {
  const strip = url.startsWith('data:image/png') ? withoutPngMetadata : withoutAudioTags;
  return url.slice(0, url.indexOf(',') + 1) + toBase64(strip(fromDataUrl(url)));
}

/** Every field in which an import remembers something has a name that starts with "imported". */
function withoutImport<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([field]) => !field.startsWith('imported'))) as T;
}

function playedRoom({ markers: _markers, ...room }: Room): Room {
  return {
    ...withoutImport(room),
    things: room.things.map(withoutImport),
    layers: room.layers.map((layer) => ({ ...withoutImport(layer), name: '' })),
  };
}

function mapValues<T>(record: Record<string, T>, change: (value: T) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function playedContent(content: Content): Content {
  return {
    ...content,
    rooms: mapValues(content.rooms, playedRoom),
    tilesets: mapValues(content.tilesets, withoutImport),
    assets: mapValues(content.assets, withoutMetadata),
    playtests: {},
    targets: {},
  };
}
