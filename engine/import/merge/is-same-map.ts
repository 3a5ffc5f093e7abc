/** Tells a later version of a map from an unrelated map, where the paths of the two files can't. */
import { align } from './align-room-versions.ts';
import { CellNames, cornerAt, landmarksOf, type CellGrid } from './cell-grid.ts';
import type { RoomParts } from './pack-merge-base.ts';

/** Two maps of one size that differ in no more cells than this are the same map. */
const FEW_CELLS = 3;

/** Corners are compared because floors and outer walls are alike in any two maps. */
export function isSameMap(earlier: RoomParts, later: RoomParts): boolean {
  const names = new CellNames();
  const [before, after] = [landmarksOf(earlier, names), landmarksOf(later, names)];
  const isSameSize = before[0].width === after[0].width && before[0].height === after[0].height;
  const differs = (_value: number, cell: number): boolean =>
    before.some(({ cells }, index) => cells[cell] !== after[index].cells[cell]);
  if (isSameSize && before[0].cells.filter(differs).length <= FEW_CELLS) return true;

  const [columns, rows] = align(before, after);
  // The top left corners of an outer wall are left out too.
  const cornersOf = (grid: CellGrid, isObjects: boolean): number[] =>
    [...grid.cells.keys()].filter((cell) =>
      isObjects ? grid.cells[cell] !== 0 : cell !== 0 && cell !== grid.width + 1 && cornerAt(grid, cell) !== undefined,
    );
  const [terrain, pictures, objects] = before.map((grid, index) => {
    const [other, isObjects] = [after[index], index === 2];
    const corners = cornersOf(grid, isObjects);
    const kept = corners.filter((cell) => {
      const [column, row] = [columns[cell % grid.width], rows[Math.floor(cell / grid.width)]];
      const to = row * other.width + column;
      if (column < 0 || row < 0) return false;
      return isObjects ? other.cells[to] === grid.cells[cell] : cornerAt(other, to) === cornerAt(grid, cell);
    });
    return { kept: kept.length, was: corners.length, is: cornersOf(other, isObjects).length };
  });
  return [terrain, pictures].some((cells) => {
    const [kept, was, is] = [cells.kept + objects.kept, cells.was + objects.was, cells.is + objects.is];
    return kept >= (isSameSize && kept === was ? 1 : 3) && kept * 2 >= was && kept * 5 >= is;
  });
}
