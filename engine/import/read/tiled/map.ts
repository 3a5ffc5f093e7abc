import { listed, quote } from '../../../content/message-wording.ts';
import type { SourceObject } from '../checked-field-reader.ts';
import { placeholderCut, wholeOf } from '../decode-and-cut-images.ts';
import { boxed, faded, stillImage, tinted, UNTINTED } from '../level-types-and-geometry.ts';
import type { ArtLayer, Clue, LevelLayer, MapLevel, PixelPoint, PlacedImage } from '../level-types-and-geometry.ts';
import type { ParsedFile } from '../parse-xml-or-json.ts';
import { fileStem, type SourceReader } from '../source-file-reader.ts';
import { checkRoomSize, IMPORT_LIMITS, ImportRefusal, pastLimit } from '../../limits-and-refusal.ts';
import { propertiesCalled } from '../../warnings.ts';
import { objectReader, tileMatrix, type TiledLayerStyle } from './objects.ts';
import { readClasses, type Classes } from './project-class-defaults.ts';
import { tiledColourOf, denialsOf, unusedProperties, propertiesOf, withDefaults, propertyWords } from './properties.ts';
import { eachTile, readChunks, type TileChunk } from './tile-data.ts';
import { imageOf, tilesetOpener, type TiledTile, type TileFinder } from './tilesets.ts';
import { tiledEntry } from './tmx-to-json.ts';

interface FlatLayer {
  entry: SourceObject;
  setting: TiledLayerStyle;
  chunks: TileChunk[];
}

/** In tiles. An infinite map's starts wherever its tiles do. */
interface Box {
  column: number;
  row: number;
  width: number;
  height: number;
}

/** The layers, lowest first, with their groups' offset, tint, visibility and names folded in. */
function flatLayersOf(
  reader: SourceReader,
  classes: Classes,
  holder: SourceObject,
  group?: TiledLayerStyle,
): Omit<FlatLayer, 'chunks'>[] {
  return holder.entries('layers', 'a layer').flatMap((written) => {
    const name = written.text('name');
    const entry = written.called(`the layer ${quote(name)}`);
    const [x, y] = group?.offset ?? [0, 0];
    const properties = withDefaults(classes, entry.text('class'), propertiesOf(entry));
    const setting: TiledLayerStyle = {
      name,
      offset: [x + entry.number('offsetx', 0), y + entry.number('offsety', 0)],
      tint: [tiledColourOf(entry, 'tintcolor') ?? UNTINTED, faded(entry.number('opacity', 1))].reduce(
        tinted,
        group?.tint ?? UNTINTED,
      ),
      visible: entry.flag('visible', true) && (group?.visible ?? true),
      clue: {
        key: `layer:${name}`,
        of: 'layer',
        words: [...propertyWords(properties), entry.text('class'), name].filter(Boolean),
        denials: denialsOf(properties),
        wider: group?.clue,
      },
    };
    const lost = [
      ...(entry.number('parallaxx', 1) !== 1 || entry.number('parallaxy', 1) !== 1 ? ['its parallax'] : []),
      ...(entry.text('mode', 'normal') === 'normal' ? [] : ['its blend mode']),
      ...propertiesCalled(unusedProperties(properties)),
    ];
    if (lost.length > 0) reader.warn(entry.file, `not carried over from ${entry.what}: ${listed(lost, 'and')}.`);
    return entry.text('type') === 'group' ? flatLayersOf(reader, classes, entry, setting) : { entry, setting };
  });
}

function boxOf(map: SourceObject, flatLayers: readonly FlatLayer[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { chunks } of map.flag('infinite') ? flatLayers : [])
    eachTile(chunks, (_gid, column, row) => {
      left = Math.min(left, column);
      top = Math.min(top, row);
      right = Math.max(right, column);
      bottom = Math.max(bottom, row);
    });
  if (left === Infinity) return { column: 0, row: 0, width: map.whole('width', 1), height: map.whole('height', 1) };
  return { column: left, row: top, width: right - left + 1, height: bottom - top + 1 };
}

function countFilled(flatLayers: readonly FlatLayer[], box: Box, onOutside: (flat: FlatLayer) => void): number {
  const filled = new Uint8Array(box.width * box.height);
  for (const flat of flatLayers) {
    let outside = false;
    eachTile(flat.chunks, (_gid, column, row) => {
      const [x, y] = [column - box.column, row - box.row];
      if (x >= 0 && y >= 0 && x < box.width && y < box.height) filled[y * box.width + x] = 1;
      else outside = true;
    });
    if (outside) onOutside(flat);
  }
  return filled.reduce((count, cell) => count + cell, 0);
}

function tileLayer(
  { setting, chunks }: FlatLayer,
  findTile: TileFinder,
  [width, height]: PixelPoint,
  order: string,
): LevelLayer {
  const looks = new Map<number, { stamp: PlacedImage; clue: Clue }>();
  const clueOf = ({ label, kind }: TiledTile): Clue => ({
    key: `tile:${label}`,
    of: 'tile',
    words: [],
    wider: kind ? { ...kind, wider: setting.clue } : setting.clue,
  });
  eachTile(chunks, (gid) => {
    if (looks.has(gid)) return;
    const tile = findTile(gid);
    const matrix = tileMatrix(tile, gid, tile.tileset.fitsGrid ? [width, height] : [tile.width, tile.height]);
    looks.set(gid, { stamp: { frames: tile.frames, matrix, tint: setting.tint }, clue: clueOf(tile) });
  });
  const each = (visit: (look: { stamp: PlacedImage; clue: Clue }, x: number, y: number) => void): void =>
    eachTile(
      chunks,
      (gid, column, row) => {
        const look = looks.get(gid);
        if (look) visit(look, setting.offset[0] + column * width, setting.offset[1] + row * height);
      },
      order,
    );
  const art: ArtLayer = { name: setting.name, each: (put) => each(({ stamp }, x, y) => put(stamp, x, y + height)) };
  return {
    is: 'tiles',
    art: setting.visible ? art : undefined,
    clues: { each: (box) => each(({ clue }, x, y) => box(clue, x, y, width, height)) },
  };
}

function imageLayer(
  reader: SourceReader,
  { entry, setting }: FlatLayer,
  grid: PixelPoint,
  room: PixelPoint,
): LevelLayer {
  if (!setting.visible || (entry.text('image') === '' && !entry.has('imagedata'))) return { is: 'tiles' };
  const image = imageOf(reader, entry);
  // The stand-in for a missing picture is one cell, so that it hides nothing.
  const size: PixelPoint = image ? [image.width, image.height] : grid;
  const stamp = stillImage(
    image ? wholeOf(image) : placeholderCut(0),
    boxed({ x: 0, y: 0, width: size[0], height: size[1] }),
    setting.tint,
  );
  const [across, down] = ['x', 'y'].map((axis, index) => {
    const start = setting.offset[index] + entry.number(axis, 0);
    if (!image || !entry.flag(`repeat${axis}`)) return { first: start, end: start + 1 };
    return { first: start - Math.ceil(start / size[index]) * size[index], end: room[index] };
  });
  const each: ArtLayer['each'] = (put) => {
    for (let y = down.first; y < down.end; y += size[1])
      for (let x = across.first; x < across.end; x += size[0]) put(stamp, x, y);
  };
  return { is: 'tiles', art: { name: setting.name, each } };
}

export function readTiledMap(reader: SourceReader, file: string, parsed: ParsedFile): MapLevel {
  const map = tiledEntry(file, parsed, 'map');
  const orientation = map.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    const name = /^[a-z]{1,20}$/.test(orientation) ? orientation : 'of an unknown orientation';
    throw new ImportRefusal(
      file,
      `this map is ${name}. Only orthogonal maps can be imported, since rooms are square grids.`,
    );
  }
  const grid: PixelPoint = [map.whole('tilewidth', 1), map.whole('tileheight', 1)];
  if (!map.flag('infinite')) checkRoomSize(file, 'this map', map.whole('width', 1), map.whole('height', 1));
  const allowance = { bytes: IMPORT_LIMITS.fileBytes };
  const classes = readClasses(reader, file);
  const found = flatLayersOf(reader, classes, map);
  if (found.length > IMPORT_LIMITS.layers) throw pastLimit(file, 'this map is', IMPORT_LIMITS.layers, 'layers');
  const flatLayers = found.map((flat) => ({
    ...flat,
    chunks: flat.entry.text('type') === 'tilelayer' ? readChunks(flat.entry, map, allowance) : [],
  }));
  const box = boxOf(map, flatLayers);
  checkRoomSize(file, 'this map', box.width, box.height);

  const openTilesets = tilesetOpener(reader, classes, grid);
  const findTile = openTilesets(file, map.entries('tilesets', 'a tileset'));
  const readObject = objectReader(reader, classes, findTile, openTilesets);
  let objectCount = 0;
  const layers = flatLayers.map(({ entry, chunks, setting: inMap }): LevelLayer => {
    const setting: TiledLayerStyle = {
      ...inMap,
      offset: [inMap.offset[0] - box.column * grid[0], inMap.offset[1] - box.row * grid[1]],
    };
    const [type, flat] = [entry.text('type'), { entry, chunks, setting }];
    if (!setting.visible)
      reader.warn(
        file,
        `${entry.what} is hidden, so its pictures are left out. It still counts for terrain and things.`,
      );
    if (type === 'tilelayer') return tileLayer(flat, findTile, grid, map.text('renderorder'));
    if (type === 'imagelayer') return imageLayer(reader, flat, grid, [box.width * grid[0], box.height * grid[1]]);
    if (type !== 'objectgroup') throw entry.refusal(`is of the unknown type ${quote(type)}`);
    const written = entry.entries('objects', 'an object');
    if ((objectCount += written.length) > IMPORT_LIMITS.objects)
      throw pastLimit(file, 'this map is', IMPORT_LIMITS.objects, 'objects');
    if (entry.text('draworder') !== 'index') written.sort((a, b) => a.number('y', 0) - b.number('y', 0));
    return { is: 'objects', name: setting.name, objects: written.map((object) => readObject(object, setting)) };
  });
  return {
    name: fileStem(file),
    width: box.width,
    height: box.height,
    corner: map.flag('infinite') ? [box.column, box.row] : undefined,
    tileWidth: grid[0],
    tileHeight: grid[1],
    background: tiledColourOf(map, 'backgroundcolor'),
    filledCells: countFilled(flatLayers, box, ({ entry }) =>
      reader.warn(file, `${entry.what} has tiles outside the map, which are left out.`),
    ),
    layers,
    properties: propertiesOf(map),
  };
}
