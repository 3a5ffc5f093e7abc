import type { Place } from '../../../../schemas/fields.ts';
import {
  areaBetween,
  areaCells,
  cellOf,
  clampTo,
  floodCells,
  inArea,
  lineCells,
  wholeArea,
  withCells,
} from '../../../base/controls/cell-geometry.ts';
import { sizeOf } from '../door-edits.ts';
import { gridRows, withRows, withTile } from '../terrain-and-layer-grids.ts';
import {
  isEditable,
  OPEN_CELL,
  planeName,
  planeOf,
  sameWhat,
  waveOf,
  whatName,
  whatOf,
  type Brush,
  type RoomGrid,
  type EditableRoom,
  type ThingReference,
} from '../editable-room.ts';
import { withoutThings } from './selection-edits.ts';
import { removePoint } from './path-and-link-handles.ts';
import { type ToolPress, type Stroke } from './tool-types.ts';
import { thingAt } from './thing-at-pointer.ts';

/** A wrong click with the fill tool must not write a million things. */
const MOST_THINGS_A_STROKE = 500;

/** The cells with their reflections in the room's middle. The cells themselves come last. */
export function mirrored({ editable, mirror }: Pick<ToolPress, 'editable' | 'mirror'>, cells: Place[]): Place[] {
  const [width, height] = sizeOf(editable);
  const across = mirror[0] ? [...cells.map(([column, row]): Place => [width - 1 - column, row]), ...cells] : cells;
  return mirror[1] ? [...across.map(([column, row]): Place => [column, height - 1 - row]), ...across] : across;
}

/** The grid that a brush fills and the eraser clears. */
function gridOf(brush: Brush): RoomGrid {
  return 'tile' in brush ? brush.layer : 'terrain';
}

function painted(editable: EditableRoom, grid: RoomGrid, cells: Place[], character: string): EditableRoom {
  return withRows(
    editable,
    grid,
    withCells(gridRows(editable, grid), cells, () => character),
  );
}

function placed(editable: EditableRoom, what: ThingReference, cells: Place[]): EditableRoom {
  const things = [...editable.things];
  const wave = editable.wave ?? 1;
  let { selection } = editable;
  for (const at of cells.slice(0, MOST_THINGS_A_STROKE)) {
    const cell = areaBetween(at, at);
    const twin = things.findIndex(
      ({ written }) =>
        inArea(cell, written.at) && sameWhat(written, what) && (!editable.wave || waveOf(written) === wave),
    );
    if (twin < 0) things.push({ written: { ...what, at, ...(wave > 1 && { wave }) }, from: null });
    selection = { things: [twin < 0 ? things.length - 1 : twin] };
  }
  return { ...editable, things, selection };
}

function stamp(press: ToolPress, editable: EditableRoom, wanted: Place[]): EditableRoom {
  const { brush: held } = press;
  const room = wholeArea(editable.terrain);
  const cells = mirrored(press, wanted).filter((cell) => inArea(room, cell));
  if (cells.length === 0) return editable;
  if ('thing' in held) return placed(editable, held.thing, cells);
  if ('terrain' in held) return painted(editable, 'terrain', cells, held.terrain);
  const [character, layer] = withTile(editable.layers[held.layer], held.tile);
  return painted({ ...editable, layers: editable.layers.with(held.layer, layer) }, held.layer, cells, character);
}

/** Says why nothing happens, if a plane is out of reach. */
function refusal({ editable }: ToolPress, plane: RoomGrid | 'things'): Stroke | null {
  const gone = typeof plane === 'number' && plane >= editable.layers.length;
  if (!gone && !editable.protectedPlanes.includes(plane)) return null;
  const refused = gone ? 'Pick a layer first.' : `“${planeName(editable, plane)}” is hidden or locked.`;
  return { label: 'Paint', move: () => editable, refused };
}

function painting(press: ToolPress, move: Stroke['move']): Stroke {
  const { brush: held } = press;
  const label = 'thing' in held ? `Place ${whatName(held.thing)}` : `Paint ${'tile' in held ? 'tiles' : 'terrain'}`;
  const refused = 'tile' in held && !held.tile ? "Choose this layer's sprite, and then a tile." : undefined;
  return refusal(press, planeOf(held)) ?? { label, move, refused };
}

/** Applies `mark` to every cell on the pointer's way, however fast it moves. */
function trail(
  editable: EditableRoom,
  at: Place,
  mark: (editable: EditableRoom, cells: Place[]) => EditableRoom,
): Stroke['move'] {
  let last = cellOf(at);
  return (to) => {
    editable = mark(editable, lineCells(last, cellOf(to)));
    last = cellOf(to);
    return editable;
  };
}

export function brushTool(press: ToolPress): Stroke {
  return painting(
    press,
    trail(press.editable, press.at, (editable, cells) => stamp(press, editable, cells)),
  );
}

function erasingThings(press: ToolPress, first: number): Stroke {
  const without = (editable: EditableRoom, cells: Place[]): EditableRoom => {
    const crossed = new Set(cells.map(String));
    const hit = editable.things.flatMap(({ written }, index) =>
      isEditable(editable, written) && crossed.has(String(cellOf(written.at))) ? [index] : [],
    );
    return withoutThings(editable, hit);
  };
  const own = cellOf(press.editable.things[first].written.at);
  const reflections = mirrored(press, [own]).filter((cell) => String(cell) !== String(own));
  const begun = without(withoutThings(press.editable, [first]), reflections);
  const move = trail(begun, press.at, (editable, cells) => without(editable, mirrored(press, cells.slice(1))));
  return { label: 'Erase things', move };
}

/** Erases things if it starts on one, and otherwise cells, so that neither is lost by accident. */
export function eraserTool(press: ToolPress): Stroke {
  const { game, editable, at } = press;
  const point = removePoint(press);
  if (point) return point;
  const grid = gridOf(press.brush);
  const first = grid === 'terrain' ? (press.thing ?? thingAt(game, editable, at)) : -1;
  const cell = cellOf(at);
  const standsThere = first >= 0 && inArea(areaBetween(cell, cell), editable.things[first].written.at);
  if (standsThere || (first >= 0 && editable.terrain[cell[1]]?.[cell[0]] === OPEN_CELL))
    return erasingThings(press, first);
  const move = trail(editable, at, (soFar, cells) => painted(soFar, grid, mirrored(press, cells), OPEN_CELL));
  return refusal(press, grid) ?? { label: `Erase ${grid === 'terrain' ? grid : 'tiles'}`, move };
}

export function rectangleTool(press: ToolPress): Stroke {
  const { editable, at } = press;
  const room = wholeArea(editable.terrain);
  return painting(press, (to) => {
    const outside = !inArea(room, at) && !inArea(room, to) && String(clampTo(room, at)) === String(clampTo(room, to));
    return outside ? editable : stamp(press, editable, areaCells(areaBetween(clampTo(room, at), clampTo(room, to))));
  });
}

export function lineTool(press: ToolPress): Stroke {
  return painting(press, (to) => stamp(press, press.editable, lineCells(cellOf(press.at), cellOf(to))));
}

/** Each reflection of the press floods its own region, which need not be the reflection of the first. */
export function fillTool(press: ToolPress): Stroke {
  const { editable, at } = press;
  const flooded = (): Place[] =>
    mirrored(press, [cellOf(at)]).flatMap((cell) => floodCells(gridRows(editable, gridOf(press.brush)), cell));
  let filled: EditableRoom | undefined;
  return painting(press, () => (filled ??= stamp({ ...press, mirror: [false, false] }, editable, flooded())));
}

/** On a layer it picks that layer's tile, if the cell has one. */
export function pickTool({ game, editable, at, brush: held }: ToolPress): Stroke | null {
  const [column, row] = cellOf(at);
  const picking = (picked: Brush): Stroke => ({ label: 'Pick', move: () => editable, picked });
  if ('tile' in held) {
    const layer = editable.layers.at(held.layer);
    const tile = layer?.legend?.[layer.tiles[row]?.[column]];
    if (tile !== undefined) return picking({ layer: held.layer, tile });
  }
  const thing = editable.things[thingAt(game, editable, at)];
  const terrain = editable.terrain[row]?.[column];
  if (!thing && !terrain) return null;
  return picking(thing ? { thing: whatOf(thing.written) } : { terrain });
}
