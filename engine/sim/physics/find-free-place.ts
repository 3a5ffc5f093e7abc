/** Finding somewhere for a body that is clear of walls and solid things, and not beyond a wall. */
import type { Game } from '../../game/game.ts';
import { distance } from '../deterministic-math.ts';
import { cellIndex, stepsTo } from '../movers/pathfinding.ts';
import type { Random } from '../random.ts';
import { cellUnder, centreOf, HURTS, PIT, PLATFORM, SOLID, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { actorOf } from '../thing-accessors.ts';
import type { Point, Thing, World } from '../world.ts';
import { falls, maskOf, teleport } from './body-basics.ts';
import { fits, nearestFit, overlaps } from './fit-and-overlap.ts';
import { isShoved } from './shove-with-solid-things.ts';

/** The part of the room that a thing could get to from one place. */
interface Region {
  terrain: RoomTerrain;
  /** For each cell, -1 if it is beyond a wall. */
  steps: Int32Array;
  isFree(at: Point): boolean;
}

function regionAround(game: Game, world: World, thing: Thing, from: Point): Region {
  const terrain = terrainOf(game, world);
  const actor = actorOf(game, thing);
  const mask = maskOf(actor) & ~PLATFORM;
  const solids = actor.throughWalls
    ? []
    : world.things.filter((other) => other.solid && other.alive && other !== thing);
  const walls = mask & ~PIT;
  const start =
    cellUnder(terrain, from.x, from.y) & walls ? nearestFit(terrain, { ...from, width: 1, height: 1 }, walls) : from;
  return {
    terrain,
    steps: stepsTo(terrain, cellIndex(terrain, start), walls),
    isFree: (at) =>
      fits(terrain, at.x, at.y, thing, actor.flies ? mask : mask | HURTS) &&
      !solids.some((solid) => overlaps(solid, thing, at.x, at.y)) &&
      !(thing.solid && world.things.some((body) => isShoved(game, body) && overlaps(body, thing, at.x, at.y))),
  };
}

/** Each cell that can be reached has a place: its middle, or where a large body must stand to cover it. */
function placesOn({ terrain, steps }: Region, thing: Thing, passes: (at: Point) => boolean): Point[] {
  const { tileSize: size, width, height, side } = terrain;
  const shift = (length: number): number => (Math.ceil(length / size - 1e-9) % 2 === 0 ? size / 2 : 0);
  const [right, down] = [shift(thing.width), side ? (size - thing.height) / 2 : shift(thing.height)];
  const places: Point[] = [];
  const at = centreOf(terrain, 0, 0);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (steps[row * width + column] < 0) continue;
      at.x = (column + 0.5) * size + right;
      at.y = (row + 0.5) * size + down;
      if (passes(at)) places.push({ x: at.x, y: at.y });
    }
  }
  return places;
}

/** The first of `places` that is free and not walled off from `from`, or else the nearest such place to the first. */
export function freePlaceNear(
  game: Game,
  world: World,
  thing: Thing,
  places: readonly Point[],
  from: Point,
): Point | undefined {
  const region = regionAround(game, world, thing, from);
  const { terrain, steps } = region;
  const isInRoom = ({ y }: Point): boolean => y >= 0 && y <= terrain.height * terrain.tileSize;
  const free = places.find((at) => isInRoom(at) && steps[cellIndex(terrain, at)] >= 0 && region.isFree(at));
  if (free) return { x: free.x, y: free.y };
  const [wanted] = places;
  let least = Infinity;
  const isBestYet = (at: Point): boolean => {
    const away = distance(at, wanted);
    if (away >= least || !region.isFree(at)) return false;
    least = away;
    return true;
  };
  return placesOn(region, thing, isBestYet).at(-1);
}

/** A free place at random, at least `apart` pixels from `from` if there is one. A walker gets one that it can stand on. */
export function anyFreePlace(
  game: Game,
  world: World,
  thing: Thing,
  from: Point,
  apart: number,
  random: Random,
): Point | undefined {
  const region = regionAround(game, world, thing, from);
  const stands = ({ x, y }: Point): boolean =>
    !falls(game, thing) || (cellUnder(region.terrain, x, y + thing.height / 2 + 1) & (SOLID | PLATFORM)) !== 0;
  const free = placesOn(region, thing, (at) => stands(at) && region.isFree(at));
  const far = free.filter((at) => distance(at, from) >= apart);
  const choices = far.length > 0 ? far : free;
  return choices[Math.floor(random() * choices.length)];
}

/** Moves out whatever a thing covers as it turns solid. */
export function clearOfSolid(game: Game, world: World, solid: Thing): void {
  for (const body of world.things) {
    if (!isShoved(game, body) || !overlaps(solid, body, body.x, body.y)) continue;
    const place = freePlaceNear(game, world, body, [body], body);
    if (place) teleport(body, place);
  }
}
