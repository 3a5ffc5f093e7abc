/** Hands the page's touches to the controls and the menus, and keeps them from the browser. */
import type { Point } from '../../sim/index.ts';
import { openScreenOf } from '../input-routing.ts';
import type { PlayerSession } from '../player-session.ts';
import { isFinger } from './is-finger.ts';

/** In the box's own pixels, however a page has scaled it. */
function placeOf({ shell }: PlayerSession, event: PointerEvent): Point {
  const { left, top, width } = shell.box.getBoundingClientRect();
  const scale = width / shell.box.offsetWidth || 1;
  return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
}

function fingerDown(session: PlayerSession, event: PointerEvent): void {
  // A tap is followed by a mouse's events, and must not be bound as one.
  session.flow.rebinding = null;
  if (session.menu.screen || event.button > 0) return;
  session.useDevice('touch');
  const pressed = session.touch.press(event.pointerId, placeOf(session, event));
  if (pressed === 'pause') session.flow.pause();
  else if (pressed) openScreenOf(session, pressed.opens);
}

/** Whether a finger is on a slider, or in something that has more than fits. */
function maySlide(target: Element | null, menu: Element): boolean {
  if (!target || !menu.contains(target)) return false;
  const overflows = target.scrollHeight > target.clientHeight + 1 || target.scrollWidth > target.clientWidth + 1;
  const scrolls = overflows && /auto|scroll/.test(getComputedStyle(target).overflow);
  return scrolls || target instanceof HTMLInputElement || maySlide(target.parentElement, menu);
}

function blockGestures(session: PlayerSession, signal: AbortSignal): void {
  const { element, menu } = session;
  const options = { signal, passive: false };
  const block = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
  };
  const inMenu = ({ target }: Event): boolean => menu.element.contains(target as Node);
  // This also stops the click that would follow, which could land on a screen that the touch has just opened.
  element.addEventListener('touchstart', (event) => inMenu(event) || block(event), options);
  element.addEventListener(
    'touchmove',
    (event) => (event.touches.length === 1 && maySlide(event.target as Element, menu.element)) || block(event),
    options,
  );
  // Safari's pinch.
  element.addEventListener('gesturestart', block, options);
}

/** Browsers make no click of a tap while another finger is down, as a thumb still is when a panel opens. */
function clickBesideOtherFingers({ menu }: PlayerSession, signal: AbortSignal): void {
  const crowded = new Set<number>();
  const start = ({ touches, changedTouches }: TouchEvent): void => {
    for (const { identifier } of changedTouches) crowded[touches.length > 1 ? 'add' : 'delete'](identifier);
  };
  const end = (event: TouchEvent): void => {
    const [{ identifier, clientX, clientY }] = event.changedTouches;
    const button = (event.target as Element).closest('button');
    if (!crowded.delete(identifier) || !button?.contains(document.elementFromPoint(clientX, clientY))) return;
    if (event.cancelable) event.preventDefault();
    button.click();
  };
  menu.element.addEventListener('touchstart', start, { signal, passive: true });
  menu.element.addEventListener('touchend', end, { signal });
}

export function listenToFingers(session: PlayerSession, signal: AbortSignal): void {
  const { element, touch } = session;
  let wasFinger = false;
  element.addEventListener(
    'pointerdown',
    (event) => {
      wasFinger = isFinger(session, event);
      if (wasFinger) fingerDown(session, event);
    },
    { signal },
  );
  // A menu changes its look only after the click, since its buttons would otherwise move from under the finger.
  element.addEventListener('click', (event) => wasFinger && event.detail > 0 && session.useDevice('touch'), { signal });
  window.addEventListener(
    'pointermove',
    (event) => touch.fingers.down.has(event.pointerId) && touch.fingers.move(event.pointerId, placeOf(session, event)),
    { signal },
  );
  for (const type of ['pointerup', 'pointercancel'] as const)
    window.addEventListener(type, ({ pointerId }) => touch.fingers.lift(pointerId), { signal, capture: true });
  window.addEventListener('blur', () => touch.fingers.down.forEach((_, id) => touch.fingers.lift(id)), { signal });
  blockGestures(session, signal);
  clickBesideOtherFingers(session, signal);
}
