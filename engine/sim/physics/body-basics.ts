/** What holds for one body. */
import type { ActorDef, Game } from '../../game/game.ts';
import { EDGE, PIT, PLATFORM, SOLID, type RoomTerrain } from '../terrain-grid.ts';
import { actorOf } from '../thing-accessors.ts';
import type { Point, Thing } from '../world.ts';
import { fits, nearestFit } from './fit-and-overlap.ts';

/** Pixels a second. It keeps an infinite speed from making an infinite place. */
export const TOP_SPEED = 1e6;

/** The cells that stop it. */
export function maskOf(actor: ActorDef): number {
  if (actor.throughWalls) return EDGE;
  return actor.flies ? SOLID : SOLID | PIT | PLATFORM;
}

/** Whether gravity, rather than its mover, decides how a thing goes up and down. */
export function falls(game: Game, thing: Thing): boolean {
  return game.side && thing.stats.gravity !== 0;
}

/** Puts a thing somewhere at once, with no way there to interpolate or to touch things along. */
export function teleport(thing: Thing, to: Point): void {
  thing.x = thing.lastX = to.x;
  thing.y = thing.lastY = to.y;
}

/** Moves a thing that is inside a wall, or over a pit, to the nearest place where it fits. */
export function unstick(game: Game, terrain: RoomTerrain, thing: Thing): void {
  const mask = maskOf(actorOf(game, thing)) & ~PLATFORM;
  if (!fits(terrain, thing.x, thing.y, thing, mask)) teleport(thing, nearestFit(terrain, thing, mask));
}
