/** The ways past a wall that a room itself offers. */
import type { Game } from '../game/game.ts';
import { teleportsOf } from '../game/teleporters.ts';
import {
  cellAt,
  heroOf,
  legendAt,
  pointOf,
  SOLID,
  thingById,
  thingByName,
  type Point,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';

/** Whether a cell is a wall that something can break. Only play tells whether the hero's attacks do. */
export function isBreakable(terrain: RoomTerrain, column: number, row: number): boolean {
  const { width, height } = terrain;
  if (column < 0 || column >= width || row < 0 || row >= height || !(cellAt(terrain, column, row) & SOLID))
    return false;
  return legendAt(terrain, column, row).becomes !== undefined;
}

/** The things that teleport a hero who comes to them, and where to. Null is a place that only play can tell. */
export function teleportersIn(game: Game, world: World, terrain: RoomTerrain): { from: Thing; to: Point | null }[] {
  const kinds = new Map([...new Set(world.things.map(({ is }) => is))].map((is) => [is, game.actors.get(is)]));
  const teleports = new Map([...kinds].map(([is, actor]) => [is, actor ? teleportsOf(actor) : []]));
  return world.things.flatMap((from) =>
    (from === heroOf(world) ? [] : (teleports.get(from.is) ?? [])).flatMap(({ where: { near, column, row } }) => {
      if (typeof column === 'number' && typeof row === 'number') return { from, to: pointOf(terrain, [column, row]) };
      if (column !== undefined || row !== undefined) return { from, to: null };
      const to = near === 'link' ? thingById(world, from.link) : near && thingByName(world, near);
      return to ? { from, to } : [];
    }),
  );
}
