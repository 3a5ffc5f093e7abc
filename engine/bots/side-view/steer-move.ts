/** The controls that carry out a move. They follow where the hero is, so one move suits any speed and any gravity. */
import type { Game } from '../../game/game.ts';
import {
  cellUnder,
  heroOf,
  HURTS,
  isLiving,
  LADDER,
  PLATFORM,
  SOLID,
  surfaceAt,
  surfaceUnder,
  terrainOf,
  thingById,
  TICKS_PER_SECOND,
  type Point,
  type RoomTerrain,
  type Thing,
  type World,
} from '../../sim/index.ts';
import { bitOfWay, DOWN, JUMP, UP } from './control-bits.ts';
import { feetOf, isOnFeet, type Move, type Progress } from './move.ts';

const ORIGIN: Point = { x: 0, y: 0 };
/** He is at a point when he is this near, in pixels. */
const NEAR = 2.5;
/** He lets go this many seconds early, since he slides on. */
const SLIDES = 0.03;
const LETS_GO = 0.08;
/** In ticks. */
const GIVES_UP_AT_WALL = 6;
const LONGEST_FLIGHT = 600;

function leanTo(hero: Thing, x: number): number {
  const gap = x - hero.x - hero.vx * SLIDES;
  return gap > NEAR - 1 ? 1 : gap < 1 - NEAR ? -1 : 0;
}

/** How far he would slide to the right if he let go now. It is undefined unless the ground is slippery. */
function slideOf(game: Game, world: World): number | undefined {
  const hero = heroOf(world);
  const slideMs = surfaceUnder(game, terrainOf(game, world), hero)?.slideMs;
  if (!slideMs) return undefined;
  const pace = Math.abs(hero.vx);
  return (hero.vx * pace * slideMs) / 2000 / Math.max(hero.stats.speed, pace, 1);
}

function originOf(world: World, id: number): Point {
  return id === 0 ? ORIGIN : (thingById(world, id) ?? ORIGIN);
}

/** A jump needs a new press. */
function pressJump(world: World): number {
  return world.held.includes('jump') ? 0 : JUMP;
}

export function isTouching(a: Thing, b: Thing): boolean {
  return Math.abs(a.x - b.x) * 2 <= a.width + b.width + 1 && Math.abs(a.y - b.y) * 2 <= a.height + b.height + 1;
}

/** The x that he is steering for. */
function aimOf(world: World, move: Move, progress: Progress, x: number): number {
  const hero = heroOf(world);
  if (move.towards !== 0 && !progress.touched) {
    const thing = thingById(world, move.towards);
    if (thing && isLiving(thing) && !isTouching(hero, thing)) return thing.x + move.gap;
    progress.touched = true;
  }
  const { via } = move;
  if (!via || progress.passedVia) return x;
  const origin = originOf(world, via.rises ? move.onto : move.off);
  const below = feetOf(hero) - origin.y - via.y;
  progress.passedVia = via.rises ? below <= 0 : below > 0;
  return progress.passedVia ? x : origin.x + via.x;
}

function isInColumn(terrain: RoomTerrain, hero: Thing, x: number): boolean {
  return Math.floor(hero.x / terrain.tileSize) === Math.floor(x / terrain.tileSize);
}

function runUp(game: Game, world: World, move: Move, progress: Progress, aim: number): number {
  const hero = heroOf(world);
  if (move.jumpAt === null) {
    if (progress.tick < progress.slip) return 0;
  } else {
    const pace = slideOf(game, world) === undefined ? hero.stats.speed : Math.abs(hero.vx);
    const late = (move.way * progress.slip * pace) / TICKS_PER_SECOND;
    const left = originOf(world, move.off).x + move.jumpAt + late - hero.x;
    const isShort = move.way === 0 ? Math.abs(left) > NEAR : left * move.way > 1;
    if (isShort && progress.stopped < 2) return bitOfWay(left);
  }
  const jump = pressJump(world);
  if (jump) progress.leftAt = progress.tick;
  return jump | move.onGround | bitOfWay(leanTo(hero, aim));
}

function onFoot(game: Game, world: World, move: Move, progress: Progress, x: number, y: number): number {
  const [hero, terrain] = [heroOf(world), terrainOf(game, world)];
  const aim = aimOf(world, move, progress, x);
  if (move.hold > 0) return runUp(game, world, move, progress, aim);
  const lower = y - feetOf(hero);
  const inColumn = isInColumn(terrain, hero, x);
  if (hero.motion.climbing && inColumn) {
    progress.done ||= move.ladder && (!progress.beganOnLadder || Math.abs(lower) <= NEAR);
    // To stand on a ladder's top, he climbs on until he is off it.
    const isAtTop = !move.ladder && lower < terrain.tileSize / 2 && cellUnder(terrain, x, y + 1) & LADDER;
    return lower < 0 || isAtTop ? UP : DOWN;
  }
  if (move.ladder && inColumn) return lower > 0 ? DOWN : UP;
  const isThere = Math.abs(aim - hero.x) <= NEAR;
  if (isThere && lower > terrain.tileSize / 2 && progress.stopped++ < GIVES_UP_AT_WALL) return DOWN;
  progress.done ||= isThere || progress.stopped > GIVES_UP_AT_WALL;
  return move.onGround | bitOfWay(aim - hero.x - (slideOf(game, world) ?? 0));
}

/** The controls for going up by jumps off walls. */
function upWalls(terrain: RoomTerrain, world: World, move: Move, progress: Progress, aim: number): number {
  const hero = heroOf(world);
  const { motion } = hero;
  const side = move.zigzag && progress.wallJumps % 2 === 1 ? -move.wall : move.wall;
  const isAtWall = motion.wallAt === world.tick - 1 && motion.wall === side;
  if (isAtWall && hero.vy >= (progress.slip * hero.stats.gravity) / TICKS_PER_SECOND - hero.stats.jump / 5) {
    const jump = pressJump(world);
    if (jump) progress.wallJumps += 1;
    return jump | bitOfWay(side);
  }
  // Until there is a wall beside him, pressing that way would take him under it.
  const hasWall = cellUnder(terrain, hero.x + side * terrain.tileSize, hero.y - hero.height / 2) & SOLID;
  const way = progress.wallJumps > 0 || hasWall || !move.via ? side : leanTo(hero, aim);
  const jumpsAgain = hero.vy >= move.again && motion.jumps <= hero.stats.airJumps;
  return bitOfWay(way) | (jumpsAgain ? pressJump(world) : motion.rising ? JUMP : 0);
}

function inAir(game: Game, world: World, move: Move, progress: Progress, x: number, y: number): number {
  const [hero, terrain] = [heroOf(world), terrainOf(game, world)];
  const { motion, stats } = hero;
  const overshoot = move.ladder ? 0 : (move.way * progress.slip * stats.speed) / TICKS_PER_SECOND / 2;
  const aim = aimOf(world, move, progress, x + overshoot);
  const isBelow = feetOf(hero) > y;
  if (move.wall !== 0 && isBelow) return upWalls(terrain, world, move, progress, aim);
  // He would slide on at the speed that he lands with, so he lets go just above slippery ground.
  const landsOnIce = !isBelow && y - feetOf(hero) < hero.vy * LETS_GO && surfaceAt(terrain, hero.x, y + 1)?.slideMs;
  let bits = landsOnIce ? 0 : bitOfWay(leanTo(hero, aim));
  const isFar = Math.abs(x - hero.x) > terrain.tileSize;
  const falling = hero.vy - (progress.slip * stats.gravity) / TICKS_PER_SECOND;
  const hasAirJump = move.again < Infinity && motion.jumps <= stats.airJumps;
  const needsLift = feetOf(hero) > y - (isFar ? terrain.tileSize : 0);
  const swims = terrain.surfaces && needsLift && hero.vy >= 0 && surfaceUnder(game, terrain, hero)?.swim !== undefined;
  if (swims || (hasAirJump && falling >= move.again)) bits |= pressJump(world);
  else if (motion.rising && (progress.tick - progress.leftAt < move.hold || move.hold === 0)) bits |= JUMP;
  if (move.pressAt !== null && progress.pressed < move.pressFor && !hasAirJump && !(bits & pressJump(world)))
    if (progress.pressed > 0 || falling >= move.pressAt) {
      progress.pressed += 1;
      bits |= move.press;
    }
  if (move.ladder && isInColumn(terrain, hero, x)) bits |= UP;
  return isFar || feetOf(hero) > y - NEAR ? bits | move.inAir : bits;
}

function go(game: Game, world: World, move: Move, progress: Progress): number {
  const [hero, terrain] = [heroOf(world), terrainOf(game, world)];
  const origin = originOf(world, move.onto);
  const [x, y] = [origin.x + move.x, origin.y + move.y];
  if (progress.tick === 0) progress.beganOnLadder = hero.motion.climbing;
  if (progress.leftAt < 0) {
    if (progress.tick > 0 && hero.motion.bumped) progress.stopped += 1;
    // One who is late for a jump runs off the ledge, and presses all the same.
    const isLate = move.hold > 0 && progress.tick > 0 && hero.vy >= 0;
    if (isOnFeet(hero) || isLate) return onFoot(game, world, move, progress, x, y);
    progress.leftAt = progress.tick;
  } else if (isOnFeet(hero)) {
    if (terrain.hurts && cellUnder(terrain, hero.x, feetOf(hero) - 1) & HURTS)
      return pressJump(world) | bitOfWay(x - hero.x);
    progress.done = true;
    return 0;
  }
  return inAir(game, world, move, progress, x, y);
}

/** Whether he can walk on that way without a fall or a hurt. */
function hasGroundAhead(game: Game, world: World, way: number): boolean {
  const [hero, terrain] = [heroOf(world), terrainOf(game, world)];
  const carrier = hero.riding === 0 ? undefined : thingById(world, hero.riding);
  if (carrier) return (hero.x - carrier.x) * way < (carrier.width - hero.width) / 2;
  const [x, feet] = [hero.x + way * hero.width + (slideOf(game, world) ?? 0), feetOf(hero)];
  return (cellUnder(terrain, x, feet + 1) & (SOLID | PLATFORM)) !== 0 && !(cellUnder(terrain, x, feet - 1) & HURTS);
}

function stand(game: Game, world: World, move: Move): number {
  const hero = heroOf(world);
  const thing = move.towards === 0 ? undefined : thingById(world, move.towards);
  if (hero.motion.climbing) return 0;
  if (!thing || !isLiving(thing)) return move.way * hero.faceX < 0 ? bitOfWay(move.way) : 0;
  const way = Math.sign(thing.x - hero.x);
  const isFar = move.does === 'close in' && Math.abs(thing.x - hero.x - (slideOf(game, world) ?? 0)) > move.gap;
  return way * hero.faceX < 0 || (isFar && hasGroundAhead(game, world, way)) ? bitOfWay(way) : 0;
}

/** The controls for the world's next tick. If `progress.done` is then set, the move was over before that tick. */
export function steerMove(game: Game, world: World, move: Move, progress: Progress): number {
  const isOver = progress.tick >= move.ticks && isOnFeet(heroOf(world));
  progress.done ||= isOver || progress.tick >= move.ticks + LONGEST_FLIGHT;
  let bits = move.does === 'go' ? go(game, world, move, progress) : stand(game, world, move);
  // The first tick is for turning.
  if (move.pressAt === null && progress.tick > Math.max(0, progress.slip) && progress.pressed < move.pressFor) {
    progress.pressed += 1;
    bits |= move.press;
  }
  progress.tick += 1;
  return bits;
}
