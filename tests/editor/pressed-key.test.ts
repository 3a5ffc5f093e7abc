import { expect, test } from 'vitest';
import { chordOf, pressedKey } from '../../editor/base/controls/normalise-key-event.ts';

const NOTHING_HELD = { keyCode: 0, isComposing: false, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };
const press = (key: string, code: string, more = {}) => ({ ...NOTHING_HELD, key, code, ...more });

test.each([
  ['Russian', press('и', 'KeyB'), 'B'],
  ['Russian', press('Я', 'KeyZ', { ctrlKey: true, shiftKey: true }), 'Ctrl+Shift+Z'],
  ['Russian', press('б', 'Comma'), ','],
  ['Greek', press('κ', 'KeyK', { metaKey: true }), 'Ctrl+K'],
  ['Thai', press('ิ', 'KeyB'), 'B'],
  ['AZERTY', press('z', 'KeyW', { ctrlKey: true }), 'Ctrl+Z'],
  ['AZERTY', press(',', 'KeyM'), ','],
  ['AZERTY', press('0', 'Digit0', { shiftKey: true }), '0'],
  ['Dvorak', press('b', 'KeyN'), 'B'],
  ['Dvorak', press('.', 'KeyE'), '.'],
  ['Turkish', press('İ', 'Quote'), 'I'],
  ['Mac', press('Backspace', 'Backspace'), 'Delete'],
])('a %s keyboard reaches the shortcut that its user means (%#)', (_, event, chord) => {
  expect(chordOf(event)).toBe(chord);
});

test('the Enter that accepts a word in an input method is no key, in Safari too', () => {
  expect(pressedKey(press('Enter', 'Enter', { isComposing: true }))).toBe('');
  expect(pressedKey({ nativeEvent: press('Enter', 'Enter', { keyCode: 229 }) })).toBe('');
  expect(pressedKey(press('Enter', 'Enter', { keyCode: 13 }))).toBe('Enter');
});
