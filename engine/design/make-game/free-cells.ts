/** Finds cells of a room where one more thing can stand. */
import { tilesetOf, type Game, type RoomDef } from '../../game/game.ts';

export type Cell = [column: number, row: number];

/** Nothing is put this near to where the hero starts, or to the walls that doors are cut in. */
const CLEAR_CELLS = { start: 5, edge: 3 };

function gap([column, row]: readonly number[], [otherColumn, otherRow]: readonly number[]): number {
  return Math.abs(column - otherColumn) + Math.abs(row - otherRow);
}

/** Safe cells that are joined to where the hero starts, with room round them. In a side view they are on the ground. */
export function roomyCells(game: Game, room: RoomDef): Cell[] {
  const { legend } = tilesetOf(game, room);
  const rows = room.terrain.map((row) => Array.from(row));
  const terrainAt = (column: number, row: number): (typeof legend)[string] | undefined => legend[rows[row]?.[column]];
  const isClear = (column: number, row: number): boolean => {
    const terrain = terrainAt(column, row);
    return terrain?.is === 'open' && terrain.damage === 0 && !terrain.kills;
  };
  const middle = [rows[0].length >> 1, rows.length >> 1];
  const start = (room.start ?? room.things.at(0)?.at ?? middle).map(Math.round);
  const reached = new Map<string, Cell>([[String(start), [start[0], start[1]]]]);
  for (const [column, row] of reached.values())
    for (const next of [
      [column - 1, row],
      [column + 1, row],
      [column, row - 1],
      [column, row + 1],
    ] satisfies Cell[])
      if (/^(open|platform|ladder)$/.test(terrainAt(...next)?.is ?? '')) reached.set(String(next), next);

  const edge = game.side ? CLEAR_CELLS.edge : CLEAR_CELLS.edge - 1;
  return [...reached.values()].filter(([column, row]) => {
    const above = game.side ? row - 1 : row;
    const isRoomy = [-1, 0, 1].every((across) => [-1, 0, 1].every((down) => isClear(column + across, above + down)));
    const isGrounded = [-1, 0, 1].every((across) => terrainAt(column + across, row + 1)?.is === 'solid');
    const isInside =
      column >= edge && column < rows[0].length - edge && (game.side || (row >= edge && row < rows.length - edge));
    return isRoomy && isInside && (isGrounded || !game.side) && gap([column, row], start) >= CLEAR_CELLS.start;
  });
}

/** The cell farthest from all that is in the room. */
export function emptiestCell(cells: readonly Cell[], taken: readonly (readonly number[])[]): Cell | undefined {
  const space = (cell: Cell): number => Math.min(...taken.map((other) => gap(cell, other)));
  return cells.reduce<Cell | undefined>((best, cell) => (best && space(best) >= space(cell) ? best : cell), undefined);
}

/** The cell farthest from where the hero starts, of those that nothing is on. */
export function farthestCell(
  cells: readonly Cell[],
  taken: readonly (readonly number[])[],
  start: readonly number[],
): Cell | undefined {
  const free = cells.filter((cell) => taken.every((other) => gap(cell, other) > 2));
  return emptiestCell(free.length > 0 ? free : cells, [start]);
}
