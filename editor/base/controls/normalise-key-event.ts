type KeyFields = 'key' | 'code' | 'keyCode' | 'isComposing' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey';
type NativeKeyEvent = Pick<KeyboardEvent, KeyFields>;

/** The browser's key event or React's. */
export type KeyEvent = NativeKeyEvent | { nativeEvent: NativeKeyEvent };

/** Safari sends the Enter that ends a composition after `compositionend`, marked only by this code. */
const IME_KEY_CODE = 229;
const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;
const PUNCTUATION: Readonly<Partial<Record<string, string>>> = { Comma: ',', Period: '.', Minus: '-', Equal: '=' };

const nativeOf = (event: KeyEvent): NativeKeyEvent => ('nativeEvent' in event ? event.nativeEvent : event);

/** Whether the key belongs to an input method (IME), such as the Enter that accepts a Japanese word. */
function isComposing(event: KeyEvent): boolean {
  const native = nativeOf(event);
  return native.isComposing || native.keyCode === IME_KEY_CODE;
}

/**
 * The key as shortcuts name it: "B", "Enter", "?", " ". Every key handler reads keys through this.
 * A Latin letter is the letter typed, wherever the layout puts it. A letter of another alphabet is the key at the same
 * place on a US keyboard. Backspace is "Delete", as a Mac labels it. A key that belongs to an input method is "".
 */
export function pressedKey(event: KeyEvent): string {
  const { key, code } = nativeOf(event);
  // The keydown that a browser sends when it fills in a form has no key.
  if (!key || isComposing(event)) return '';
  if (key === 'Backspace') return 'Delete';
  if (OTHER_ALPHABET.test(key)) return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION[code] ?? key;
  // The Turkish capital of "i" has a dot.
  return key === 'İ' ? 'I' : key.length === 1 ? key.toUpperCase() : key;
}

/** The key with its modifiers, as tooltips show it: "Ctrl+Shift+Z". Ctrl is also ⌘. */
export function chordOf(event: KeyEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = nativeOf(event);
  const key = pressedKey(event);
  // Shift is part of typing a symbol, and which symbols need it depends on the keyboard.
  const shifted = shiftKey && /\p{L}/u.test(key);
  return key && `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shifted ? 'Shift+' : ''}${key}`;
}

/** Keeps an input method's Esc from libraries, whose dialogs and popovers would close on it. */
export function guardComposition(): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && isComposing(event)) event.stopPropagation();
  };
  addEventListener('keydown', onKey, true);
}
