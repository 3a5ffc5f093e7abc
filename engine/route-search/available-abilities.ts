/** What the hero and the room offer a route, beyond walking and jumping. */
import type { Use } from '../../schemas/attack.ts';
import type { Game } from '../game/game.ts';
import { movesItsUser, teleportsOf } from '../game/teleporters.ts';
import {
  actorOf,
  cellAt,
  effectsOf,
  heroOf,
  pointOf,
  SOLID,
  thingById,
  thingByName,
  workingEffects,
  type Point,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';

/** The hero's uses that move him, each with the name that its cooldown is kept by. */
export function dashesOf(game: Game, hero: Thing): [name: string, use: Use][] {
  const items = effectsOf(game, hero).uses.length > 0 ? workingEffects(game, hero) : [];
  return [
    ...Object.entries(actorOf(game, hero).uses),
    ...items.flatMap(({ effect: { id, use } }): [string, Use][] => (use ? [[id, use]] : [])),
  ].filter(([, use]) => movesItsUser(use));
}

/** Whether a use only dashes the way that he faces, and so gains him no height. */
export function isLevel(use: Use): boolean {
  return use.then.every(
    (action) =>
      !movesItsUser({ ...use, attack: undefined, then: [action] }) ||
      (action.do === 'dash' && action.towardsDeg === 'self.facingDeg'),
  );
}

export function givesAMove(game: Game, item: string): boolean {
  const { moves, use, modifiers } = game.effects.get(item) ?? {};
  const jumpsBetter = (modifiers?.airJumps ?? modifiers?.jump) !== undefined;
  return moves !== undefined || jumpsBetter || (use !== undefined && movesItsUser(use));
}

/** Whether a cell is a wall that something can break. Only play tells whether the hero's attacks do. */
export function isBreakable(terrain: RoomTerrain, column: number, row: number): boolean {
  const { rows, width, height, tileset } = terrain;
  if (column < 0 || column >= width || row < 0 || row >= height || !(cellAt(terrain, column, row) & SOLID))
    return false;
  // Splitting a row is slow, and only one with characters of two code units needs it.
  const characters = rows[row].length === width ? rows[row] : Array.from(rows[row]);
  return tileset.legend[characters[column]]?.becomes !== undefined;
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
