import { SourceObject } from '../checked-field-reader.ts';
import { placeholderCut, plainCut } from '../decode-and-cut-images.ts';
import { boxed, faded, stillImage, tinted, type Clue, type PlacedImage } from '../level-types-and-geometry.ts';
import { checkRoomSize, IMPORT_LIMITS, pastLimit } from '../../limits-and-refusal.ts';
import { ldtkColourOf, cutOf, type LdtkDefinitions } from './definitions.ts';
import type { LdtkLayerStyle } from './entities.ts';

export interface CellAppearance {
  stamp?: PlacedImage;
  clue: Clue;
}

/** A layer's tiles or values, each with the top left corner of its cell, in pixels from the layer's. */
export type LayerCells = (visit: (look: CellAppearance, x: number, y: number) => void) => void;

/** Before LDtk 0.8, an IntGrid was a list of cells whose values count from 0. */
function valuesOf(layer: SourceObject, width: number, height: number): unknown[] {
  if (layer.has('intGridCsv')) {
    const values = layer.list('intGridCsv');
    if (values.length === width * height || values.length === 0) return values;
    throw layer.refusal(`holds ${values.length} values where ${width} × ${height} takes ${width * height}`);
  }
  const values: number[] = [];
  for (const cell of layer.entries('intGrid', 'a cell')) {
    const index = cell.whole('coordId', 0);
    if (index >= width * height) throw layer.refusal('has a value outside its grid');
    values[index] = cell.whole('v', -1) + 1;
  }
  return values;
}

/** An IntGrid shows as squares of colour, unless rules draw tiles for it. */
export function readValues(
  layer: SourceObject,
  definition: SourceObject,
  setting: LdtkLayerStyle,
  definitions: LdtkDefinitions,
): LayerCells {
  const [width, height] = [layer.whole('__cWid', 0), layer.whole('__cHei', 0)];
  checkRoomSize(layer.file, layer.what, width, height);
  const values = valuesOf(layer, width, height);
  const described = new Map(
    definition.entries('intGridValues', 'a value').map((value, index) => [value.number('value', index + 1), value]),
  );
  const groups = new Map(
    definition.entries('intGridValuesGroups', 'a group').map((group) => [group.raw('uid'), group.text('identifier')]),
  );
  const isPlain = layer.list('autoLayerTiles').length === 0;
  const square = boxed({ x: 0, y: 0, width: setting.grid, height: setting.grid });
  const looks = new Map<unknown, CellAppearance>();
  values.forEach((value) => {
    if (value === 0 || looks.has(value)) return;
    if (typeof value !== 'number' || !Number.isInteger(value) || value < 0)
      throw layer.refusal('has a value that is not a whole number');
    if (looks.size >= IMPORT_LIMITS.tiles)
      throw pastLimit(layer.file, `${layer.what} is`, IMPORT_LIMITS.tiles, 'different values');
    const about = described.get(value) ?? new SourceObject(layer.file, 'a value', {});
    const name = about.text('identifier');
    const cut =
      isPlain &&
      (cutOf(definitions, about.entry('tile')) ?? plainCut(ldtkColourOf(about, 'color') ?? [128, 128, 128, 255]));
    looks.set(value, {
      stamp: cut ? stillImage(cut, square, setting.tint) : undefined,
      clue: {
        key: `value:${setting.name}/${name || value}`,
        of: 'value',
        words: [name, groups.get(about.raw('groupUid')) ?? ''].filter(Boolean),
        form: value === 1 ? 'block' : undefined,
        wider: setting.clue,
      },
    });
  });
  return (visit) =>
    values.forEach((value, index) => {
      const look = looks.get(value);
      if (look) visit(look, (index % width) * setting.grid, Math.floor(index / width) * setting.grid);
    });
}

/** Painted tiles, or those that rules made. Several may share a cell. */
export function readTiles(
  layer: SourceObject,
  definition: SourceObject,
  setting: LdtkLayerStyle,
  definitions: LdtkDefinitions,
  onNoTileset: () => void,
): LayerCells {
  const painted = layer.text('__type') === 'Tiles';
  const uid =
    layer.raw('overrideTilesetUid') ??
    layer.raw('__tilesetDefUid') ??
    definition.raw('tilesetDefUid') ??
    definition.raw('autoTilesetDefUid');
  const tileset = definitions.tilesets.get(Number(uid ?? -1));
  const size = tileset?.size ?? setting.grid;
  const [x, y] = ['tilePivotX', 'tilePivotY'].map((key) =>
    painted ? definition.number(key, 0) * (setting.grid - size) : 0,
  );
  const looks = new Map<string, CellAppearance>();

  function lookOf(tile: SourceObject, [left, top]: number[], flips: number, opacity: number): CellAppearance {
    if (!tileset) onNoTileset();
    const [image, id] = [tileset?.image(), tile.number('t', left * 4096 + top)];
    const cut = image ? { image, x: left, y: top, width: size, height: size } : placeholderCut(id);
    const matrix = boxed({ x, y, width: size, height: size }, { x: (flips & 1) !== 0, y: (flips & 2) !== 0 });
    const words = tileset?.wordsOf(id) ?? [];
    // Rules also put edges and shadows beside the cells that they are about, so their layer's name tells nothing.
    const layerClue = painted ? setting.clue : { key: `auto:${setting.name}`, of: 'layer' as const, words: [] };
    const wider: Clue =
      words.length > 0
        ? { key: `tiles:${tileset?.name}/${words.join(', ')}`, of: 'tile', words, wider: layerClue }
        : layerClue;
    return {
      stamp: stillImage(cut, matrix, tinted(setting.tint, faded(opacity))),
      clue: { key: `tile:${tileset?.name ?? setting.name}/${id}`, of: 'tile', words: [], wider },
    };
  }

  const tiles = layer.entries(painted ? 'gridTiles' : 'autoLayerTiles', 'a tile').map((tile) => {
    const [source, flips, opacity] = [tile.numbers('src', 2), tile.number('f', 0), tile.number('a', 1)];
    const key = [...source, flips, opacity].join();
    const look = looks.get(key) ?? lookOf(tile, source, flips, opacity);
    looks.set(key, look);
    return { look, at: tile.numbers('px', 2) };
  });
  return (visit) => tiles.forEach(({ look, at }) => visit(look, at[0], at[1]));
}
