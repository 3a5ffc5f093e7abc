/** Shots are rows of typed arrays, in the order of their ids. */
import type { Shots } from '../world.ts';

export const SHOT_COLUMNS = ['id', 'volley', 'x', 'y', 'lastX', 'lastY', 'vx', 'vy', 'endsAt'] as const;

/** In the `volley` column of a shot that has ended, until `dropEnded`. */
export const ENDED = -1;

/** From this many rows on, a run is quicker to move a column at a time. */
const LONG_RUN = 32;

export function noShots(capacity: number = 0): Shots {
  const column = (): Float64Array => new Float64Array(capacity);
  return {
    count: 0,
    id: column(),
    volley: column(),
    x: column(),
    y: column(),
    lastX: column(),
    lastY: column(),
    vx: column(),
    vy: column(),
    endsAt: column(),
  };
}

/** Each column is named, since looking one up by a key would box every number. */
function copyRow({ id, volley, x, y, lastX, lastY, vx, vy, endsAt }: Shots, from: number, to: number): void {
  id[to] = id[from];
  volley[to] = volley[from];
  x[to] = x[from];
  y[to] = y[from];
  lastX[to] = lastX[from];
  lastY[to] = lastY[from];
  vx[to] = vx[from];
  vy[to] = vy[from];
  endsAt[to] = endsAt[from];
}

function copyRows(shots: Shots, from: number, end: number, to: number): void {
  if (end - from < LONG_RUN) for (let at = from; at < end; at++) copyRow(shots, at, to + at - from);
  else for (const column of SHOT_COLUMNS) shots[column].copyWithin(to, from, end);
}

export function makeRoom(shots: Shots, count: number): void {
  if (shots.count + count <= shots.id.length) return;
  const grown = noShots(Math.max(64, 2 * (shots.count + count)));
  for (const column of SHOT_COLUMNS) {
    grown[column].set(shots[column]);
    shots[column] = grown[column];
  }
}

/** Closes the gaps that ended shots have left, from the row `first` on. */
export function dropEnded(shots: Shots, first: number): void {
  let kept = first;
  for (let from = first, end = first; from < shots.count; from = ++end) {
    while (end < shots.count && shots.volley[end] !== ENDED) end += 1;
    copyRows(shots, from, end, kept);
    kept += end - from;
  }
  shots.count = kept;
}

/** -1 if there is no such shot. */
export function rowOf({ id, count }: Shots, shot: number): number {
  let [low, high] = [0, count - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (id[middle] === shot) return middle;
    if (id[middle] < shot) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
