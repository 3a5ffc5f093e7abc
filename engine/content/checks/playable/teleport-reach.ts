import type { Place } from '../../../../schemas/fields.ts';
import type { Placement } from '../../../../schemas/room.ts';
import type { Where } from '../../../../schemas/action-place.ts';
import { teleportsOf, type Teleport } from '../../../game/teleporters.ts';
import { cellIndex, pointOf, type RoomTerrain, type Size } from '../../../sim/index.ts';
import { touches } from './reachable-cells.ts';

/** The place that a teleport leads to: undefined if it leads nowhere new, and 'any' if only play can tell. */
function destinationOf({ room }: RoomTerrain, where: Where, from?: Placement): Place | 'any' | undefined {
  const name = where.near === 'link' ? from?.link : where.near;
  const anchor = name === 'self' ? from : room.things.find((thing) => name !== undefined && thing.name === name);
  if (where.column === undefined && where.row === undefined) return anchor?.at;
  const [column, row] = [where.column ?? anchor?.at[0], where.row ?? anchor?.at[1]];
  return typeof column === 'number' && typeof row === 'number' ? [column, row] : 'any';
}

/** Marks the cells that can be got to on foot from the cells `origins`, and from wherever a teleport leads. */
export function reachWithTeleports(
  terrain: RoomTerrain,
  origins: readonly number[],
  occupants: readonly { size: Size; wantedWithin: number | null; teleports: Teleport[] }[],
  onFootFrom: (cell: number) => Uint8Array,
): Uint8Array {
  const reached = onFootFrom(origins[0]);
  const walkFrom = (start: number): void => {
    if (!reached[start]) onFootFrom(start).forEach((isReached, cell) => (reached[cell] |= isReached));
  };
  origins.slice(1).forEach(walkFrom);
  const { room } = terrain;
  const ways = new Set([
    ...teleportsOf(room).map(({ where }) => ({ entrance: undefined, to: destinationOf(terrain, where) })),
    ...occupants.flatMap(({ size, wantedWithin, teleports }, index) =>
      teleports.map(({ isEntered, where }) => {
        const margin = 2 * (wantedWithin ?? 0) + 2;
        const box = {
          ...pointOf(terrain, room.things[index].at),
          width: size.width + margin,
          height: size.height + margin,
        };
        return { entrance: isEntered ? box : undefined, to: destinationOf(terrain, where, room.things[index]) };
      }),
    ),
  ]);
  for (let left = Infinity; ways.size < left;) {
    left = ways.size;
    for (const way of ways) {
      if (way.entrance && !touches(terrain, reached, way.entrance)) continue;
      if (way.to === 'any') return reached.fill(1);
      ways.delete(way);
      if (way.to) walkFrom(cellIndex(terrain, pointOf(terrain, way.to)));
    }
  }
  return reached;
}
