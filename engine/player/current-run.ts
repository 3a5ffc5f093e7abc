import type { Game } from '../game/game.ts';
import {
  copyWorld,
  decodeWorld,
  encodeWorld,
  NO_INPUT,
  startWorld,
  step,
  swapContent,
  type Choice,
  type Credit,
  type Input,
  type Setup,
  type World,
} from '../sim/index.ts';
import type { SavedRun } from './storage/open-saves.ts';

/** How a run began. A `trial` is a setup that the editor asked for: it is replayed as it is, and nothing of it is saved. */
export interface Beginning {
  setup: Setup;
  trial: boolean;
}

/** One run: its world, and what is needed to begin it again. */
export class Run {
  readonly beginning: Beginning;
  readonly world: World;
  killer: Credit | null = null;
  /** What the player has picked since the last tick. It is done already, and goes into the next tick's record. */
  choices: Choice[] = [];
  private floorStart: World | null;

  private constructor(beginning: Beginning, world: World, floorStart: World | null) {
    this.beginning = beginning;
    this.world = world;
    this.floorStart = floorStart;
  }

  /** A setup without a seed gets a new one each time, unless it is a trial. */
  static begin(game: Game, beginning: Beginning): Run {
    const { setup, trial } = beginning;
    const world = startWorld(game, trial ? setup : { ...setup, seed: setup.seed ?? Math.floor(Math.random() * 1e6) });
    return new Run(beginning, world, copyWorld(world));
  }

  /** Undefined if the save no longer fits the game. */
  static resume(game: Game, saved: SavedRun): Run | undefined {
    try {
      const world = decodeWorld(saved.world);
      const known = game.floors.has(world.floor ?? '') && game.actors.has(world.things[0].is);
      if (!known || !world.rooms.every((room) => game.rooms.has(room.template))) return undefined;
      swapContent(game, world);
      step(game, copyWorld(world), NO_INPUT);
      const setup = saved.from !== null && game.floors.has(saved.from) ? { floor: saved.from } : {};
      return new Run({ setup, trial: false }, world, saved.floorStart ? decodeWorld(saved.floorStart) : null);
    } catch {
      return undefined;
    }
  }

  /** The set-up that gives this world again, while nothing has happened in it yet. */
  get setup(): Setup | null {
    return this.world.tick === 0 ? { ...this.beginning.setup, seed: this.world.seed } : null;
  }

  /** The same run at another moment. */
  at(world: World): Run {
    return world === this.world ? this : new Run(this.beginning, world, this.floorStart);
  }

  advance(game: Game, input: Input): void {
    const { world } = this;
    step(game, world, input);
    for (const event of world.events) {
      if (event.type === 'floorEnter') this.floorStart = copyWorld(world);
      else if (event.type === 'death' && event.to === world.things[0]) this.killer = event.by;
    }
  }

  /** What Restart gives: this floor again, or a new run, as the game chooses. A new run starts at `skipTo` if it may. */
  again(game: Game, skipTo?: string): Run {
    const { setup, trial } = this.beginning;
    if (trial) return Run.begin(game, this.beginning);
    if (game.settings.screens.death.restart === 'run' || !this.floorStart)
      return Run.begin(game, { setup: { ...setup, floor: setup.floor ?? (setup.room ? undefined : skipTo) }, trial });
    const world = copyWorld(this.floorStart);
    swapContent(game, world);
    return new Run(this.beginning, world, this.floorStart);
  }

  saved(game: Game): SavedRun {
    const floorStart = game.settings.screens.death.restart === 'floor' ? this.floorStart : null;
    return {
      world: encodeWorld(this.world),
      floorStart: floorStart && encodeWorld(floorStart),
      from: this.beginning.setup.floor ?? null,
    };
  }
}
