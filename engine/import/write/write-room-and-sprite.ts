/** Writes a converted level as a room and the sprite of its tiles, merging with the room that it made before. */
import type { Place } from '../../../schemas/fields.ts';
import { entriesOf, own, valueAt, type JsonObject } from '../../content/json-paths.ts';
import { isPlace, withPlacesMoved } from '../../content/shift-room-coordinates.ts';
import { schemaOf, sitesIn } from '../../content/walk-schema.ts';
import { quote } from '../../content/message-wording.ts';
import { ownEntry } from '../../picture/sprite-frame-pictures.ts';
import { isRetouched, keptTiles, newNames, packTiles, tilesIn, type TileArt } from './art/pack-tiles-into-sprite.ts';
import type { Conversion, ConvertedLevel } from './convert-level.ts';
import type { ImportDestination, ImportedFile } from './pending-file-changes.ts';
import type { MapLevel } from '../read/level-types-and-geometry.ts';
import type { Decide } from '../merge/clashes.ts';
import { isSameValue } from '../merge/merge-fields.ts';
import { mergeRoom, type MergedRoom } from '../merge/merge-room.ts';
import { packBase, partsOf, unpackBase, type RoomParts } from '../merge/pack-merge-base.ts';

export interface RoomJob extends Conversion {
  destination: ImportDestination;
  from: string;
  tileset: string;
  decideIn: (file: string) => Decide;
  onProgress: (text: string) => void;
}

const NO_TILES: TileArt = { frames: new Map(), animations: new Map() };
const MERGED_FIELDS = new Set<unknown>(['start', 'things', 'markers', 'imported']);

function spriteOf({ game }: Conversion, room: ImportedFile | undefined): string | undefined {
  const id = valueAt(room?.value, ['imported', 'sprite']);
  return typeof id === 'string' && game.sprites.has(id.normalize('NFC')) ? id.normalize('NFC') : undefined;
}

function withSprite(parts: RoomParts, sprite: string | undefined): RoomParts {
  return { ...parts, layers: parts.layers.map(({ name, ...rest }) => ({ name, sprite, ...rest })) };
}

function tileNamesIn(layers: readonly JsonObject[]): unknown[] {
  return layers.flatMap(({ legend }) => entriesOf(legend).map(([, name]) => name));
}

/** What the last import made of a room and what it holds now, with its tiles under the names that `made` gives them. */
export function earlierVersions(
  job: Conversion & { destination: ImportDestination },
  earlier: ImportedFile,
  made: ConvertedLevel,
): { base?: RoomParts; room: RoomParts; tiles: TileArt } {
  const [sprite, room] = [spriteOf(job, earlier), partsOf(earlier.value)];
  const tiles = sprite
    ? tilesIn(job.game, sprite, job.destination.value(job.destination.pathOf('sprites', sprite)))
    : NO_TILES;
  const base = unpackBase(valueAt(earlier.value, ['imported', 'base']));
  if (base) return { base, room, tiles };
  const names = newNames(tiles, made.tiles);
  const renamed = (layer: JsonObject): JsonObject => {
    const legend = entriesOf(layer.legend).map(([character, name]) => [character, names.get(String(name)) ?? name]);
    return layer.sprite === sprite ? { ...layer, legend: Object.fromEntries(legend) } : layer;
  };
  return { room: { ...room, layers: room.layers.map(renamed) }, tiles };
}

/** The room's other fields that name places, such as its rules, with those places moved. */
function followed(room: unknown, follow: (place: Place) => Place): JsonObject {
  const copy = structuredClone(room);
  const places = sitesIn(schemaOf('rooms'), copy).filter(
    ({ schema, path }) => schema.field?.is === 'place' && !MERGED_FIELDS.has(path[0]),
  );
  for (const { value } of places) if (isPlace(value)) Object.assign(value, follow(value));
  const doors = entriesOf(own(room, 'doorAt')).map(([side, along]) => [
    side,
    follow([Number(along), Number(along)])[side === 'north' || side === 'south' ? 0 : 1],
  ]);
  return {
    ...Object.fromEntries(places.map(({ path: [field] }) => [field, own(copy, field)])),
    ...(doors.length > 0 && { doorAt: Object.fromEntries(doors) }),
  };
}

function writeTiles(job: RoomJob, sprite: string, tiles: TileArt): void {
  const path = job.destination.pathOf('sprites', sprite);
  const image = job.game.sprites.get(sprite)?.image ?? `${sprite}.png`;
  const { fields, png } = packTiles(tiles, job.budget);
  job.destination.set(path, { image, ...fields });
  job.destination.write(`sprites/${image}`, png);
}

/** Gives the room's id. */
export function writeRoom(job: RoomJob, level: MapLevel, made: ConvertedLevel, earlier?: ImportedFile): string {
  const { game, destination } = job;
  const id = earlier?.id ?? destination.idFor(level.name, ['rooms/*.json']);
  const path = earlier?.path ?? `rooms/${id}.json`;
  const warn = (message: string): void => job.warn(`in the room ${quote(id)}, ${message}`);
  const hasArt = made.parts.layers.length > 0;
  const sprite =
    spriteOf(job, earlier) ??
    (hasArt ? destination.idFor(`${id}-tiles`, ['sprites/*.json', 'sprites/*.png']) : undefined);
  let merged: MergedRoom = withSprite(made.parts, sprite);
  let [tiles, base] = [made.tiles, packBase(made.parts)];

  if (earlier) {
    job.onProgress(`Merging into ${path}`);
    const before = earlierVersions(job, earlier, made);
    const corner = valueAt(earlier.value, ['imported', 'corner']);
    const legend = game.tilesets.get(game.rooms.get(id)?.tileset ?? job.tileset)?.legend ?? {};
    merged = mergeRoom({
      parts: { base: before.base && withSprite(before.base, sprite), room: before.room, map: merged },
      sprite,
      shift: isPlace(corner) && level.corner ? [corner[0] - level.corner[0], corner[1] - level.corner[1]] : undefined,
      terrainName: (character) => ownEntry(legend, character)?.name && quote(ownEntry(legend, character)?.name),
      decide: job.decideIn(path),
      warn,
    });
    const elsewhere = sprite ? destination.wordsBeside(sprite, [path, destination.pathOf('sprites', sprite)]) : [];
    const used = new Set([...tileNamesIn(merged.layers), ...elsewhere]);
    tiles = keptTiles(before.tiles, made.tiles, used);
    for (const name of new Set(tileNamesIn(before.room.layers).map(String))) {
      const frame = before.tiles.frames.get(name);
      if (frame && !used.has(name) && isRetouched(name, frame))
        warn(`the map has replaced the tile ${quote(name)}, which was retouched here. It is still in the sprite.`);
    }
    if (merged.follow) {
      const files = {
        texts: destination.textsOf(['rooms', 'playtests']),
        read: (file: string) => destination.value(file),
      };
      for (const [file, text] of withPlacesMoved(files, game, path, merged.follow)) destination.rewrite(file, text);
    }
    // Another version of the compressor may write the same base in other bytes.
    if (isSameValue(before.base, made.parts)) base = String(valueAt(earlier.value, ['imported', 'base']));
  }

  job.onProgress(`Laying out ${path}`);
  if (sprite && tiles.frames.size > 0) writeTiles(job, sprite, tiles);
  const orNone = (list: unknown[]): unknown => (list.length > 0 ? list : undefined);
  destination.set(path, {
    ...(!earlier && { name: level.name, tileset: job.tileset }),
    start: merged.start,
    terrain: merged.terrain,
    things: orNone(merged.things),
    markers: orNone(merged.markers),
    layers: orNone(merged.layers),
    ...(merged.follow && followed(earlier?.value, merged.follow)),
    imported: { from: job.from, level: level.key, sprite, corner: level.corner, base },
  });
  return id;
}
