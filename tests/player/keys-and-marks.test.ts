import { expect, test } from 'vitest';
import { KEY_CODES } from '../../engine/content/key-codes.ts';
import { bindingsOf, rebind, secondPauseKey, whyNotRebind } from '../../engine/player/control-bindings.ts';
import { keyName } from '../../engine/player/key-names.ts';
import { OPTIONS } from '../../engine/player/storage/options.ts';
import { Words } from '../../engine/player/words/localise.ts';
import { gameOf, topDown } from './small-games.ts';

const game = gameOf(topDown());
const wordsIn = (language: string) => new Words({ languages: [language], words: {} }, []);

test('no key is shown by its code', () => {
  const names = KEY_CODES.map((code) => keyName(code, wordsIn('en'), new Map()));
  expect(names.filter((name) => /[a-z][A-Z\d]|^$|Numpad|Bracket|Intl/.test(name))).toEqual([]);
  const spanish = new Map([['Semicolon', 'ñ']]);
  expect(
    ['NumpadSubtract', 'NumpadEnter', 'ShiftLeft', 'Semicolon', 'Slash'].map((code) =>
      keyName(code, wordsIn('es'), spanish),
    ),
  ).toEqual(['Num -', 'Num Intro', 'Mayús', 'Ñ', '/']);
});

test.each([
  ['keys', 'inventory', 'MouseRight', 'keptForMenus'],
  ['keys', 'inventory', 'Enter', 'keptForMenus'],
  ['pad', 'inventory', 'a', 'keptForMenus'],
  ['keys', 'up', 'F5', 'keptForBrowser'],
  ['keys', 'strike', 'KeyI', 'cannotSwap'],
  ['keys', 'inventory', 'Tab', undefined],
  ['keys', 'up', 'KeyI', undefined],
] as const)('on %s, giving %s %s is answered with %s', (device, control, key, refusal) => {
  expect(whyNotRebind(game, OPTIONS.empty, device, control, key)).toBe(refusal);
});

test('the second pause key is P, or another if a control has P', () => {
  expect(secondPauseKey(bindingsOf(game, OPTIONS.empty))).toBe('KeyP');
  expect(secondPauseKey(bindingsOf(game, rebind(game, OPTIONS.empty, 'keys', 'up', 'KeyP')))).toBe('Backspace');
});

test('the decimal mark follows the language, also one that the menus lack', () => {
  expect(['en', 'es', 'fr', 'ja', 'not a code'].map((code) => wordsIn(code).number(1.5))).toEqual([
    '1.5',
    '1,5',
    '1,5',
    '1.5',
    '1.5',
  ]);
});
