/** Merges terrain or a layer, cell by cell. */
import type { CellGrid } from './cell-grid.ts';
import type { ClashSide, Decide } from './clashes.ts';
import { ABSENT, type MergedLines } from './merged-rows-and-columns.ts';

/** Cells that touch are one clash. Past this many clashes in a grid, the rest are one too. */
const MOST_PATCHES = 40;

export interface CellWords {
  /** Such as `the terrain`. */
  what: string;
  /** What one side has in some cells. */
  describe: (cells: number[]) => string;
}

/** Takes the cells out of `waiting`. */
function patchesOf(waiting: Set<number>, width: number): number[][] {
  const patches: number[][] = [];
  for (const first of waiting) {
    if (patches.length === MOST_PATCHES) return [...patches, [...waiting]];
    const patch = [first];
    waiting.delete(first);
    for (const cell of patch) {
      const beside = [cell % width > 0 ? cell - 1 : -1, (cell + 1) % width > 0 ? cell + 1 : -1];
      for (const next of [...beside, cell - width, cell + width]) if (waiting.delete(next)) patch.push(next);
    }
    patches.push(patch);
  }
  return patches;
}

/** The grids are laid on `lines`. With no base, every cell that differs is a clash. */
export function mergeCells(
  [columns, rows]: MergedLines,
  { base, ...sides }: Record<ClashSide, CellGrid> & { base?: CellGrid },
  { what, describe }: CellWords,
  decide: Decide,
): CellGrid {
  const { width, height } = sides.room;
  const clashing = new Set<number>();
  const cells = sides.room.cells.map((inRoom, cell) => {
    const inMap = sides.map.cells[cell];
    if (inRoom === inMap || inMap === ABSENT) return inRoom;
    if (inRoom === ABSENT) return inMap;
    // A cell that both sides added was empty to begin with.
    const before = base && (base.cells[cell] === ABSENT ? 0 : base.cells[cell]);
    if (inRoom === before) return inMap;
    if (inMap !== before) clashing.add(cell);
    return inRoom;
  });
  for (const patch of patchesOf(clashing, width)) {
    const place = `[${columns[patch[0] % width].room}, ${rows[Math.floor(patch[0] / width)].room}]`;
    const where = patch.length === 1 ? `at ${place}` : `in ${patch.length} cells from ${place}`;
    const said = (side: ClashSide): string => describe(patch.map((cell) => sides[side].cells[cell]));
    const kept = sides[decide(`${what} ${where}`, said('room'), said('map'))];
    for (const cell of patch) cells[cell] = kept.cells[cell];
  }
  // Where one side's new columns cross the other's new rows, the map's cells go on, so that a wall has no gap.
  cells.forEach((value, cell) => {
    if (value !== ABSENT) return;
    const [column, row] = [cell % width, Math.floor(cell / width)];
    if (columns[column].map < 0) cells[cell] = column > 0 ? cells[cell - 1] : 0;
    else cells[cell] = row > 0 ? cells[cell - width] : 0;
  });
  return { width, height, cells };
}
