import type { PointerEvent as PointerReport, PointerEventReceiver } from 'excalibur';
import { clamp, type Point } from '../../sim/index.ts';
import type { EngineHost } from '../excalibur-host.ts';
import type { ButtonBuffer } from './button-buffer.ts';

/** In the order of an event's `button`. */
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight'];
/** Their bits in an event's `buttons`. */
const BUTTON_BITS = [1, 4, 2];
/** In the order that they are taken to have happened in, if their times are equal. */
const REPORTS = ['move', 'down', 'up', 'cancel'] as const;

/** Has Excalibur follow the pointer over the whole page, since a drag may leave the game and menus cover the canvas. */
function listenOnPage({ engine }: EngineHost): PointerEventReceiver {
  const { style } = document.body;
  const { touchAction } = style;
  engine.input.pointers.detach();
  // Excalibur cancels each event that it hears. On the window, that is after the page's own listeners have seen it.
  engine.input.pointers = engine.input.pointers.recreate(window, engine);
  engine.input.pointers.init({ grabWindowFocus: false });
  // Excalibur has just turned off scrolling by touch, on a page that may not be ours.
  style.touchAction = touchAction;
  return engine.input.pointers;
}

/** Excalibur's pointers as a mouse: a place on screen, and three buttons that go into the switches. */
export class Mouse {
  private readonly stage: EngineHost;
  private readonly switches: ButtonBuffer;
  private readonly pointers: PointerEventReceiver;
  private readonly reports: PointerReport[] = [];
  /** In game pixels from the top left of the view. */
  at: Point | null = null;
  private pressedAt: Point | null = null;
  private onPage: Point | null = null;

  constructor(
    stage: EngineHost,
    switches: ButtonBuffer,
    filter: { pointer(event: PointerEvent): boolean; finger(event: PointerEvent): boolean },
    signal: AbortSignal,
  ) {
    this.stage = stage;
    this.switches = switches;
    this.pointers = listenOnPage(stage);
    for (const type of REPORTS) this.pointers.on(type, (report) => this.reports.push(report as PointerReport));
    // Excalibur must not cancel a press that is not the game's, and it throws at a mouse's Forward button.
    const screen = (event: PointerEvent): void =>
      this.pointers.setEnabled(
        event.button < MOUSE_BUTTONS.length &&
          !filter.finger(event) &&
          (event.type !== 'pointerdown' || filter.pointer(event)),
      );
    for (const type of REPORTS) window.addEventListener(`pointer${type}`, screen, { signal, capture: true });
  }

  /** Takes in what has happened since the last frame. Returns whether the mouse was used. */
  poll(): boolean {
    // Left alone, Excalibur reports at the end of a frame, which is after that frame's ticks.
    this.pointers.update();
    this.pointers.clear();
    const { onPage, pressedAt } = this;
    const reports = this.reports.splice(0);
    reports.sort(
      (a, b) => a.nativeEvent.timeStamp - b.nativeEvent.timeStamp || REPORTS.indexOf(a.type) - REPORTS.indexOf(b.type),
    );
    for (const report of reports) this.apply(report);
    return this.pressedAt !== pressedAt || this.onPage?.x !== onPage?.x || this.onPage?.y !== onPage?.y;
  }

  /** Where the next tick aims: where a button went down, though the mouse may have moved on. */
  sample(): Point | null {
    const at = this.pressedAt ?? this.at;
    this.pressedAt = null;
    return at;
  }

  clear(): void {
    this.poll();
    this.pressedAt = null;
  }

  private apply({ type, screenPos, pagePos, nativeEvent }: PointerReport): void {
    const { button, buttons, movementX, movementY } = nativeEvent as PointerEvent;
    const { canvas, layout } = this.stage;
    // Excalibur knows the canvas's own size, but not that a page may have scaled it.
    const scaled = Math.round((1000 * canvas.getBoundingClientRect().width) / (layout.width * layout.scale)) / 1000;
    if (document.pointerLockElement && this.at)
      this.at = {
        x: clamp(this.at.x + movementX / layout.scale, 0, layout.width),
        y: clamp(this.at.y + movementY / layout.scale, 0, layout.height),
      };
    else if (scaled > 0) this.at = { x: screenPos.x / scaled, y: screenPos.y / scaled };
    this.onPage = pagePos;
    MOUSE_BUTTONS.forEach((name, index) => {
      if ((buttons & BUTTON_BITS[index]) === 0) this.switches.release(name);
      // A button that is pressed while another is held comes as a move.
      else if (index === button && (type === 'down' || buttons !== BUTTON_BITS[index])) {
        this.switches.press(name);
        this.pressedAt = this.at;
      }
    });
  }
}
