/** Decides which columns and rows the merged room has. */
import type { Place } from '../../../schemas/fields.ts';
import { align } from './align-room-versions.ts';
import type { Landmarks } from './cell-grid.ts';
import { CLASH_SIDES, type ClashSide, type Decide } from './clashes.ts';
import { ABSENT, allLines, laidOn, type MergedLine, type MergedLines } from './merged-rows-and-columns.ts';

type Sides = Record<ClashSide, Landmarks>;

function linesOf(base: Landmarks, sides: Sides, expected?: Place): MergedLines {
  const [room, map] = [align(base, sides.room), align(base, sides.map, expected)];
  const along = (axis: 0 | 1, length: 'width' | 'height'): MergedLine[] =>
    allLines({ room: room[axis], map: map[axis] }, { room: sides.room[0][length], map: sides.map[0][length] });
  return [along(0, 'width'), along(1, 'height')];
}

/** The lines in which one side has painted or placed something. An object that has only left is no loss. */
function changedLines(
  lines: MergedLines,
  base: Landmarks,
  side: ClashSide,
  landmarks: Landmarks,
  axis: 0 | 1,
): Set<MergedLine> {
  const changed = new Set<MergedLine>();
  const [, , objects] = landmarks;
  for (const [index, grid] of landmarks.entries()) {
    const [before, after] = [laidOn(lines, 'base', base[index]), laidOn(lines, side, grid)];
    after.cells.forEach((value, cell) => {
      const was = before.cells[cell];
      if (value === ABSENT || value === was) return;
      if (grid === objects ? value !== 0 : was !== ABSENT)
        changed.add(lines[axis][axis === 0 ? cell % after.width : Math.floor(cell / after.width)]);
    });
  }
  return changed;
}

function runsOf(lines: readonly MergedLine[], holds: (line: MergedLine) => boolean): MergedLine[][] {
  const runs: MergedLine[][] = [];
  for (const [index, line] of lines.entries()) {
    if (!holds(line)) continue;
    if (index === 0 || !holds(lines[index - 1])) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

/** Lines that either side added stay. Lines that one side cut go, and that is a clash if the other changed them. */
export function mergeSize(base: Landmarks, sides: Sides, expected: Place | undefined, decide: Decide): MergedLines {
  const all = linesOf(base, sides, expected);
  const keptAlong = (axis: 0 | 1, noun: string): MergedLine[] => {
    const cut = new Set(all[axis].filter((line) => line.base >= 0 && (line.room < 0 || line.map < 0)));
    for (const side of CLASH_SIDES) {
      const runs = runsOf(all[axis], (line) => cut.has(line) && line[side] >= 0);
      const changed = runs.length > 0 ? changedLines(all, base, side, sides[side], axis) : new Set();
      for (const run of runs.filter((lines) => lines.some((line) => changed.has(line)))) {
        const [first, last] = [run[0][side], run[run.length - 1][side]];
        const what = first === last ? `${noun} ${first}` : `the strip of ${noun}s ${first} to ${last}`;
        const kept = side === 'room' ? decide(what, 'changed', 'cut off') : decide(what, 'cut off', 'changed');
        if (kept === side) for (const line of run) cut.delete(line);
      }
    }
    const left = all[axis].filter((line) => !cut.has(line));
    // Between them, the two sides may have cut every line.
    if (left.length > 0) return left;
    const kept = decide(`every ${noun} that the other has`, 'cut off', 'cut off');
    return all[axis].filter((line) => line[kept] >= 0);
  };
  return [keptAlong(0, 'column'), keptAlong(1, 'row')];
}

/** With no base, nothing tells which side was resized, so any difference is a clash. */
export function chooseSize(sides: Sides, decide: Decide): MergedLines {
  const [columns, rows] = linesOf(sides.room, sides);
  if ([...columns, ...rows].every(({ room, map }) => room === map)) return [columns, rows];
  const [inRoom, inMap] = CLASH_SIDES.map((side) => `${sides[side][0].width} × ${sides[side][0].height}`);
  const kept = decide('the size', inRoom, inRoom === inMap ? 'the same but shifted' : inMap);
  return [columns.filter((line) => line[kept] >= 0), rows.filter((line) => line[kept] >= 0)];
}
