import { entriesOf, isObject, own } from '../../../content/json-paths.ts';
import { quote } from '../../../content/message-wording.ts';
import type { Picture } from '../../../picture/pixel-buffer.ts';
import { SourceObject } from '../checked-field-reader.ts';
import { placeholderCut, withoutColour } from '../decode-and-cut-images.ts';
import { tryBase64 } from '../inflate.ts';
import type { Clue, ImagePart, PixelPoint, PlacedImage } from '../level-types-and-geometry.ts';
import { resolvePath, fileStem, type SourceReader } from '../source-file-reader.ts';
import { IMPORT_LIMITS, pastLimit } from '../../limits-and-refusal.ts';
import type { Classes } from './project-class-defaults.ts';
import {
  classOf,
  tiledColourOf,
  denialsOf,
  unusedProperties,
  propertiesOf,
  withDefaults,
  propertyWords,
} from './properties.ts';
import { formOf } from './shapes.ts';
import { TILE_BITS } from './tile-data.ts';
import { tiledEntry } from './tmx-to-json.ts';

export interface TiledTile {
  /** Its tileset's name and its id there, such as `dungeon/12`. */
  label: string;
  tileset: TiledTileset;
  width: number;
  height: number;
  frames: PlacedImage['frames'];
  type: string;
  /** The name of its own image, in a collection. */
  picture: string;
  properties: Map<string, string>;
  /** Shared with the tiles that have the same class, properties and kind of collision shape. */
  kind?: Clue;
}

export interface TiledTileset {
  name: string;
  offset: PixelPoint;
  alignment: string;
  /** Whether tiles are drawn at the map's grid size rather than their own. */
  fitsGrid: boolean;
  keepsAspect: boolean;
  tile(id: number): TiledTile;
}

/** The tile that a gid stands for, in a map or in a template. */
export type TileFinder = (gid: number) => TiledTile;

export function imageOf(reader: SourceReader, entry: SourceObject): Picture | undefined {
  const [file, embedded] = [
    entry.text('image'),
    entry.text('imagedata') || /^data:[^,]*,(.*)/s.exec(entry.text('image'))?.[1],
  ];
  if (!file && !embedded) return undefined;
  const bytes = embedded ? (tryBase64(embedded) ?? new Uint8Array()) : undefined;
  const image = bytes
    ? reader.decode(entry.file, `inside ${entry.what}`, { path: entry.file, bytes })
    : reader.image(entry.file, file);
  const clear = tiledColourOf(entry, 'transparentcolor');
  if (!image || !clear) return image;
  reader.spend(entry.file, image.data.length);
  return withoutColour(image, clear);
}

/** Before Tiled 1.2, JSON wrote tiles by id, with their properties apart. */
function describedTiles(tileset: SourceObject): Map<number, SourceObject> {
  const [tiles, properties] = [tileset.raw('tiles'), tileset.raw('tileproperties')];
  if (!isObject(tiles) && !isObject(properties))
    return new Map(tileset.entries('tiles', 'a tile').map((tile) => [tile.whole('id', 0), tile]));
  const ids = [...entriesOf(tiles), ...entriesOf(properties)].map(([id]) => id);
  const tileAt = (id: string | number): object => ({ ...(own(tiles, id) as object), properties: own(properties, id) });
  return new Map(
    ids.map((id) => [Number(id), new SourceObject(tileset.file, `a tile of ${tileset.what}`, tileAt(id))]),
  );
}

/** Cuts tiles from a tileset's one image. As in Tiled, the image itself decides how many columns there are. */
function imageCutter(
  reader: SourceReader,
  entry: SourceObject,
  width: number,
  height: number,
): (id: number) => ImagePart | undefined {
  const [margin, spacing] = [entry.whole('margin', 0, 0), entry.whole('spacing', 0, 0)];
  const image = imageOf(reader, entry);
  if (!image) return placeholderCut;
  const columns = Math.floor((image.width - margin + spacing) / (width + spacing));
  const rows = Math.floor((image.height - margin + spacing) / (height + spacing));
  if ((entry.whole('columns', 0, 0) || columns) !== columns)
    reader.warn(
      entry.file,
      `${entry.what} was saved with ${entry.whole('columns', 0)} columns and its image now has ${columns}, so tiles may be mixed up. Open the map in Tiled and save it.`,
    );
  return (id) => {
    if (columns < 1 || id >= columns * rows) return undefined;
    const [x, y] = [(id % columns) * (width + spacing), Math.floor(id / columns) * (height + spacing)];
    return { image, x: margin + x, y: margin + y, width, height };
  };
}

function readTileset(reader: SourceReader, classes: Classes, written: SourceObject, isMissing: boolean): TiledTileset {
  const name = written.text('name') || fileStem(written.file);
  const entry = written.called(`the tileset ${quote(name)}`);
  const hasOneImage = entry.text('image') !== '' || entry.has('imagedata');
  const [tileWidth, tileHeight] = ['tilewidth', 'tileheight'].map((key) =>
    hasOneImage ? entry.whole(key, 1) : entry.whole(key, 0, 0) || 16,
  );
  const described = describedTiles(entry);
  const tiles = new Map<number, TiledTile>();
  let cutFromImage: ((id: number) => ImagePart | undefined) | undefined;

  function pictureOf(id: number): { cut: ImagePart; width: number; height: number } {
    const tile = described.get(id);
    if (!hasOneImage && tile && (tile.has('image') || tile.has('imagedata'))) {
      const image = imageOf(reader, tile);
      const width = tile.whole('width', 0, 0) || image?.width || tile.whole('imagewidth', 0, 0) || tileWidth;
      const height = tile.whole('height', 0, 0) || image?.height || tile.whole('imageheight', 0, 0) || tileHeight;
      const cut = image
        ? { image, x: tile.whole('x', 0, 0), y: tile.whole('y', 0, 0), width, height }
        : placeholderCut(id);
      return { cut, width, height };
    }
    const cut = hasOneImage ? (cutFromImage ??= imageCutter(reader, entry, tileWidth, tileHeight))(id) : undefined;
    if (!cut && !isMissing)
      reader.warn(entry.file, `${entry.what} lacks tiles that the map uses. Placeholders stand in for them.`);
    return { cut: cut ?? placeholderCut(id), width: tileWidth, height: tileHeight };
  }

  function readTile(id: number): TiledTile {
    const tile = described.get(id) ?? new SourceObject(entry.file, 'a tile', {});
    const { cut, width, height } = pictureOf(id);
    const animation = tile
      .entries('animation', 'a frame')
      .map((frame) => ({ cut: pictureOf(frame.whole('tileid', 0)).cut, ms: frame.whole('duration', 0) }));
    const moving = animation.filter(({ ms }) => ms > 0);
    const [type, properties] = [classOf(tile), withDefaults(classes, classOf(tile), propertiesOf(tile))];
    for (const property of unusedProperties(properties))
      reader.warn(entry.file, `not carried over from tiles of ${entry.what}: the property ${quote(property)}.`);
    const shapes = tile.entry('objectgroup')?.entries('objects', 'a collision shape') ?? [];
    const words = [
      ...new Set([
        type,
        ...propertyWords(properties),
        ...shapes.flatMap((shape) => [
          classOf(shape),
          ...propertyWords(withDefaults(classes, classOf(shape), propertiesOf(shape))),
        ]),
      ]),
    ].filter(Boolean);
    const form = formOf(shapes, width, height);
    const traits = [
      ...words,
      ...(shapes.length > 0
        ? [{ block: 'collision shape', ledge: 'ledge shape', small: 'small shape' }[form ?? 'small']]
        : []),
    ];
    const denials = denialsOf(properties);
    if (traits.length === 0) traits.push(...denials.map((denial) => `not ${denial}`));
    return {
      label: `${name}/${id}`,
      tileset,
      width,
      height,
      frames: moving.length > 0 ? moving : [{ cut, ms: 0 }],
      type,
      picture: tile.text('image').startsWith('data:') ? '' : fileStem(tile.text('image')),
      properties,
      kind:
        traits.length > 0 ? { key: `tiles:${name}/${traits.join(', ')}`, of: 'tile', words, denials, form } : undefined,
    };
  }

  const offset = entry.entry('tileoffset');
  const tileset: TiledTileset = {
    name,
    offset: [offset?.number('x', 0) ?? 0, offset?.number('y', 0) ?? 0],
    alignment: entry.text('objectalignment', 'unspecified'),
    fitsGrid: entry.text('tilerendersize') === 'grid',
    keepsAspect: entry.text('fillmode') === 'preserve-aspect-fit',
    tile(id) {
      const tile = tiles.get(id) ?? readTile(id);
      if (tiles.set(id, tile).size > IMPORT_LIMITS.tiles)
        throw pastLimit(entry.file, `${entry.what} is`, IMPORT_LIMITS.tiles, 'different tiles');
      return tile;
    },
  };
  return tileset;
}

/** Gives the function that opens the tilesets of a map or a template. An external one is read once for all of them. */
export function tilesetOpener(
  reader: SourceReader,
  classes: Classes,
  grid: PixelPoint,
): (holder: string, listed: SourceObject[]) => TileFinder {
  const external = new Map<string, TiledTileset>();
  const missing = (file: string, name: string): TiledTileset =>
    readTileset(
      reader,
      classes,
      new SourceObject(file, 'a tileset', { name, tilewidth: grid[0], tileheight: grid[1] }),
      true,
    );

  function open(entry: SourceObject): TiledTileset {
    const source = entry.text('source');
    if (source === '') return readTileset(reader, classes, entry, false);
    const key = resolvePath(entry.file, source);
    let tileset = external.get(key);
    if (tileset) return tileset;
    const found = reader.parsed(entry.file, source);
    if (!found) reader.warn(entry.file, `the tileset ${source} is missing. Placeholders stand in for its tiles.`);
    tileset = found
      ? readTileset(reader, classes, tiledEntry(found.path, found.parsed, 'tileset'), false)
      : missing(entry.file, fileStem(source));
    external.set(key, tileset);
    return tileset;
  }

  return (holder, listed) => {
    if (listed.length > IMPORT_LIMITS.layers) throw pastLimit(holder, 'this is', IMPORT_LIMITS.layers, 'tilesets');
    const sets = listed
      .map((entry) => ({ first: entry.whole('firstgid', 1, 1), tileset: open(entry) }))
      .sort((a, b) => b.first - a.first);
    const unknown = missing(holder, 'unknown');
    return (gid) => {
      const number = gid & TILE_BITS;
      const set = sets.find(({ first }) => first <= number);
      if (!set) reader.warn(holder, 'some tiles belong to no tileset. Placeholders stand in for them.');
      return set ? set.tileset.tile(number - set.first) : unknown.tile(number);
    };
  };
}
