import type { Game } from '../../game/game.ts';
import { isRecord, isString, listOf, type StoredFormat } from './versioned-value.ts';

export interface Finish {
  floor: string;
  bestMs: number;
  bestScore: number | null;
}

/** What lasts from run to run. It holds ids, and keeps those that the game no longer has. */
export interface Progress {
  reached: string[];
  finished: Finish[];
  /** The best of the runs that won across several floors, by the floor that they began on. */
  wins: Finish[];
  paths: [from: string, to: string][];
  items: string[];
  /** The values of the game's kept variables. */
  gameVars: [name: string, value: number][];
}

function isFinish(value: unknown): value is Finish {
  if (!isRecord(value)) return false;
  const { floor, bestMs, bestScore } = value;
  return isString(floor) && typeof bestMs === 'number' && (bestScore === null || typeof bestScore === 'number');
}

function isPath(value: unknown): value is [string, string] {
  return listOf(value, isString) && value.length === 2;
}

function isNamedNumber(value: unknown): value is [string, number] {
  return Array.isArray(value) && isString(value[0]) && typeof value[1] === 'number';
}

export const PROGRESS: StoredFormat<Progress> = {
  migrations: [(saved) => ({ ...saved, wins: [], gameVars: [] })],
  empty: { reached: [], finished: [], wins: [], paths: [], items: [], gameVars: [] },
  read: ({ reached, finished, wins, paths, items, gameVars }) =>
    listOf(reached, isString) &&
    listOf(finished, isFinish) &&
    listOf(wins, isFinish) &&
    listOf(paths, isPath) &&
    listOf(items, isString) &&
    listOf(gameVars, isNamedNumber)
      ? { reached, finished, wins, paths, items, gameVars }
      : undefined,
};

export function finishOf(progress: Progress, floor: string): Finish | undefined {
  return progress.finished.find((finish) => finish.floor === floor);
}

/** The floor after the first, if the first may be skipped and has been finished. */
export function floorAfterSkip(game: Game, progress: Progress): string | undefined {
  const { firstFloor } = game.settings;
  const floor = game.floors.get(firstFloor);
  return floor?.skippable && finishOf(progress, firstFloor) ? floor.next[0] : undefined;
}

export function hasPath(progress: Progress, from: string, to: string): boolean {
  return progress.paths.some((path) => path[0] === from && path[1] === to);
}

export function withFloor(progress: Progress, floor: string, from: string | null): Progress {
  const known = from === null || hasPath(progress, from, floor);
  return {
    ...progress,
    reached: [...new Set([...progress.reached, floor])],
    paths: known ? progress.paths : [...progress.paths, [from, floor]],
  };
}

/** The best time and the best score may come from different runs. */
function withResult(bests: Finish[], floor: string, ms: number, score: number | undefined): Finish[] {
  const before = bests.find((best) => best.floor === floor);
  const scores = [before?.bestScore, score].filter((each): each is number => Number.isFinite(each));
  const finish = {
    floor,
    bestMs: Math.min(Math.round(ms), before?.bestMs ?? Infinity),
    bestScore: scores.length > 0 ? Math.max(...scores) : null,
  };
  return [...bests.filter((each) => each !== before), finish];
}

export function withFinish(progress: Progress, floor: string, ms: number, score: number | undefined): Progress {
  return { ...progress, finished: withResult(progress.finished, floor, ms, score) };
}

export function withWin(progress: Progress, from: string, ms: number, score: number | undefined): Progress {
  return { ...progress, wins: withResult(progress.wins, from, ms, score) };
}

export function withGameVars(progress: Progress, values: Readonly<Record<string, number>>): Progress {
  // JSON has no infinite number, and would make the whole of the progress unreadable.
  const finite = (value: number): number => Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value || 0));
  const changed = Object.entries(values).map(([name, value]): [string, number] => [name, finite(value)]);
  return { ...progress, gameVars: [...new Map([...progress.gameVars, ...changed])] };
}

export function withItems(progress: Progress, items: readonly string[]): Progress {
  return { ...progress, items: [...new Set([...progress.items, ...items])] };
}
