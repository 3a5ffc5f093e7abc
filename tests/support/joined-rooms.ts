import { startWorld, step, makeInput, heroOf, placeOf, type World } from '../../engine/sim/index.ts';
import type { Setup } from '../../engine/sim/index.ts';
import type { Written } from '../content/game-files.ts';
import { tinyGame } from './tiny-game.ts';

/** Rows with some cells replaced. Each is [column, row], or [column, row, character]; the character is "." unless given. */
export function painted(rows: string[], ...cells: [number, number, string?][]) {
  return rows.map((line, y) =>
    Array.from(line, (had, x) => {
      const cell = cells.find(([column, row]) => column === x && row === y);
      return cell ? (cell[2] ?? '.') : had;
    }).join(''),
  );
}

/** A tiny game that is played a few ticks at a time. */
export function walkThrough(files: Written, setup: Setup = {}) {
  const game = tinyGame(files);
  const run = {
    game,
    world: startWorld(game, setup) as World,
    events: [] as World['events'],
    get hero() {
      return heroOf(run.world);
    },
    get at() {
      return placeOf(game, run.hero);
    },
    get room() {
      return run.world.rooms[run.world.room].template;
    },
    count: (is: string) => run.world.things.filter((thing) => thing.is === is).length,
    hold(controls: string, ticks: number) {
      for (let tick = 0; tick < ticks; tick++) {
        step(game, run.world, makeInput(controls.split(' ').filter(Boolean), null));
        run.events.push(...run.world.events);
      }
    },
    /** Throws if it doesn't come true in ten seconds. */
    until(controls: string, isDone: () => boolean) {
      for (let tick = 0; !isDone(); tick++) {
        if (tick === 600) throw new Error(`Holding "${controls}" left him at ${run.at.join()} of ${run.room}.`);
        run.hold(controls, 1);
      }
    },
    into: (room: string, controls: string) => run.until(controls, () => run.room === room),
  };
  return run;
}
