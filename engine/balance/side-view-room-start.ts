/** Where a try of one side-view room begins. The middle of such a room may be over spikes, or out of all reach. */
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import {
  cellAt,
  centreOf,
  fits,
  heroOf,
  HURTS,
  PLATFORM,
  SOLID,
  startWorld,
  terrainOf,
  type World,
} from '../sim/index.ts';

/** The index of the door through which the hero first comes, on the shortest way from the floor's start. */
function firstDoor({ rooms, room }: World): number {
  const order = new Set([0]);
  for (const index of order) for (const { to } of rooms[index].doors) order.add(to);
  const ranks = rooms[room].doors.map(({ to }) => [...order].indexOf(to));
  return ranks.indexOf(Math.min(...ranks));
}

/** The safe ground that is nearest to that door, for a room that has doors and no `start`. */
export function sideViewStartOf(game: Game, room: string, seed: number): Place | undefined {
  if (!game.side || !game.rooms.has(room) || game.rooms.get(room)?.start) return undefined;
  const world = startWorld(game, { seed, room });
  const [terrain, hero] = [terrainOf(game, world), heroOf(world)];
  const door = terrain.doors[firstDoor(world)];
  let [best, least]: [Place | undefined, number] = [undefined, Infinity];
  for (let row = 0; door && row + 1 < terrain.height; row++)
    for (let column = 1; column + 1 < terrain.width; column++) {
      const away = Math.abs(column - door.column) + Math.abs(row - door.row);
      const floor = cellAt(terrain, column, row + 1);
      const { x, y } = centreOf(terrain, column, row);
      if (away >= least || !(floor & (SOLID | PLATFORM)) || floor & HURTS) continue;
      if (!fits(terrain, x, y + (terrain.tileSize - hero.height) / 2, hero, SOLID | HURTS)) continue;
      [best, least] = [[terrain.mirrored ? terrain.width - 1 - column : column, row], away];
    }
  return best;
}
