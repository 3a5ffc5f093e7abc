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
  paths: [from: string, to: string][];
  items: string[];
}

function isFinish(value: unknown): value is Finish {
  if (!isRecord(value)) return false;
  const { floor, bestMs, bestScore } = value;
  return isString(floor) && typeof bestMs === 'number' && (bestScore === null || typeof bestScore === 'number');
}

function isPath(value: unknown): value is [string, string] {
  return listOf(value, isString) && value.length === 2;
}

export const PROGRESS: StoredFormat<Progress> = {
  migrations: [],
  empty: { reached: [], finished: [], paths: [], items: [] },
  read: ({ reached, finished, paths, items }) =>
    listOf(reached, isString) && listOf(finished, isFinish) && listOf(paths, isPath) && listOf(items, isString)
      ? { reached, finished, paths, items }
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
export function withFinish(progress: Progress, floor: string, ms: number, score: number | undefined): Progress {
  const before = finishOf(progress, floor);
  const scores = [before?.bestScore, score].filter((each): each is number => Number.isFinite(each));
  const finish = {
    floor,
    bestMs: Math.min(Math.round(ms), before?.bestMs ?? Infinity),
    bestScore: scores.length > 0 ? Math.max(...scores) : null,
  };
  return { ...progress, finished: [...progress.finished.filter((each) => each !== before), finish] };
}

export function withItems(progress: Progress, items: readonly string[]): Progress {
  return { ...progress, items: [...new Set([...progress.items, ...items])] };
}
