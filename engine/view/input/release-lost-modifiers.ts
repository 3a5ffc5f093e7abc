import type { Keyboard } from 'excalibur';

const MODIFIERS = [
  ['Shift', 'shiftKey'],
  ['Control', 'ctrlKey'],
  ['Alt', 'altKey'],
] as const;

/** A browser's own menu swallows a key's release, with no blur. Every later event says which modifiers are really down. */
export function releaseLostModifiers(keyboard: Keyboard, signal: AbortSignal): void {
  const check = (event: KeyboardEvent | PointerEvent): void => {
    // AltGr is down while events deny that Alt is.
    if (!event.isTrusted || event.getModifierState('AltGraph')) return;
    for (const [name, flag] of MODIFIERS) {
      const lost = event[flag] ? [] : keyboard.getKeys().filter((key) => key.startsWith(name));
      for (const key of lost) keyboard.triggerEvent('up', key);
    }
  };
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove'] as const)
    window.addEventListener(type, check, { signal, capture: true });
}
