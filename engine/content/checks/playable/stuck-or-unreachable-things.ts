import type { Place } from '../../../../schemas/fields.ts';
import {
  arrivalPoint,
  boxOfDoor,
  canSee,
  cellIndex,
  cellUnder,
  centreOf,
  distance,
  distanceToEdge,
  nearestFit,
  PIT,
  pointOf,
  runsAcross,
  SOLID,
  type Point,
  type RoomTerrain,
  type Size,
} from '../../../sim/index.ts';
import type { Teleport } from '../../../game/teleporters.ts';
import type { ValueProblem } from '../../problem.ts';
import { reachOf, touches } from './reachable-cells.ts';
import { reachWithTeleports } from './teleport-reach.ts';

/** No enemy starts this near to where the hero comes in, in cells. */
const SAFE_DISTANCE = 3;

/** What matters about a placed thing. */
export interface Occupant {
  label: string;
  at: Place;
  size: Size;
  mustDie: boolean;
  /** Whether it comes in a later wave. */
  waits: boolean;
  flies: boolean;
  /** Whether it comes up to the hero by itself. */
  chases: boolean;
  /** Whether it is solid and nothing can remove it. */
  blocks: boolean;
  teleports: Teleport[];
  /** How near to its edge the hero must come to take or use it; null if it is not for taking or using. */
  wantedWithin: number | null;
  scenery: boolean;
  /** Whether it stands still, and touching it ends the floor. */
  isExit: boolean;
}

/** A room with its doors cut, the hero who plays it, and what is in it. */
export interface RoomSetup {
  terrain: RoomTerrain;
  body: Size;
  flies: boolean;
  /** Whether he can teleport over pits. */
  blinks: boolean;
  reach: number | null;
  /** Whether its doors shut until it is clear. */
  locks: boolean;
  /** The places that exits put him at. */
  entrances: Place[];
  occupants: Occupant[];
}

function warning(path: ValueProblem['path'], message: string): ValueProblem {
  return { path, message, severity: 'warning' };
}

export function* roomProblems(setup: RoomSetup): Iterable<ValueProblem> {
  const { terrain, body, occupants } = setup;
  const { start } = terrain.room;
  const mask = setup.flies ? SOLID : SOLID | PIT;
  const startsAt = start && pointOf(terrain, start);
  if (startsAt && cellUnder(terrain, startsAt.x, startsAt.y) & mask)
    yield warning(['start'], 'the hero starts in a wall or a pit. Move the start to an open cell.');
  const inTerrain = occupants.map(({ at, flies, scenery }) => {
    const { x, y } = pointOf(terrain, at);
    return scenery ? 0 : cellUnder(terrain, x, y) & (flies ? SOLID : SOLID | PIT);
  });
  for (const [index, cell] of inTerrain.entries()) {
    if (cell)
      yield warning(
        ['things', index, 'at'],
        `this ${occupants[index].label} is ${cell & SOLID ? 'inside a wall' : 'over a pit'}. Move it, or clear the cell.`,
      );
  }
  const matters = ({ wantedWithin, isExit }: Occupant): boolean => wantedWithin !== null || isExit;
  if (terrain.doors.length === 0 && !occupants.some(matters)) return;

  const entries = terrain.doors.map((door) => arrivalPoint(terrain, door, body));
  const origin = nearestFit(
    terrain,
    { ...(startsAt ?? entries[0] ?? centreOf(terrain, terrain.width >> 1, terrain.height >> 1)), ...body },
    mask,
  );
  // In a side view a solid thing may be jumped over or ridden.
  const blocked = terrain.side ? [] : blockedCells(terrain, occupants);
  // Gaps and entrances may lead into parts of the room that are walled off from each other.
  const others = [
    ...entries.filter((_, at) => terrain.doors[at].gap),
    ...setup.entrances.map((at) => pointOf(terrain, at)),
  ];
  const origins = [origin, ...others].map((point) => cellIndex(terrain, point));
  const reachPast = (cells: readonly number[]): Uint8Array =>
    reachWithTeleports(terrain, origins, occupants, (from) =>
      reachOf(terrain, from, body, setup.blinks ? SOLID : mask, cells),
    );
  const reached = reachPast(blocked);
  let overPits: Uint8Array | undefined;
  let pastThings: Uint8Array | undefined;
  for (const [index, door] of terrain.doors.entries()) {
    const { side, column, row, gap } = door;
    const doorway = boxOfDoor(door, terrain.tileSize);
    const isWideEnough = runsAcross(side) ? body.width <= doorway.width : body.height <= doorway.height;
    if (gap || (isWideEnough && reached[cellIndex(terrain, entries[index])])) continue;
    const message = isWideEnough
      ? `the hero can't get to the ${side} door, at [${column}, ${row}]. Open a way to it, or take "${side}" out of "doors".`
      : `the hero is too large for the ${side} door, at [${column}, ${row}]. Raise or delete "doorWidth", or make the wall longer.`;
    yield { ...warning(['terrain', row], message), part: { start: column, end: column + 1 } };
  }
  const canGetWithin = (occupant: Occupant, range: number): boolean =>
    standsNear(terrain, reached, { ...pointOf(terrain, occupant.at), ...occupant.size }, range);
  for (const [index, occupant] of occupants.entries()) {
    const { label, wantedWithin, mustDie } = occupant;
    const path = ['things', index, 'at'];
    const at = pointOf(terrain, occupant.at);
    if (inTerrain[index]) continue;
    if (
      wantedWithin !== null &&
      !(wantedWithin === 0 ? reached[cellIndex(terrain, at)] : canGetWithin(occupant, wantedWithin))
    ) {
      yield warning(path, `the hero can't get to this ${label}. Open a way to it, or move it.`);
    }
    // Rules may open any solid thing, so only the terrain can be said to shut an exit off.
    if (
      occupant.isExit &&
      !touches(terrain, (pastThings ??= reachPast([])), {
        ...at,
        ...occupant.size,
      })
    )
      yield warning(path, `the hero can't get to this ${label}, which ends the floor. Open a way to it, or move it.`);
    if (!mustDie || entries.length === 0) continue;
    const near = occupant.waits
      ? -1
      : entries.findIndex(
          (entry, nth) => !terrain.doors[nth].gap && distance(entry, at) <= SAFE_DISTANCE * terrain.tileSize,
        );
    if (near >= 0)
      yield warning(
        path,
        `this ${label} starts within ${SAFE_DISTANCE} tiles of a hero who comes in by the ${terrain.doors[near].side} door. Move it farther in.`,
      );
    const comes =
      occupant.chases &&
      occupant.flies &&
      (overPits ??= reachOf(terrain, cellIndex(terrain, origin), body, SOLID, []))[cellIndex(terrain, at)];
    if (setup.locks && setup.reach !== null && !comes && !canGetWithin(occupant, setup.reach)) {
      yield {
        path,
        message: `this ${label} must die for the doors to open, but the hero can't get near enough to strike it. Open a way to it, or move it.`,
      };
    }
  }
}

function blockedCells(terrain: RoomTerrain, occupants: readonly Occupant[]): number[] {
  return occupants.filter(({ blocks }) => blocks).map(({ at }) => cellIndex(terrain, pointOf(terrain, at)));
}

/** Whether the hero can stand, in the middle of some cell that he can get to, in sight of a box and this near to it. */
function standsNear(terrain: RoomTerrain, reached: Uint8Array, box: Point & Size, range: number): boolean {
  const cells = Math.ceil((range + Math.max(box.width, box.height) / 2) / terrain.tileSize) + 1;
  const [column, row] = [Math.floor(box.x / terrain.tileSize), Math.floor(box.y / terrain.tileSize)];
  for (let y = Math.max(0, row - cells); y <= Math.min(terrain.height - 1, row + cells); y++) {
    for (let x = Math.max(0, column - cells); x <= Math.min(terrain.width - 1, column + cells); x++) {
      const point = centreOf(terrain, x, y);
      if (reached[y * terrain.width + x] && distanceToEdge(point, box) <= range && canSee(terrain, point, box))
        return true;
    }
  }
  return false;
}
