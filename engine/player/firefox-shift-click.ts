import { make } from './make-elements.ts';
import type { PlayerSession } from './player-session.ts';

/**
 * Firefox opens its menu at a right click with Shift, and lets no page refuse unless the pointer is locked. So a game
 * that uses both locks the pointer while Shift is down, and draws the cursor itself.
 */
export function allowShiftWithRightClick(session: PlayerSession, signal: AbortSignal): void {
  if (!CSS.supports('-moz-appearance', 'none')) return;
  const { element, devices, stage, overlay } = session;
  const cursor = make('div', 'locked-cursor');
  const isLocked = (): boolean => document.pointerLockElement === element;
  const shiftsDown = new Set<string>();

  const drawCursor = (): void => {
    const { at } = devices.mouse;
    if (!isLocked() || !at) return cursor.remove();
    cursor.style.translate = `${at.x * stage.layout.scale}px ${at.y * stage.layout.scale}px`;
    if (!cursor.isConnected) overlay.element.append(cursor);
    requestAnimationFrame(drawCursor);
  };
  const unlockIfDone = (): void => {
    if (isLocked() && !(shiftsDown.size > 0 && session.flow.playing)) document.exitPointerLock();
  };
  const hearKey = ({ type, code, repeat, shiftKey }: KeyboardEvent): void => {
    // On Linux `shiftKey` is at times still true in the release of Shift itself.
    if (type === 'keyup') shiftsDown.delete(code);
    if (!shiftKey) shiftsDown.clear();
    if (type === 'keydown' && code.startsWith('Shift')) shiftsDown.add(code);
    const keys = [...session.look.bindings.values()].flatMap((control) => control.keys);
    const clashes = code.startsWith('Shift') && keys.includes(code) && keys.includes('MouseRight');
    // It is refused if nothing else was pressed in the last few seconds. Then the menu opens, as below.
    if (type === 'keydown' && clashes && !repeat && session.focused && session.flow.playing)
      element.requestPointerLock()?.catch(() => undefined);
    unlockIfDone();
  };
  // The menu will swallow the release of every key. One that is still down after it repeats, and so counts again.
  const releaseKeysUnderMenu = ({ button, shiftKey }: PointerEvent): void => {
    const { keyboard } = stage.engine.input;
    if (button === 2 && shiftKey && !isLocked())
      for (const key of keyboard.getKeys().slice()) keyboard.triggerEvent('up', key);
  };

  for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, hearKey, { signal, capture: true });
  // A button that is pressed while another is held comes as a move.
  for (const type of ['pointerdown', 'pointermove'] as const)
    element.addEventListener(type, releaseKeysUnderMenu, { signal });
  // A screen takes the focus as it opens.
  element.addEventListener('focusin', unlockIfDone, { signal });
  document.addEventListener('pointerlockchange', () => (unlockIfDone(), drawCursor()), { signal });
}
