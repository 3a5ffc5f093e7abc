/** From the end of a run until its screen takes the game's own controls. It keeps a restart under a second. */
const FIRST_WAIT_MS = 900;
/** How long those controls must have been left alone. */
const QUIET_MS = 600;

/** Keeps the clicks and jumps that were meant for the game from choosing something on the screen that ends it. */
export class EndScreenGuard {
  private readonly menu: HTMLElement;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  constructor(menu: HTMLElement) {
    this.menu = menu;
  }

  raise(): void {
    this.holdFor(FIRST_WAIT_MS);
  }

  /** Call for each press of something that the game uses. Returns whether to ignore it. */
  ignoresPress(): boolean {
    if (this.timers.size > 0) this.holdFor(QUIET_MS);
    return this.timers.size > 0;
  }

  lower(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers.clear();
    this.menu.toggleAttribute('data-guarded', false);
  }

  private holdFor(ms: number): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      if (this.timers.size === 0) this.lower();
    }, ms);
    this.timers.add(timer);
    this.menu.toggleAttribute('data-guarded', true);
  }
}
