/** What a move is, and the flight through the air that most of them end in. */
import { heroOf, type Thing, type World } from '../sim/index.ts';

export type Direction = -1 | 0 | 1;

export interface MoveInput {
  way: Direction;
  jump: boolean;
  /** Up is -1. */
  tilt?: Direction;
  /** Another control that is held. */
  also?: string;
}

/** What to press in each tick, on a world that is stepped in between. */
export type RouteMove = (world: World) => Generator<MoveInput, void>;

/** Which way to lean, so many ticks into a flight. */
export type Steer = (world: World, tick: number) => Direction;

/** In ticks. */
export const [TAP, HALF, FULL] = [3, 9, Infinity];

/** In ticks: one stretch of a move that could go on and on, and the longest that a move waits or tries for. */
export const [STRETCH, LONGEST] = [20, 150];

export const STAND: MoveInput = { way: 0, jump: false };

/** The direction to press to get to `x`. It lets go a little early, since the hero slides on. */
export function leanTo(hero: Thing, x: number): Direction {
  const gap = x - hero.x - hero.vx * 0.04;
  return gap > 2 ? 1 : gap < -2 ? -1 : 0;
}

/** Goes on until he lands or bounces. `again` is the falling speed at which he jumps in the air. */
export function* fly(world: World, steer: Steer, hold: number, again: number = Infinity): Generator<MoveInput, void> {
  const hero = heroOf(world);
  if (hold > 0 && (hero.grounded || hero.motion.climbing) && world.held.includes('jump'))
    yield { way: steer(world, 0), jump: false };
  for (let tick = 0; tick < LONGEST; tick++) {
    const jumpsAgain = tick > 0 && hero.vy >= again && hero.motion.jumps <= hero.stats.airJumps;
    const falling = hero.vy > 0;
    yield { way: steer(world, tick), jump: jumpsAgain ? !world.held.includes('jump') : tick < hold };
    if (hero.grounded || (falling && hero.vy < -hero.stats.jump / 2 && !hero.motion.rising)) return;
  }
}

export function* hold(
  input: MoveInput,
  ticks: number,
  isOver = (_tick: number): boolean => false,
): Generator<MoveInput, void> {
  for (let tick = 0; tick < ticks && !isOver(tick); tick++) yield input;
}

/** A jump needs a new press. */
export function letGo(world: World, way: Direction): Generator<MoveInput, void> {
  return hold({ way, jump: false }, Number(world.held.includes('jump')));
}

export function* land(world: World, way: Direction): Generator<MoveInput, void> {
  const { grounded, motion } = heroOf(world);
  if (!grounded && !motion.climbing) yield* fly(world, () => way, 0);
}
