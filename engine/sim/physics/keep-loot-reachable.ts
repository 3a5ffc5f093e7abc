/** Keeping loot out of places where the hero could not pick it up. */
import type { Game } from '../../game/game.ts';
import { distance } from '../deterministic-math.ts';
import { cellIndex, stepsTo } from '../movers/pathfinding.ts';
import { cellAt, centreOf, HURTS, legendAt, PLATFORM, SOLID, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import type { Point, Thing, World } from '../world.ts';
import { maskOf, teleport } from './body-basics.ts';
import { fits } from './fit-and-overlap.ts';

/** How far tossed loot slides, in pixels. */
const TOSS = 17;

/** Moves loot that lies across a pit, or would fall into the void or something deadly, to the nearest better cell. */
export function bringWithinReach(game: Game, world: World, loot: Thing): void {
  const terrain = terrainOf(game, world);
  const isGood = game.side ? sideTest(game, terrain, loot) : topDownTest(game, world, terrain);
  if (isGood(cellIndex(terrain, loot))) return;
  const open = stepsTo(terrain, cellIndex(terrain, loot), SOLID);
  let best: Point | undefined;
  for (let cell = 0; cell < open.length; cell++) {
    const at = centreOf(terrain, cell % terrain.width, Math.floor(cell / terrain.width));
    if (open[cell] < 0 || (best && distance(at, loot) >= distance(best, loot))) continue;
    if (isGood(cell) && fits(terrain, at.x, at.y, loot, SOLID | HURTS)) best = at;
  }
  if (best) teleport(loot, best);
}

function topDownTest(game: Game, world: World, terrain: RoomTerrain): (cell: number) => boolean {
  const hero = heroOf(world);
  const steps = stepsTo(terrain, cellIndex(terrain, hero), maskOf(actorOf(game, hero)));
  return (cell) => steps[cell] >= 0;
}

function sideTest(game: Game, terrain: RoomTerrain, loot: Thing): (cell: number) => boolean {
  const { flies } = actorOf(game, loot);
  return (cell) => flies || landsSafely(terrain, cell % terrain.width, Math.floor(cell / terrain.width));
}

function landsSafely(terrain: RoomTerrain, column: number, from: number): boolean {
  for (let row = Math.max(0, from); row < terrain.height; row++) {
    const cell = cellAt(terrain, column, row);
    if (cell & HURTS && legendAt(terrain, column, row).kills) return false;
    if (cell & (SOLID | PLATFORM)) return true;
  }
  return false;
}

/** Whether loot that is tossed this way, from -1 to 1, stays over safe ground in a side view. */
export function isSafeToToss(game: Game, world: World, loot: Thing, way: number): boolean {
  const terrain = terrainOf(game, world);
  const [column, row] = [loot.x + way * TOSS, loot.y].map((pixels) => Math.floor(pixels / terrain.tileSize));
  return !game.side || actorOf(game, loot).flies || landsSafely(terrain, column, row);
}
