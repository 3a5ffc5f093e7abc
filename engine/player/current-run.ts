import type { Game } from '../game/game.ts';
import {
  copyWorld,
  decodeWorld,
  encodeWorld,
  hashText,
  makeChoice,
  NO_INPUT,
  startWorld,
  step,
  swapContent,
  type Choice,
  type Input,
  type Setup,
  type World,
} from '../sim/index.ts';
import { deathCauseOf, type DeathCause } from './death-cause.ts';
import {
  differ,
  keepPurchases,
  keptAmong,
  onlyPays,
  removePickUp,
  setKept,
  type KeptValues,
} from './kept-variables.ts';
import type { Finish } from './storage/progress.ts';
import type { SavedRun } from './storage/saved-run.ts';

/** How a run began. A `trial` is a setup that the editor asked for: it is replayed as it is, and nothing of it is saved. */
export interface Beginning {
  setup: Setup;
  trial: boolean;
}

const contentHashes = new WeakMap<Game, string>();

function contentHashOf(game: Game): string {
  const hash = contentHashes.get(game) ?? String(hashText(JSON.stringify(game.content), 0));
  contentHashes.set(game, hash);
  return hash;
}

/** A player's run gets a seed, the kept variables, and the first floor's reward if it starts straight after that floor. */
function completed(game: Game, setup: Setup, kept: KeptValues): Setup {
  const { skippable, next, skipReward } = game.floors.get(game.settings.firstFloor) ?? {};
  const reward = skippable && setup.floor !== undefined && setup.floor === next?.[0] ? skipReward : undefined;
  return {
    ...setup,
    seed: setup.seed ?? Math.floor(Math.random() * 1e6),
    ...(Object.keys(kept).length > 0 && { gameVars: { ...kept, ...setup.gameVars } }),
    ...(reward && { hero: { ...setup.hero, items: [...(setup.hero?.items ?? []), ...reward] } }),
  };
}

/** One run: its world, and what is needed to begin it again. */
export class Run {
  readonly beginning: Beginning;
  readonly world: World;
  /** What the player has picked since the last tick. It is done already, and goes into the next tick's record. */
  choices: Choice[] = [];
  deathCause: DeathCause | null = null;
  /** Once it is won: the best before it, or null if there was none. Undefined for a run that is not kept. */
  bestBefore: Finish | null | undefined;
  /** Its last save: the tick, the kept variables, and whether anything has happened since. */
  lastSave: { tick: number; kept: KeptValues; isCurrent: boolean };
  /** The set-up that gives this world again, if it has just begun. */
  setup: Setup | null = null;
  private floorStart: World | null;

  private constructor(beginning: Beginning, world: World, floorStart: World | null, kept: KeptValues = {}) {
    this.lastSave = { tick: world.tick, kept, isCurrent: false };
    this.beginning = beginning;
    this.world = world;
    this.floorStart = floorStart;
  }

  /** A setup without a seed gets a new one each time, unless it is a trial. */
  static begin(game: Game, beginning: Beginning, kept: KeptValues = {}): Run {
    const setup = beginning.trial ? beginning.setup : completed(game, beginning.setup, kept);
    const world = startWorld(game, setup);
    const run = new Run(beginning, world, copyWorld(world), kept);
    run.setup = { ...setup, seed: world.seed };
    return run;
  }

  /** Undefined if the save no longer fits the game. */
  static resume(game: Game, saved: SavedRun, kept: KeptValues = {}): Run | undefined {
    try {
      const world = decodeWorld(saved.world);
      const known = game.floors.has(world.floor ?? '') && game.actors.has(world.things[0].is);
      if (!known || !world.rooms.every((room) => game.rooms.has(room.template))) return undefined;
      setKept(world, kept);
      if (saved.content !== contentHashOf(game)) swapContent(game, world);
      step(game, copyWorld(world), NO_INPUT);
      const setup = saved.from !== null && game.floors.has(saved.from) ? { floor: saved.from } : {};
      return new Run({ setup, trial: false }, world, saved.floorStart ? decodeWorld(saved.floorStart) : null, kept);
    } catch {
      return undefined;
    }
  }

  /** The same run at another moment. */
  at(world: World): Run {
    return world === this.world ? this : new Run(this.beginning, world, this.floorStart, this.lastSave.kept);
  }

  advance(game: Game, input: Input): void {
    const { world } = this;
    const [room, kept] = [world.room, keptAmong(game, world.gameVars)];
    step(game, world, input);
    const paid = differ(kept, keptAmong(game, world.gameVars));
    for (const event of world.events) {
      if (event.type === 'floorEnter') this.floorStart = copyWorld(world);
      else if (event.type === 'collect' && paid && this.floorStart && onlyPays(game, event.thing))
        removePickUp(this.floorStart, room, event.thing);
      else if (event.type === 'death' && event.to === world.things[0] && !event.to.alive)
        this.deathCause = deathCauseOf(game, world, event.by);
    }
  }

  choose(game: Game, choice: Choice): void {
    const before = copyWorld(this.world);
    this.choices.push(choice);
    makeChoice(game, this.world, choice);
    if (this.floorStart) keepPurchases(game, before, this.world, this.floorStart);
  }

  /** What Restart gives: this floor again, or a new run, as the game chooses. A new run starts at `skipTo` if it may. */
  again(game: Game, skipTo?: string, kept: KeptValues = {}): Run {
    const { setup, trial } = this.beginning;
    if (trial) return Run.begin(game, this.beginning);
    if (game.settings.screens.death.restart === 'run' || !this.floorStart)
      return Run.begin(
        game,
        { setup: { ...setup, floor: setup.floor ?? (setup.room ? undefined : skipTo) }, trial },
        kept,
      );
    const world = copyWorld({ ...this.floorStart, paid: this.world.paid });
    setKept(world, kept);
    swapContent(game, world);
    return new Run(this.beginning, world, this.floorStart, kept);
  }

  /** What Continue should give. After a death that is what Restart gives, unless Restart begins a new run. */
  saved(game: Game): SavedRun | null {
    const restartsFloor = game.settings.screens.death.restart === 'floor';
    const floorStart = restartsFloor && this.floorStart ? { ...this.floorStart, paid: this.world.paid } : null;
    const world = { running: this.world, lost: floorStart, won: null }[this.world.outcome];
    if (!world) return null;
    return {
      world: encodeWorld(world),
      floorStart: floorStart && encodeWorld(floorStart),
      from: this.beginning.setup.floor ?? null,
      // The floor may have begun on earlier content.
      content: world === this.world ? contentHashOf(game) : null,
    };
  }
}
