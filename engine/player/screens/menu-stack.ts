import { fillWith, make, type Child } from '../make-elements.ts';

export type Command = 'up' | 'down' | 'left' | 'right' | 'pick' | 'back';

export interface Screen {
  /** The player's `data-screen`. */
  name: string;
  label: string;
  children: Child[];
  /** What fills the window behind it, and behind the screens that are opened from it. */
  backdrop?: HTMLElement;
  /** What Esc does. Without it, Esc returns to the screen that this one was opened from. */
  back?(): void;
  /** What the directions do, in place of moving among the choices. */
  steer?: (across: number, down: number) => void;
}

/** Screens are functions, so that one can be made again when the language, an option or the content changes. */
export type ScreenMaker = () => Screen;

export interface MenuHooks {
  changed(): void;
  /** Whether the player may take the keyboard's focus. */
  mayFocus(): boolean;
  /** On a touch screen, the words that explain choices which take two taps. */
  tapHint(): string | undefined;
  sound(moment: 'menuMove' | 'menuPick'): void;
}

const CHOICES = 'button:not(:disabled), input';
/** A choice whose details show elsewhere, while it has the focus. */
const DESCRIBED = 'button[aria-describedby]';
const HEADINGS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function button(label: Child | Child[], pick: () => void, classes = ''): HTMLButtonElement {
  const element = make('button', `button ${classes}`, ...[label].flat());
  element.type = 'button';
  element.addEventListener('click', pick);
  return element;
}

export function choices(...buttons: Child[]): HTMLElement {
  return make('div', 'choices', ...buttons);
}

/** The choice that lies most nearly one way from another, wrapping round at the top and bottom. */
function neighbour(from: HTMLElement, all: HTMLElement[], way: keyof typeof HEADINGS): HTMLElement | undefined {
  const [dx, dy] = HEADINGS[way];
  const here = from.getBoundingClientRect();
  const cost = (element: HTMLElement): number => {
    const there = element.getBoundingClientRect();
    const x =
      there.left > here.right - 2 ? there.left - here.left : there.right < here.left + 2 ? there.right - here.right : 0;
    const y =
      there.top > here.bottom - 2 ? there.top - here.top : there.bottom < here.top + 2 ? there.bottom - here.bottom : 0;
    const along = x * dx + y * dy;
    return along > 0 ? along + Math.abs(x * dy + y * dx) * 2 : Infinity;
  };
  const [best] = all.filter((element) => cost(element) < Infinity).sort((a, b) => cost(a) - cost(b));
  return best ?? (dy === 0 ? undefined : all.at(dy > 0 ? 0 : -1));
}

/** A stack of screens, of which the top one shows. The mouse, the keys and a gamepad all move one focus. */
export class Menu {
  readonly element = make('div', 'menu');
  screen: Screen | null = null;
  private stack: { maker: ScreenMaker; choice: number }[] = [];
  private backdrop: HTMLElement | undefined;
  /** The choice that a finger has just landed on, to read about it. */
  private lookedAt: HTMLElement | null = null;
  private readonly home: HTMLElement;
  private readonly hooks: MenuHooks;

  /** `home` has the focus while no screen does. */
  constructor(home: HTMLElement, hooks: MenuHooks) {
    this.home = home;
    this.hooks = hooks;
    this.element.addEventListener('focusin', () => this.remember());
    this.element.addEventListener('mousemove', (event) => {
      const choice = (event.target as Element).closest<HTMLElement>('button:not(:disabled)');
      if (choice && (event.movementX || event.movementY)) this.moveTo(choice);
    });
    // A finger cannot hover, so its first tap on a described choice only shows the details.
    this.element.addEventListener('pointerdown', ({ target, pointerType }) => {
      const choice = pointerType === 'touch' ? (target as Element).closest<HTMLElement>(DESCRIBED) : null;
      this.lookedAt = choice === document.activeElement ? null : choice;
    });
    this.element.addEventListener('click', (event) => this.lookBeforeChoosing(event), true);
    this.element.addEventListener(
      'click',
      (event) => (event.target as Element).closest('button') && hooks.sound('menuPick'),
      true,
    );
  }

  show(maker: ScreenMaker | null): void {
    this.stack = maker ? [{ maker, choice: 0 }] : [];
    this.refresh();
  }

  open(maker: ScreenMaker): void {
    this.stack.push({ maker, choice: 0 });
    this.refresh();
  }

  close(): void {
    this.stack.pop();
    this.refresh();
  }

  refresh(): void {
    const top = this.stack.at(-1);
    // The focus moves home first, since removing the element that has it would drop it on the page.
    if (this.element.contains(document.activeElement)) this.home.focus({ preventScroll: true });
    this.screen = top?.maker() ?? null;
    const page = this.screen && make('section', `screen ${this.screen.name}`, ...this.screen.children);
    if (page) page.ariaLabel = this.screen?.label ?? null;
    const hint = page?.querySelector(DESCRIBED) && this.hooks.tapHint();
    if (hint) page?.append(make('p', 'quiet tap-hint', hint));
    if (this.stack.length <= 1) this.backdrop = this.screen?.backdrop;
    fillWith(this.element, this.backdrop, page);
    this.focus();
    this.hooks.changed();
  }

  focus(): void {
    if (!this.hooks.mayFocus()) return;
    const all = this.choices();
    (all[this.stack.at(-1)?.choice ?? 0] ?? all[0] ?? this.home).focus({ preventScroll: true });
    this.reveal();
  }

  command(command: Command): void {
    if (command === 'back') {
      if (this.screen?.back) this.screen.back();
      else if (this.stack.length > 1) this.close();
      return;
    }
    if (command !== 'pick' && this.screen?.steer) return this.screen.steer(HEADINGS[command][0], HEADINGS[command][1]);
    const all = this.choices();
    const current = all[this.stack.at(-1)?.choice ?? 0] ?? all[0];
    if (!current) return;
    if (
      current instanceof HTMLInputElement &&
      current.type === 'range' &&
      (command === 'left' || command === 'right')
    ) {
      current.stepUp(command === 'left' ? -1 : 1);
      current.dispatchEvent(new Event('input'));
    } else if (command !== 'pick') this.moveTo(neighbour(current, all, command));
    else
      (current instanceof HTMLInputElement && current.type === 'text'
        ? all[all.indexOf(current) + 1]
        : current
      ).click();
  }

  private lookBeforeChoosing(event: Event): void {
    const choice = this.lookedAt;
    this.lookedAt = null;
    if (!choice?.contains(event.target as Node)) return;
    event.stopImmediatePropagation();
    this.moveTo(choice);
  }

  private choices(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(CHOICES)];
  }

  private moveTo(choice: HTMLElement | undefined): void {
    if (!choice || choice === document.activeElement || !this.hooks.mayFocus()) return;
    choice.focus({ preventScroll: true });
    this.remember();
    this.reveal();
    this.hooks.sound('menuMove');
  }

  /** Scrolls the choice into view within the menu, and never the page round it. */
  private reveal(): void {
    const choice = document.activeElement;
    const scroller = choice?.closest('.rw-scrolls, .rw-screen');
    if (!choice || !scroller) return;
    const [inner, outer] = [choice.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const below = parseFloat(getComputedStyle(choice).scrollMarginBottom);
    // Of a choice that is taller than the screen, the top shows.
    scroller.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom + below - outer.bottom));
  }

  private remember(): void {
    const top = this.stack.at(-1);
    const index = this.choices().findIndex((choice) => choice === document.activeElement);
    if (top && index >= 0) top.choice = index;
  }
}
