/**
 * Finds where the columns and rows of a room went in another version of it. No map file records a resize or a shift, so
 * this tries the likely ones, and takes the one that leaves the most landmarks in place.
 */
import type { Place } from '../../../schemas/fields.ts';
import { cornerAt, type CellGrid, type Landmarks } from './cell-grid.ts';

/** For each earlier column or row, the one that it became, or -1. The numbers rise. */
export type LineMap = number[];
export type Alignment = [columns: LineMap, rows: LineMap];

/** A cell that is unlike most of its grid, and the later grid to look for it in. */
interface Feature {
  at: Place;
  value: number;
  later: CellGrid;
}

const MOST_FEATURES = 6000;
const MOST_VOTERS = 200;
const MOST_SHIFTS = 6;
/** Lines are added or cut in the middle only if that keeps more than this many features in place. */
const SPLICE_COST = 1.5;
/** A shift that no change of size explains must keep at least this many more features in place. */
const LEAST_EVIDENCE = 6;

function sampled<T>(all: T[], most: number): T[] {
  return all.length <= most
    ? all
    : Array.from({ length: most }, (_none, at) => all[Math.floor((at * all.length) / most)]);
}

function cellsWhere({ cells }: CellGrid, holds: (cell: number) => boolean): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (holds(cell)) found.push(cell);
  return found;
}

function placeOf({ width }: CellGrid, cell: number): Place {
  return [cell % width, Math.floor(cell / width)];
}

function countsOf<T>(values: Iterable<T>): [value: T, count: number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function featuresOf(earlier: CellGrid, later: CellGrid): Feature[] {
  const [commonest, count] = countsOf(earlier.cells).at(0) ?? [0, 0];
  // In a small room the walls outnumber the floor, and are still what tells most.
  const usual = count > earlier.cells.length * 0.8 ? commonest : 0;
  const cells = cellsWhere(earlier, (cell) => earlier.cells[cell] !== usual);
  return sampled(cells, MOST_FEATURES).map((cell) => ({
    at: placeOf(earlier, cell),
    value: earlier.cells[cell],
    later,
  }));
}

/** Each corner votes for every shift that would take it to a corner like it. */
function* votesOf(earlier: CellGrid, later: CellGrid): Iterable<string> {
  const corners = cellsWhere(earlier, (cell) => cornerAt(earlier, cell) !== undefined);
  const voters = sampled(corners, MOST_VOTERS);
  const alike = new Map(voters.map((cell) => [cornerAt(earlier, cell), [] as number[]]));
  for (let cell = 0; cell < later.cells.length; cell++) alike.get(cornerAt(later, cell))?.push(cell);
  for (const cell of voters) {
    const [column, row] = placeOf(earlier, cell);
    for (const other of sampled(alike.get(cornerAt(earlier, cell)) ?? [], MOST_VOTERS))
      yield `${(other % later.width) - column},${Math.floor(other / later.width) - row}`;
  }
}

function isAt({ value, later }: Feature, column: number, row: number): boolean {
  return column >= 0 && row >= 0 && later.cells[row * later.width + column] === value;
}

/**
 * The best way to add or cut lines along one axis, given the other axis. Walking the shorter version's lines, the
 * offset to the longer version's starts at 0 or more and only grows, up to the difference in length.
 */
function spliced(features: Feature[], across: LineMap, axis: 0 | 1, from: number, to: number): LineMap {
  const [length, offsets, grows] = [Math.min(from, to), Math.abs(to - from) + 1, to > from];
  const kept = new Float32Array(length * offsets);
  for (const feature of features) {
    const [line, other] = [feature.at[axis], across[feature.at[1 - axis]]];
    for (let offset = 0; offset < offsets; offset++) {
      const target = grows ? line + offset : line - offset;
      if (target < 0 || target >= to) continue;
      if (axis === 0 ? isAt(feature, target, other) : isAt(feature, other, target))
        kept[(grows ? line : target) * offsets + offset]++;
    }
  }
  const scores = new Float64Array(offsets);
  const cameFrom = new Uint16Array(length * offsets);
  for (let line = 0; line < length; line++)
    for (let offset = 0, best = -Infinity, bestOffset = 0; offset < offsets; offset++) {
      const stayed = scores[offset];
      // A tie goes to the later splice, which moves the fewest lines.
      const splices = best - SPLICE_COST >= stayed;
      cameFrom[line * offsets + offset] = splices ? bestOffset : offset;
      scores[offset] = (splices ? best - SPLICE_COST : stayed) + kept[line * offsets + offset];
      if (stayed > best) [best, bestOffset] = [stayed, offset];
    }
  const lines: LineMap = Array<number>(from).fill(-1);
  for (let line = length - 1, offset = scores.indexOf(Math.max(...scores)); line >= 0; line--) {
    if (grows) lines[line] = line + offset;
    else lines[line + offset] = line;
    offset = cameFrom[line * offsets + offset];
  }
  return lines;
}

function splicesIn(lines: LineMap): number {
  const offsets = lines.flatMap((to, from) => (to < 0 ? [] : to - from));
  return offsets.filter((offset, index) => index > 0 && offset !== offsets[index - 1]).length;
}

/** `expected` is the shift to take unless the landmarks show another. */
export function align(earlier: Landmarks, later: Landmarks, expected: Place = [0, 0]): Alignment {
  const [from, to] = [earlier, later].map(([{ width, height }]) => [width, height]);
  const growth = [to[0] - from[0], to[1] - from[1]];
  const features = earlier.flatMap((grid, index) => featuresOf(grid, later[index]));
  const shifted = (shift: number[]): Alignment => {
    const lines = (axis: 0 | 1): LineMap =>
      Array.from({ length: from[axis] }, (_none, line) => line + shift[axis]).map((line) =>
        line >= 0 && line < to[axis] ? line : -1,
      );
    return [lines(0), lines(1)];
  };
  const scoreOf = ([columns, rows]: Alignment): number =>
    features.filter((feature) => isAt(feature, columns[feature.at[0]], rows[feature.at[1]])).length -
    SPLICE_COST * (splicesIn(columns) + splicesIn(rows));

  let best = shifted(expected);
  let bestScore = scoreOf(best);
  const expectedScore = bestScore;
  if (bestScore === features.length) return best;
  const consider = (alignment: Alignment, least: number = 0): void => {
    const score = scoreOf(alignment);
    if (score > bestScore && score >= least) [best, bestScore] = [alignment, score];
  };
  const voted = countsOf(earlier.flatMap((grid, index) => [...votesOf(grid, later[index])]))
    .slice(0, MOST_SHIFTS)
    .map(([shift]) => shift.split(',').map(Number));
  const shifts = [[0, 0], [growth[0], 0], [0, growth[1]], growth, ...voted];
  for (const shift of new Map(shifts.map((one) => [one.join(), one])).values()) {
    const isExplained = shift.every((by, axis) => by * (growth[axis] - by) >= 0);
    const least = isExplained ? 0 : expectedScore + Math.max(LEAST_EVIDENCE, (features.length - expectedScore) / 2);
    let alignment = shifted(shift);
    consider(alignment, least);
    for (const axis of isExplained ? ([0, 1, 0] as const) : []) {
      if (growth[axis] === 0) continue;
      const lines = spliced(features, alignment[1 - axis], axis, from[axis], to[axis]);
      alignment = axis === 0 ? [lines, alignment[1]] : [alignment[0], lines];
      consider(alignment);
    }
  }
  return best;
}
