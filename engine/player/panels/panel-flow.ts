import { canLeave, LEAVE, readLine, shownPanel, type Choice } from '../../sim/index.ts';
import type { PlayerSession } from '../player-session.ts';
import type { Screen } from '../screens/menu-stack.ts';
import { pauseScreen } from '../screens/pause.ts';
import { panelScreen, type PanelHost } from './panel-screen.ts';

/** A panel that breaks into play takes no press for this long, since the player's hands are still on the game. */
const UNASKED_WAIT_MS = 450;
/** How long a panel shows in a replay, which then answers it. */
const REPLAYED_MS = 1500;

/** Shows the world's panel as a screen, and hands the player's answers to the world. */
export class PanelFlow implements PanelHost {
  private readonly session: PlayerSession;
  private screen: Screen | null = null;
  private shownMs = 0;

  constructor(session: PlayerSession) {
    this.session = session;
  }

  get isShowing(): boolean {
    return this.screen !== null && this.session.menu.screen === this.screen;
  }

  get isReplaying(): boolean {
    return (
      this.isShowing && (this.session.options.hooks?.unattended ?? false) && this.session.flow.run.choices.length === 0
    );
  }

  /** Opens the screen when the world has a panel and no menu is up. */
  follow(elapsedMs: number): void {
    const { flow, menu, loop, game } = this.session;
    const { world } = flow.run;
    if (this.isReplaying && (this.shownMs += elapsedMs) >= REPLAYED_MS) {
      menu.show(null);
      loop.tick();
    } else if (this.isShowing && !shownPanel(game, world)) menu.show(null);
    if (!flow.playing || !shownPanel(game, world)) return;
    this.show();
    if (world.tick > 0 && !world.held.includes('interact')) this.holdPresses();
  }

  read(): void {
    this.change(() => readLine(this.session.game, this.session.flow.run.world));
  }

  choose(choice: Choice): void {
    this.change(() => this.session.flow.run.choose(this.session.game, choice));
  }

  back(): void {
    const { game, flow } = this.session;
    const shown = shownPanel(game, flow.run.world);
    if (shown?.open.waitsFor === 'choice' && canLeave(shown)) this.choose({ do: 'choose', what: LEAVE });
    else this.pause();
  }

  /** Opens the pause menu, over the panel if one shows. */
  pause(): void {
    const { flow, menu } = this.session;
    if (this.isShowing) menu.open(() => pauseScreen(flow));
    else flow.pause();
  }

  private change(play: () => void): void {
    const { game, flow, menu, loop } = this.session;
    const { world } = flow.run;
    flow.attempt(() => {
      const wasShowing = this.isShowing;
      world.events = [];
      play();
      loop.hear();
      const shown = shownPanel(game, world);
      const isSamePage =
        shown?.page.layout === 'list' &&
        shown.open.waitsFor === 'choice' &&
        world.events.some(({ type }) => type === 'choose') &&
        !world.events.some(({ type }) => type === 'show');
      // A list and the inventory keep their place.
      if (wasShowing ? isSamePage : !shown && world.scenes.length === 0) menu.refresh();
      else if (shown) this.show();
      else menu.show(null);
    });
  }

  private show(): void {
    const { flow, menu } = this.session;
    this.shownMs = 0;
    menu.show(() => (this.screen = panelScreen(this, flow.look, flow.run.world)));
  }

  private holdPresses(): void {
    const buttons = [...this.session.menu.element.querySelectorAll('button:not([aria-disabled])')];
    for (const button of buttons) button.ariaDisabled = 'true';
    setTimeout(() => buttons.forEach((button) => button.removeAttribute('aria-disabled')), UNASKED_WAIT_MS);
  }
}
