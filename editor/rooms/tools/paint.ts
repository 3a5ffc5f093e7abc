import type { Place } from '../../../schemas/fields.ts';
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
} from '../cells.ts';
import { OPEN, sameWhat, whatName, whatOf, type Brush, type Sketch } from '../sketch.ts';
import { withoutThings } from './arrange.ts';
import { removePoint } from './handles.ts';
import { thingAt, type Press, type Stroke } from './tool.ts';

/** A slip of the fill tool must not write a million things. */
const MOST_THINGS_A_STROKE = 500;

function stamp(sketch: Sketch, brush: Brush, cells: Place[]): Sketch {
  if ('terrain' in brush) return { ...sketch, terrain: withCells(sketch.terrain, cells, () => brush.terrain) };
  const things = [...sketch.things];
  const room = wholeArea(sketch.terrain);
  let { selection } = sketch;
  for (const at of cells.filter((cell) => inArea(room, cell)).slice(0, MOST_THINGS_A_STROKE)) {
    const cell = areaBetween(at, at);
    const twin = things.findIndex(({ written }) => inArea(cell, written.at) && sameWhat(written, brush.thing));
    if (twin < 0) things.push({ written: { ...brush.thing, at }, from: null });
    selection = { things: [twin < 0 ? things.length - 1 : twin] };
  }
  return { ...sketch, things, selection };
}

function labelOf(brush: Brush): string {
  return 'terrain' in brush ? 'Paint terrain' : `Place ${whatName(brush.thing)}`;
}

/** Applies `mark` to every cell on the pointer's way, however fast it moves. */
function trail({ sketch, at }: Press, label: string, mark: (sketch: Sketch, cells: Place[]) => Sketch): Stroke {
  let last = cellOf(at);
  return {
    label,
    move(to) {
      sketch = mark(sketch, lineCells(last, cellOf(to)));
      last = cellOf(to);
      return sketch;
    },
  };
}

export function brush(press: Press): Stroke {
  return trail(press, labelOf(press.brush), (sketch, cells) => stamp(sketch, press.brush, cells));
}

/** Erases things if it starts on one, and otherwise terrain, so that neither is lost by accident. */
export function eraser(press: Press): Stroke {
  const point = removePoint(press);
  if (point) return point;
  const first = thingAt(press.game, press.sketch, press.at);
  const [column, row] = cellOf(press.at);
  const onlyOverlaps =
    first >= 0 && !inArea(areaBetween([column, row], [column, row]), press.sketch.things[first].written.at);
  if (first < 0 || (onlyOverlaps && press.sketch.terrain[row]?.[column] !== OPEN))
    return trail(press, 'Erase terrain', (sketch, cells) => stamp(sketch, { terrain: OPEN }, cells));
  return trail({ ...press, sketch: withoutThings(press.sketch, [first]) }, 'Erase things', (sketch, cells) => {
    const crossed = new Set(cells.slice(1).map(String));
    const hit = sketch.things.flatMap(({ written }, index) => (crossed.has(String(cellOf(written.at))) ? [index] : []));
    return withoutThings(sketch, hit);
  });
}

export function rectangle({ sketch, brush: held, at }: Press): Stroke {
  const room = wholeArea(sketch.terrain);
  return {
    label: labelOf(held),
    move(to) {
      const outside = !inArea(room, at) && !inArea(room, to) && String(clampTo(room, at)) === String(clampTo(room, to));
      return outside ? sketch : stamp(sketch, held, areaCells(areaBetween(clampTo(room, at), clampTo(room, to))));
    },
  };
}

export function line({ sketch, brush: held, at }: Press): Stroke {
  return { label: labelOf(held), move: (to) => stamp(sketch, held, lineCells(cellOf(at), cellOf(to))) };
}

export function fill({ sketch, brush: held, at }: Press): Stroke {
  const filled = stamp(sketch, held, floodCells(sketch.terrain, cellOf(at)));
  return { label: 'Fill', move: () => filled };
}

export function pick({ game, sketch, at }: Press): Stroke | null {
  const thing = sketch.things[thingAt(game, sketch, at)];
  const [column, row] = cellOf(at);
  const terrain = sketch.terrain[row]?.[column];
  if (!thing && !terrain) return null;
  return { label: 'Pick', move: () => sketch, picked: thing ? { thing: whatOf(thing.written) } : { terrain } };
}
