import type { Content } from '../../schemas/content.ts';
import { linkGame, type Game } from '../game/game.ts';
import { messageOf } from '../game/error-message.ts';
import { arenaRoom, ContentError, swapContent, TICKS_PER_SECOND, type Setup, type World } from '../sim/index.ts';
import { Mixer } from '../view/audio/mixer.ts';
import { Devices } from '../view/input/devices-to-input.ts';
import { EngineHost } from '../view/excalibur-host.ts';
import { WorldView } from '../view/world-view.ts';
import { KeyLabels } from './key-names.ts';
import { Overlay } from './hud-overlay.ts';
import type { Demo, PlayerOptions } from './mount-player.ts';
import { Presentation } from './apply-player-options.ts';
import { listen, padDown, pressFilterOf } from './input-routing.ts';
import { keepRunIfSafe, recordStart, recordTick } from './autosave.ts';
import { Run, type Beginning } from './current-run.ts';
import { showVictory, deathScreen, errorScreen } from './screens/end-of-run.ts';
import type { ScreenHost } from './screens/screen-host-type.ts';
import { Menu } from './screens/menu-stack.ts';
import { pauseScreen } from './screens/pause.ts';
import { titleScene, titleScreen } from './screens/title.ts';
import { PlayerContainer } from './container-element.ts';
import { musicOf } from './choose-music.ts';
import type { Options } from './storage/options.ts';
import { floorAfterSkip } from './storage/progress.ts';
import { openSaves, storageKeyOf, type Saves } from './storage/open-saves.ts';
import type { Word } from './words/english.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** How long the end of a run shows before the death or victory screen. */
const END_DELAY_MS = 550;

/** Under the title the run is only a picture. After an error it is neither stepped nor drawn. */
type Phase = 'title' | 'run' | 'error';

/** All that a demo replaces. */
interface Waiting extends Pick<PlayerSession, 'options' | 'game' | 'run' | 'held'> {
  phase: Phase;
  retry: () => void;
  error: string;
}

/** One game being played: the loop, and the way from screen to screen. */
export class PlayerSession implements ScreenHost {
  readonly element: HTMLElement;
  readonly stage: EngineHost;
  readonly view: WorldView;
  readonly devices: Devices;
  readonly menu: Menu;
  readonly mixer = new Mixer();
  readonly keyboard = new KeyLabels(() => this.setOptions({}, this.menu.screen?.name === 'seed'));
  options: PlayerOptions & Partial<Demo>;
  saves: Saves;
  look: Presentation;
  run: Run;
  rebinding: string | null = null;
  /** Held still by the editor, with no menu. */
  held = false;
  /** The run that is set aside while a demo plays. */
  waiting: Waiting | null = null;
  private readonly shell = new PlayerContainer();
  private readonly overlay = new Overlay();
  private readonly ending = new AbortController();
  private phase: Phase = 'title';
  private error = '';
  /** What Restart, or corrected content, tries again after an error. */
  private retry: () => void = () => this.toTitle();
  private lagMs = 0;
  private endedMs = 0;

  constructor(element: HTMLElement, options: PlayerOptions) {
    const game = linkGame(options.content);
    this.element = element;
    this.options = options;
    this.saves = openSaves(() => localStorage, storageKeyOf(game.settings, options.preview ?? false));
    this.look = new Presentation(game, this.saves.options.read(), this.keyboard, false);
    this.run = Run.begin(game, { setup: { room: arenaRoom(game) }, trial: true });
    this.stage = new EngineHost(this.shell.root, this.keyTarget, game.settings.viewSize, {
      frame: (elapsedMs) => this.frame(elapsedMs),
      updated: () => this.phase !== 'error' && this.attempt(() => this.show()),
      resized: (layout) => this.shell.fit(layout),
      lost: () => {
        this.view.forgetGraphics();
        if (!options.preview) this.pause();
      },
      failed: (error) => this.fail(error),
    });
    this.view = new WorldView(this.stage);
    this.devices = new Devices(this.stage, pressFilterOf(this), this.ending.signal);
    this.menu = new Menu(element, {
      changed: () => this.showScreen(),
      mayFocus: () => this.focused,
      sound: (moment) => this.mixer.play(this.game, this.game.settings.cues[moment]?.sound),
    });
    this.shell.box.append(this.stage.canvas, this.overlay.element, this.menu.element);
    element.append(this.shell.root);
    if (!element.hasAttribute('tabindex')) element.tabIndex = 0;
    listen(this, this.ending.signal);
    this.present(game);
    this.play(options.setup);
    this.stage.start();
    void this.keyboard.ask();
  }

  get game(): Game {
    return this.look.game;
  }

  /** A preview hears keys only while it has the focus. A game alone on a page hears them all. */
  get keyTarget(): GlobalEventHandlers {
    return this.options.preview ? this.element : window;
  }

  /** Whether a run is on with no menu over it. */
  get playing(): boolean {
    return this.phase === 'run' && !this.menu.screen && this.run.world.outcome === 'running';
  }

  private get live(): boolean {
    return !this.held && (this.focused || (this.options.hooks?.unattended ?? false));
  }

  private get focused(): boolean {
    return !this.options.preview || (this.element.contains(document.activeElement) && document.hasFocus());
  }

  play(setup?: Setup): void {
    if (setup) this.start({ setup, trial: this.options.preview ?? false });
    else this.toTitle();
  }

  begin(setup: Setup): void {
    this.start({ setup, trial: false });
  }

  restart(): void {
    if (this.phase === 'error') return this.retry();
    const skipTo = floorAfterSkip(this.game, this.saves.progress.read());
    this.attempt(() => this.enter(this.run.again(this.game, skipTo), 'run'));
  }

  continueRun(): void {
    const saved = this.saves.run.read().run;
    const run = saved && Run.resume(this.game, saved);
    if (run) this.enter(run, 'run');
    else this.toTitle('cannotContinue');
  }

  toTitle(notice?: Word): void {
    this.retry = () => this.toTitle();
    this.attempt(() => {
      this.enter(titleScene(this.game), 'title');
      this.menu.show(() => titleScreen(this, notice));
    });
  }

  pause(): void {
    if (this.phase !== 'run' || this.run.world.outcome !== 'running') return;
    keepRunIfSafe(this.game, this.saves, this.run);
    if (!this.menu.screen) this.menu.show(() => pauseScreen(this));
  }

  resume(): void {
    if (this.phase === 'run' && this.run.world.outcome === 'running') this.menu.show(null);
  }

  hold(held: boolean): void {
    this.held = held;
    this.showScreen();
  }

  step(): void {
    if (this.playing) this.attempt(() => this.tick());
    this.stage.wake();
  }

  changeWorld(change: (game: Game, world: World) => World): void {
    if (this.phase !== 'title') this.attempt(() => this.showRun(this.run.at(change(this.game, this.run.world)), 'run'));
  }

  setOptions(change: Partial<Options>, quietly = false): void {
    if (Object.keys(change).length > 0) this.saves.options.update((options) => ({ ...options, ...change }));
    this.present(this.game);
    if (quietly) this.stage.wake();
    else this.menu.refresh();
  }

  setContent(content: Content): void {
    if (content === this.game.content) return;
    const [previous, game] = [this.game, linkGame(content)];
    const key = storageKeyOf(game.settings, this.options.preview ?? false);
    if (key !== this.saves.key) this.saves = openSaves(() => localStorage, key);
    this.present(game);
    if (this.phase === 'error') return this.retry();
    this.attempt(() => {
      if (this.phase === 'title') this.run = titleScene(game);
      else swapContent(game, this.run.world, previous);
      this.menu.refresh();
    });
  }

  playDemo(demo: Demo): void {
    const { options, game, run, held, phase, retry, error } = this;
    this.waiting ??= { options, game, run, held, phase, retry, error };
    this.options = { ...demo, preview: true };
    this.held = false;
    this.present(demo.content === game.content ? game : linkGame(demo.content));
    this.play(demo.setup);
  }

  endDemo(): void {
    if (!this.waiting) return;
    const { options, game, run, held, phase, retry, error } = this.waiting;
    [this.waiting, this.options, this.held, this.retry] = [null, options, held, retry];
    this.present(game);
    this.showRun(run, phase === 'title' ? 'title' : 'run');
    if (phase === 'title') this.menu.show(() => titleScreen(this));
    else if (phase === 'error') this.showError(error);
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
    this.menu.focus();
  }

  dispose(): void {
    this.ending.abort();
    this.mixer.dispose();
    this.stage.dispose();
    this.shell.root.remove();
    delete this.element.dataset.screen;
  }

  private start(beginning: Beginning): void {
    this.retry = () => this.start(beginning);
    this.attempt(() => this.enter(Run.begin(this.game, beginning), 'run'));
  }

  private showRun(run: Run, phase: 'title' | 'run'): void {
    this.run = run;
    this.phase = phase;
    this.lagMs = this.endedMs = 0;
    this.view.cut();
    this.overlay.reset(this.look, run.world, phase === 'run' && !run.beginning.trial);
    if (phase === 'run') this.menu.show(null);
  }

  private enter(run: Run, phase: 'title' | 'run'): void {
    this.showRun(run, phase);
    if (phase === 'title') return this.options.hooks?.forget();
    this.retry = () => this.start(run.beginning);
    recordStart(this.game, this.saves, run);
    this.options.hooks?.began(this.game, run.world, run.setup);
  }

  private present(game: Game): void {
    this.look = new Presentation(game, this.saves.options.read(), this.keyboard, this.devices.usingPad);
    this.view.comfort = this.look.comfort;
    this.stage.setViewSize(this.options.viewSize ?? game.settings.viewSize);
    this.shell.root.lang = this.look.words.language;
    this.shell.root.dataset.calm = String(!this.look.comfort.flashes);
  }

  private showScreen(): void {
    const screen = this.menu.screen?.name ?? (this.held ? 'paused' : 'playing');
    if (screen !== this.element.dataset.screen) this.devices.clear();
    this.element.dataset.screen = screen;
    this.shell.root.dataset.phase = this.menu.screen && this.phase === 'run' ? 'menu' : this.phase;
    this.stage.wake();
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    const message = messageOf(error);
    if (!(error instanceof ContentError)) console.error(error);
    this.showError(message);
    this.options.onError?.(message);
  }

  private showError(message: string): void {
    this.phase = 'error';
    this.error = message;
    this.view.blank();
    this.menu.show(() => errorScreen(this, message));
  }

  private frame(elapsedMs: number): boolean {
    const { focused, live, look, devices, mixer } = this;
    const passedMs = elapsedMs * (this.options.hooks?.speed ?? 1);
    if (focused) for (const button of devices.poll()) padDown(this, button);
    else devices.clear();
    if (devices.usingPad !== look.usingPad) this.setOptions({}, this.menu.screen?.name === 'seed');
    const heard = live && !this.waiting;
    mixer.setVolumes(heard ? look.options.sounds : 0, heard && !document.hidden ? look.options.music : 0);
    if (this.phase === 'error') return focused;
    this.attempt(() => {
      if (live) this.advance(passedMs);
      this.follow(live ? passedMs : 0);
    });
    // Under a pause nothing moves, but a gamepad sends no events and must be read in every frame.
    const frozen = this.phase === 'run' && this.menu.screen !== null && this.run.world.outcome === 'running';
    return live && (!frozen || devices.hasPad);
  }

  private advance(elapsedMs: number): void {
    if (this.playing) this.lagMs += elapsedMs;
    // `onTick` may pause or restart the game, so this looks again at every tick.
    while (this.lagMs >= TICK_MS && this.playing && this.live) {
      this.lagMs -= TICK_MS;
      this.tick();
    }
    this.lagMs %= TICK_MS;
    const { outcome } = this.run.world;
    if (outcome === 'running' || this.menu.screen || (this.endedMs += elapsedMs) < END_DELAY_MS) return;
    if (outcome === 'won') showVictory(this);
    else this.menu.show(() => deathScreen(this));
  }

  private tick(): void {
    const { game, run, look, saves } = this;
    const live = this.devices.sample(game, run.world, look.bindings, this.view.sight);
    const input = this.options.hooks?.input(game, run.world, live) ?? live;
    run.advance(game, input);
    this.view.hear(run.world);
    this.overlay.hear(look, run.world, (item) => run.beginning.trial || saves.progress.read().items.includes(item));
    for (const event of run.world.events) if (event.type === 'cue') this.mixer.play(game, event.cue.sound);
    recordTick(game, saves, run);
    this.options.onTick?.(run.world, input);
  }

  private follow(elapsedMs: number): void {
    const { world } = this.run;
    const running = this.phase === 'run' && world.outcome === 'running';
    const blend = running && elapsedMs > 0 ? this.lagMs / TICK_MS : 1;
    this.view.follow(this.game, world, blend, running && this.menu.screen ? 0 : elapsedMs);
  }

  private show(): void {
    const { game, view, stage } = this;
    const { world } = this.run;
    view.show(game, world, this.playing ? this.devices.aim.at : null);
    this.overlay.update(this.look, world, view, stage.layout.scale, stage.scene.elapsedMs);
    const titleMusic = this.phase === 'title' ? game.settings.screens.title.music : undefined;
    this.mixer.loop(game, titleMusic ?? musicOf(game, world));
    this.options.hooks?.drawn();
  }
}
