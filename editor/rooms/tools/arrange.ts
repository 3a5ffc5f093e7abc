import type { Place } from '../../../schemas/fields.ts';
import { areaCells, wholeArea, withCells } from '../cells.ts';
import { OPEN, type Sketch, type Written } from '../sketch.ts';

/** Links to what is removed go with it. */
export function withoutThings(sketch: Sketch, indices: readonly number[]): Sketch {
  if (indices.length === 0) return sketch;
  const gone = new Set(indices.map((index) => sketch.things[index]?.written.name));
  const things = sketch.things
    .filter((_, index) => !indices.includes(index))
    .map(({ written, from }) => ({
      from,
      written: gone.has(written.link) ? { ...written, link: undefined } : written,
    }));
  return { ...sketch, things, selection: null };
}

export function withThing(sketch: Sketch, index: number, fields: Partial<Written>): Sketch {
  const { written, from } = sketch.things[index];
  return { ...sketch, things: sketch.things.with(index, { written: { ...written, ...fields }, from }) };
}

export function deleteSelection(sketch: Sketch): Sketch {
  const { things = [], area } = sketch.selection ?? {};
  const terrain = area ? withCells(sketch.terrain, areaCells(area), () => OPEN) : sketch.terrain;
  return { ...withoutThings(sketch, things), terrain, selection: null };
}

/** Shortens a move so that nothing selected leaves the room. */
function keptInside({ terrain, things, selection }: Sketch, by: Place): Place {
  const places = (selection?.things ?? []).map((index) => things[index].written.at);
  const area = selection?.area;
  if (area) places.push([area.column, area.row], [area.column + area.width - 1, area.row + area.height - 1]);
  const { width, height } = wholeArea(terrain);
  const along = (axis: 0 | 1, size: number): number => {
    const taken = places.map((place) => place[axis]);
    const [back, forth] = [-Math.min(...taken), size - 1 - Math.max(...taken)].map(Math.trunc);
    return by[axis] < 0 ? Math.max(by[axis], Math.min(0, back)) : Math.min(by[axis], Math.max(0, forth));
  };
  return [along(0, width), along(1, height)];
}

/** Moves the selection, paths included, or leaves it where it is and moves a copy. */
export function moveSelection(sketch: Sketch, wanted: Place, copying: boolean = false): Sketch {
  if (!sketch.selection) return sketch;
  const { things: chosen, area } = sketch.selection;
  const [across, down] = keptInside(sketch, wanted);
  const moved = ([column, row]: Place): Place => [+(column + across).toFixed(3), +(row + down).toFixed(3)];
  const things = [...sketch.things];
  const indices = chosen.map((index) => {
    const { written, from } = things[index];
    const there = { ...written, at: moved(written.at), ...(written.path && { path: written.path.map(moved) }) };
    if (!copying) things[index] = { written: there, from };
    else delete there.name;
    return copying ? things.push({ written: there, from: null }) - 1 : index;
  });
  if (!area) return { ...sketch, things, selection: { things: indices } };
  const target = { ...area, column: area.column + across, row: area.row + down };
  const cleared = copying ? sketch.terrain : withCells(sketch.terrain, areaCells(area), () => OPEN);
  const source = ([column, row]: Place): string => sketch.terrain[row - down]?.[column - across] ?? OPEN;
  const terrain = withCells(cleared, areaCells(target), source);
  return { ...sketch, terrain, things, selection: { things: indices, area: target } };
}
