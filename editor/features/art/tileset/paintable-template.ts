/** A tileset as one picture for an artist to paint over: a row to a terrain, and a column to a shape. */
import type { Path } from '../../../../engine/content/json-paths.ts';
import type { Game } from '../../../../engine/game/game.ts';
import { hashCell } from '../../../../engine/picture/cell-hash.ts';
import { blankPicture, crop, draw, fill, type Colour, type Picture } from '../../../../engine/picture/pixel-buffer.ts';
import { ownEntry, framePicture } from '../../../../engine/picture/sprite-frame-pictures.ts';
import { terrainPicture } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Terrain, Tileset } from '../../../../schemas/tileset.ts';
import type { FieldChange } from '../../../base/store/create-editor.ts';
import { newColours, rowsOfPicture, type Palette } from '../sprite/sprite-palette.ts';
import { freeName } from '../sprite/default-names.ts';

/** The five tiles of auto-tiling. Each is the middle cell of its neighbourhood. */
export const SHAPES = {
  tiles: ['xxx', 'xxx', 'xxx'],
  alone: ['   ', ' x ', '   '],
  across: ['   ', 'xxx', '   '],
  upright: [' x ', ' x ', ' x '],
  corners: [' x ', 'xxx', ' x '],
};
export type TileShape = keyof typeof SHAPES;
export const EDGES = ['alone', 'across', 'upright', 'corners'] as const;

const GUTTER = 2;
const PAPER: Colour = [38, 41, 51, 255];
const INK: Colour = [227, 229, 236, 255];

interface Slot {
  character: string;
  /** Undefined for a variant, a detail or a later frame. */
  shape?: TileShape;
  /** Undefined where the terrain has no such tile yet. */
  frame?: string;
  x: number;
  y: number;
  picture: Picture;
}

export function tilesOf(terrain: Terrain, role: TileShape | 'scatter' | 'crown'): string[] {
  return role === 'tiles' || role === 'scatter' || role === 'crown' ? terrain[role] : (terrain.edges?.[role] ?? []);
}

/** How the terrain is drawn with those neighbours, with nothing beneath or on it. */
function lookOf(game: Game, tileset: Tileset, character: string, shape: TileShape): Picture {
  const legend = { x: { ...tileset.legend[character], under: undefined, joins: '', scatter: [] } };
  return terrainPicture(game, { ...tileset, legend, unseen: false }, SHAPES[shape], {
    column: 1,
    row: 1,
    width: 1,
    height: 1,
  });
}

/** A template paints the tileset's own sprite, so it leaves out terrain that has another. */
function templateTerrain({ legend, sprite: own }: Tileset): [string, Tileset['legend'][string]][] {
  return Object.entries(legend).filter(([, { sprite = own }]) => sprite === own);
}

/** A frame has one slot however many terrains use it, so that no two slots can disagree. */
function slotsOf(game: Game, tileset: Tileset): Slot[] {
  const size = game.settings.tileSize;
  const sprite = game.sprites.get(tileset.sprite ?? '');
  const framesOf = (tile: string): string[] => ownEntry(sprite?.animations ?? {}, tile)?.frames ?? [tile];
  const placed = new Set<string>();
  const isNew = (frame: string): boolean => !placed.has(frame) && Boolean(placed.add(frame));
  return templateTerrain(tileset).flatMap(([character, terrain], row) => {
    function slotAt(column: number, frame: string | undefined, shape?: TileShape): Slot {
      const drawn =
        frame === undefined
          ? lookOf(game, tileset, character, shape ?? 'tiles')
          : framePicture(game, tileset.sprite ?? '', frame);
      const picture = crop(drawn ?? blankPicture(1, 1), { x: 0, y: 0, width: size, height: size });
      const [x, y] = [column, row].map((index) => GUTTER + (index + 1) * (size + GUTTER));
      return { character, shape, frame, x, y, picture };
    }
    const shapes = Object.keys(SHAPES) as TileShape[];
    const main = shapes.flatMap((shape, column) => {
      const frame = tilesOf(terrain, shape).flatMap(framesOf).at(0);
      return frame === undefined || isNew(frame) ? [slotAt(column, frame, shape)] : [];
    });
    const more = [...shapes, 'scatter' as const, 'crown' as const].flatMap((role) =>
      tilesOf(terrain, role).flatMap(framesOf),
    );
    return [...main, ...more.filter(isNew).map((frame, index) => slotAt(shapes.length + index, frame))];
  });
}

/** Black and white pixels along the top that tell this layout from any other of the same size. */
function markOf(slots: readonly Slot[]): boolean[] {
  const layout = JSON.stringify(slots.map(({ character, shape, frame, x, y }) => [character, shape ?? frame, x, y]));
  const hash = Array.from(layout).reduce((sum, letter) => hashCell(sum, letter.charCodeAt(0), 0), 0);
  return Array.from({ length: 16 }, (_, bit) => ((hash >>> bit) & 1) === 1);
}

export function templateOf(game: Game, tileset: Tileset): Picture {
  const size = game.settings.tileSize;
  const slots = slotsOf(game, tileset);
  const characters = templateTerrain(tileset).map(([character]) => character);
  const at = (index: number): number => GUTTER + (index + 1) * (size + GUTTER);
  const sheet = blankPicture(Math.max(at(5), ...slots.map(({ x }) => x + size + GUTTER)), at(characters.length));
  fill(sheet, { x: 0, y: 0, width: sheet.width, height: sheet.height }, PAPER);
  const third = Math.max(1, Math.floor(size / 4));
  const inset = (size - 3 * third) >> 1;
  for (const [column, rows] of Object.values(SHAPES).entries())
    for (const [index, cell] of Array.from(rows.join('')).entries()) {
      const [x, y] = [at(column) + inset + (index % 3) * third, GUTTER + inset + Math.floor(index / 3) * third];
      if (cell === 'x') fill(sheet, { x, y, width: third, height: third }, INK);
    }
  for (const [row, character] of characters.entries()) {
    const chip = { x: inset, y: inset, width: 3 * third, height: 3 * third };
    draw(sheet, lookOf(game, tileset, character, 'tiles'), GUTTER, at(row), chip);
  }
  for (const { x, y, picture } of slots)
    for (let line = 0; line < size; line++)
      sheet.data.set(picture.data.subarray(line * size * 4, (line + 1) * size * 4), ((y + line) * sheet.width + x) * 4);
  markOf(slots).forEach((on, x) => fill(sheet, { x, y: 0, width: 1, height: 1 }, on ? INK : PAPER));
  return sheet;
}

export interface Repainting {
  /** Changes to the tileset's sprite, and to the tileset. */
  sprite: FieldChange[];
  tileset: FieldChange[];
  tiles: number;
}

/** What a painted template changes. Throws a `RangeError` that says why, if it is not this tileset's. */
export function readTemplate(game: Game, tileset: Tileset, sheet: Picture): Repainting {
  const { width, height } = templateOf(game, tileset);
  if (sheet.width !== width || sheet.height !== height)
    throw new RangeError(
      `it is ${sheet.width} × ${sheet.height} pixels, and this tileset's template is ${width} × ${height}. Paint over the template without resizing it.`,
    );
  const slots = slotsOf(game, tileset);
  if (markOf(slots).some((on, x) => on !== sheet.data[x * 4 + 1] > 128))
    throw new RangeError(
      'it was made for another legend, or its top left corner was painted over. Download the template again.',
    );

  const size = game.settings.tileSize;
  const had = game.sprites.get(tileset.sprite ?? '');
  const palette: Palette = { ...had?.palette };
  const taken = [...Object.keys(had?.frames ?? {}), ...Object.keys(had?.animations ?? {})];
  const cut = ({ x, y }: Slot): Picture => crop(sheet, { x, y, width: size, height: size });
  const changed = slots.filter((slot) => cut(slot).data.some((channel, index) => channel !== slot.picture.data[index]));
  // A terrain has all four edge tiles or none, and once it has tiles it is no longer drawn in flat colour.
  const needed = slots.filter(
    ({ character, frame }) =>
      frame === undefined &&
      changed.some((other) => other.character === character && other.frame === undefined && other.shape !== 'tiles'),
  );
  const result: Repainting = { sprite: [], tileset: [], tiles: 0 };
  for (const slot of new Set([...changed, ...needed])) {
    const { character, shape } = slot;
    const { is } = tileset.legend[character];
    const frame = slot.frame ?? freeName(taken, shape === 'tiles' ? is : `${is}-${shape}`);
    taken.push(frame);
    result.sprite.push([['frames', frame], rowsOfPicture(cut(slot), palette)]);
    const role: Path = shape === 'tiles' ? [shape] : ['edges', shape ?? ''];
    if (slot.frame === undefined) result.tileset.push([['legend', character, ...role], [frame]]);
    result.tiles += 1;
  }
  return { ...result, sprite: [...newColours(had, palette), ...result.sprite] };
}
