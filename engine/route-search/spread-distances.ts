/** The loop that fills a distance map. It reads only numbers and typed arrays, so that V8 compiles it once. */
import FlatQueue from 'flatqueue';

export interface CellCosts {
  /** What entering each cell costs; Infinity where he doesn't fit. */
  costs: Float64Array;
  footholds: Uint8Array;
  stopsAFall: Uint8Array;
}

interface Grid extends CellCosts {
  width: number;
  /** The teleporters, by cell. */
  entrances: { from: number; to: number; cost: number }[];
  /** The cells that his jumps rise by, and what one more costs, upwards and across. */
  rise: number;
  tooHigh: number;
  tooFar: number;
}

/** Works back from the cell `end`, by Dijkstra's method, as far as `within`. */
export function spreadDistances(grid: Grid, end: number, within: number, distances: Float64Array): void {
  const { width, costs, footholds, stopsAFall, entrances, rise, tooHigh, tooFar } = grid;
  const [spent, states] = [rise + 1, rise + 2];
  const settled = new Uint8Array(distances.length);
  const queue = new FlatQueue<number>();
  const offer = (state: number, far: number): void => {
    if (far >= distances[state] || far > within) return;
    distances[state] = far;
    queue.push(state, far);
  };
  for (let air = 0; air <= spent; air++) offer(end * states + air, 0);
  for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
    if (settled[state]) continue;
    settled[state] = 1;
    const after = state % states;
    const cell = (state - after) / states;
    const column = cell % width;
    for (const { from, to, cost } of entrances)
      if (to === cell) for (let air = 0; air <= spent; air++) offer(from * states + air, distances[state] + cost);
    // He comes to a foothold with no jump used, and to any other cell with some.
    if ((footholds[cell] === 1) !== (after === 0)) continue;
    const falls = stopsAFall[cell] === 0 && (after === 0 || after === spent);
    for (let dy = -1; dy <= (falls ? 1 : 0); dy++) {
      const least = after === 0 || dy > 0 ? 0 : after - 1;
      const most = after === 0 || after === spent ? spent : least;
      for (let dx = -1; dx <= 1; dx++) {
        const from = cell - dy * width - dx;
        if (from === cell || from < 0 || from >= costs.length || column - dx < 0 || column - dx >= width) continue;
        const isDiagonal = dx !== 0 && dy !== 0;
        if (costs[from] === Infinity || (isDiagonal && costs[cell - dx] + costs[from + dx] === Infinity)) continue;
        const far = distances[state] + ((cell === end ? 1 : costs[cell]) + (isDiagonal ? 0.4 : 0));
        for (let air = least; air <= most; air++)
          offer(from * states + air, far + (dy < 0 && air >= rise ? tooHigh : dy === 0 && air === spent ? tooFar : 0));
      }
    }
  }
}
