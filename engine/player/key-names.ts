import type { Word } from './words/english.ts';
import type { Words } from './words/localise.ts';

const WORDS = new Map<string, Word>([
  ['Space', 'space'],
  ['Shift', 'keyShift'],
  ['Enter', 'keyEnter'],
  ['Backspace', 'keyBackspace'],
  ['CapsLock', 'keyCapsLock'],
  ['Delete', 'keyDelete'],
  ['Home', 'keyHome'],
  ['End', 'keyEnd'],
  ['PageUp', 'keyPageUp'],
  ['PageDown', 'keyPageDown'],
  ['ContextMenu', 'keyMenu'],
  ['Pause', 'pause'],
  ['MouseLeft', 'mouseLeft'],
  ['MouseMiddle', 'mouseMiddle'],
  ['MouseRight', 'mouseRight'],
]);
const SIGNS = new Map(
  Object.entries({
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    Escape: 'Esc',
    Control: 'Ctrl',
    Add: '+',
    Subtract: '-',
    Multiply: '*',
    Divide: '/',
    Decimal: '.',
    ParenLeft: '(',
    ParenRight: ')',
    Backquote: '`',
    Backslash: '\\',
    BracketLeft: '[',
    BracketRight: ']',
    Comma: ',',
    Equal: '=',
    Minus: '-',
    Period: '.',
    Quote: "'",
    Semicolon: ';',
    Slash: '/',
    IntlBackslash: '<',
    IntlRo: 'ろ',
    IntlYen: '¥',
  }),
);
/** The keys whose signs differ from one country's keyboard to another's. */
const VARIES = /^(Key.|Back(quote|slash)|Bracket.*|Comma|Equal|Minus|Period|Quote|Semicolon|Slash|Intl.*)$/;

export type KeyboardLayout = Pick<ReadonlyMap<string, string>, 'get'>;

/** What is printed on each key. Until that is known, keys are named as on QWERTY. */
export class KeyLabels implements KeyboardLayout {
  private readonly printed = new Map<string, string>();
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  get(code: string): string | undefined {
    return this.printed.get(code);
  }

  /** Only Chromium answers, and not in another site's frame. */
  async ask(): Promise<void> {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
    const layout = await keyboard?.getLayoutMap().catch(() => undefined);
    if (layout) this.learn([...layout]);
  }

  /** In other browsers a key's name is learnt as it is typed. */
  hear({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void {
    if (/^[\p{Script=Latin}\p{P}\p{S}]$/u.test(key) && !shiftKey && !altKey && !ctrlKey) this.learn([[code, key]]);
  }

  private learn(keys: [code: string, printed: string][]): void {
    const isNews = ([code, printed]: [string, string]): boolean =>
      VARIES.test(code) && (this.get(code) ?? SIGNS.get(code) ?? code.slice(3)).toUpperCase() !== printed.toUpperCase();
    const changed = keys.some(isNews);
    for (const [code, printed] of keys) this.printed.set(code, printed);
    if (changed) this.changed();
  }
}

export function keyName(code: string, words: Words, layout: KeyboardLayout): string {
  if (/^Numpad./.test(code)) return `Num ${keyName(code.slice('Numpad'.length), words, new Map())}`;
  const plain = code.replace(/^(Key|Digit|Media|Audio)|(?<=Shift|Control|Alt|Meta)(Left|Right)$/, '');
  const word = WORDS.get(plain);
  if (word) return words.word(word);
  // The capital of ß is two letters.
  const printed = VARIES.test(code) ? layout.get(code)?.replace(/[^ß]/u, (sign) => sign.toUpperCase()) : undefined;
  return printed || (SIGNS.get(plain) ?? plain.replaceAll(/(?<=[a-z])(?=[A-Z\d])/g, ' '));
}
