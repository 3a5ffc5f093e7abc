/** Ways of pressing a control. The same few serve every control, and trials tell which suit it. */
import type { Game } from '../game/game.ts';
import { actorOf, cellUnder, heroOf, PLATFORM, terrainOf, thingById, type Thing, type World } from '../sim/index.ts';
import { teleportsOf } from '../game/teleporters.ts';
import { movesHim, type Abilities, type HeroControl } from './abilities/measure-abilities.ts';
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

/** In ticks. */
const LONGEST_COOLDOWN = 900;

function jumpWithDown(way: Direction): RouteMove {
  return function* (world) {
    yield* letGo(world, 0);
    yield { way: 0, jump: true, tilt: 1 };
    yield* fly(world, () => way, 0);
  };
}

function walkWithDown(way: Direction): RouteMove {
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

/** Holds a control for a stretch, after a jump if he stands. */
function holdInAir(way: Direction, control: string): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    if (hero.grounded || hero.motion.climbing) {
      yield* letGo(world, way);
      yield* hold({ way, jump: true }, STRETCH, (tick) => tick > 0 && hero.vy >= 0);
    }
    yield* hold({ way, jump: false, also: control }, STRETCH, () => hero.grounded);
  };
}

/** `fallsAt` is the falling speed at which he presses it out of a jump. Without it he presses at once. */
function press(pressed: HeroControl, way: Direction, tilt: Direction, fallsAt?: number): RouteMove {
  const { control, uses, chargeTicks, movesAfter } = pressed;
  const charging = chargeTicks > 0 ? control : undefined;
  return function* (world) {
    const hero = heroOf(world);
    const isReady = (): boolean => uses.every((name) => world.tick >= (hero.uses.get(name)?.readyAt ?? 0));
    yield* hold(STAND, LONGEST_COOLDOWN, () => !hero.grounded || isReady());
    yield* hold({ ...STAND, also: control }, chargeTicks, () => !hero.grounded);
    if (fallsAt !== undefined) {
      if (hero.grounded && !charging) yield* letGo(world, way);
      const isThere = (tick: number): boolean => tick > 0 && (hero.grounded || hero.vy >= fallsAt);
      yield* hold({ way, jump: true, also: charging }, LONGEST, isThere);
    }
    yield { way, jump: false, tilt, also: control };
    yield* hold({ way, jump: false, tilt }, Math.max(1, movesAfter ?? 0));
    yield* hold({ way, jump: false }, LONGEST, () => hero.motion.dashTicks === 0);
    if (movesAfter === null) yield* hold(STAND, 2 * STRETCH, () => !hero.grounded);
  };
}

/** Jumps at an enemy, and presses the control with down as he falls on it. */
function pressFromAbove(control: string, { id }: Thing): RouteMove {
  return function* (world) {
    const [hero, enemy] = [heroOf(world), thingById(world, id) ?? heroOf(world)];
    for (const input of fly(world, () => leanTo(hero, enemy.x), hero.grounded ? FULL : 0)) {
      const isOver = hero.vy > 0 && enemy.y - hero.y < hero.height + enemy.height;
      yield isOver ? { ...input, tilt: 1, also: control } : input;
    }
  };
}

function movesWith(pressed: HeroControl, { stats }: Thing, ways: Direction[]): RouteMove[] {
  const moves: RouteMove[] = [];
  const aim = pressed.liftsWithDown ? 1 : -1;
  if (pressed.worksWhileHeld)
    moves.push(...[...(pressed.lifts ? [0 as const] : []), ...ways].map((way) => holdInAir(way, pressed.control)));
  if (pressed.movesAfter === null) return moves;
  for (const way of ways) {
    moves.push(press(pressed, way, 0, 0), press(pressed, way, 0));
    if (pressed.lifts) moves.push(press(pressed, way, aim, 0));
    moves.push(press(pressed, way, 0, stats.jump * 0.7));
  }
  return pressed.lifts ? [...moves, press(pressed, 0, aim, 0)] : moves;
}

/** The moves with controls that are known to move him. */
export function controlMoves(game: Game, world: World, abilities: Abilities, ways: Direction[]): RouteMove[] {
  const hero = heroOf(world);
  const moves: RouteMove[] = [];
  const below = cellUnder(terrainOf(game, world), hero.x, hero.y + hero.height / 2 + 1);
  if (abilities.dropsThrough && hero.grounded && (hero.riding !== 0 || below & PLATFORM))
    moves.push(jumpWithDown(0), ...ways.map(jumpWithDown));
  if (abilities.leastHeight < abilities.height && hero.grounded) moves.push(...ways.map(walkWithDown));
  if (abilities.jumpsOffWalls) moves.push(...ways.map(jumpToWall));
  // Slipping down the wall a little changes where the next jump ends.
  if (abilities.jumpsOffWalls && hero.motion.wallAt === world.tick - 1)
    moves.push(() => hold({ way: Math.sign(hero.motion.wall) as Direction, jump: false }, STRETCH / 2));
  for (const pressed of abilities.controls) moves.push(...movesWith(pressed, hero, ways));
  const usable = thingById(world, world.usable);
  if (usable && teleportsOf(actorOf(game, usable)).length > 0)
    moves.push(function* () {
      yield STAND;
      yield { ...STAND, also: 'interact' };
    });
  return moves;
}

/** A control that did nothing for him in an empty room may here: it may bring down a wall, or bounce him off an enemy. */
export function otherControlMoves(hero: Thing, { controls }: Abilities, ahead: Direction, enemy?: Thing): RouteMove[] {
  return controls
    .filter((pressed) => !movesHim(pressed))
    .flatMap((pressed) => [
      ...(enemy ? [pressFromAbove(pressed.control, enemy)] : []),
      ...(hero.grounded ? [press(pressed, ahead, 0)] : []),
      ...(pressed.uses.length > 0 ? [press(pressed, ahead, 0, 0)] : []),
    ]);
}
