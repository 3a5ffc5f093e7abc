import type { Game } from '../game/game.ts';
import type { Comfort } from '../view/frame-context.ts';
import type { Bindings } from '../view/input/devices-to-input.ts';
import { bindingsOf, PAD_LABELS, secondPauseKey } from './control-bindings.ts';
import { make, type Child } from './make-elements.ts';
import { keyName, type KeyboardLayout } from './key-names.ts';
import type { Options } from './storage/options.ts';
import { Words } from './words/localise.ts';

/** What stays on one line: up to four keys in a row, with the punctuation that touches them. */
const KEY_RUN = /([(¿¡«“]*\{[^{}]+\}(?: ?\{[^{}]+\}){0,3}[.,;:!?…)»”]*)/;

/** A game as one player wants it presented. It never changes: a new option or new content makes a new one. */
export class Presentation {
  readonly game: Game;
  readonly options: Options;
  readonly words: Words;
  readonly bindings: Bindings;
  readonly comfort: Comfort;
  readonly usingPad: boolean;
  private readonly layout: KeyboardLayout;

  constructor(game: Game, options: Options, layout: KeyboardLayout, usingPad: boolean) {
    const lively = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.game = game;
    this.options = options;
    this.layout = layout;
    this.usingPad = usingPad;
    this.words = new Words(game.settings, [...(options.language ? [options.language] : []), ...navigator.languages]);
    this.bindings = bindingsOf(game, options);
    this.comfort = { shake: options.shake ?? lively, flashes: options.flashes ?? lively };
  }

  /** The name of a control's first key, or its button while a gamepad is in use. */
  keyOf(control: string): string | undefined {
    const { keys = [], pad = [] } = this.bindings.get(control) ?? {};
    if (this.usingPad && pad.length > 0) return PAD_LABELS.get(pad[0]);
    return keys.length > 0 ? keyName(keys[0], this.words, this.layout) : undefined;
  }

  pauseKeys(): string[] {
    const second = secondPauseKey(this.bindings);
    return this.usingPad ? ['Start'] : ['Esc', ...(second ? [keyName(second, this.words, this.layout)] : [])];
  }

  keyCap(control: string | undefined): HTMLElement | undefined {
    const key = control === undefined ? undefined : this.keyOf(control);
    return key === undefined ? undefined : make('kbd', 'key', key);
  }

  /** A text with each `{control}` as its key. */
  withKeys(text: string): (Node | string)[] {
    const capped = (run: string): Child[] =>
      run.split(/(\{[^{}]+\})/).map((piece, i) => (i % 2 ? (this.keyCap(piece.slice(1, -1)) ?? piece) : piece));
    return text.split(KEY_RUN).map((piece, i) => (i % 2 ? make('span', 'unbroken', ...capped(piece)) : piece));
  }
}
