import { quote } from '../../../content/message-wording.ts';
import { parseColour, type Colour, type Picture } from '../../../picture/pixel-buffer.ts';
import type { SourceObject } from '../checked-field-reader.ts';
import type { ImagePart } from '../level-types-and-geometry.ts';
import type { SourceReader } from '../source-file-reader.ts';

export interface LdtkTileset {
  name: string;
  /** The side of a tile, in pixels. */
  size: number;
  /** Undefined, with a warning, if there is none. It is read only once a tile needs it. */
  image(): Picture | undefined;
  /** The enum values and custom data of a tile. */
  wordsOf(tile: number): string[];
}

/** What all the levels of a project share, by uid. */
export interface LdtkDefinitions {
  layers: ReadonlyMap<number, SourceObject>;
  entities: ReadonlyMap<number, SourceObject>;
  tilesets: ReadonlyMap<number, LdtkTileset>;
}

export function ldtkColourOf(entry: SourceObject, key: string): Colour | undefined {
  const text = entry.text(key);
  return /^#[\da-f]{6}$/i.test(text) ? parseColour(text) : undefined;
}

function readTileset(reader: SourceReader, entry: SourceObject): LdtkTileset {
  const name = entry.text('identifier');
  const words = new Map<unknown, string[]>();
  const add = (tile: unknown, word: string): unknown =>
    words.set(tile, [...(words.get(tile) ?? []), word].slice(0, 16));
  for (const tag of entry.entries('enumTags', 'a tag'))
    for (const tile of tag.list('tileIds')) add(tile, tag.text('enumValueId'));
  for (const custom of entry.entries('customData', 'custom data'))
    if (/^[\p{L}\s_-]{1,24}$/u.test(custom.text('data'))) add(custom.raw('tileId'), custom.text('data').trim());
  return {
    name,
    size: entry.whole('tileGridSize', 1, 16),
    image() {
      if (entry.text('relPath') !== '') return reader.image(entry.file, entry.text('relPath'));
      const cause = entry.has('embedAtlas') ? 'is built into LDtk, and has no image here' : 'has no image';
      reader.warn(entry.file, `the tileset ${quote(name)} ${cause}. Placeholders and markers stand in for its tiles.`);
      return undefined;
    },
    wordsOf: (tile) => words.get(tile) ?? [],
  };
}

export function readDefinitions(reader: SourceReader, project: SourceObject): LdtkDefinitions {
  const defs = project.entry('defs');
  const byUid = <T>(key: string, noun: string, read: (entry: SourceObject) => T): Map<number, T> =>
    new Map(defs?.entries(key, noun).map((entry) => [entry.number('uid'), read(entry)]));
  return {
    layers: byUid('layers', 'a layer', (entry) => entry),
    entities: byUid('entities', 'an entity', (entry) => entry),
    tilesets: byUid('tilesets', 'a tileset', (entry) => readTileset(reader, entry)),
  };
}

/** A rectangle of a tileset. Before LDtk 1.0 an entity wrote its own as `srcRect`. */
export function cutOf({ tilesets }: LdtkDefinitions, rectangle: SourceObject | undefined): ImagePart | undefined {
  const image = rectangle && tilesets.get(rectangle.number('tilesetUid', -1))?.image();
  if (!rectangle || !image) return undefined;
  const [x, y, width, height] = rectangle.has('srcRect')
    ? rectangle.numbers('srcRect', 4)
    : ['x', 'y', 'w', 'h'].map((key) => rectangle.whole(key, 0));
  return width >= 1 && height >= 1 ? { image, x, y, width, height } : undefined;
}
