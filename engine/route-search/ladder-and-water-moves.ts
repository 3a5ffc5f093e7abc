/** The moves that need a ladder or water. Each is offered only where there is one. */
import type { Game } from '../game/game.ts';
import {
  cellAt,
  heroOf,
  LADDER,
  lastCell,
  surfaceUnder,
  terrainOf,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';
import {
  fly,
  FULL,
  hold,
  land,
  leanTo,
  letGo,
  LONGEST,
  STAND,
  STRETCH,
  type Direction,
  type RouteMove,
} from './move-type-and-air-phase.ts';

/** How far off a ladder may be, in cells. */
const [LADDER_ACROSS, LADDER_ABOVE] = [5, 4];

export function isSwimming(game: Game, world: World): boolean {
  return surfaceUnder(game, terrainOf(game, world), heroOf(world))?.swim !== undefined;
}

/** The middles of the two nearest columns that have a ladder. */
function laddersNear(terrain: RoomTerrain, hero: Thing): number[] {
  const [column, row] = [Math.floor(hero.x / terrain.tileSize), lastCell(terrain, hero.y, hero.height)];
  const found = new Set<number>();
  for (let across = column - LADDER_ACROSS; across <= column + LADDER_ACROSS; across++)
    for (let down = row - LADDER_ABOVE; down <= row + 1; down++)
      if (cellAt(terrain, across, down) & LADDER) found.add((across + 0.5) * terrain.tileSize);
  return [...found].sort((a, b) => Math.abs(a - hero.x) - Math.abs(b - hero.x)).slice(0, 2);
}

function climb(tilt: Direction, ticks: number): RouteMove {
  return function* (world) {
    const { motion } = heroOf(world);
    yield* hold({ ...STAND, tilt }, ticks, () => !motion.climbing);
    yield* land(world, 0);
  };
}

function grabLadder(x: number, tilt: Direction, jump: boolean): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    if (jump && hero.grounded) yield* letGo(world, 0);
    for (let tick = 0; tick < LONGEST && !hero.motion.climbing; tick++) {
      const way = leanTo(hero, x);
      // Down may also make him crouch, so it waits until he is there.
      yield { way, jump, tilt: tilt < 0 || way === 0 ? tilt : 0 };
      if (hero.grounded && (jump || way === 0) && !hero.motion.climbing) return;
    }
    yield* climb(tilt, STRETCH)(world);
  };
}

function ladderMoves(ways: Direction[]): RouteMove[] {
  const stepOff = (way: Direction, falling: Direction): RouteMove =>
    function* (world) {
      const { motion } = heroOf(world);
      yield* hold({ way, jump: false }, STRETCH, () => !motion.climbing);
      yield* land(world, falling);
    };
  return [climb(-1, STRETCH), climb(1, STRETCH), ...ways.flatMap((way) => [stepOff(way, way), stepOff(way, 0)])];
}

/** Makes a stroke whenever he is below the depth that he wants, which is so many cells under where he starts. */
function swim(game: Game, way: Direction, cells: number): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    const depth = hero.y + cells * game.settings.tileSize;
    for (let tick = 0; tick < 1.5 * STRETCH && isSwimming(game, world); tick++)
      yield { way, jump: hero.y > depth && (hero.vy < 0 ? hero.motion.rising : !world.held.includes('jump')) };
    if (!isSwimming(game, world)) yield* fly(world, () => way, FULL);
  };
}

/** Water is a place to choose again, as the ground is. */
export function untilInWater(game: Game, move: RouteMove): RouteMove {
  return function* (world) {
    let wasIn = isSwimming(game, world);
    let ticksIn = 0;
    for (const input of move(world)) {
      yield input;
      const isIn = isSwimming(game, world);
      if (isIn && (!wasIn || ++ticksIn > 2 * STRETCH)) return;
      wasIn = isIn;
    }
  };
}

export function ladderAndWaterMoves(game: Game, world: World, ways: Direction[]): RouteMove[] {
  const hero = heroOf(world);
  const moves: RouteMove[] = [];
  if (isSwimming(game, world))
    for (const way of [ways[0], 0, ways[1]] as const)
      moves.push(...[0, -4, 1, 3].map((cells) => swim(game, way, cells)));
  if (hero.motion.climbing) return [...moves, ...ladderMoves(ways)];
  for (const x of laddersNear(terrainOf(game, world), hero))
    moves.push(grabLadder(x, -1, false), grabLadder(x, 1, false), grabLadder(x, -1, true));
  return moves;
}
