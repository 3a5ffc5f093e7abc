import type { Game, RoomDef } from '../../../engine/game/game.ts';

/** A fight that the preview shows whole comes first; then variety in its first wave, doors and terrain. */
function interest(game: Game, room: RoomDef): number {
  const firstWave = room.things.filter(({ wave }) => wave === 1);
  const things = [...new Set(firstWave.map(({ is }) => game.actors.get(is ?? '')))];
  const enemies = things.filter((actor) => actor?.kind === 'enemies').length;
  const fights = room.role === 'fight' && room.things.length > 0;
  const { viewSize, tileSize } = game.settings;
  const inOneView = room.terrain[0].length * tileSize <= viewSize[0] && room.terrain.length * tileSize <= viewSize[1];
  return (
    (fights ? 100 : 0) +
    (inOneView ? 50 : 0) +
    enemies * 2 +
    things.length * 2 +
    room.doors.length * 2 +
    new Set(room.terrain.join('')).size
  );
}

/** The room that the editor opens on: a side view's first level, or else the richest fight of the first pool. */
export function firstRoom(game: Game): string | undefined {
  let floorId: string | undefined = game.settings.firstFloor;
  const level = game.floors.get(floorId)?.rooms[0]?.room;
  if (game.side && level) return level;
  for (let left = game.floors.size; floorId && left > 0 && !game.floors.get(floorId)?.generate; left--)
    floorId = game.floors.get(floorId)?.next[0];
  const rooms = [...game.rooms.values()];
  const pool = rooms.filter((room) => room.pools.includes(floorId ?? ''));
  return (pool.length > 0 ? pool : rooms).toSorted((a, b) => interest(game, b) - interest(game, a))[0]?.id;
}
