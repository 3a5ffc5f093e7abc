/** A move is plain data, so the same one can be tried in an empty room, played ahead on a copy, and played for real. */
import type { Point, Thing } from '../../sim/index.ts';

export interface Move {
  /** He goes to a point, or stands, or walks up to a thing and stays `gap` pixels from it. */
  does: 'go' | 'stand' | 'close in';
  /** It is over after this many ticks, once he is on his feet. */
  ticks: number;
  /** Where his feet end, on the ground or on a ladder. With `onto`, it is measured from that thing's centre. */
  x: number;
  y: number;
  onto: number;
  ladder: boolean;
  /** A thing that he steers for first, or faces; and how far to the right of it he aims. */
  towards: number;
  gap: number;
  /** The way that he runs up, or faces. */
  way: number;
  /** The x at which he jumps, or null for at once. With `off`, it is measured from that thing's centre. */
  jumpAt: number | null;
  off: number;
  /** The ticks that he holds jump for. With 0 he doesn't jump. */
  hold: number;
  /** He keeps to this x until his feet have passed this y, which takes him round a ledge. */
  via: (Point & { rises: boolean }) | null;
  /** The falling speed at which he jumps again in the air. */
  again: number;
  /** The side of the wall that he jumps off first, and whether he then goes for the opposite one. */
  wall: number;
  zigzag: boolean;
  /** Controls that he presses at a falling speed, or else as he starts; and for how many ticks. */
  press: number;
  pressAt: number | null;
  pressFor: number;
  /** Controls that he holds in the air until he is over the point, and those that he holds on the ground. */
  inAir: number;
  onGround: number;
}

const PLAIN: Move = {
  does: 'go',
  ticks: 600,
  x: 0,
  y: 0,
  onto: 0,
  ladder: false,
  towards: 0,
  gap: 0,
  way: 0,
  jumpAt: null,
  off: 0,
  hold: 0,
  via: null,
  again: Infinity,
  wall: 0,
  zigzag: false,
  press: 0,
  pressAt: null,
  pressFor: 1,
  inAir: 0,
  onGround: 0,
};

/** How long jump is held, in ticks. */
export const [TAP, FULL] = [4, 1000];

export function makeMove(...parts: Partial<Move>[]): Move {
  return Object.assign({ ...PLAIN }, ...parts) as Move;
}

/** How far a move has got. */
export interface Progress {
  tick: number;
  /** The ticks by which his presses are late. It is below 0 if they are early. */
  slip: number;
  /** The tick at which he left his feet, or -1. */
  leftAt: number;
  beganOnLadder: boolean;
  passedVia: boolean;
  touched: boolean;
  wallJumps: number;
  pressed: number;
  /** The ticks for which a wall has stopped him. */
  stopped: number;
  done: boolean;
}

export function startProgress(slip: number): Progress {
  return {
    tick: 0,
    slip,
    leftAt: -1,
    beganOnLadder: false,
    passedVia: false,
    touched: false,
    wallJumps: 0,
    pressed: 0,
    stopped: 0,
    done: false,
  };
}

export function feetOf(thing: Thing): number {
  return thing.y + thing.height / 2;
}

export function isOnFeet(hero: Thing): boolean {
  return hero.grounded || hero.motion.climbing;
}
