import type { Game } from '../../../engine/game/game.ts';
import {
  copyWorld,
  startWorld,
  swapContent,
  TICKS_PER_SECOND,
  type Input,
  type Setup,
  type World,
} from '../../../engine/sim/index.ts';

export const MOST_TICKS = 30 * 60 * TICKS_PER_SECOND;
export const MOST_SNAPSHOTS = 100;

/** Something other than the designer that plays: a playtest's inputs, or a bot. It is asked once for each tick, in order. */
export interface AutoPlayer {
  input(game: Game, world: World): Input;
  /** The tick that it stops at. */
  until: number;
  /** Whether it is sure to play until then. A bot may win or die sooner. */
  scripted: boolean;
}

/** One tick as it was played. */
export interface PlayedTick {
  input: Input;
  invulnerable: boolean;
}

interface Snapshot {
  world: World;
  /** The content that the world fits. */
  game: Game;
}

/** A run's inputs, with enough snapshots to go back to any moment of it. Past its limit it forgets the oldest part. */
export class Timeline {
  /** Null for a run that no set-up gives, such as a saved one that was continued. */
  readonly setup: Setup | null;
  autoPlayer: AutoPlayer | null = null;
  played: PlayedTick[] = [];
  snapshots: Snapshot[];
  /** The run as it was before the designer last took over, and the tick from which the two differ. */
  replaced: { tick: number; played: PlayedTick[]; autoPlayer: AutoPlayer | null } | null = null;
  private spacing = TICKS_PER_SECOND;

  constructor(game: Game, world: World, setup: Setup | null) {
    this.setup = setup;
    this.snapshots = [{ game, world: copyWorld(world) }];
  }

  get start(): number {
    return this.snapshots[0].world.tick;
  }

  /** The last tick that can be gone to. */
  get end(): number {
    return Math.max(this.start + this.played.length, this.autoPlayer?.scripted ? this.autoPlayer.until : 0);
  }

  /** Whether the tick can be played without the designer. */
  plays(tick: number): boolean {
    return tick < Math.max(this.start + this.played.length, this.autoPlayer?.until ?? 0);
  }

  /** Readies the world for its next tick and returns the input: the recorded one, else the automatic player's, else the live one. */
  next(game: Game, world: World, live: PlayedTick): Input {
    const { tick } = world;
    // The designer's choices are made already, and a replay from here would make them again.
    const isDue = tick >= (this.snapshots.at(-1)?.world.tick ?? 0) + this.spacing && !live.input.choices;
    if (isDue) this.snapshot(game, world);
    const index = tick - this.start;
    if (index >= this.played.length) {
      const input = this.autoPlayer && tick < this.autoPlayer.until ? this.autoPlayer.input(game, world) : live.input;
      this.played.push({ input, invulnerable: live.invulnerable });
    }
    const { input, invulnerable } = this.played[index];
    const [hero] = world.things;
    if (invulnerable) hero.immuneUntil = Math.max(hero.immuneUntil, tick + 1);
    return input;
  }

  /** Sets aside what came after a tick, as the designer takes over there. */
  cut(tick: number): void {
    if (tick < this.end) {
      this.replaced = { tick, played: this.played, autoPlayer: this.autoPlayer };
      this.played = this.played.slice(0, tick - this.start);
    }
    this.autoPlayer = null;
    this.dropSnapshotsAfter(tick);
  }

  /** Swaps the run with the one that was set aside. Returns the tick where they part, which the world must go back to. */
  restore(): number | undefined {
    if (!this.replaced) return undefined;
    const { tick, played, autoPlayer } = this.replaced;
    this.replaced = { tick, played: this.played, autoPlayer: this.autoPlayer };
    Object.assign(this, { played, autoPlayer });
    this.dropSnapshotsAfter(tick);
    return tick;
  }

  /** Drops the snapshots after a tick, since an edit or other inputs have made them wrong. */
  dropSnapshotsAfter(tick: number): void {
    this.snapshots = this.snapshots.filter(({ world }, index) => index === 0 || world.tick <= tick);
  }

  /** The tick of the latest snapshot that is not after this one. */
  snapshotBefore(tick: number): number {
    return this.latest(tick).world.tick;
  }

  /** A new world at `snapshotBefore(tick)`, fitted to the content as it is now. */
  rewind(game: Game, tick: number): World {
    const snapshot = this.latest(tick);
    if (snapshot.game !== game) {
      // At the very beginning an edit counts in full, with moved things and a changed starting kit.
      const fresh = snapshot.world.tick === 0 && this.setup;
      const world = fresh ? startWorld(game, fresh) : copyWorld(snapshot.world);
      if (!fresh) swapContent(game, world, snapshot.game);
      Object.assign(snapshot, { game, world });
      this.dropSnapshotsAfter(world.tick);
    }
    return copyWorld(snapshot.world);
  }

  private latest(tick: number): Snapshot {
    return this.snapshots.findLast(({ world }) => world.tick <= tick) ?? this.snapshots[0];
  }

  private snapshot(game: Game, world: World): void {
    this.snapshots.push({ game, world: copyWorld(world) });
    if (this.snapshots.length > MOST_SNAPSHOTS) {
      this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
      this.spacing *= 2;
    }
    while (this.snapshots.length > 1 && world.tick + this.spacing - this.start > MOST_TICKS) {
      const { start } = this;
      this.snapshots.shift();
      this.played.splice(0, this.start - start);
      this.replaced?.played.splice(0, this.start - start);
      if (this.replaced && this.replaced.tick < this.start) this.replaced = null;
    }
  }
}
