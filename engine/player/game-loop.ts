import { TICKS_PER_SECOND } from '../sim/index.ts';
import { musicOf } from './choose-music.ts';
import { padDown } from './input-routing.ts';
import type { PlayerSession } from './player-session.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** How long the end of a run shows before the death or victory screen. */
const END_DELAY_MS = 550;

/** What happens in each frame: the devices are read, the ticks that are due are played, and the world is drawn. */
export class GameLoop {
  private readonly session: PlayerSession;
  private lagMs = 0;
  private endedMs = 0;
  private waitMs = 0;
  /** Whether the last tick's input came from the devices, and not from a replay. */
  private steered = false;

  constructor(session: PlayerSession) {
    this.session = session;
  }

  resetClock(): void {
    this.lagMs = this.endedMs = this.waitMs = 0;
    this.steered = false;
  }

  /** Plays no tick for a while. Any press ends the wait. */
  waitFor(ms: number): void {
    this.waitMs = ms;
  }

  /** Returns whether another frame is needed. */
  frame(elapsedMs: number): boolean {
    const { session } = this;
    const { focused, live, look, devices, mixer, menu, flow } = session;
    const passedMs = elapsedMs * (session.options.hooks?.speed ?? 1);
    devices.readsPads = focused;
    if (focused) for (const button of devices.poll()) padDown(session, button);
    else devices.clear();
    session.useDevice(devices.last);
    const heard = live && !session.waiting;
    mixer.setVolumes(heard ? look.options.sounds : 0, heard && !document.hidden ? look.options.music : 0);
    if (flow.phase === 'error') return focused;
    flow.attempt(() => {
      session.panels.follow(live ? passedMs : 0);
      if (live) this.advance(passedMs);
      this.follow(live ? passedMs : 0);
    });
    // Under a pause nothing moves, but a gamepad sends no events and must be read in every frame.
    const frozen = flow.running && menu.screen !== null;
    return live && (!frozen || devices.hasPad || session.panels.isReplaying);
  }

  tick(): void {
    const { game, look, devices, view, options } = this.session;
    const { run } = this.session.flow;
    const touch = look.device === 'touch' ? this.session.touch.sample() : null;
    const pressed = devices.sample(game, run.world, look.bindings, view.sight, touch);
    const choices = run.choices.splice(0);
    const live = choices.length > 0 ? { ...pressed, choices } : pressed;
    const input = options.hooks?.input(game, run.world, live) ?? live;
    this.steered = input === live;
    run.advance(game, choices.length > 0 ? pressed : input);
    this.hear();
    options.onTick?.(run.world, input);
  }

  /** Shows, sounds and saves what the world's last events say. */
  hear(): void {
    const { game, look, saves, view, overlay, mixer } = this.session;
    const { run } = this.session.flow;
    view.hear(run.world);
    overlay.hear(look, run.world, (item) => run.beginning.trial || saves.progress.read().items.includes(item));
    for (const event of run.world.events) if (event.type === 'cue') mixer.play(game, event.cue.sound);
    this.session.flow.record();
  }

  draw(): void {
    const { game, look, view, stage, devices, overlay, mixer, options, flow } = this.session;
    const { world } = flow.run;
    view.show(game, world, flow.playing ? devices.aim.at : null, this.session.painted ?? game);
    overlay.update(look, world, view, stage.layout.scale, stage.scene.elapsedMs);
    if (look.device === 'touch') this.session.touch.draw();
    const titleMusic = flow.phase === 'title' ? game.settings.screens.title.music : undefined;
    mixer.loop(game, titleMusic ?? musicOf(game, world));
    options.hooks?.drawn();
  }

  private advance(elapsedMs: number): void {
    const { flow, menu } = this.session;
    if (flow.playing && (this.waitMs -= elapsedMs) < 0) this.lagMs += elapsedMs;
    // `onTick` may pause or restart the game, so this looks again at every tick.
    while (this.lagMs >= TICK_MS && flow.playing && this.session.live) {
      this.lagMs -= TICK_MS;
      this.tick();
      this.session.panels.follow(0);
    }
    this.lagMs %= TICK_MS;
    if (flow.run.world.outcome === 'running' || menu.screen) return;
    this.endedMs += elapsedMs;
    if (this.endedMs >= END_DELAY_MS) flow.showEndOfRun();
  }

  private follow(elapsedMs: number): void {
    const { game, painted, view, menu, devices, flow } = this.session;
    const blend = flow.running && elapsedMs > 0 ? this.lagMs / TICK_MS : 1;
    const heldAt = this.steered ? devices.aim.drag?.cornerAt(blend) : undefined;
    view.follow(painted ?? game, flow.run.world, blend, flow.running && menu.screen ? 0 : elapsedMs, heldAt ?? null);
  }
}
