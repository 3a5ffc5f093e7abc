/** Moves a body along one axis until something stops it. Every cell on the way is looked at, so no speed passes a wall. */
import { cellAt, PLATFORM, type RoomTerrain } from '../terrain-grid.ts';
import type { Thing } from '../world.ts';
import { firstCell, lastCell, SLACK } from './fit-and-overlap.ts';

/** What stops a body: cells with these bits, and these solid things and platforms. */
export interface Obstacles {
  terrain: RoomTerrain;
  mask: number;
  things: readonly Thing[];
  /** The thing that stopped the latest sweep, if a thing did. */
  met?: Thing | null;
}

export const NO_THINGS: readonly Thing[] = [];

function leadingCell(terrain: RoomTerrain, way: number, centre: number, size: number): number {
  return way > 0 ? lastCell(terrain, centre, size) : firstCell(terrain, centre, size);
}

/** Returns whether the body was stopped. */
export function sweepX(body: Thing, dx: number, obstacles: Obstacles): boolean {
  const { terrain, mask, things } = obstacles;
  obstacles.met = null;
  if (dx === 0) return false;
  const way = Math.sign(dx);
  const half = body.width / 2;
  const top = firstCell(terrain, body.y, body.height);
  const bottom = lastCell(terrain, body.y, body.height);
  let goal = body.x + dx;
  let stopped = false;
  for (
    let column = leadingCell(terrain, way, body.x, body.width) + way;
    (leadingCell(terrain, way, goal, body.width) - column) * way >= 0;
    column += way
  ) {
    for (let row = top; row <= bottom && !stopped; row++)
      stopped = (cellAt(terrain, column, row) & mask & ~PLATFORM) !== 0;
    if (stopped) goal = (way > 0 ? column : column + 1) * terrain.tileSize - way * half;
  }
  for (const other of things) {
    if (other === body || !other.solid || Math.abs(other.y - body.y) >= (other.height + body.height) / 2 - SLACK)
      continue;
    const edge = other.x - way * (other.width / 2 + half);
    // A body already inside a solid thing is free to walk out of it.
    if ((edge - body.x) * way < -SLACK || (goal - edge) * way <= 0) continue;
    goal = edge;
    stopped = true;
    obstacles.met = other;
  }
  body.x = goal;
  return stopped;
}

/** Returns whether the body was stopped. One that comes down on a thing is then riding it. */
export function sweepY(body: Thing, dy: number, obstacles: Obstacles): boolean {
  const { terrain, mask, things } = obstacles;
  obstacles.met = null;
  if (dy === 0) return false;
  const way = Math.sign(dy);
  const half = body.height / 2;
  const stops = way > 0 ? mask : mask & ~PLATFORM;
  const left = firstCell(terrain, body.x, body.width);
  const right = lastCell(terrain, body.x, body.width);
  let goal = body.y + dy;
  let stopped = false;
  for (
    let row = leadingCell(terrain, way, body.y, body.height) + way;
    (leadingCell(terrain, way, goal, body.height) - row) * way >= 0;
    row += way
  ) {
    for (let column = left; column <= right && !stopped; column++)
      stopped = (cellAt(terrain, column, row) & stops) !== 0;
    if (stopped) goal = (way > 0 ? row : row + 1) * terrain.tileSize - way * half;
  }
  for (const other of things) {
    if (
      other === body ||
      (way < 0 && !other.solid) ||
      Math.abs(other.x - body.x) >= (other.width + body.width) / 2 - SLACK
    )
      continue;
    if (!other.solid && !(mask & PLATFORM)) continue;
    const edge = other.y - way * (other.height / 2 + half);
    if ((edge - body.y) * way < -SLACK || (goal - edge) * way <= 0) continue;
    goal = edge;
    stopped = true;
    obstacles.met = other;
    if (way > 0) body.riding = other.id;
  }
  body.y = goal;
  return stopped;
}

export function sweep(body: Thing, axis: 'x' | 'y', delta: number, obstacles: Obstacles): boolean {
  return axis === 'x' ? sweepX(body, delta, obstacles) : sweepY(body, delta, obstacles);
}
