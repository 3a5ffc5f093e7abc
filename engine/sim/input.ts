import type { Point, World } from './world.ts';

/** Something that the player picks while play is paused: on a panel's page, or in the inventory. It takes no time. */
export interface Choice {
  do: 'choose' | 'equip' | 'consume';
  what: string;
}

/** What the player does during one tick. Make one with `makeInput`. */
export interface Input {
  /** The controls that are down. */
  readonly held: readonly string[];
  /** The pointer, in the room's pixels. */
  readonly aim: Point | null;
  /** An analogue stick, which the direction controls override. */
  readonly move: Point | null;
  /** What was picked just before this tick, in order. */
  readonly choices?: readonly Choice[];
}

export const NO_INPUT: Input = { held: [], aim: null, move: null };

function round(value: number, steps: number): number {
  return Math.round(value * steps) / steps + 0;
}

function tilt(value: number): number {
  return round(Math.max(-1, Math.min(1, value)), 64);
}

/** Quantises, so that a recording holds exactly what the simulation saw. */
export function makeInput(held: Iterable<string>, aim: Point | null = null, move: Point | null = null): Input {
  const controls = [...held];
  return {
    held: controls.length > 1 ? [...new Set(controls)].sort() : controls,
    aim: aim && { x: round(aim.x, 4), y: round(aim.y, 4) },
    move: move && { x: tilt(move.x), y: tilt(move.y) },
  };
}

export function isDown(input: Input, control: string): boolean {
  return input.held.includes(control);
}

/** Whether a control went down in this tick. */
export function wasPressed(world: World, input: Input, control: string): boolean {
  return input.held.includes(control) && !world.held.includes(control);
}

/** The direction controls, or else the stick. Each way runs from -1 to 1. */
export function steeringOf(input: Input): Point {
  const keys = { x: 0, y: 0 };
  for (const control of input.held) {
    keys.x += control === 'right' ? 1 : control === 'left' ? -1 : 0;
    keys.y += control === 'down' ? 1 : control === 'up' ? -1 : 0;
  }
  return keys.x === 0 && keys.y === 0 && input.move ? input.move : keys;
}
