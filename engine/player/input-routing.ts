/** Handles the presses that rebind a control or work a menu, and says which ones are left for the game. */
import type { PressFilter } from '../view/input/devices-to-input.ts';
import { MOUSE_BUTTONS } from '../view/input/mouse.ts';
import type { PadButton } from '../view/input/gamepad.ts';
import { rebind, type Device } from './control-bindings.ts';
import { inventoryScreen } from './screens/inventory.ts';
import type { Command } from './screens/menu-stack.ts';
import type { PlayerSession } from './player-session.ts';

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

/** With no code, cancels the rebinding. */
function finishRebinding(session: PlayerSession, device: Device, code?: string): void {
  const { look, rebinding } = session.flow;
  session.flow.rebinding = null;
  session.setOptions(rebinding && code ? rebind(look.game, look.options, device, rebinding, code) : {});
}

function toggleInventory(session: PlayerSession): void {
  if (session.menu.screen?.name === 'inventory') session.menu.close();
  else if (session.flow.playing) session.menu.show(() => inventoryScreen(session.flow));
}

function escape(session: PlayerSession): void {
  if (session.menu.screen) session.menu.command('back');
  else session.flow.pause();
}

function menuKey(session: PlayerSession, event: KeyboardEvent): void {
  const { code, target } = event;
  const typing = target instanceof HTMLInputElement && target.type === 'text';
  if (typing && !/Enter|ArrowUp|ArrowDown/.test(code)) return;
  const bound = DIRECTIONS.find((way) => isBound(session, way, 'keys', code));
  const command = KEY_COMMANDS.get(code) ?? bound;
  if (command) {
    event.preventDefault();
    // A key that was held as the screen appeared must not go on to choose something. Only sliders repeat.
    if (!event.repeat || (target instanceof HTMLInputElement && command !== 'pick')) session.menu.command(command);
  } else if (code === 'KeyR' && session.menu.screen?.name === 'lost') session.flow.restart();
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
  };
}

function keyDown(session: PlayerSession, event: KeyboardEvent, onEscape: (() => void) | undefined): void {
  const { code } = event;
  if (isShortcut(session, event)) return;
  session.mixer.unlock();
  session.devices.usingPad = false;
  session.keyboard.hear(event);
  if (event.key !== 'Tab') event.stopPropagation();
  if (session.flow.rebinding !== null) {
    event.preventDefault();
    if (!event.repeat) finishRebinding(session, 'keys', code === 'Escape' ? undefined : code);
  } else if (code === 'Escape') {
    if (!event.repeat) (onEscape ?? escape)(session);
  } else if (isBound(session, 'inventory', 'keys', code) && !(event.target instanceof HTMLInputElement)) {
    event.preventDefault();
    if (!event.repeat) toggleInventory(session);
  } else if (session.menu.screen) menuKey(session, event);
  else {
    const bound = [...session.look.bindings.values()].some(({ keys }) => keys.includes(code));
    if (bound || SCROLLING_KEYS.test(code)) event.preventDefault();
  }
}

/** Excalibur cancels a press that is for the game, so no `mousedown` follows it. */
function pointerDown(session: PlayerSession): void {
  session.mixer.unlock();
  if (!session.menu.screen) session.focus();
}

function mouseDown(session: PlayerSession, event: MouseEvent): void {
  if (session.flow.rebinding !== null) {
    event.preventDefault();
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
  const command = PAD_COMMANDS.get(button);
  if (session.flow.rebinding !== null) finishRebinding(session, 'pad', button === 'start' ? undefined : button);
  else if (button === 'start') escape(session);
  else if (session.menu.screen && command) session.menu.command(command);
  else if (isBound(session, 'inventory', 'pad', button)) toggleInventory(session);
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
  element.addEventListener('pointerdown', () => pointerDown(session), { signal });
  element.addEventListener('mousedown', (event) => mouseDown(session, event), { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  element.addEventListener('focusin', () => session.stage.wake(), { signal });
  document.addEventListener('fullscreenchange', () => session.menu.refresh(), { signal });
  // A hidden page has no frames in which to notice that it should be quiet.
  document.addEventListener('visibilitychange', () => session.mixer.setVolumes(0, 0), { signal });
  if (options.preview) return;
  window.addEventListener('blur', () => session.flow.pause(), { signal });
  window.addEventListener('gamepaddisconnected', () => session.devices.usingPad && session.flow.pause(), { signal });
  window.addEventListener('pagehide', () => session.flow.pause(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && session.flow.pause(), { signal });
}
