import type { Place } from '../../../../schemas/fields.ts';

/** Where the room's top left corner is on the canvas, and the size of a cell there, in CSS pixels. */
export interface Camera {
  left: number;
  top: number;
  cell: number;
}

const MARGIN = 30;
const [SMALLEST_CELL, LARGEST_CELL] = [1, 192];

export function placeAt({ left, top, cell }: Camera, x: number, y: number): Place {
  return [(x - left) / cell - 0.5, (y - top) / cell - 0.5];
}

export function canvasPointOf({ left, top, cell }: Camera, [column, row]: Place): [x: number, y: number] {
  return [left + (column + 0.5) * cell, top + (row + 0.5) * cell];
}

/** Keeps the point (x, y) still. Cells are whole pixels, so that chunks meet without seams. */
export function zoomed(camera: Camera, factor: number, x: number, y: number): Camera {
  const wanted = (factor > 1 ? Math.ceil : Math.floor)(camera.cell * factor);
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, wanted));
  const ratio = cell / camera.cell;
  return { cell, left: x - (x - camera.left) * ratio, top: y - (y - camera.top) * ratio };
}

/** Shows the whole room if cells can be at least `least` pixels; otherwise as much as fits, around `focus`. */
export function fitted(view: [number, number], room: [number, number], focus: Place, least: number): Camera {
  const [across, down] = [0, 1].map((axis) => Math.floor((view[axis] - 2 * MARGIN) / room[axis]));
  const whole = Math.min(across, down, 64);
  const cell = Math.max(SMALLEST_CELL, whole >= least ? whole : Math.max(least, Math.min(down, least * 2)));
  const [left, top] = [0, 1].map((axis) => {
    const spare = view[axis] - room[axis] * cell;
    if (spare >= 0) return Math.round(spare / 2);
    return Math.round(Math.min(MARGIN, Math.max(spare - MARGIN, view[axis] / 2 - focus[axis] * cell)));
  });
  return { left, top, cell };
}

/** The same camera if the place is well in view, and otherwise one with it in the middle of the axis that hid it. */
export function showing(camera: Camera, view: [number, number], place: Place): Camera {
  const [across, down] = canvasPointOf(camera, place).map((at, axis) =>
    at >= MARGIN && at <= view[axis] - MARGIN ? 0 : Math.round(view[axis] / 2 - at),
  );
  return across === 0 && down === 0 ? camera : { ...camera, left: camera.left + across, top: camera.top + down };
}
