import type { Game } from '../../engine/game/game.ts';
import type { Director, Player } from '../../engine/player/player.ts';
import { NO_INPUT, type Input } from '../../engine/sim/input.ts';
import type { Setup } from '../../engine/sim/start.ts';
import { step } from '../../engine/sim/step.ts';
import { TICKS_PER_SECOND } from '../../engine/sim/time.ts';
import type { World } from '../../engine/sim/world.ts';
import type { Editor } from '../store/create-editor.ts';
import { EventLog } from './event-log.ts';
import { saveRun } from './save-run.ts';
import { playback } from './state.ts';
import { MOST_TICKS, Tape } from './tape.ts';

/** A long way along the timeline is covered in slices of this length, so that the editor stays alive. */
const SLICE_MS = 40;
/** A recording ends a minute before the timeline could begin to forget its start. */
const MOST_RECORDED_TICKS = MOST_TICKS - 60 * TICKS_PER_SECOND;

/** Keeps the preview's run on tape, and chooses who has the controls. */
export class PreviewDirector implements Director {
  tape: Tape | null = null;
  log = new EventLog();
  player: Player | undefined;
  private readonly onDraw: (player: Player) => void;
  private readonly editor: Editor;
  /** The run's latest world. The player may have moved on to another run by the time that this one is saved. */
  private seen: World | undefined;
  private seekTimer = 0;
  private stale = true;

  constructor(editor: Editor, onDraw: (player: Player) => void) {
    this.editor = editor;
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
    this.finishRecording();
    if (!setup && playback.getState().recording) {
      playback.setState({ recording: false });
      this.editor.notify('Recording has stopped: a playtest cannot begin from a save or a restarted floor.');
    }
    this.seen = world;
    this.tape = new Tape(game, world, setup);
    this.log = new EventLog();
    this.log.hear(world);
    playback.setState({ picked: null, picking: false });
    this.stale = true;
  }

  forget(): void {
    this.stopSeeking();
    this.finishRecording();
    this.tape = null;
    this.log = new EventLog();
    this.stale = true;
  }

  input(game: Game, world: World, live: Input): Input {
    if (live.held.length > 0 || live.move) this.tape?.cut(world.tick);
    return this.tape?.next(game, world, { input: live, invulnerable: playback.getState().invulnerable }) ?? live;
  }

  hear(world: World): void {
    this.seen = world;
    this.log.hear(world);
    this.stale = true;
    if (world.tick >= MOST_RECORDED_TICKS) this.finishRecording();
  }

  /** Writes the first ticks of the run as a playtest. */
  save(ticks: number): void {
    const { tape, player, seen } = this;
    if (!tape?.setup || !player || !seen) return;
    const inputs = tape.played.slice(0, ticks).map(({ input }) => input);
    saveRun(this.editor, { game: player.game, setup: tape.setup, inputs, seen });
  }

  /** Keeps all that is being recorded. It is called before anything that would lose the run. */
  finishRecording(): void {
    if (!playback.getState().recording || !this.tape?.played.length) return;
    playback.setState({ recording: false });
    this.save(this.tape.played.length);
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

  /** Goes to a tick, or to where the run ends if that is sooner. The game must be paused. `afresh` distrusts the present world. */
  seek(tick: number, onArrival?: () => void, afresh: boolean = false): void {
    const { player, tape } = this;
    if (!player || !tape) return;
    this.stopSeeking();
    const goal = Math.max(tape.start, tick);
    player.changeWorld((game, now) => {
      const onTheWay = !afresh && now.tick < goal && now.tick >= tape.snapshotBefore(goal);
      const world = onTheWay ? now : tape.rewind(game, goal);
      const short = (): boolean => world.tick < goal && world.outcome === 'running' && tape.plays(world.tick);
      for (const until = performance.now() + SLICE_MS; short() && performance.now() < until;) {
        step(game, world, tape.next(game, world, { input: NO_INPUT, invulnerable: playback.getState().invulnerable }));
        this.log.hear(world);
      }
      if (short()) this.seekTimer = window.setTimeout(() => this.seek(goal, onArrival));
      playback.setState({ seeking: short() });
      return (this.seen = world);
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
      restorable: Boolean(tape?.replaced),
      version: version + 1,
    }));
  }
}
