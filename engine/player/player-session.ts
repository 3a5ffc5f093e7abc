import type { Content } from '../../schemas/content.ts';
import { linkGame, type Game } from '../game/game.ts';
import { ownScope } from '../sim/index.ts';
import type { Thing } from '../sim/index.ts';
import { Mixer } from '../view/audio/mixer.ts';
import { Devices, type DeviceKind } from '../view/input/devices-to-input.ts';
import { EngineHost } from '../view/excalibur-host.ts';
import { WorldView } from '../view/world-view.ts';
import { KeyLabels } from './key-names.ts';
import { Overlay } from './hud-overlay.ts';
import type { Demo, Painting, PlayerOptions } from './mount-player.ts';
import { Presentation } from './apply-player-options.ts';
import { listen, pressFilterOf } from './input-routing.ts';
import type { Run } from './current-run.ts';
import { allowShiftWithRightClick } from './firefox-shift-click.ts';
import { EndScreenGuard } from './end-screen-guard.ts';
import { GameLoop } from './game-loop.ts';
import { PanelFlow } from './panels/panel-flow.ts';
import { ScreenFlow } from './screen-flow.ts';
import { Menu } from './screens/menu-stack.ts';
import { PlayerContainer } from './container-element.ts';
import type { Options } from './storage/options.ts';
import { openSaves, storageKeyOf, type Saves } from './storage/open-saves.ts';
import { listenToFingers } from './touch/listen-to-fingers.ts';
import { TouchControls } from './touch/touch-controls.ts';

/** Screen pixels to a CSS pixel. */
const PHONE_DENSITY = 3;

/** All that a demo replaces. */
interface Waiting extends Pick<PlayerSession, 'options' | 'game' | 'held'> {
  run: Run;
  showAgain(): void;
}

/** One game in one element. It makes the player's parts, and holds the content and options that they share. */
export class PlayerSession {
  readonly element: HTMLElement;
  readonly stage: EngineHost;
  readonly view: WorldView;
  readonly devices: Devices;
  readonly menu: Menu;
  readonly guard: EndScreenGuard;
  readonly flow: ScreenFlow;
  readonly loop = new GameLoop(this);
  readonly panels = new PanelFlow(this);
  readonly shell = new PlayerContainer();
  readonly touch = new TouchControls(this);
  readonly overlay = new Overlay();
  readonly mixer = new Mixer((message) =>
    this.options.onWarning ? this.options.onWarning(message) : console.warn(message),
  );
  readonly keyboard = new KeyLabels(() => this.setOptions({}, this.menu.screen?.name === 'seed'));
  options: PlayerOptions & Partial<Demo>;
  saves: Saves;
  look: Presentation;
  /** Held still by the editor, with no menu. */
  held = false;
  /** The run that is set aside while a demo plays. */
  waiting: Waiting | null = null;
  /** Whether a preview shows the touch controls whatever is used, with the mouse as a finger. */
  actsAsPhone = false;
  /** The game with a room as it is being painted, which is shown and not played. */
  painted: Game | null = null;
  private readonly hero = (): Thing => this.flow.run.world.things[0];
  private readonly ending = new AbortController();

  constructor(element: HTMLElement, options: PlayerOptions) {
    const game = linkGame(options.content);
    this.element = element;
    this.options = options;
    this.saves = openSaves(() => localStorage, storageKeyOf(game.settings, options.preview ?? false));
    this.look = new Presentation(game, this.saves.options.read(), this.keyboard, 'keys', this.hero);
    this.flow = new ScreenFlow(this);
    this.stage = new EngineHost(this.shell.root, this.keyTarget, game.settings.viewSize, {
      frame: (elapsedMs) => this.loop.frame(elapsedMs),
      needsPolling: () => this.focused || this.live,
      updated: () => this.flow.phase !== 'error' && this.flow.attempt(() => this.loop.draw()),
      resized: (layout) => this.shell.fit(layout, this.stage.density),
      lost: () => {
        this.view.forgetGraphics();
        if (!options.preview) this.flow.pause();
      },
      failed: (error) => this.flow.fail(error),
    });
    this.view = new WorldView(this.stage);
    this.devices = new Devices(this.stage, pressFilterOf(this), this.ending.signal);
    this.menu = new Menu(element, {
      changed: () => this.showScreen(),
      tapHint: () => (this.look.device === 'touch' ? this.look.words.word('tapAgain') : undefined),
      mayFocus: () => this.focused,
      sound: (moment) => this.mixer.play(this.game, this.game.settings.cues[moment]?.sound),
    });
    this.guard = new EndScreenGuard(this.menu.element);
    this.shell.box.append(
      this.stage.canvas,
      this.overlay.element,
      this.touch.element,
      this.menu.element,
      this.touch.overPanels,
    );
    element.append(this.shell.root);
    if (!element.hasAttribute('tabindex')) element.tabIndex = 0;
    listen(this, this.ending.signal);
    listenToFingers(this, this.ending.signal);
    this.shell.onSafeAreaChange(() => this.stage.refit(), this.ending.signal);
    allowShiftWithRightClick(this, this.ending.signal);
    this.present(game);
    this.flow.play(options.setup);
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

  get live(): boolean {
    return !this.held && (this.focused || (this.options.hooks?.unattended ?? false));
  }

  get focused(): boolean {
    return !this.options.preview || (this.element.contains(document.activeElement) && document.hasFocus());
  }

  /** What the menus and hints are for. A demo takes no input, and so shows no touch controls. */
  private get device(): DeviceKind {
    return this.waiting ? 'keys' : this.actsAsPhone ? 'touch' : this.devices.last;
  }

  useDevice(device: DeviceKind): void {
    this.devices.last = device;
    if (device === 'touch') this.flow.rebinding = null;
    if (this.device !== this.look.device) this.setOptions({}, this.menu.screen?.name === 'seed');
  }

  actAsPhone(acts: boolean): void {
    this.actsAsPhone = acts;
    this.devices.last = 'keys';
    this.setOptions({});
  }

  hold(held: boolean): void {
    this.held = held;
    this.showScreen();
  }

  step(): void {
    if (this.panels.isShowing) this.menu.show(null);
    if (this.flow.playing) this.flow.attempt(() => this.loop.tick());
    this.stage.wake();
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
    this.flow.followEditedContent(previous);
  }

  showPainting(painting: Painting | null): void {
    const { game } = this;
    const { world } = this.flow.run;
    const isShown = painting?.room === world.rooms[world.room].template && !this.waiting;
    const room = isShown && game.rooms.get(painting.room);
    if (!room && !this.painted) return;
    const rooms =
      room && new Map(game.rooms).set(room.id, { ...room, terrain: painting.terrain, layers: painting.layers });
    this.painted = rooms ? { ...game, rooms } : null;
    this.stage.wake();
  }

  playDemo(demo: Demo): void {
    const { options, game, held, flow } = this;
    this.waiting ??= { options, game, held, run: flow.run, showAgain: flow.bookmark() };
    this.options = { ...demo, preview: true };
    this.held = false;
    this.present(demo.content === game.content ? game : linkGame(demo.content));
    this.flow.play(demo.setup);
  }

  endDemo(): void {
    const { waiting } = this;
    if (!waiting) return;
    [this.waiting, this.options, this.held] = [null, waiting.options, waiting.held];
    this.present(waiting.game);
    waiting.showAgain();
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
    this.menu.focus();
  }

  dispose(): void {
    this.flow.save();
    this.guard.lower();
    this.ending.abort();
    this.mixer.dispose();
    this.stage.dispose();
    this.shell.root.remove();
    delete this.element.dataset.screen;
  }

  private present(game: Game): void {
    this.painted = null;
    this.look = new Presentation(game, this.saves.options.read(), this.keyboard, this.device, this.hero);
    this.shell.setDevice(this.look.device);
    this.look.words.heroScope = () => ownScope(game, this.flow.run.world, this.flow.run.world.things[0]);
    this.view.comfort = this.look.comfort;
    this.stage.density = this.actsAsPhone && !this.waiting ? PHONE_DENSITY : undefined;
    this.stage.setViewSize(this.options.viewSize ?? game.settings.viewSize);
    const { words } = this.look;
    this.view.numbers.usesComma = words.decimalMark === ',';
    this.shell.root.lang = words.language;
    this.options.onLanguage?.(words.language, words.text(game.settings.title) ?? '');
    this.shell.root.dataset.calm = String(!this.look.comfort.flashes);
  }

  private showScreen(): void {
    const screen = this.menu.screen?.name ?? (this.held ? 'paused' : 'playing');
    if (screen !== this.element.dataset.screen) {
      this.devices.clear();
      this.touch.fingers.clear();
    }
    this.element.dataset.screen = screen;
    this.shell.root.dataset.phase = this.menu.screen && this.flow.phase === 'run' ? 'menu' : this.flow.phase;
    this.stage.wake();
  }
}
