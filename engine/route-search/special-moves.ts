/** The moves that need a ladder, water, or an ability. Each is offered only where it could do something. */
import type { Use } from '../../schemas/attack.ts';
import type { Game } from '../game/game.ts';
import { teleportsOf } from '../game/teleporters.ts';
import {
  actorOf,
  cellAt,
  cellUnder,
  heroOf,
  LADDER,
  lastCell,
  movesOf,
  PLATFORM,
  surfaceUnder,
  terrainOf,
  thingById,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';
import { dashesOf } from './available-abilities.ts';
import { fly, FULL, leanTo, STAND, type Direction, type MoveInput, type RouteMove } from './move-type-and-air-phase.ts';

/** In ticks: one stretch of a move that could go on and on, and the longest that a move waits or tries for. */
const [STRETCH, LONGEST] = [20, 150];
const LONGEST_COOLDOWN = 900;
/** How far off a ladder may be, in cells. */
const [LADDER_ACROSS, LADDER_ABOVE] = [5, 4];

export function isSwimming(game: Game, world: World): boolean {
  return surfaceUnder(game, terrainOf(game, world), heroOf(world))?.swim !== undefined;
}

function* hold(
  input: MoveInput,
  ticks: number,
  isOver = (_tick: number): boolean => false,
): Generator<MoveInput, void> {
  for (let tick = 0; tick < ticks && !isOver(tick); tick++) yield input;
}

/** A jump needs a new press. */
function letGo(world: World, way: Direction): Generator<MoveInput, void> {
  return hold({ way, jump: false }, Number(world.held.includes('jump')));
}

function* land(world: World, way: Direction): Generator<MoveInput, void> {
  const { grounded, motion } = heroOf(world);
  if (!grounded && !motion.climbing) yield* fly(world, () => way, 0);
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
function untilInWater(game: Game, move: RouteMove): RouteMove {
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

function dropThrough(way: Direction): RouteMove {
  return function* (world) {
    yield* letGo(world, 0);
    yield { way: 0, jump: true, tilt: 1 };
    yield* fly(world, () => way, 0);
  };
}

function crawl(way: Direction): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    yield* hold({ way, jump: false, tilt: 1 }, 2 * STRETCH, () => !hero.grounded);
    yield* land(world, way);
  };
}

/** Jumps from the ground or off a wall, and goes on until he lands, or is at a wall and has stopped rising. */
function jumpToWall(way: Direction): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    const isAtWall = (): boolean => hero.motion.wallAt === world.tick - 1 && hero.vy >= 0;
    yield* letGo(world, 0);
    yield* hold({ way, jump: true }, LONGEST, (tick) => tick > 1 && (hero.grounded || isAtWall()));
  };
}

/** A stretch of gliding or of flight by jetpack, which starts with a jump if he stands. */
function soar(way: Direction, control: string): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    if (hero.grounded || hero.motion.climbing) {
      yield* letGo(world, way);
      yield* hold({ way, jump: true }, STRETCH, (tick) => tick > 0 && hero.vy >= 0);
    }
    yield* hold({ way, jump: false, also: control }, STRETCH, () => hero.grounded);
  };
}

/** `fallsAt` is the falling speed at which he dashes out of a jump. Without it he dashes at once. */
function dash([name, { control }]: [string, Use], way: Direction, tilt: Direction, fallsAt?: number): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    yield* hold(STAND, LONGEST_COOLDOWN, () => !hero.grounded || world.tick >= (hero.uses.get(name)?.readyAt ?? 0));
    if (fallsAt !== undefined) {
      if (hero.grounded) yield* letGo(world, way);
      yield* hold({ way, jump: true }, LONGEST, (tick) => tick > 0 && (hero.grounded || hero.vy >= fallsAt));
    }
    yield { way, jump: false, tilt, also: control };
    yield { way, jump: false, tilt };
    yield* hold({ way, jump: false }, LONGEST, () => hero.motion.dashTicks === 0);
  };
}

function abilityMoves(game: Game, world: World, terrain: RoomTerrain, ways: Direction[]): RouteMove[] {
  const hero = heroOf(world);
  const { dropThrough: drops, crouch, wallJump, glide, jetpack } = movesOf(game, hero);
  const moves: RouteMove[] = [];
  const isOnPlatform = hero.riding !== 0 || cellUnder(terrain, hero.x, hero.y + hero.height / 2 + 1) & PLATFORM;
  if (drops && hero.grounded && isOnPlatform) moves.push(dropThrough(0), ...ways.map(dropThrough));
  if (crouch && hero.grounded) moves.push(...ways.map(crawl));
  if (wallJump) moves.push(...ways.map(jumpToWall));
  // Slipping down the wall a little changes where the next jump ends.
  if (wallJump && hero.motion.wallAt === world.tick - 1)
    moves.push(() => hold({ way: Math.sign(hero.motion.wall) as Direction, jump: false }, STRETCH / 2));
  if (jetpack) moves.push(soar(0, jetpack.control));
  for (const control of new Set([jetpack?.control, glide?.control]))
    if (control !== undefined) moves.push(...ways.map((way) => soar(way, control)));
  for (const use of dashesOf(game, hero)) {
    for (const way of ways)
      moves.push(
        dash(use, way, 0, 0),
        dash(use, way, 0),
        dash(use, way, -1, 0),
        dash(use, way, 0, hero.stats.jump * 0.7),
      );
    moves.push(dash(use, 0, -1, 0));
  }
  const usable = thingById(world, world.usable);
  if (usable && teleportsOf(actorOf(game, usable)).length > 0)
    moves.push(function* () {
      yield STAND;
      yield { ...STAND, also: 'interact' };
    });
  return moves;
}

/** Puts these moves among the plain ones, which are left as they are if none applies. */
export function withSpecialMoves(game: Game, world: World, ahead: 1 | -1, plain: RouteMove[]): RouteMove[] {
  const hero = heroOf(world);
  const terrain = terrainOf(game, world);
  const ways = [ahead, -ahead as Direction];
  const first: RouteMove[] = [];
  if (isSwimming(game, world))
    for (const way of [ahead, 0, ways[1]] as const) first.push(...[0, -4, 1, 3].map((cells) => swim(game, way, cells)));
  if (hero.motion.climbing) first.push(...ladderMoves(ways));
  else
    for (const x of laddersNear(terrain, hero))
      first.push(grabLadder(x, -1, false), grabLadder(x, 1, false), grabLadder(x, -1, true));
  const moves = [...first, ...plain.slice(0, 2), ...abilityMoves(game, world, terrain, ways), ...plain.slice(2)];
  return terrain.surfaces ? moves.map((move) => untilInWater(game, move)) : moves;
}
