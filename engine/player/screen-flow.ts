import { messageOf } from '../game/error-message.ts';
import type { Game } from '../game/game.ts';
import { arenaRoom, ContentError, swapContent, type Choice, type Setup, type World } from '../sim/index.ts';
import type { Presentation } from './apply-player-options.ts';
import { keepRun, recordStart, recordTick, storedVariables } from './autosave.ts';
import { Run, type Beginning } from './current-run.ts';
import type { KeptValues } from './kept-variables.ts';
import type { PlayerSession } from './player-session.ts';
import { deathScreen, errorScreen, showVictory } from './screens/end-of-run.ts';
import type { Menu } from './screens/menu-stack.ts';
import { pauseScreen } from './screens/pause.ts';
import { savingProblem } from './screens/saving-warning.ts';
import type { ScreenHost } from './screens/screen-host-type.ts';
import { titleScene, titleScreen } from './screens/title.ts';
import type { Saves } from './storage/open-saves.ts';
import type { Options } from './storage/options.ts';
import { floorAfterSkip } from './storage/progress.ts';
import type { Word } from './words/english.ts';

/** Under the title the run is only a picture. After an error it is neither stepped nor drawn. */
type Phase = 'title' | 'run' | 'error';

/** How long a run that continues in a fight or in the air holds still, so that the player can see where he is. */
const GET_READY_MS = 800;

/** Which run is on, and the way from screen to screen. */
export class ScreenFlow implements ScreenHost {
  run: Run;
  phase: Phase = 'title';
  rebinding: ScreenHost['rebinding'] = null;
  private readonly session: PlayerSession;
  private error = '';
  private toldProblem: Word | undefined;
  /** What Restart, or corrected content, tries again after an error. */
  private retry: () => void = () => this.toTitle();

  constructor(session: PlayerSession) {
    this.session = session;
    this.run = Run.begin(this.game, { setup: { room: arenaRoom(this.game) }, trial: true });
  }

  get element(): HTMLElement {
    return this.session.element;
  }

  get look(): Presentation {
    return this.session.look;
  }

  get saves(): Saves {
    return this.session.saves;
  }

  get menu(): Menu {
    return this.session.menu;
  }

  /** Whether a run is on, with or without a menu over it. */
  get running(): boolean {
    return this.phase === 'run' && this.run.world.outcome === 'running';
  }

  /** Whether a run is on with no menu over it. */
  get playing(): boolean {
    return this.running && !this.menu.screen;
  }

  private get game(): Game {
    return this.session.game;
  }

  private get kept(): KeptValues {
    return storedVariables(this.game, this.saves);
  }

  setOptions(change: Partial<Options>, quietly?: boolean): void {
    this.session.setOptions(change, quietly);
  }

  choose(choice: Choice): void {
    this.session.panels.choose(choice);
  }

  play(setup?: Setup): void {
    if (setup) this.start({ setup, trial: this.session.options.preview ?? false });
    else this.toTitle();
  }

  begin(setup: Setup): void {
    this.start({ setup, trial: false });
  }

  restart(): void {
    if (this.phase === 'error') return this.retry();
    if (this.running) keepRun(this.game, this.saves, this.run);
    const skipTo = floorAfterSkip(this.game, this.saves.progress.read());
    this.attempt(() => this.enter(this.run.again(this.game, skipTo, this.kept)));
  }

  continueRun(): void {
    const saved = this.saves.run.look();
    const run = saved && Run.resume(this.game, saved, this.kept);
    if (!run) return this.toTitle(saved ? 'cannotContinue' : 'otherTab');
    this.enter(run);
    const { rooms, room, things } = run.world;
    const atRisk = !rooms[room].cleared || (this.game.side && !things[0].grounded);
    if (atRisk && run.world.tick > run.world.floorSince + 1) this.session.loop.waitFor(GET_READY_MS);
  }

  toTitle(notice?: Word): void {
    if (this.running) keepRun(this.game, this.saves, this.run);
    this.retry = () => this.toTitle();
    this.attempt(() => {
      this.showRun(titleScene(this.game), 'title');
      this.session.options.hooks?.forget();
      this.menu.show(() => titleScreen(this, notice));
    });
  }

  pause(): void {
    this.save();
    if (this.running && !this.menu.screen) this.menu.show(() => pauseScreen(this));
  }

  save(): void {
    if (this.running) this.afterSaving(keepRun(this.game, this.saves, this.run));
  }

  /** Call after each tick. */
  record(): void {
    const { run } = this;
    if (run.world.outcome !== 'running') this.session.guard.raise();
    this.afterSaving(recordTick(this.game, this.saves, run));
  }

  /** If another tab has saved, what this one shows is out of date. The title offers the run as that tab left it. */
  followOtherTab(): void {
    if (!this.saves.run.changedElsewhere) return;
    if (this.phase === 'title' && this.menu.screen?.name === 'title') this.menu.refresh();
    else if (!this.run.beginning.trial) this.toTitle('otherTab');
  }

  resume(): void {
    this.followOtherTab();
    if (this.running) this.menu.show(null);
  }

  showEndOfRun(): void {
    if (this.run.world.outcome === 'won') showVictory(this);
    else this.menu.show(() => deathScreen(this));
  }

  changeWorld(change: (game: Game, world: World) => World): void {
    if (this.phase !== 'title') this.attempt(() => this.showRun(this.run.at(change(this.game, this.run.world)), 'run'));
  }

  followEditedContent(previous: Game): void {
    if (this.phase === 'error') return this.retry();
    this.attempt(() => {
      if (this.phase === 'title') this.run = titleScene(this.game);
      else swapContent(this.game, this.run.world, previous);
      this.menu.refresh();
    });
  }

  /** Returns a function that comes back to the run and the screen that are on now. */
  bookmark(): () => void {
    const { run, phase, retry, error } = this;
    return () => {
      this.retry = retry;
      this.showRun(run, phase === 'title' ? 'title' : 'run');
      if (phase === 'title') this.menu.show(() => titleScreen(this));
      else if (phase === 'error') this.showError(error);
    };
  }

  /** An error in the action stops the game, on a screen that says why. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    const message = messageOf(error);
    if (!(error instanceof ContentError)) console.error(error);
    this.showError(message);
    this.session.options.onError?.(message);
  }

  private start(beginning: Beginning): void {
    this.retry = () => this.start(beginning);
    this.attempt(() => this.enter(Run.begin(this.game, beginning, this.kept)));
  }

  private enter(run: Run): void {
    this.showRun(run, 'run');
    this.retry = () => (run.beginning.trial ? this.start(run.beginning) : this.recover(run));
    this.session.options.hooks?.began(this.game, run.world, run.setup);
    this.toldProblem = undefined;
    this.afterSaving(recordStart(this.game, this.saves, run));
  }

  /** After an error, a run goes back to its last save, which starting again would write over. */
  private recover(run: Run): void {
    if (this.saves.run.look()) this.continueRun();
    else this.start(run.beginning);
  }

  private afterSaving(stillOurs: boolean): void {
    if (!stillOurs) return this.toTitle('otherTab');
    const problem = this.run.beginning.trial ? undefined : savingProblem(this.saves);
    if (problem && problem !== this.toldProblem) this.session.overlay.warn(this.look, problem);
    this.toldProblem = problem;
  }

  private showRun(run: Run, phase: 'title' | 'run'): void {
    const { loop, view, overlay, guard } = this.session;
    guard.lower();
    this.run = run;
    this.phase = phase;
    loop.resetClock();
    view.cut();
    overlay.reset(this.look, run.world, phase === 'run' && !run.beginning.trial);
    if (phase === 'run') this.menu.show(null);
  }

  private showError(message: string): void {
    this.phase = 'error';
    this.error = message;
    this.session.view.blank();
    this.menu.show(() => errorScreen(this, message));
  }
}
