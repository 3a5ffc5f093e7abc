/** Places in a room that may hide a way on: walls that could be false, and terrain that something could open. */
import type { Side } from '../../schemas/vocabulary.ts';
import {
  cellAt,
  centreOf,
  doorSpan,
  legendAt,
  OUTWARD,
  PIT,
  runsAcross,
  SOLID,
  templateSide,
  type Point,
  type RoomTerrain,
} from '../sim/index.ts';
import type { Perception } from './perception.ts';

/** He notices that a wall is false from this many cells away. */
export const NOTICES_WITHIN = 2.5;
/** Where doors are painted they may be anywhere, so he feels along the wall at this many cells apart. */
const FEELS_EVERY = 3;

/** Whether the floor is of a sort that has more hidden rooms than he has found. He doesn't know where they are. */
export function mayHideRooms({ game, world }: Perception): boolean {
  const floor = game.floors.get(world.floor ?? '');
  const hidden = [...(floor?.rooms ?? []), ...Object.values(floor?.generate?.roles ?? {})].filter(
    (room) => room.hidden,
  );
  return hidden.length > world.rooms.filter((room) => room.hidden && room.visits > 0).length;
}

/** The first cell from a room's edge that doesn't look like wall. */
function insideWall(terrain: RoomTerrain, side: Side, along: number): Point | undefined {
  const out = OUTWARD[side];
  const depth = runsAcross(side) ? terrain.height : terrain.width;
  for (let nth = 1; nth < depth / 2; nth++) {
    const deep = out.x + out.y > 0 ? depth - 1 - nth : nth;
    const [column, row] = runsAcross(side) ? [along, deep] : [deep, along];
    if (legendAt(terrain, column, row).is !== 'falseWall' && !(cellAt(terrain, column, row) & SOLID))
      return centreOf(terrain, column, row);
  }
  return undefined;
}

/** Where to stand to feel the walls that have no door that he can see, and no room behind them on his map. */
export function wallsToFeel({ game, world, hero, terrain }: Perception): { side: Side; at: Point }[] {
  const here = world.rooms[world.room];
  const isPainted = game.floors.get(world.floor ?? '')?.gridSize !== undefined;
  const cutting = { game, room: terrain.room, floor: world.floor, hero: hero.is };
  return (Object.keys(OUTWARD) as Side[]).flatMap((side) => {
    const cells = runsAcross(side) ? terrain.width : terrain.height;
    let places = Array.from({ length: Math.ceil((cells - 2) / FEELS_EVERY) }, (_, nth) => 1 + nth * FEELS_EVERY);
    if (!isPainted) {
      const [x, y] = [here.x + OUTWARD[side].x, here.y + OUTWARD[side].y];
      const isMapped = world.rooms.some((room) => room.visits > 0 && room.x === x && room.y === y);
      if (isMapped || here.doors.some((door) => door.side === side && !door.hidden)) return [];
      const { along } = doorSpan(cutting, templateSide(side, here.mirrored));
      places = [here.mirrored && runsAcross(side) ? cells - 1 - along : along];
    }
    return places.flatMap((along) => insideWall(terrain, side, along) ?? []).map((at) => ({ side, at }));
  });
}

/** A cell that blocks the way and can turn into something else, with a free cell beside it to work from. */
export interface WeakCell {
  mark: string;
  cell: Point;
  from: Point;
  along: Point;
}

const weakCells = new WeakMap<RoomTerrain, WeakCell[]>();

export function weakCellsOf(terrain: RoomTerrain): readonly WeakCell[] {
  let found = weakCells.get(terrain);
  if (found) return found;
  weakCells.set(terrain, (found = []));
  const { legend } = terrain.tileset;
  if (Object.values(legend).every(({ becomes }) => becomes === undefined)) return found;
  const blocks = (column: number, row: number): boolean => (cellAt(terrain, column, row) & (SOLID | PIT)) !== 0;
  for (const [row, marks] of terrain.rows.entries())
    for (const [column, mark] of Array.from(marks).entries()) {
      if (legend[mark].becomes === undefined || !blocks(column, row)) continue;
      for (const along of Object.values(OUTWARD))
        if (!blocks(column - along.x, row - along.y)) {
          const from = centreOf(terrain, column - along.x, row - along.y);
          found.push({ mark, cell: centreOf(terrain, column, row), from, along });
        }
    }
  return found;
}
