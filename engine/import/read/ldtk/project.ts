import { quote } from '../../../content/message-wording.ts';
import { SourceObject } from '../checked-field-reader.ts';
import { wholeOf } from '../decode-and-cut-images.ts';
import {
  boxed,
  faded,
  stillImage,
  type ArtLayer,
  type LevelLayer,
  type MapLevel,
} from '../level-types-and-geometry.ts';
import type { SourceReader } from '../source-file-reader.ts';
import { checkRoomSize, IMPORT_LIMITS, ImportRefusal, pastLimit } from '../../limits-and-refusal.ts';
import { ldtkColourOf, readDefinitions, type LdtkDefinitions } from './definitions.ts';
import { ldtkFieldsOf, readEntity, type LdtkLayerStyle } from './entities.ts';
import { readTiles, readValues, type LayerCells } from './layers.ts';

interface Project {
  reader: SourceReader;
  entry: SourceObject;
  definitions: LdtkDefinitions;
}

/** A level, from its own file if it has one. */
function wholeLevel({ reader }: Project, listed: SourceObject): SourceObject | ImportRefusal {
  const what = `the level ${quote(listed.text('identifier'))}`;
  const source = listed.text('externalRelPath');
  if (source === '' || listed.has('layerInstances')) return listed.called(what);
  const found = reader.parsed(listed.file, source);
  if (!found) return new ImportRefusal(listed.file, `${what} is kept in ${source}, which is missing.`);
  return new SourceObject(found.path, what, 'json' in found.parsed ? found.parsed.json : undefined);
}

/** Layers may have grids of their own. The room takes the finest among its IntGrids, else among its tiles. */
function gridOf({ entry }: Project, layers: readonly SourceObject[]): number {
  const hasValues = (layer: SourceObject): boolean =>
    layer.list('intGridCsv').some(Boolean) || layer.list('intGrid').length > 0;
  const hasTiles = (layer: SourceObject): boolean =>
    layer.list('gridTiles').length + layer.list('autoLayerTiles').length > 0;
  const choices = [
    layers.filter(hasValues),
    layers.filter(hasTiles),
    layers.filter((layer) => layer.text('__type') !== 'Entities'),
    layers,
  ];
  const grids = choices.find((some) => some.length > 0)?.map((layer) => layer.whole('__gridSize', 1));
  return grids ? Math.min(...grids) : entry.whole('defaultGridSize', 1, 16);
}

function backgroundOf({ reader, entry }: Project, level: SourceObject): LevelLayer[] {
  const source = level.text('bgRelPath');
  const image = source === '' ? undefined : reader.image(entry.file, source);
  if (!image) return [];
  const placing = level.entry('__bgPos') ?? new SourceObject(level.file, 'the background', {});
  const repeats = level.text('bgPos') === 'Repeat';
  const [x, y, width, height] = placing.numbers('cropRect', 4, [0, 0, image.width, image.height]);
  const [[scaleX, scaleY], [left, top]] = [
    placing.numbers('scale', 2, [1, 1]),
    placing.numbers('topLeftPx', 2, [0, 0]),
  ];
  const each: ArtLayer['each'] = (put) => {
    if (!repeats)
      return put(
        stillImage(
          { image, x, y, width, height },
          boxed({ x: 0, y: 0, width: width * scaleX, height: height * scaleY }),
        ),
        left,
        top,
      );
    const stamp = stillImage(wholeOf(image), boxed(wholeOf(image)));
    const [right, bottom] = [level.number('pxWid'), level.number('pxHei')];
    // One copy lies at the pivot, and the others spread from it.
    const firstOf = (pivot: string, length: number, step: number): number => {
      const pivoted = (length - step) * Math.min(1, Math.max(0, level.number(pivot, 0)));
      return pivoted - Math.ceil(pivoted / step) * step;
    };
    for (let down = firstOf('bgPivotY', bottom, image.height); down < bottom; down += image.height)
      for (let across = firstOf('bgPivotX', right, image.width); across < right; across += image.width)
        put(stamp, across, down);
  };
  return [{ is: 'tiles', art: { name: 'Background', each } }];
}

function cellLayer(cells: LayerCells, { name, grid, offset, visible }: LdtkLayerStyle): LevelLayer {
  const art: ArtLayer = {
    name,
    each: (put) => cells(({ stamp }, x, y) => stamp && put(stamp, x + offset[0], y + offset[1])),
  };
  return {
    is: 'tiles',
    art: visible ? art : undefined,
    clues: { each: (box) => cells(({ clue }, x, y) => box(clue, x + offset[0], y + offset[1], grid, grid)) },
  };
}

function readLayer(
  { reader, entry, definitions }: Project,
  layer: SourceObject,
  fill: (cells: LayerCells, grid: number) => void,
): LevelLayer[] {
  const [name, type] = [layer.text('__identifier'), layer.text('__type')];
  const definition =
    definitions.layers.get(layer.number('layerDefUid', -1)) ?? new SourceObject(layer.file, 'a layer', {});
  const setting: LdtkLayerStyle = {
    name,
    grid: layer.whole('__gridSize', 1),
    offset: [layer.number('__pxTotalOffsetX', 0), layer.number('__pxTotalOffsetY', 0)],
    tint: faded(layer.number('__opacity', 1)),
    visible: layer.flag('visible', true),
    clue: { key: `layer:${name}`, of: 'layer', words: [name] },
  };
  const warn = (what: string): void => reader.warn(entry.file, `the layer ${quote(name)} ${what}`);
  if (!setting.visible) warn('is hidden, so its pictures are left out. It still counts for terrain and things.');
  if (definition.number('parallaxFactorX', 0) !== 0 || definition.number('parallaxFactorY', 0) !== 0)
    warn('has parallax, which is not carried over.');
  if (type === 'Entities') {
    const entities = layer.entries('entityInstances', 'an entity');
    if (entities.length > IMPORT_LIMITS.objects)
      throw pastLimit(layer.file, `${layer.what} is`, IMPORT_LIMITS.objects, 'entities');
    const say = (message: string): void => reader.warn(entry.file, message);
    return [{ is: 'objects', name, objects: entities.map((entity) => readEntity(entity, setting, definitions, say)) }];
  }
  if (!['IntGrid', 'Tiles', 'AutoLayer'].includes(type)) throw layer.refusal(`is of the unknown type ${quote(type)}`);
  const tiles = readTiles(layer, definition, setting, definitions, () =>
    warn('has no tileset. Placeholders stand in for its tiles.'),
  );
  const parts = type === 'IntGrid' ? [tiles, readValues(layer, definition, setting, definitions)] : [tiles];
  for (const cells of parts) fill(cells, setting.grid);
  return parts.map((cells) => cellLayer(cells, setting));
}

function readLevel(project: Project, level: SourceObject): MapLevel {
  if (!level.has('layerInstances')) throw level.refusal('has no "layerInstances"');
  // LDtk lists its layers from the top.
  const written = level
    .entries('layerInstances', 'a layer')
    .reverse()
    .map((layer) => layer.called(`the layer ${quote(layer.text('__identifier'))} of ${level.what}`));
  if (written.length > IMPORT_LIMITS.layers)
    throw pastLimit(level.file, `${level.what} is`, IMPORT_LIMITS.layers, 'layers');
  const size = gridOf(project, written);
  const [width, height] = ['pxWid', 'pxHei'].map((key) => Math.ceil(level.whole(key, 1) / size));
  checkRoomSize(level.file, level.what, width, height);
  project.reader.spend(level.file, width * height * 8);

  const filled = new Uint8Array(width * height);
  const fill = (cells: LayerCells, grid: number): void =>
    cells((_look, x, y) => {
      const [column, row, span] = [Math.floor(x / size), Math.floor(y / size), Math.max(1, Math.round(grid / size))];
      const [left, right] = [Math.max(0, column), Math.min(width, column + span)];
      for (let line = Math.max(0, row); line < Math.min(height, row + span) && left < right; line++)
        filled.fill(1, line * width + left, line * width + right);
    });
  const layers = [...backgroundOf(project, level), ...written.flatMap((layer) => readLayer(project, layer, fill))];
  return {
    name: level.text('identifier'),
    key: level.text('iid') || level.text('uid') || level.text('identifier'),
    width,
    height,
    tileWidth: size,
    tileHeight: size,
    background: ldtkColourOf(level, '__bgColor') ?? ldtkColourOf(project.entry, 'defaultLevelBgColor'),
    filledCells: filled.reduce((count, cell) => count + cell, 0),
    layers,
    properties: ldtkFieldsOf(level),
  };
}

/** Every level of every world, in the order of the file. */
export function readLdtkProject(reader: SourceReader, file: string, json: unknown): MapLevel[] {
  const entry = new SourceObject(file, 'the project', json);
  if (/^0\.[0-6](\.|$)/.test(entry.text('jsonVersion')))
    throw entry.refusal(
      `is from LDtk ${entry.text('jsonVersion')}, and 0.7 is the oldest that is read. Save it with a newer LDtk`,
    );
  const project = { reader, entry, definitions: readDefinitions(reader, entry) };
  const listed = [entry, ...entry.entries('worlds', 'a world')].flatMap((world) => world.entries('levels', 'a level'));
  if (listed.length === 0) throw entry.refusal('has no levels');
  if (listed.length > IMPORT_LIMITS.levels) throw pastLimit(file, 'the project is', IMPORT_LIMITS.levels, 'levels');
  if (listed.length > 1)
    reader.warn(file, 'where the levels lie in their world is not carried over. Join the rooms in a floor.');
  // Every level is asked for before one is found missing, so that the editor can fetch them all at once.
  const levels = listed.map((level) => {
    const whole = wholeLevel(project, level);
    return whole instanceof ImportRefusal ? whole : readLevel(project, whole);
  });
  return levels.map((level) => {
    if (level instanceof ImportRefusal) throw level;
    return level;
  });
}
