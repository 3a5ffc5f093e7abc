/** Finds the part of a room's picture that an edit of its terrain has outdated, so that only that is drawn again. */
import type { Area } from './draw-terrain-and-layers.ts';

/** The cells that are in both areas, if any are. */
function overlapOf(one: Area, other: Area): Area | undefined {
  const [column, row] = [Math.max(one.column, other.column), Math.max(one.row, other.row)];
  const width = Math.min(one.column + one.width, other.column + other.width) - column;
  const height = Math.min(one.row + one.height, other.row + other.height) - row;
  return width > 0 && height > 0 ? { column, row, width, height } : undefined;
}

/**
 * The cells of `within` that may look different in two terrains, as one rectangle. A cell's picture depends on its
 * eight neighbours.
 */
export function changedArea(before: readonly string[], after: readonly string[], within: Area): Area | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let row = within.row - 1; row <= within.row + within.height; row++) {
    if (before[row] === after[row]) continue;
    const [old, marks] = [before, after].map((rows) => Array.from(rows[row] ?? ''));
    for (let column = within.column - 1; column <= within.column + within.width; column++) {
      if (old[column] === marks[column]) continue;
      [left, right] = [Math.min(left, column), Math.max(right, column)];
      [top, bottom] = [Math.min(top, row), row];
    }
  }
  if (left > right) return undefined;
  return overlapOf(within, { column: left - 1, row: top - 1, width: right - left + 3, height: bottom - top + 3 });
}
