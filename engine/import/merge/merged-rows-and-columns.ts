/** The columns and rows of a merged room, when the room, the map or both have been resized or shifted. */
import type { Place } from '../../../schemas/fields.ts';
import type { LineMap } from './align-room-versions.ts';
import type { CellGrid } from './cell-grid.ts';
import type { ClashSide } from './clashes.ts';

/** What the last import made, what the room holds, and what this import makes. */
export type RoomVersion = 'base' | ClashSide;

/** A column or a row: its number in each version, or -1 where that lacks it. */
export type MergedLine = Record<RoomVersion, number>;
export type MergedLines = [columns: MergedLine[], rows: MergedLine[]];

/** A cell that a version does not reach. */
export const ABSENT = 0xffff_ffff;

/** Every line that any version has. Lines that both sides added at one place are taken for the same ones. */
export function allLines(to: Record<ClashSide, LineMap>, lengths: Record<ClashSide, number>): MergedLine[] {
  const lines: MergedLine[] = [];
  const next = { room: 0, map: 0 };
  for (let base = 0; base <= to.room.length; base++) {
    const here = { room: to.room[base] ?? lengths.room, map: to.map[base] ?? lengths.map };
    const added = (side: ClashSide): number => Math.max(0, here[side] - next[side]);
    const count = Math.max(added('room'), added('map'));
    for (let index = 0; index < count; index++) {
      const lineOf = (side: ClashSide): number => {
        const own = base === 0 ? index - count + added(side) : index;
        return own >= 0 && own < added(side) ? next[side] + own : -1;
      };
      lines.push({ base: -1, room: lineOf('room'), map: lineOf('map') });
    }
    if (base < to.room.length) lines.push({ base, ...here });
    for (const side of ['room', 'map'] as const) if (here[side] >= 0) next[side] = here[side] + 1;
  }
  return lines;
}

/** One version's grid, laid on the merged lines. */
export function laidOn([columns, rows]: MergedLines, version: RoomVersion, grid: CellGrid): CellGrid {
  const cells = new Uint32Array(columns.length * rows.length).fill(ABSENT);
  const across = columns.map((column) => column[version]);
  for (const [y, { [version]: row }] of rows.entries())
    for (let x = 0; x < across.length && row >= 0; x++)
      if (across[x] >= 0) cells[y * across.length + x] = grid.cells[row * grid.width + across[x]];
  return { width: columns.length, height: rows.length, cells };
}

function followAxis(lines: readonly MergedLine[], version: RoomVersion, length: number): (along: number) => number {
  const merged = new Map(lines.map((line, index) => [line[version], index]));
  let nearest = Math.max(
    0,
    lines.findIndex((line) => line[version] >= 0),
  );
  const moves = Array.from({ length }, (_none, line) => (nearest = merged.get(line) ?? nearest) - line);
  return (along) => {
    const by = moves[Math.min(length - 1, Math.max(0, Math.round(along)))];
    return by === 0 ? along : Number((along + by).toFixed(6));
  };
}

/** Takes a place in one version to the merged room. A place on a line that was cut goes to the line beside it. */
export function follower(
  [columns, rows]: MergedLines,
  version: RoomVersion,
  { width, height }: CellGrid,
): (place: Place) => Place {
  const [across, down] = [followAxis(columns, version, width), followAxis(rows, version, height)];
  return ([column, row]) => [across(column), down(row)];
}
