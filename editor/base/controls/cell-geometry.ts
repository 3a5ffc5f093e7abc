import type { Area } from '../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../schemas/fields.ts';

export function cellOf([column, row]: Place): Place {
  // Adding zero turns −0 into 0.
  return [Math.round(column) + 0, Math.round(row) + 0];
}

export function samePlace(a: Place, b: Place): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function cellDistance(a: Place, b: Place): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function wholeArea(rows: readonly string[]): Area {
  return { column: 0, row: 0, width: rows[0].length, height: rows.length };
}

export function areaBetween(a: Place, b: Place): Area {
  const [column, row] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return { column, row, width: Math.abs(a[0] - b[0]) + 1, height: Math.abs(a[1] - b[1]) + 1 };
}

export function inArea(area: Area, place: Place): boolean {
  const [column, row] = cellOf(place);
  return column >= area.column && column < area.column + area.width && row >= area.row && row < area.row + area.height;
}

/** The cell of the area that is nearest to a place. */
export function clampTo(area: Area, place: Place): Place {
  const [column, row] = cellOf(place);
  return [
    Math.max(area.column, Math.min(area.column + area.width - 1, column)),
    Math.max(area.row, Math.min(area.row + area.height - 1, row)),
  ];
}

/** A place as it is, fractions and all, unless it is outside the area. */
export function keptIn(area: Area, place: Place): Place {
  return inArea(area, place) ? place : clampTo(area, place);
}

export function areaCells({ column, row, width, height }: Area): Place[] {
  return Array.from({ length: width * height }, (_, at) => [column + (at % width), row + Math.floor(at / width)]);
}

export function lineCells(from: Place, to: Place): Place[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps + 1 }, (_, step) =>
    cellOf([from[0] + (across * step) / (steps || 1), from[1] + (down * step) / (steps || 1)]),
  );
}

/** The cells of one terrain that can be reached from a cell without going diagonally. */
export function floodCells(rows: readonly string[], from: Place): Place[] {
  const wanted = rows[from[1]]?.[from[0]];
  const width = rows[0].length;
  const seen = new Uint8Array(width * rows.length);
  const found: Place[] = [];
  const visit = (column: number, row: number): void => {
    if (column < 0 || column >= width || rows[row]?.[column] !== wanted || seen[row * width + column]) return;
    seen[row * width + column] = 1;
    found.push([column, row]);
  };
  if (wanted !== undefined) visit(...from);
  for (const [column, row] of found) {
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  return found;
}

/** Cells outside the rows are ignored. */
export function withCells(rows: readonly string[], cells: Place[], characterAt: (cell: Place) => string): string[] {
  const edited = new Map<number, string[]>();
  for (const cell of cells) {
    const [column, row] = cell;
    if (rows[row]?.[column] === undefined) continue;
    if (!edited.has(row)) edited.set(row, rows[row].split(''));
    edited.get(row)![column] = characterAt(cell);
  }
  return rows.map((row, index) => edited.get(index)?.join('') ?? row);
}
