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
import { sizeOf } from '../doors.ts';
import { gridRows, withRows, withTile } from '../grids.ts';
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
import { thingAt, type ToolPress, type Stroke } from './tool.ts';

/** A wrong click with the fill tool must not write a million things. */
const MOST_THINGS_A_STROKE = 500;

/** The cells with their reflections in the room's middle. The cells themselves come last. */
export function mirrored({ sketch, mirror }: Pick<ToolPress, 'sketch' | 'mirror'>, cells: Place[]): Place[] {
  const [width, height] = sizeOf(sketch);
  const across = mirror[0] ? [...cells.map(([column, row]): Place => [width - 1 - column, row]), ...cells] : cells;
  return mirror[1] ? [...across.map(([column, row]): Place => [column, height - 1 - row]), ...across] : across;
}

/** The grid that a brush fills and the eraser clears. */
function gridOf(brush: Brush): RoomGrid {
  return 'tile' in brush ? brush.layer : 'terrain';
}

function painted(sketch: EditableRoom, grid: RoomGrid, cells: Place[], character: string): EditableRoom {
  return withRows(
    sketch,
    grid,
    withCells(gridRows(sketch, grid), cells, () => character),
  );
}

function placed(sketch: EditableRoom, what: ThingReference, cells: Place[]): EditableRoom {
  const things = [...sketch.things];
  const wave = sketch.wave ?? 1;
  let { selection } = sketch;
  for (const at of cells.slice(0, MOST_THINGS_A_STROKE)) {
    const cell = areaBetween(at, at);
    const twin = things.findIndex(
      ({ written }) =>
        inArea(cell, written.at) && sameWhat(written, what) && (!sketch.wave || waveOf(written) === wave),
    );
    if (twin < 0) things.push({ written: { ...what, at, ...(wave > 1 && { wave }) }, from: null });
    selection = { things: [twin < 0 ? things.length - 1 : twin] };
  }
  return { ...sketch, things, selection };
}

function stamp(press: ToolPress, sketch: EditableRoom, wanted: Place[]): EditableRoom {
  const { brush: held } = press;
  const room = wholeArea(sketch.terrain);
  const cells = mirrored(press, wanted).filter((cell) => inArea(room, cell));
  if (cells.length === 0) return sketch;
  if ('thing' in held) return placed(sketch, held.thing, cells);
  if ('terrain' in held) return painted(sketch, 'terrain', cells, held.terrain);
  const [character, layer] = withTile(sketch.layers[held.layer], held.tile);
  return painted({ ...sketch, layers: sketch.layers.with(held.layer, layer) }, held.layer, cells, character);
}

/** Says why nothing happens, if a plane is out of reach. */
function refusal({ sketch }: ToolPress, plane: RoomGrid | 'things'): Stroke | null {
  const gone = typeof plane === 'number' && plane >= sketch.layers.length;
  if (!gone && !sketch.protectedPlanes.includes(plane)) return null;
  const refused = gone ? 'Pick a layer first.' : `“${planeName(sketch, plane)}” is hidden or locked.`;
  return { label: 'Paint', move: () => sketch, refused };
}

function painting(press: ToolPress, move: Stroke['move']): Stroke {
  const { brush: held } = press;
  const label = 'thing' in held ? `Place ${whatName(held.thing)}` : `Paint ${'tile' in held ? 'tiles' : 'terrain'}`;
  const refused = 'tile' in held && !held.tile ? "Choose this layer's sprite, and then a tile." : undefined;
  return refusal(press, planeOf(held)) ?? { label, move, refused };
}

/** Applies `mark` to every cell on the pointer's way, however fast it moves. */
function trail(
  sketch: EditableRoom,
  at: Place,
  mark: (sketch: EditableRoom, cells: Place[]) => EditableRoom,
): Stroke['move'] {
  let last = cellOf(at);
  return (to) => {
    sketch = mark(sketch, lineCells(last, cellOf(to)));
    last = cellOf(to);
    return sketch;
  };
}

export function brushTool(press: ToolPress): Stroke {
  return painting(
    press,
    trail(press.sketch, press.at, (sketch, cells) => stamp(press, sketch, cells)),
  );
}

function erasingThings(press: ToolPress, first: number): Stroke {
  const without = (sketch: EditableRoom, cells: Place[]): EditableRoom => {
    const crossed = new Set(cells.map(String));
    const hit = sketch.things.flatMap(({ written }, index) =>
      isEditable(sketch, written) && crossed.has(String(cellOf(written.at))) ? [index] : [],
    );
    return withoutThings(sketch, hit);
  };
  const own = cellOf(press.sketch.things[first].written.at);
  const reflections = mirrored(press, [own]).filter((cell) => String(cell) !== String(own));
  const begun = without(withoutThings(press.sketch, [first]), reflections);
  const move = trail(begun, press.at, (sketch, cells) => without(sketch, mirrored(press, cells.slice(1))));
  return { label: 'Erase things', move };
}

/** Erases things if it starts on one, and otherwise cells, so that neither is lost by accident. */
export function eraserTool(press: ToolPress): Stroke {
  const { game, sketch, at } = press;
  const point = removePoint(press);
  if (point) return point;
  const grid = gridOf(press.brush);
  const first = grid === 'terrain' ? (press.thing ?? thingAt(game, sketch, at)) : -1;
  const cell = cellOf(at);
  const standsThere = first >= 0 && inArea(areaBetween(cell, cell), sketch.things[first].written.at);
  if (standsThere || (first >= 0 && sketch.terrain[cell[1]]?.[cell[0]] === OPEN_CELL))
    return erasingThings(press, first);
  const move = trail(sketch, at, (soFar, cells) => painted(soFar, grid, mirrored(press, cells), OPEN_CELL));
  return refusal(press, grid) ?? { label: `Erase ${grid === 'terrain' ? grid : 'tiles'}`, move };
}

export function rectangleTool(press: ToolPress): Stroke {
  const { sketch, at } = press;
  const room = wholeArea(sketch.terrain);
  return painting(press, (to) => {
    const outside = !inArea(room, at) && !inArea(room, to) && String(clampTo(room, at)) === String(clampTo(room, to));
    return outside ? sketch : stamp(press, sketch, areaCells(areaBetween(clampTo(room, at), clampTo(room, to))));
  });
}

export function lineTool(press: ToolPress): Stroke {
  return painting(press, (to) => stamp(press, press.sketch, lineCells(cellOf(press.at), cellOf(to))));
}

/** Each reflection of the press floods its own region, which need not be the reflection of the first. */
export function fillTool(press: ToolPress): Stroke {
  const { sketch, at } = press;
  const flooded = (): Place[] =>
    mirrored(press, [cellOf(at)]).flatMap((cell) => floodCells(gridRows(sketch, gridOf(press.brush)), cell));
  let filled: EditableRoom | undefined;
  return painting(press, () => (filled ??= stamp({ ...press, mirror: [false, false] }, sketch, flooded())));
}

/** On a layer it picks that layer's tile, if the cell has one. */
export function pickTool({ game, sketch, at, brush: held }: ToolPress): Stroke | null {
  const [column, row] = cellOf(at);
  const picking = (picked: Brush): Stroke => ({ label: 'Pick', move: () => sketch, picked });
  if ('tile' in held) {
    const layer = sketch.layers.at(held.layer);
    const tile = layer?.legend?.[layer.tiles[row]?.[column]];
    if (tile !== undefined) return picking({ layer: held.layer, tile });
  }
  const thing = sketch.things[thingAt(game, sketch, at)];
  const terrain = sketch.terrain[row]?.[column];
  if (!thing && !terrain) return null;
  return picking(thing ? { thing: whatOf(thing.written) } : { terrain });
}
