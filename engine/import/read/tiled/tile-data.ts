import { quote } from '../../../content/message-wording.ts';
import type { SourceObject } from '../checked-field-reader.ts';
import { inflate, InflateOverflow, tryBase64 } from '../inflate.ts';
import { checkRoomSize, IMPORT_LIMITS, tooLarge } from '../../limits-and-refusal.ts';

/** A rectangle of a tile layer. A map of fixed size has one to a layer. */
export interface TileChunk {
  column: number;
  row: number;
  width: number;
  height: number;
  gids: Uint32Array;
}

/** What is left of the limit on all of a map's layers, in bytes. */
export interface ByteBudget {
  bytes: number;
}

const LARGEST_GID = 0xffff_ffff;

function* writtenGids(text: string, encoding: string): Iterable<unknown> {
  if (encoding === 'csv') {
    for (const [gid] of text.matchAll(/[^\s,]+/g)) yield /^\d+$/.test(gid) ? Number(gid) : gid;
    return;
  }
  for (const [tile] of text.matchAll(/<tile\b[^<>]*/g)) yield Number(/\sgid\s*=\s*["']([^"']*)/.exec(tile)?.[1] ?? 0);
}

/** Fills `gids`, and gives how many the layer really holds. */
function fromNumbers(layer: SourceObject, written: Iterable<unknown>, gids: Uint32Array): number {
  let count = 0;
  for (const gid of written) {
    // Some exporters write a flipped tile as a signed number.
    if (typeof gid !== 'number' || !Number.isInteger(gid) || gid < -(2 ** 31) || gid > LARGEST_GID)
      throw layer.refusal(
        `has ${typeof gid === 'object' ? 'something' : quote(gid)} among its tiles, which is not a tile's number`,
      );
    gids[count++] = gid;
  }
  return count;
}

function fromBytes(layer: SourceObject, text: string, gids: Uint32Array): number {
  const stored = tryBase64(text);
  if (!stored) throw layer.refusal('has data that is not base64');
  const compression = layer.text('compression');
  let bytes = stored;
  if (compression === 'zlib' || compression === 'gzip' || compression === 'zstd') {
    const whole = new Uint8Array(gids.byteLength);
    try {
      bytes = whole.subarray(
        0,
        inflate(stored, compression, whole.length, (piece, at) => whole.set(piece, at)),
      );
    } catch (error) {
      if (!(error instanceof InflateOverflow)) throw layer.refusal(`has damaged ${compression} data`);
      const limit = `${IMPORT_LIMITS.fileBytes / 2 ** 20} MB`;
      throw layer.refusal(
        `expands past the limit: its tiles take ${whole.length} bytes, and no import may pass ${limit} once decompressed`,
      );
    }
  } else if (compression !== '') throw layer.refusal(`has the unknown compression ${quote(compression)}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let index = 0; index < Math.min(gids.length, bytes.length >> 2); index++)
    gids[index] = view.getUint32(index * 4, true);
  return bytes.length / 4;
}

function readChunk(
  layer: SourceObject,
  holder: SourceObject,
  box: Omit<TileChunk, 'gids'>,
  allowance: ByteBudget,
): TileChunk {
  const { width, height } = box;
  checkRoomSize(layer.file, layer.what, width, height);
  if ((allowance.bytes -= width * height * 4) < 0)
    throw tooLarge(layer.file, "once decompressed, this map's layers are");
  const gids = new Uint32Array(width * height);
  const [data, encoding] = [holder.raw('data'), layer.text('encoding', 'csv')];
  if (!['csv', 'xml', 'base64'].includes(encoding)) throw layer.refusal(`has the unknown encoding ${quote(encoding)}`);
  const count =
    typeof data === 'string' && encoding === 'base64'
      ? fromBytes(layer, data, gids)
      : fromNumbers(layer, typeof data === 'string' ? writtenGids(data, encoding) : holder.list('data'), gids);
  if (count !== gids.length)
    throw layer.refusal(`holds ${count} tiles where ${width} × ${height} takes ${gids.length}`);
  return { ...box, gids };
}

export function readChunks(layer: SourceObject, map: SourceObject, allowance: ByteBudget): TileChunk[] {
  const boxOf = (entry: SourceObject, otherwise?: SourceObject): Omit<TileChunk, 'gids'> => ({
    column: entry.whole('x', -Infinity, 0),
    row: entry.whole('y', -Infinity, 0),
    width: entry.whole('width', 0, otherwise?.whole('width', 0)),
    height: entry.whole('height', 0, otherwise?.whole('height', 0)),
  });
  if (layer.has('chunks'))
    return layer.entries('chunks', 'a chunk').map((chunk) => readChunk(layer, chunk, boxOf(chunk), allowance));
  const data = layer.raw('data') ?? '';
  const isEmpty = typeof data === 'string' ? data.trim() === '' : layer.list('data').length === 0;
  return isEmpty && map.flag('infinite') ? [] : [readChunk(layer, layer, boxOf(layer, map), allowance)];
}

/** Visits the cells that hold a tile, row by row across all chunks, in the order that the map draws them. */
export function eachTile(
  chunks: readonly TileChunk[],
  visit: (gid: number, column: number, row: number) => void,
  order: string = 'right-down',
): void {
  const [across, down] = [order.startsWith('left') ? -1 : 1, order.endsWith('up') ? -1 : 1];
  const bands = new Map<number, TileChunk[]>();
  for (const chunk of chunks.toSorted((a, b) => down * (a.row - b.row) || across * (a.column - b.column))) {
    if (!bands.has(chunk.row)) bands.set(chunk.row, []);
    bands.get(chunk.row)?.push(chunk);
  }
  for (const band of bands.values()) {
    const tallest = band.reduce((most, { height }) => Math.max(most, height), 0);
    for (let step = 0; step < tallest; step++) {
      const y = down > 0 ? step : tallest - 1 - step;
      for (const { column, row, width, height, gids } of band)
        for (let count = 0; count < width && y < height; count++) {
          const x = across > 0 ? count : width - 1 - count;
          if ((gids[y * width + x] & TILE_BITS) !== 0) visit(gids[y * width + x], column + x, row + y);
        }
    }
  }
}

/** The top four bits of a gid are flags. The fourth turns a hexagonal tile, and is only cleared. */
export const TILE_BITS = 0x0fff_ffff;

export function flipsOf(gid: number): { x: boolean; y: boolean; diagonal: boolean } {
  return { x: gid >>> 31 === 1, y: (gid & 0x4000_0000) !== 0, diagonal: (gid & 0x2000_0000) !== 0 };
}
