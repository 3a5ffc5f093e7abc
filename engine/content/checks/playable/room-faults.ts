import type { Place } from '../../../../schemas/fields.ts';
import { inside } from '../../../sim/floors/travel.ts';
import { distance } from '../../../sim/math.ts';
import { cellIndex } from '../../../sim/movers/wayfinding.ts';
import {
  canSee,
  distanceToEdge,
  firstCell,
  fits,
  lastCell,
  nearestFit,
  type Size,
} from '../../../sim/physics/space.ts';
import { cellUnder, centreOf, PIT, pointOf, SOLID, type Ground } from '../../../sim/terrain.ts';
import type { Point } from '../../../sim/world.ts';
import type { Fault } from '../../problem.ts';
import { reachOf } from './reach.ts';

/** No enemy starts this near to where the hero comes in, in cells. */
const ELBOW_ROOM = 3;

/** What matters about a placed thing. */
export interface Occupant {
  label: string;
  at: Place;
  size: Size;
  mustDie: boolean;
  /** Whether it comes in a later wave. */
  waits: boolean;
  flies: boolean;
  /** Whether it comes to close quarters by itself. */
  chases: boolean;
  /** Whether it is in the way for good. */
  blocks: boolean;
  /** How near to its edge the hero must come to take or use it; null if he needn't. */
  wantedWithin: number | null;
  scenery: boolean;
  /** Whether it stands still, and touching it ends the floor. */
  isExit: boolean;
}

/** A room with its doors cut, the hero who plays it, and what is in it. */
export interface Site {
  ground: Ground;
  body: Size;
  flies: boolean;
  reach: number | null;
  occupants: Occupant[];
}

function warning(path: Fault['path'], message: string): Fault {
  return { path, message, severity: 'warning' };
}

export function* roomFaults(site: Site): Iterable<Fault> {
  const { ground, body, occupants } = site;
  const { start } = ground.room;
  const mask = site.flies ? SOLID : SOLID | PIT;
  const startsAt = start && pointOf(ground, start);
  if (startsAt && cellUnder(ground, startsAt.x, startsAt.y) & mask)
    yield warning(['start'], 'the hero starts in a wall or a pit. Move the start to open ground.');
  const buried = occupants.map(({ at, flies, scenery }) => {
    const { x, y } = pointOf(ground, at);
    return scenery ? 0 : cellUnder(ground, x, y) & (flies ? SOLID : SOLID | PIT);
  });
  for (const [index, cell] of buried.entries()) {
    if (cell)
      yield warning(
        ['things', index, 'at'],
        `this ${occupants[index].label} is ${cell & SOLID ? 'inside a wall' : 'over a pit'}. Move it, or clear the cell.`,
      );
  }
  const matters = ({ wantedWithin, isExit }: Occupant): boolean => wantedWithin !== null || isExit;
  if (ground.doors.length === 0 && !occupants.some(matters)) return;

  const entries = ground.doors.map((door) => inside(ground, door));
  const origin = nearestFit(
    ground,
    { ...(startsAt ?? entries[0] ?? centreOf(ground, ground.width >> 1, ground.height >> 1)), ...body },
    mask,
  );
  // In a side view a solid thing may be jumped over or ridden.
  const blocked = ground.side ? [] : blockedCells(ground, occupants);
  const reached = reachOf(ground, cellIndex(ground, origin), body, mask, blocked);
  let overPits: Uint8Array | undefined;
  let pastThings: Uint8Array | undefined;
  for (const [index, { side, column, row }] of ground.doors.entries()) {
    const doorway = centreOf(ground, column, row);
    if (reached[cellIndex(ground, entries[index])] && fits(ground, doorway.x, doorway.y, body, mask)) continue;
    const message = `the hero can't get to the ${side} door, at [${column}, ${row}]. Open a way to it, or take "${side}" out of "doors".`;
    yield { ...warning(['terrain', row], message), part: { start: column, end: column + 1 } };
  }
  const canGetWithin = (occupant: Occupant, range: number): boolean =>
    standsNear(ground, reached, { ...pointOf(ground, occupant.at), ...occupant.size }, range);
  for (const [index, occupant] of occupants.entries()) {
    const { label, wantedWithin, mustDie } = occupant;
    const path = ['things', index, 'at'];
    const at = pointOf(ground, occupant.at);
    if (buried[index]) continue;
    if (
      wantedWithin !== null &&
      !(wantedWithin === 0 ? reached[cellIndex(ground, at)] : canGetWithin(occupant, wantedWithin))
    ) {
      yield warning(path, `the hero can't get to this ${label}. Open a way to it, or move it.`);
    }
    // Rules may open any solid thing, so only the terrain can be said to shut an exit off.
    if (
      occupant.isExit &&
      !touches(ground, (pastThings ??= reachOf(ground, cellIndex(ground, origin), body, mask, [])), {
        ...at,
        ...occupant.size,
      })
    )
      yield warning(path, `the hero can't get to this ${label}, which ends the floor. Open a way to it, or move it.`);
    if (!mustDie || entries.length === 0) continue;
    const near = occupant.waits
      ? -1
      : entries.findIndex((entry) => distance(entry, at) <= ELBOW_ROOM * ground.tileSize);
    if (near >= 0)
      yield warning(
        path,
        `this ${label} starts within ${ELBOW_ROOM} tiles of a hero who comes in by the ${ground.doors[near].side} door. Move it farther in.`,
      );
    const comes =
      occupant.chases &&
      occupant.flies &&
      (overPits ??= reachOf(ground, cellIndex(ground, origin), body, SOLID, []))[cellIndex(ground, at)];
    if (site.reach !== null && !comes && !canGetWithin(occupant, site.reach)) {
      yield {
        path,
        message: `this ${label} must die for the doors to open, but the hero can't get near enough to strike it. Open a way to it, or move it.`,
      };
    }
  }
}

function blockedCells(ground: Ground, occupants: readonly Occupant[]): number[] {
  return occupants.filter(({ blocks }) => blocks).map(({ at }) => cellIndex(ground, pointOf(ground, at)));
}

/** Whether a box overlaps a cell that the hero can get to. */
function touches(ground: Ground, reached: Uint8Array, { x, y, width, height }: Point & Size): boolean {
  const [left, right] = [
    Math.max(0, firstCell(ground, x, width)),
    Math.min(ground.width - 1, lastCell(ground, x, width)),
  ];
  for (let row = firstCell(ground, y, height); row <= lastCell(ground, y, height); row++)
    for (let column = left; column <= right; column++) if (reached[row * ground.width + column]) return true;
  return false;
}

/** Whether the hero can stand, in the middle of some cell that he can get to, in sight of a box and this near to it. */
function standsNear(ground: Ground, reached: Uint8Array, box: Point & Size, range: number): boolean {
  const cells = Math.ceil((range + Math.max(box.width, box.height) / 2) / ground.tileSize) + 1;
  const [column, row] = [Math.floor(box.x / ground.tileSize), Math.floor(box.y / ground.tileSize)];
  for (let y = Math.max(0, row - cells); y <= Math.min(ground.height - 1, row + cells); y++) {
    for (let x = Math.max(0, column - cells); x <= Math.min(ground.width - 1, column + cells); x++) {
      const point = centreOf(ground, x, y);
      if (reached[y * ground.width + x] && distanceToEdge(point, box) <= range && canSee(ground, point, box))
        return true;
    }
  }
  return false;
}
