import type { Text } from '../../../schemas/fields.ts';
import type { Settings } from '../../../schemas/game.ts';
import { inLanguage } from '../../game/list-stats-and-controls.ts';
import { PLACEHOLDER } from '../../game/text-placeholders.ts';
import { placeholderValue, Scope, type TextValues } from '../../sim/index.ts';
import { numberForPlayers } from '../../view/damage-numbers.ts';
import { ENGLISH, type Word } from './english.ts';
import { SPANISH } from './spanish.ts';

interface Named {
  name?: Text;
  vars?: Record<string, number>;
}

const BUILT_IN = new Map([
  ['en', ENGLISH],
  ['es', SPANISH],
]);

function baseOf(code: string): string {
  return code.toLowerCase().split('-')[0];
}

/** The first language that is wanted and that the game has; `es-MX` finds `es`. Otherwise the game's first. */
export function chooseLanguage(offered: readonly string[], wanted: readonly string[]): string {
  for (const code of wanted) {
    const match = offered.find((each) => each === code) ?? offered.find((each) => baseOf(each) === baseOf(code));
    if (match !== undefined) return match;
  }
  return offered[0];
}

/** `oakWand` and `oak_wand` become "Oak wand", for a definition that has no name. */
export function nameFromId(id: string): string {
  const spaced = id.replace(/(\p{Ll})(\p{Lu})/gu, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`);
  return (spaced.charAt(0).toUpperCase() + spaced.slice(1)).replace(/[_-]+/g, ' ');
}

/** Minutes and seconds, as in 2:05, or with tenths as in 2:05.3. */
export function clock(ms: number, tenths = false, decimalMark = '.'): string {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return tenths ? `${whole}${decimalMark}${Math.floor(ms / 100) % 10}` : whole;
}

function decimalMarkOf(language: string): string {
  try {
    return (0.5).toLocaleString(language).includes(',') ? ',' : '.';
  } catch {
    // A game may call a language what it likes.
    return '.';
  }
}

/** The game's text and the menus' words, in one language. */
export class Words {
  readonly language: string;
  readonly decimalMark: string;
  /** The hero's scope in the run that is on. Without one, a text's values stay as they are written. */
  heroScope?: () => Scope;
  private readonly settings: Pick<Settings, 'languages' | 'words'>;

  constructor(settings: Pick<Settings, 'languages' | 'words'>, wanted: readonly string[]) {
    this.settings = settings;
    this.language = chooseLanguage(settings.languages, wanted);
    const isWritten = BUILT_IN.has(baseOf(this.language)) || Object.hasOwn(settings.words, 'decimalMark');
    this.decimalMark = isWritten ? this.word('decimalMark') : decimalMarkOf(this.language);
  }

  number(value: number): string {
    return numberForPlayers(value, this.decimalMark);
  }

  /** A text with its values filled in: from a scope, or as they were when it was said, or else from the hero and the game. */
  text(text: Text | undefined, from?: Scope | TextValues): string | undefined {
    const words = inLanguage(text, [this.language, ...this.settings.languages]);
    if (!words?.includes('{')) return words;
    const known = from ?? this.scopeWith({});
    return words.replace(PLACEHOLDER, (written, source: string) => {
      const value = known instanceof Scope ? placeholderValue(known, source) : known?.get(source);
      return typeof value === 'number' ? this.number(value) : String(value ?? written);
    });
  }

  /** A text of a definition's own, which may show its variables. */
  own(text: Text | undefined, definition: Named | undefined): string | undefined {
    return text === undefined ? undefined : this.text(text, this.scopeWith(definition?.vars ?? {}));
  }

  /** What a definition is called. Without a name, one is made from its id. */
  name(id: string, definition: Named | undefined): string {
    return this.own(definition?.name, definition) ?? nameFromId(id);
  }

  /** Like `name`, for a control or a stat, which the menus may have a word for. */
  term(id: string, definition: { name?: Text } | undefined): string {
    return definition?.name === undefined && Object.hasOwn(ENGLISH, id)
      ? this.word(id as Word)
      : this.name(id, definition);
  }

  /** What a kind of attack or damage is called. The word for the tag `acid` is `tagAcid`, and a game may add any. */
  tag(tag: string, definition: { name?: Text } | undefined): string {
    const word = `tag${tag.charAt(0).toUpperCase()}${tag.slice(1)}`;
    if (Object.hasOwn(ENGLISH, word)) return this.word(word as Word);
    return this.text(this.settings.words[word]) ?? this.term(tag, definition);
  }

  word(word: Word, values: Record<string, string | number> = {}): string {
    const own = Object.hasOwn(this.settings.words, word) ? this.settings.words[word] : undefined;
    const builtIn = BUILT_IN.get(baseOf(this.language));
    // A replacement that lacks this language gives way to a built-in word that has it.
    const lacking = typeof own === 'object' && !Object.hasOwn(own, this.language) && builtIn;
    const template = (lacking ? undefined : this.text(own)) ?? (builtIn ?? ENGLISH)[word];
    return template.replace(/\{(\w+)\}/g, (all, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : all,
    );
  }

  private scopeWith(vars: Record<string, number>): Scope | undefined {
    const hero = this.heroScope?.();
    const memory = { vars: new Map(), timers: new Map() };
    return hero && new Scope(hero.game, hero.world, { self: hero.self, vars, memory });
  }
}
