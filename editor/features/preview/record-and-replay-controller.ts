import type { Game } from '../../../engine/game/game.ts';
import type { PreviewHooks, Player } from '../../../engine/player/mount-player.ts';
import { NO_INPUT, step, TICKS_PER_SECOND, type Input, type Setup, type World } from '../../../engine/sim/index.ts';
import type { Editor } from '../../base/store/create-editor.ts';
import { EventLog } from './event-log.ts';
import { saveRun } from './save-run-as-playtest.ts';
import { playback } from './playback-state.ts';
import { MOST_TICKS, Timeline } from './rewind-timeline.ts';

/** A long jump along the timeline is simulated in slices of this length, so that the editor stays responsive. */
const SLICE_MS = 40;
/** A recording ends a minute before the timeline could begin to forget its start. */
const MOST_RECORDED_TICKS = MOST_TICKS - 60 * TICKS_PER_SECOND;

/** Keeps the preview's run on its timeline, and chooses who has the controls. */
export class PreviewController implements PreviewHooks {
  timeline: Timeline | null = null;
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
    return world?.outcome === 'running' && (this.timeline?.plays(world.tick) ?? false);
  }

  began(game: Game, world: World, setup: Setup | null): void {
    this.stopSeeking();
    this.finishRecording();
    if (!setup && playback.getState().recording) {
      playback.setState({ recording: false });
      this.editor.notify('Recording has stopped: a playtest cannot begin from a save or a restarted floor.');
    }
    this.seen = world;
    this.timeline = new Timeline(game, world, setup);
    this.log = new EventLog();
    this.log.hear(world);
    playback.setState({ picked: null, picking: false });
    this.stale = true;
  }

  forget(): void {
    this.stopSeeking();
    this.finishRecording();
    this.timeline = null;
    this.log = new EventLog();
    this.stale = true;
  }

  input(game: Game, world: World, live: Input): Input {
    if (live.held.length > 0 || live.move || live.choices) this.timeline?.cut(world.tick);
    return this.timeline?.next(game, world, { input: live, invulnerable: playback.getState().invulnerable }) ?? live;
  }

  hear(world: World): void {
    this.seen = world;
    this.log.hear(world);
    this.stale = true;
    if (world.tick >= MOST_RECORDED_TICKS) this.finishRecording();
  }

  /** Writes the first ticks of the run as a playtest. */
  save(ticks: number): void {
    const { timeline, player, seen } = this;
    if (!timeline?.setup || !player || !seen) return;
    const inputs = timeline.played.slice(0, ticks).map(({ input }) => input);
    saveRun(this.editor, { game: player.game, setup: timeline.setup, inputs, seen });
  }

  /** Keeps all that is being recorded. It is called before anything that would lose the run. */
  finishRecording(): void {
    if (!playback.getState().recording || !this.timeline?.played.length) return;
    playback.setState({ recording: false });
    this.save(this.timeline.played.length);
  }

  drawn(): void {
    if (this.stale) this.publish();
    if (this.player) this.onDraw(this.player);
  }

  contentChanged(): void {
    if (this.player) this.timeline?.dropSnapshotsAfter(this.player.world.tick - 1);
    this.stale = true;
  }

  /** Gives the designer the controls from this moment on. */
  takeOver(): void {
    this.stopSeeking();
    if (this.player) this.timeline?.cut(this.player.world.tick);
    this.publish();
  }

  /**
   * Goes to a tick, or to where the run ends if that is sooner. The game must be paused.
   * With `afresh` it starts from a snapshot, never from the present world.
   */
  seek(tick: number, onArrival?: () => void, afresh: boolean = false): void {
    const { player, timeline } = this;
    if (!player || !timeline) return;
    this.stopSeeking();
    const goal = Math.max(timeline.start, tick);
    player.changeWorld((game, now) => {
      const onTheWay = !afresh && now.tick < goal && now.tick >= timeline.snapshotBefore(goal);
      const world = onTheWay ? now : timeline.rewind(game, goal);
      const short = (): boolean => world.tick < goal && world.outcome === 'running' && timeline.plays(world.tick);
      for (const until = performance.now() + SLICE_MS; short() && performance.now() < until;) {
        step(
          game,
          world,
          timeline.next(game, world, { input: NO_INPUT, invulnerable: playback.getState().invulnerable }),
        );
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
    const { timeline, player } = this;
    this.stale = false;
    playback.setState(({ version }) => ({
      tick: timeline && player ? player.world.tick : 0,
      start: timeline?.start ?? 0,
      end: timeline?.end ?? 0,
      replaying: this.unattended,
      restorable: Boolean(timeline?.replaced),
      version: version + 1,
    }));
  }
}
