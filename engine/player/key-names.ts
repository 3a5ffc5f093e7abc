import type { Word } from './words/english.ts';
import type { Words } from './words/words.ts';

const WORDS = new Map<string, Word>([
  ['Space', 'space'],
  ['MouseLeft', 'mouseLeft'],
  ['MouseMiddle', 'mouseMiddle'],
  ['MouseRight', 'mouseRight'],
]);
const SIGNS = new Map([
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
]);

export type KeyboardLayout = Pick<ReadonlyMap<string, string>, 'get'>;

/** What is printed on each key, where the browser will say. Elsewhere keys are named as on QWERTY. */
export async function keyboardLayout(): Promise<KeyboardLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyboardLayout> } };
  try {
    return (await keyboard?.getLayoutMap()) ?? new Map();
  } catch {
    return new Map();
  }
}

export function keyName(code: string, words: Words, layout: KeyboardLayout): string {
  const word = WORDS.get(code);
  if (word) return words.word(word);
  const printed = code.startsWith('Digit') ? undefined : layout.get(code)?.toUpperCase();
  const plain = code.replace(/^(Key|Digit)|(?<=Shift|Control|Alt|Meta)(Left|Right)$/, '');
  return SIGNS.get(code) ?? printed ?? plain.replace('Control', 'Ctrl');
}
