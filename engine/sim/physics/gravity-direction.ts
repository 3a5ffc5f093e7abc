/**
 * Which way a thing falls. In its own frame, x runs along its ground and y is the way that it falls, so a mover that is
 * written for a floor works on a ceiling or a wall. Along a ceiling x is still to the right, and along a wall it is down.
 */
import type { Game } from '../../game/game.ts';
import type { Point, Thing } from '../world.ts';
import { falls } from './body-basics.ts';

export const DOWNWARDS: Point = { x: 0, y: 1 };
/** For 0, 90, 180 and 270 degrees. */
const WAYS: readonly Point[] = [{ x: 1, y: 0 }, DOWNWARDS, { x: -1, y: 0 }, { x: 0, y: -1 }];

/** It is `DOWNWARDS` itself unless the thing's gravity is turned. */
export function downOf(game: Game, thing: Thing): Point {
  if (!game.settings.gravityTurns || !falls(game, thing)) return DOWNWARDS;
  return WAYS[((Math.round(thing.stats.gravityDeg / 90) % 4) + 4) % 4] ?? DOWNWARDS;
}

export function isTurned(game: Game, thing: Thing): boolean {
  return downOf(game, thing) !== DOWNWARDS;
}

/** The axis along which gravity, and not its mover, moves a thing. */
export function fallAxisOf(game: Game, thing: Thing): 'x' | 'y' | undefined {
  if (!falls(game, thing)) return undefined;
  return downOf(game, thing).x === 0 ? 'y' : 'x';
}

export function inOwnFrame(down: Point, way: Point): Point {
  if (down === DOWNWARDS) return way;
  return down.x === 0 ? { x: way.x, y: 0 - way.y } : { x: way.y, y: way.x * down.x || 0 };
}

export function inRoomFrame(down: Point, way: Point): Point {
  if (down === DOWNWARDS) return way;
  return down.x === 0 ? { x: way.x, y: 0 - way.y } : { x: way.y * down.x || 0, y: way.x };
}

/** Runs `act` with the thing's `vx` and `vy` in its own frame. */
export function withOwnVelocity(thing: Thing, down: Point, act: () => void): void {
  ({ x: thing.vx, y: thing.vy } = inOwnFrame(down, { x: thing.vx, y: thing.vy }));
  act();
  ({ x: thing.vx, y: thing.vy } = inRoomFrame(down, { x: thing.vx, y: thing.vy }));
}

/** The point just under a thing's feet, were its middle at a place. */
export function underFeet({ width, height }: Thing, down: Point, { x, y }: Point): Point {
  return { x: x + (down.x * width) / 2 + down.x, y: y + (down.y * height) / 2 + down.y };
}
