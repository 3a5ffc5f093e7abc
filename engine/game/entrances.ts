import type { Game, RoomDef } from './game.ts';

/** Any named thing of a floor is an entrance: a place that an exit can put the hero at. */
export interface Entrance {
  name: string;
  room: RoomDef;
  /** Its index among the room's things. */
  index: number;
}

/** In the order that they are looked for. For a generated floor, those of its whole pool. */
export function entrancesOf(game: Game, floor: string): Entrance[] {
  const { rooms = [], generate } = game.floors.get(floor) ?? {};
  const templates = generate
    ? [...game.rooms.values()].filter(({ pools }) => pools.includes(floor))
    : [...new Set(rooms.flatMap(({ room }) => game.rooms.get(room) ?? []))];
  return templates.flatMap((room) =>
    room.things.flatMap(({ name }, index) => (name === undefined ? [] : [{ name, room, index }])),
  );
}
