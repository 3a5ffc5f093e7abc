/** The types that the three entries share. Everything in this folder is a promise to programs: add, but never change. */

declare const opaque: unique symbol;

/** A loaded game. It can be posted to a worker, but its fields change between releases, so store the files instead. */
export interface Game {
  readonly [opaque]: true;
}

/** A game's files, by their paths inside its folder with "/" between. A string is JSON text. */
export type GameFiles = ReadonlyMap<string, Uint8Array | string>;

export interface Problem {
  severity: 'error' | 'warning';
  /** From the game's folder. */
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  message: string;
}

export interface Loaded {
  /** Null if any problem is an error. */
  game: Game | null;
  problems: Problem[];
}

/** Column and row from the room's top left. Whole numbers are the middle of a cell. */
export type Place = [column: number, row: number];

export interface RunOptions {
  /** A whole number; 1 unless given. */
  seed?: number;
  /** The id of a floor or a room to start in, in place of the game's beginning. */
  floor?: string;
  room?: string;
}

/** What the player does during one tick. Nothing of it lasts to the next. */
export interface Input {
  /** The controls that are down, by their names in game.json. */
  hold?: readonly string[];
  /** Where the pointer is. */
  aim?: Place;
  /** An analogue stick, each way from -1 to 1. */
  move?: [x: number, y: number];
  /** The answers to a panel that is open, in order: each a choice's name, an item's id, or `leave`. */
  choose?: readonly string[];
}

/** A snapshot of a thing. It doesn't change as the run goes on. */
export interface Thing {
  /** `hero`, the name that it was placed with, or one like `slime#3`. */
  name: string;
  /** The id of its definition. */
  is: string;
  alive: boolean;
  at: Place;
  /** After modifiers. */
  stats: Record<string, number>;
  items: string[];
  statuses: string[];
}

/** An event as playtests log it. Later releases may add types. */
export interface RunEvent {
  ms: number;
  type: 'attack' | 'spawn' | 'damage' | 'heal' | 'death' | 'gain' | 'lose' | 'jump' | (string & {});
  from?: string | null;
  to?: string;
  what?: string;
  amount?: number;
}

export interface Run {
  /** The game time gone by. */
  readonly ms: number;
  readonly outcome: 'running' | 'won' | 'lost';
  /** Plays a sixtieth of a second, and gives what happened in it. Once the game is won or lost it does nothing. */
  step(input?: Input): RunEvent[];
  /** What is in the hero's room, the hero first. Projectiles are left out. */
  things(): Thing[];
  /** A hash of the whole world. The same content, inputs and release give the same hash in any JavaScript engine. */
  hash(): string;
}

export interface Player {
  /** Fits the running game to a newly loaded version, with no restart. */
  setGame(game: Game): void;
  /** Shows or closes the pause menu. */
  setPaused(paused: boolean): void;
  /** Gives the game the keys. */
  focus(): void;
  /** Stops the game and empties its element. */
  dispose(): void;
}
