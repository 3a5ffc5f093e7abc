import { useEffect, useEffectEvent } from 'react';
import { chordOf } from './normalise-key-event.ts';

/** Actions by key, written as the tooltips show them: "B", "Ctrl+Shift+Z", "Delete", "?". Ctrl is also ⌘. */
export type Keys = Readonly<Record<string, () => void>>;

const TAKES_TYPING =
  '[data-own-keys], textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=color])';

/** Whether a key is someone else's: the game's, a dialog's, or part of typing. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || !(event.target instanceof Element)) return event.defaultPrevented;
  if (event.target.closest('[role=dialog]')) return true;
  const chord = chordOf(event);
  if (chord === 'Ctrl+Enter' || chord === 'Ctrl+S' || chord === 'Ctrl+K' || chord === 'F2') return false;
  if (/^Ctrl\+(Shift\+)?[ZY]$/.test(chord)) return event.target.matches('[type=search]');
  return event.target.closest(TAKES_TYPING) !== null;
}

/** Binds keys for as long as the component is shown. */
export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const chord = chordOf(event);
    if (!Object.hasOwn(keys, chord) || isSpokenFor(event)) return;
    event.preventDefault();
    keys[chord]();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
