/** What the hero and the room offer a route, beyond walking and jumping. */
import type { Use } from '../../schemas/attack.ts';
import type { Game } from '../game/game.ts';
import { movesItsUser, teleportsOf } from '../game/teleporters.ts';
import {
  actorOf,
  effectsOf,
  heroOf,
  pointOf,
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

export function givesAMove(game: Game, item: string): boolean {
  const { moves, use } = game.effects.get(item) ?? {};
  return moves !== undefined || (use !== undefined && movesItsUser(use));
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
