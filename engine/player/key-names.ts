import type { Word } from './words/english.ts';
import type { Words } from './words/localise.ts';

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

  /** In other browsers a letter's name is learnt as it is typed. */
  hear({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void {
    if (code.startsWith('Key') && /^[a-z]$/i.test(key) && !shiftKey && !altKey && !ctrlKey) this.learn([[code, key]]);
  }

  private learn(keys: [code: string, printed: string][]): void {
    const isNews = ([code, printed]: [string, string]): boolean =>
      code.startsWith('Key') && (this.get(code) ?? code.slice(3)).toUpperCase() !== printed.toUpperCase();
    const changed = keys.some(isNews);
    for (const [code, printed] of keys) this.printed.set(code, printed);
    if (changed) this.changed();
  }
}

export function keyName(code: string, words: Words, layout: KeyboardLayout): string {
  const word = WORDS.get(code);
  if (word) return words.word(word);
  const printed = code.startsWith('Digit') ? undefined : layout.get(code)?.toUpperCase();
  const plain = code.replace(/^(Key|Digit)|(?<=Shift|Control|Alt|Meta)(Left|Right)$/, '');
  return SIGNS.get(code) ?? printed ?? plain.replace('Control', 'Ctrl');
}
