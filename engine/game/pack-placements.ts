/** Most placements differ only in where they are, so an export lists each sort once, and its rooms point into that list. */
import type { Content } from '../../schemas/content.ts';
import type { Placement, Room } from '../../schemas/room.ts';

type PackedRoom = Omit<Room, 'things'> & { things: [sort: number, column: number, row: number][] };

export interface PackedContent extends Omit<Content, 'rooms'> {
  rooms: Record<string, PackedRoom>;
  placements: Placement[];
}

export function packPlacements(content: Content): PackedContent {
  const placements: Placement[] = [];
  const sorts = new Map<string, number>();
  function pack(placement: Placement): PackedRoom['things'][number] {
    // `at` keeps its place among the fields, whose order a world's hash depends on.
    const anywhere: Placement = { ...placement, at: [0, 0] };
    const text = JSON.stringify(anywhere);
    const sort = sorts.get(text) ?? placements.push(anywhere) - 1;
    sorts.set(text, sort);
    return [sort, placement.at[0], placement.at[1]];
  }
  const rooms = Object.entries(content.rooms).map(
    ([id, room]) => [id, { ...room, things: room.things.map(pack) }] as const,
  );
  return { ...content, rooms: Object.fromEntries(rooms), placements };
}

export function unpackPlacements({ placements, ...content }: PackedContent): Content {
  const unpack = ([sort, ...at]: PackedRoom['things'][number]): Placement => ({ ...placements[sort], at });
  const rooms = Object.entries(content.rooms).map(
    ([id, room]) => [id, { ...room, things: room.things.map(unpack) }] as const,
  );
  return { ...content, rooms: Object.fromEntries(rooms) };
}
