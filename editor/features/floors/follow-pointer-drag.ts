import type { PointerEvent as ReactPointerEvent } from 'react';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';

/** A press that moves less than this is a click. */
const SLACK_PIXELS = 5;

/** A point of the window. */
export interface WindowPoint {
  x: number;
  y: number;
}

/** Follows a press. `show` hears where a drag is, and null when it ends; Esc ends it without a `drop`. */
export function followDrag(
  press: ReactPointerEvent,
  show: (at: WindowPoint | null) => void,
  drop: (at: WindowPoint) => void,
): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let state: 'pressed' | 'dragging' | 'cancelled' = 'pressed';

  function onMove({ clientX: x, clientY: y }: PointerEvent): void {
    if (state === 'pressed' && Math.hypot(x - press.clientX, y - press.clientY) > SLACK_PIXELS) state = 'dragging';
    if (state === 'dragging') show({ x, y });
  }

  function onEnd({ type, clientX: x, clientY: y }: PointerEvent): void {
    show(null);
    if (state === 'dragging' && type === 'pointerup') drop({ x, y });
    // The click that follows a drag comes before this timer.
    if (state !== 'pressed') addEventListener('click', (click) => click.stopPropagation(), options);
    state = 'cancelled';
    setTimeout(() => listening.abort());
  }

  function onKey(event: KeyboardEvent): void {
    if (pressedKey(event) !== 'Escape') return;
    state = 'cancelled';
    show(null);
  }

  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onEnd, options);
  addEventListener('pointercancel', onEnd, options);
  addEventListener('keydown', onKey, options);
}
