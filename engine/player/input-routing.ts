/** Handles the presses that rebind a control or work a menu, and says which ones are left for the game. */
import type { PressFilter } from '../view/input/devices-to-input.ts';
import { MOUSE_BUTTONS } from '../view/input/mouse.ts';
import type { PadButton } from '../view/input/gamepad.ts';
import { opensScreen, rebind, secondPauseKey, whyNotRebind, type Device } from './control-bindings.ts';
import { inventoryScreen } from './screens/inventory.ts';
import { mapScreen } from './map/map-screen.ts';
import type { Command } from './screens/menu-stack.ts';
import type { PlayerSession } from './player-session.ts';
import { isFinger } from './touch/is-finger.ts';

const KEY_COMMANDS = new Map<string, Command>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'pick'],
  ['NumpadEnter', 'pick'],
  ['Space', 'pick'],
]);
const PAD_COMMANDS = new Map<PadButton, Command>([
  ['up', 'up'],
  ['down', 'down'],
  ['left', 'left'],
  ['right', 'right'],
  ['a', 'pick'],
  ['b', 'back'],
]);
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
const SCROLLING_KEYS = /^(Space|Arrow.*|Page.*|Home|End)$/;

function isBound(session: PlayerSession, control: string, device: Device, code: string): boolean {
  const codes: string[] = session.look.bindings.get(control)?.[device] ?? [];
  return codes.includes(code);
}

function isUsed(session: PlayerSession, code: string): boolean {
  return [...session.look.bindings.values()].some(({ keys }) => keys.includes(code));
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

function isUsedOnPad(session: PlayerSession, button: PadButton): boolean {
  return [...session.look.bindings.values()].some(({ pad }) => pad.some((bound) => bound === button));
}

/** With no code, cancels the rebinding. After a code that cannot work, it says why and waits for another. */
function finishRebinding(session: PlayerSession, device: Device, code?: string): void {
  const { look, flow } = session;
  const control = flow.rebinding?.control;
  flow.rebinding = null;
  if (control === undefined || code === undefined) return session.setOptions({});
  const refusal = whyNotRebind(look.game, look.options, device, control, code);
  if (refusal) flow.rebinding = { control, refusal };
  session.setOptions(refusal ? {} : rebind(look.game, look.options, device, control, code));
}

/** By the control that opens each, which is also its name. */
const SCREENS = new Map([
  ['inventory', inventoryScreen],
  ['map', mapScreen],
]);

/** Opens the screen of a control that the player answers with one, or closes it. */
export function openScreenOf(session: PlayerSession, control: string): void {
  const screen = SCREENS.get(control);
  if (session.menu.screen?.name === control) session.menu.close();
  else if (screen && session.flow.playing) session.menu.show(() => screen(session.flow));
}

function screenControlOf(session: PlayerSession, device: Device, code: string): string {
  const opens = (control: string): boolean => opensScreen(session.game, control);
  return [...SCREENS.keys()].find((control) => opens(control) && isBound(session, control, device, code)) ?? '';
}

function togglePause({ menu, flow, panels }: PlayerSession): void {
  if (menu.screen?.name === 'paused') flow.resume();
  else panels.pause();
}

function escape(session: PlayerSession): void {
  if (session.menu.screen) session.menu.command('back');
  else session.flow.pause();
}

function menuKey(session: PlayerSession, event: KeyboardEvent): void {
  const { code, target } = event;
  if (isTyping(event) && !/Enter|ArrowUp|ArrowDown/.test(code)) return;
  const bound = DIRECTIONS.find((way) => isBound(session, way, 'keys', code));
  const command =
    KEY_COMMANDS.get(code) ?? (session.panels.isShowing && isBound(session, 'interact', 'keys', code) ? 'pick' : bound);
  if (command) {
    event.preventDefault();
    // A key that was held as the screen appeared must not go on to choose something. Only sliders and the map repeat.
    const repeats = target instanceof HTMLInputElement || session.menu.screen?.steer !== undefined;
    if (!event.repeat || (repeats && command !== 'pick')) session.menu.command(command);
  } else if (code === 'KeyR' && !event.repeat && session.menu.screen?.name === 'lost') session.flow.restart();
}

/** Whether a key belongs to the browser or the editor. With Ctrl it does, unless the game itself uses Ctrl. */
function isShortcut(session: PlayerSession, { code, metaKey, ctrlKey }: KeyboardEvent): boolean {
  const isCtrl = (key: string): boolean => key.startsWith('Control');
  const usesCtrl = [...session.look.bindings.values()].some(({ keys }) => keys.some(isCtrl));
  return metaKey || (ctrlKey && !usesCtrl && !isCtrl(code));
}

export function pressFilterOf(session: PlayerSession): PressFilter {
  return {
    key: (event) => !session.menu.screen && !isShortcut(session, event),
    pointer: (event) => !session.menu.screen && event.composedPath().includes(session.element),
    finger: (event) => isFinger(session, event),
  };
}

function keyDown(session: PlayerSession, event: KeyboardEvent, onEscape: (() => void) | undefined): void {
  const { code } = event;
  if (isShortcut(session, event)) return;
  session.mixer.unlock();
  // A phone's own keyboard types into a field.
  if (!isTyping(event)) session.devices.last = 'keys';
  session.keyboard.hear(event);
  if (!event.repeat) session.loop.waitFor(0);
  if (event.key !== 'Tab') event.stopPropagation();
  if (session.flow.rebinding !== null) {
    event.preventDefault();
    if (!event.repeat) finishRebinding(session, 'keys', code === 'Escape' ? undefined : code);
  } else if (code === 'Escape') {
    if (!event.repeat) (onEscape ?? escape)(session);
  } else if (!event.repeat && isUsed(session, code) && session.guard.ignoresPress()) event.preventDefault();
  else if (session.menu.screen && (KEY_COMMANDS.has(code) || isTyping(event))) menuKey(session, event);
  else if (code === secondPauseKey(session.look.bindings) || (code === 'Pause' && !isUsed(session, code))) {
    if (!event.repeat) togglePause(session);
  } else if (screenControlOf(session, 'keys', code)) {
    event.preventDefault();
    if (!event.repeat) openScreenOf(session, screenControlOf(session, 'keys', code));
  } else if (session.menu.screen) menuKey(session, event);
  else if (isUsed(session, code) || SCROLLING_KEYS.test(code)) event.preventDefault();
}

/** Excalibur cancels a press that is for the game, so no `mousedown` follows it. */
function pointerDown(session: PlayerSession, event: PointerEvent): void {
  session.mixer.unlock();
  session.loop.waitFor(0);
  if (session.guard.ignoresPress() || session.menu.screen) return;
  session.focus();
  if (!isFinger(session, event)) openScreenOf(session, screenControlOf(session, 'keys', MOUSE_BUTTONS[event.button]));
}

function mouseDown(session: PlayerSession, event: MouseEvent): void {
  if (session.flow.rebinding !== null) {
    event.preventDefault();
    // The second half of a double click belongs to the click that asked for a key.
    if (event.button === 0 && event.detail > 1) return;
    // A click on another choice cancels, as it was not meant as a binding.
    const choice = (event.target as Element).closest('button');
    const elsewhere = event.button === 0 && choice !== null && choice !== document.activeElement;
    finishRebinding(session, 'keys', elsewhere ? undefined : MOUSE_BUTTONS[event.button]);
  } else if (!(event.target as Element).closest('button, input, label, .rw-scrolls')) {
    event.preventDefault();
    session.focus();
  }
}

export function padDown(session: PlayerSession, button: PadButton): void {
  session.mixer.unlock();
  session.loop.waitFor(0);
  const command = PAD_COMMANDS.get(button);
  if (session.flow.rebinding !== null) finishRebinding(session, 'pad', button === 'start' ? undefined : button);
  else if (button === 'start' && session.panels.isShowing) session.panels.pause();
  else if (button === 'start') escape(session);
  else if (isUsedOnPad(session, button) && session.guard.ignoresPress()) return;
  else if (session.menu.screen && command) session.menu.command(command);
  else if (session.panels.isShowing && isBound(session, 'interact', 'pad', button)) session.menu.command('pick');
  else openScreenOf(session, screenControlOf(session, 'pad', button));
}

/** A preview passes Esc to its editor. A game alone on a page pauses when the player leaves it. */
export function listen(session: PlayerSession, signal: AbortSignal): void {
  const { element, options } = session;
  const leave = (): void => {
    if (options.onEscape) options.onEscape();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  session.keyTarget.addEventListener(
    'keydown',
    (event) => keyDown(session, event, options.preview ? leave : undefined),
    { signal },
  );
  element.addEventListener('pointerdown', (event) => pointerDown(session, event), { signal });
  // A finger lets a page make sound only as it lifts.
  element.addEventListener('pointerup', () => session.mixer.unlock(), { signal });
  element.addEventListener('mousedown', (event) => mouseDown(session, event), { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  element.addEventListener('focusin', () => session.stage.wake(), { signal });
  document.addEventListener('fullscreenchange', () => session.menu.refresh(), { signal });
  // A hidden page has no frames in which to notice that it should be quiet.
  document.addEventListener('visibilitychange', () => session.mixer.setVolumes(0, 0), { signal });
  window.addEventListener('storage', () => session.flow.followOtherTab(), { signal });
  window.addEventListener('pageshow', () => session.flow.followOtherTab(), { signal });
  if (options.preview) return window.addEventListener('pagehide', () => session.flow.save(), { signal });
  // A browser keeps the Esc that leaves full screen. If a page round the game's frame asked for it, only the query tells.
  const fullScreen = matchMedia('(display-mode: fullscreen)');
  fullScreen.addEventListener('change', () => fullScreen.matches || session.flow.pause(), { signal });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? session.flow.pause(), { signal });
  window.addEventListener('blur', () => session.flow.pause(), { signal });
  window.addEventListener('gamepaddisconnected', () => session.devices.last === 'pad' && session.flow.pause(), {
    signal,
  });
  window.addEventListener('pagehide', () => session.flow.pause(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && session.flow.pause(), { signal });
}
