/** Terrain that slows, slides, carries or can be swum in. */
import type { Terrain } from '../../../schemas/tileset.ts';
import type { Game } from '../../game/game.ts';
import { heading } from '../deterministic-math.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { cellAt, legendAt, SURFACE, type RoomTerrain } from '../terrain-grid.ts';
import { actorOf } from '../thing-accessors.ts';
import type { Point, Thing } from '../world.ts';
import { falls } from './body-basics.ts';
import { downOf, isTurned, underFeet } from './gravity-direction.ts';

const NO_DRIFT: Point = { x: 0, y: 0 };

export function surfaceAt(terrain: RoomTerrain, x: number, y: number): Terrain | undefined {
  const [column, row] = [Math.floor(x / terrain.tileSize), Math.floor(y / terrain.tileSize)];
  return cellAt(terrain, column, row) & SURFACE ? legendAt(terrain, column, row) : undefined;
}

/** The surface that a walker's middle is in, or else that it stands on in a side view. */
export function surfaceUnder(game: Game, terrain: RoomTerrain, thing: Thing): Terrain | undefined {
  if (!terrain.surfaces || traitsOf(game, thing).flies) return undefined;
  const within = surfaceAt(terrain, thing.x, thing.y);
  if (within || !game.side || !thing.grounded || thing.riding !== 0) return within;
  if (isTurned(game, thing)) {
    const { x, y } = underFeet(thing, downOf(game, thing), thing);
    return surfaceAt(terrain, x, y);
  }
  const below = thing.y + thing.height / 2 + 1;
  const toe = thing.width / 2 - 0.01;
  if (cellAt(terrain, Math.floor(thing.x / terrain.tileSize), Math.floor(below / terrain.tileSize)) !== 0)
    return surfaceAt(terrain, thing.x, below);
  return surfaceAt(terrain, thing.x - toe, below) ?? surfaceAt(terrain, thing.x + toe, below);
}

/** The speed that a surface carries a thing at. Scenery stays where it was put. */
export function driftOf(game: Game, thing: Thing, surface: Terrain | undefined): Point {
  if (!surface?.carries) return NO_DRIFT;
  const { pushable, pickUp, kind } = actorOf(game, thing);
  const isLoose = game.side
    ? falls(game, thing)
    : kind !== 'props' || thing.item !== null || (pushable ?? pickUp) !== undefined;
  if (!isLoose) return NO_DRIFT;
  const along = heading(surface.carries.towardsDeg);
  return { x: along.x * surface.carries.speed, y: along.y * surface.carries.speed };
}
