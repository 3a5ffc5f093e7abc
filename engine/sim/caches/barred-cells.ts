/** The cells that solid things take from a body's way. A pack asks for the same ones again and again. */
import { cellIndex } from '../movers/pathfinding.ts';
import { firstCell, lastCell, type Box, type Size } from '../physics/fit-and-overlap.ts';
import { centreOf, type RoomTerrain } from '../terrain-grid.ts';

/** How many sizes of body are remembered. */
const KEPT = 8;

interface Barred extends Size {
  terrain: RoomTerrain;
  /** Copies of the solid things, as they were. */
  solids: Box[];
  cells: number[];
}

const known: Barred[] = [];

export function cellsBarredTo(terrain: RoomTerrain, body: Box, all: readonly Box[]): readonly number[] {
  const solids = all.includes(body) ? all.filter((solid) => solid !== body) : all;
  for (const barred of known)
    if (barred.terrain === terrain && isSameSize(barred, body) && areAlike(barred.solids, solids)) return barred.cells;
  const cells: number[] = [];
  for (const solid of solids) barCells(terrain, solid, body, cells);
  const copies = solids.map(({ x, y, width, height }) => ({ x, y, width, height }));
  if (known.unshift({ terrain, width: body.width, height: body.height, solids: copies, cells }) > KEPT) known.pop();
  return cells;
}

function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

function areAlike(copies: readonly Box[], solids: readonly Box[]): boolean {
  if (copies.length !== solids.length) return false;
  for (let at = 0; at < copies.length; at++)
    if (copies[at].x !== solids[at].x || copies[at].y !== solids[at].y || !isSameSize(copies[at], solids[at]))
      return false;
  return true;
}

/** Adds the cell of a solid thing, and those in whose middle a body would overlap it. */
function barCells(terrain: RoomTerrain, solid: Box, body: Size, cells: number[]): void {
  const size = terrain.tileSize;
  const across = solid.width + Math.min(body.width, size) - size;
  const down = solid.height + Math.min(body.height, size) - size;
  cells.push(cellIndex(terrain, solid));
  for (let row = firstCell(terrain, solid.y, down); row <= lastCell(terrain, solid.y, down); row++)
    for (let column = firstCell(terrain, solid.x, across); column <= lastCell(terrain, solid.x, across); column++)
      cells.push(cellIndex(terrain, centreOf(terrain, column, row)));
}
