import type { Colour } from '../../../picture/pixel-buffer.ts';
import { SourceObject } from '../checked-field-reader.ts';
import { boxed, composed, cornersOf, faded, transformPoint, tinted } from '../level-types-and-geometry.ts';
import type { Clue, LevelObject, Matrix, PixelPoint, PlacedImage } from '../level-types-and-geometry.ts';
import { resolvePath, fileStem, type SourceReader } from '../source-file-reader.ts';
import type { Classes } from './project-class-defaults.ts';
import { classOf, denialsOf, propertiesOf, referencesOf, withDefaults, propertyWords } from './properties.ts';
import { placingOf, shapeOf } from './shapes.ts';
import { flipsOf, TILE_BITS } from './tile-data.ts';
import type { TiledTile, TileFinder } from './tilesets.ts';
import { tiledEntry } from './tmx-to-json.ts';

/** A layer, with what its groups do to it. */
export interface TiledLayerStyle {
  name: string;
  /** In pixels from the room's top left corner. */
  offset: PixelPoint;
  tint: Colour;
  visible: boolean;
  clue: Clue;
}

interface Template {
  object: SourceObject;
  /** A template numbers its tiles by its own `firstgid`. */
  findTile: TileFinder;
}

/** The fields that an object takes from its template unless it has its own. */
const INHERITED = ['name', 'width', 'height', 'rotation', 'visible', 'opacity', 'gid'];
/** An object with any of these has a shape of its own, and takes none of them from its template. */
const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];

/** Draws a tile at a size, with the bottom left corner of that size at the origin. */
export function tileMatrix(tile: TiledTile, gid: number, size: PixelPoint): Matrix {
  const { offset, keepsAspect } = tile.tileset;
  const stretch = [size[0] / tile.width, size[1] / tile.height];
  const [scaleX, scaleY] = keepsAspect ? [Math.min(...stretch), Math.min(...stretch)] : stretch;
  const flips = flipsOf(gid);
  const turned = ([across, down]: PixelPoint): PixelPoint => (flips.diagonal ? [down, across] : [across, down]);
  const [[width, height], [roomX, roomY]] = [turned([tile.width * scaleX, tile.height * scaleY]), turned(size)];
  const [x, y] = [offset[0] * scaleX + (roomX - width) / 2, offset[1] * scaleY - (roomY + height) / 2];
  return boxed({ x, y, width, height }, flips);
}

/** Where in its box a tile object's position is, from 0 to 1. Tiled's own default is the bottom left. */
function anchorOf(alignment: string): PixelPoint {
  if (!/^(top|bottom|left|right|center)/.test(alignment)) return [0, 1];
  const x = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  return [x, alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5];
}

function tileObject(
  object: SourceObject,
  tile: TiledTile,
  gid: number,
  tint: Colour,
): { outline: PixelPoint[]; stamp: PlacedImage } {
  const [width, height] = [object.number('width', 0) || tile.width, object.number('height', 0) || tile.height];
  const anchor = anchorOf(tile.tileset.alignment);
  const placing = composed(placingOf(object), [1, 0, 0, 1, -anchor[0] * width, (1 - anchor[1]) * height]);
  const matrix = composed(placing, tileMatrix(tile, gid, [width, height]));
  return { outline: cornersOf(matrix), stamp: { frames: tile.frames, matrix, tint } };
}

/** Gives the function that reads one object, with its template laid under it. */
export function objectReader(
  reader: SourceReader,
  classes: Classes,
  findTile: TileFinder,
  openTilesets: (holder: string, listed: SourceObject[]) => TileFinder,
): (written: SourceObject, setting: TiledLayerStyle) => LevelObject {
  const templates = new Map<string, Template | undefined>();

  function openTemplate(holder: string, source: string): Template | undefined {
    const found = reader.parsed(holder, source);
    if (!found) {
      reader.warn(holder, `the template ${source} is missing. Its objects keep only what the map says of them.`);
      return undefined;
    }
    const template = tiledEntry(found.path, found.parsed, 'template');
    const [object, tileset] = [template.entry('object'), template.entry('tileset')];
    if (!object) throw template.refusal('has no object');
    return { object, findTile: openTilesets(found.path, tileset ? [tileset] : []) };
  }

  return (written, setting) => {
    const source = written.text('template');
    const key = resolvePath(written.file, source);
    if (source !== '' && !templates.has(key)) templates.set(key, openTemplate(written.file, source));
    const template = source === '' ? undefined : templates.get(key);
    const inherited = INHERITED.map((field) => [field, written.raw(field) ?? template?.object.raw(field)]);
    const shaped = template && !SHAPES.some((field) => written.raw(field)) ? template.object : written;
    const id = written.text('id');
    const object = new SourceObject(written.file, `object ${id} of the layer "${setting.name}"`, {
      ...Object.fromEntries([...inherited, ...SHAPES.map((field) => [field, shaped.raw(field)])]),
      x: written.raw('x'),
      y: written.raw('y'),
    });

    const gid = object.whole('gid', -Infinity, 0) >>> 0;
    const tile = gid & TILE_BITS ? (written.has('gid') || !template ? findTile : template.findTile)(gid) : undefined;
    const own = template ? [template.object, written] : [written];
    const type = own.map(classOf).findLast(Boolean) ?? tile?.type ?? '';
    const properties = withDefaults(classes, type, [
      ...(tile?.properties ?? []),
      ...own.flatMap((entry) => [...propertiesOf(entry)]),
    ]);
    const name = object.text('name');
    const words = object.entry('text')?.text('text');
    if (words !== undefined) properties.set('text', words);

    const drawn = tile && tileObject(object, tile, gid, tinted(setting.tint, faded(object.number('opacity', 1))));
    const { shape, outline } = drawn ? ({ shape: 'tile', outline: drawn.outline } as const) : shapeOf(object);
    const [x, y] = setting.offset;
    const placed = outline.map((point) => transformPoint([1, 0, 0, 1, x, y], point));
    const traits = [type || name.replace(/[\s_-]*\d+$/, ''), ...propertyWords(properties)].filter(Boolean);
    // An object that is named is a thing, and its tile's collision shape is its body rather than a wall.
    const form = type + name === '' ? tile?.kind?.form : undefined;
    const denials = denialsOf(properties);
    const kind =
      [...traits, ...(form ? ['collision shape'] : [])].join(', ') ||
      denials.map((denial) => `not ${denial}`).join(', ');
    return {
      id,
      type,
      name,
      hints: [fileStem(source), tile?.picture ?? ''].filter(Boolean).concat(tile?.label ?? []),
      layer: setting.name,
      clue: kind
        ? { key: `shapes:${kind}`, of: 'shapes', words: traits, denials, form, wider: setting.clue }
        : setting.clue,
      shape,
      outline: placed,
      path: shape === 'line' ? placed.slice(1) : [],
      links: own.flatMap(referencesOf).flatMap((property) => properties.get(property) ?? []),
      properties,
      flipped: flipsOf(gid).x,
      picture: drawn && setting.visible && object.flag('visible', true) ? { stamp: drawn.stamp, x, y } : undefined,
    };
  };
}
