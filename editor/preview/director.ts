import type { Game } from '../../engine/game/game.ts';
import type { Director, Player } from '../../engine/player/player.ts';
import { NO_INPUT, type Input } from '../../engine/sim/input.ts';
import type { Setup } from '../../engine/sim/start.ts';
import { step } from '../../engine/sim/step.ts';
import type { World } from '../../engine/sim/world.ts';
import { EventLog } from './event-log.ts';
import { playback } from './state.ts';
import { Tape } from './tape.ts';

/** A long way along the timeline is covered in slices of this length, so that the editor stays alive. */
const SLICE_MS = 40;

/** Keeps the preview's run on tape, and chooses who has the controls. */
export class PreviewDirector implements Director {
  tape: Tape | null = null;
  log = new EventLog();
  player: Player | undefined;
  private readonly onDraw: (player: Player) => void;
  private seekTimer = 0;
  private stale = true;

  constructor(onDraw: (player: Player) => void) {
    this.onDraw = onDraw;
  }

  get speed(): number {
    return playback.getState().speed;
  }

  get unattended(): boolean {
    const world = this.player?.world;
    return world?.outcome === 'running' && (this.tape?.plays(world.tick) ?? false);
  }

  began(game: Game, world: World, setup: Setup | null): void {
    this.stopSeeking();
    this.tape = new Tape(game, world, setup);
    this.log = new EventLog();
    this.log.hear(world);
    playback.setState({ picked: null, picking: false });
    this.stale = true;
  }

  forget(): void {
    this.stopSeeking();
    this.tape = null;
    this.log = new EventLog();
    this.stale = true;
  }

  input(game: Game, world: World, live: Input): Input {
    if (live.held.length > 0 || live.move) this.tape?.cut(world.tick);
    return this.tape?.next(game, world, { input: live, invulnerable: playback.getState().invulnerable }) ?? live;
  }

  hear(world: World): void {
    this.log.hear(world);
    this.stale = true;
  }

  drawn(): void {
    if (this.stale) this.publish();
    if (this.player) this.onDraw(this.player);
  }

  contentChanged(): void {
    if (this.player) this.tape?.unsettle(this.player.world.tick - 1);
    this.stale = true;
  }

  /** Gives the designer the controls from this moment on. */
  takeOver(): void {
    this.stopSeeking();
    if (this.player) this.tape?.cut(this.player.world.tick);
    this.publish();
  }

  /** Goes to a tick, or to where the run ends if that is sooner. The game must be paused. */
  seek(tick: number, onArrival?: () => void): void {
    const { player, tape } = this;
    if (!player || !tape) return;
    this.stopSeeking();
    const goal = Math.max(tape.start, tick);
    player.changeWorld((game, now) => {
      const onTheWay = now.tick < goal && now.tick >= tape.snapshotBefore(goal);
      const world = onTheWay ? now : tape.rewind(game, goal);
      const short = (): boolean => world.tick < goal && world.outcome === 'running' && tape.plays(world.tick);
      for (const until = performance.now() + SLICE_MS; short() && performance.now() < until;) {
        step(game, world, tape.next(game, world, { input: NO_INPUT, invulnerable: playback.getState().invulnerable }));
        this.log.hear(world);
      }
      if (short()) this.seekTimer = window.setTimeout(() => this.seek(goal, onArrival));
      playback.setState({ seeking: short() });
      return world;
    });
    this.publish();
    if (!playback.getState().seeking) onArrival?.();
  }

  stopSeeking(): void {
    clearTimeout(this.seekTimer);
    if (playback.getState().seeking) playback.setState({ seeking: false });
  }

  publish(): void {
    const { tape, player } = this;
    this.stale = false;
    playback.setState(({ version }) => ({
      tick: tape && player ? player.world.tick : 0,
      start: tape?.start ?? 0,
      end: tape?.end ?? 0,
      replaying: this.unattended,
      version: version + 1,
    }));
  }
}
