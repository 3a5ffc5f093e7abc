/** The parts of a room that an import makes, and the copy of them that the room keeps for the next import. */
import { strToU8, zlibSync } from 'fflate';
import type { Place } from '../../../schemas/fields.ts';
import { decodeText } from '../../content/text-encoding.ts';
import { entriesOf, isObject, own, type JsonObject } from '../../content/json-paths.ts';
import { isPlace } from '../../content/shift-room-coordinates.ts';
import { fromBase64, toBase64 } from '../../game/base64.ts';
import { inflate } from '../read/inflate.ts';
import { IMPORT_LIMITS } from '../limits-and-refusal.ts';

/** As a room's file writes them. */
export interface RoomParts {
  terrain: string[];
  start?: Place;
  things: JsonObject[];
  markers: JsonObject[];
  layers: JsonObject[];
}

export function rowsIn(value: unknown): string[] {
  return entriesOf(value).map(([, row]) => String(row));
}

export function partsOf(room: unknown): RoomParts {
  const objectsAt = (key: string): JsonObject[] =>
    entriesOf(own(room, key)).flatMap(([, entry]) => (isObject(entry) ? [entry] : []));
  const start = own(room, 'start');
  return {
    terrain: rowsIn(own(room, 'terrain')),
    ...(isPlace(start) && { start }),
    things: objectsAt('things'),
    markers: objectsAt('markers'),
    layers: objectsAt('layers'),
  };
}

/** It is compressed so that it stays small, and so that no search, rename or resize takes it for part of the room. */
export function packBase(parts: RoomParts): string {
  return toBase64(zlibSync(strToU8(JSON.stringify(partsOf(parts)))));
}

/** Undefined if the room has no base, or a damaged one. */
export function unpackBase(packed: unknown): RoomParts | undefined {
  if (typeof packed !== 'string') return undefined;
  try {
    const bytes = fromBase64(packed);
    const json = new Uint8Array(inflate(bytes, 'zlib', IMPORT_LIMITS.fileBytes, () => {}));
    inflate(bytes, 'zlib', json.length, (piece, at) => json.set(piece, at));
    const parts = partsOf(JSON.parse(decodeText(json)));
    return parts.terrain.length > 0 ? parts : undefined;
  } catch {
    return undefined;
  }
}
