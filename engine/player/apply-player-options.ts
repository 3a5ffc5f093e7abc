import type { Game } from '../game/game.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import type { Thing } from '../sim/index.ts';
import type { Comfort } from '../view/frame-context.ts';
import type { Bindings, DeviceKind } from '../view/input/devices-to-input.ts';
import { bindingsOf, PAD_LABELS, secondPauseKey } from './control-bindings.ts';
import { make, pixels, type Child } from './make-elements.ts';
import { keyName, type KeyboardLayout } from './key-names.ts';
import type { Options } from './storage/options.ts';
import { pictureForHero, STICK } from './touch/control-pictures.ts';
import { Words } from './words/localise.ts';

/** What stays on one line: up to four keys in a row, with the punctuation that touches them. */
const KEY_RUN = /([(¿¡«“]*\{[^{}]+\}(?: ?\{[^{}]+\}){0,3}[.,;:!?…)»”]*)/;

/** Several directions in a row, which on a touch screen are one stick. */
const DIRECTION_RUN = /\{(up|down|left|right)\}([ ,/]*\{(up|down|left|right)\})+/g;
/** No control can have this name. */
const STICK_NAME = '(stick)';

/** A small copy of a touch screen's button. */
export function touchCap(label: string, picture: Picture | undefined): HTMLElement {
  const cap = make('span', 'touch-cap', picture ? pixels(picture) : label);
  return picture ? Object.assign(cap, { role: 'img', ariaLabel: label }) : cap;
}

/** A game as one player wants it presented. It never changes: a new option or new content makes a new one. */
export class Presentation {
  readonly game: Game;
  readonly options: Options;
  readonly words: Words;
  readonly bindings: Bindings;
  readonly comfort: Comfort;
  readonly device: DeviceKind;
  private readonly hero: () => Thing;
  private readonly layout: KeyboardLayout;

  /** `hero` is asked for the items whose pictures name the controls on a touch screen. */
  constructor(game: Game, options: Options, layout: KeyboardLayout, device: DeviceKind, hero: () => Thing) {
    const lively = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.game = game;
    this.options = options;
    this.layout = layout;
    this.device = device;
    this.hero = hero;
    this.words = new Words(game.settings, [...(options.language ? [options.language] : []), ...navigator.languages]);
    this.bindings = bindingsOf(game, options);
    this.comfort = { shake: options.shake ?? lively, flashes: options.flashes ?? lively };
  }

  /** The name of a control's first key, its button on a gamepad, or its own name on a touch screen. */
  keyOf(control: string): string | undefined {
    if (this.device === 'touch')
      return this.bindings.has(control) ? this.words.term(control, this.game.controls.get(control)) : undefined;
    const { keys = [], pad = [] } = this.bindings.get(control) ?? {};
    if (this.device === 'pad' && pad.length > 0) return PAD_LABELS.get(pad[0]);
    return keys.length > 0 ? keyName(keys[0], this.words, this.layout) : undefined;
  }

  pauseKeys(): string[] {
    const second = secondPauseKey(this.bindings);
    return this.device === 'pad' ? ['Start'] : ['Esc', ...(second ? [keyName(second, this.words, this.layout)] : [])];
  }

  keyCap(control: string | undefined): HTMLElement | undefined {
    const key = control === undefined ? undefined : this.keyOf(control);
    if (control === undefined || key === undefined) return undefined;
    return this.device === 'touch'
      ? touchCap(key, pictureForHero(this.game, this.hero(), control))
      : make('kbd', 'key', key);
  }

  /** A text with each `{control}` as its key. */
  withKeys(text: string): (Node | string)[] {
    const capOf = (name: string): Child =>
      name === STICK_NAME ? touchCap(this.words.word('stick'), STICK) : this.keyCap(name);
    const worded = this.device === 'touch' ? text.replaceAll(DIRECTION_RUN, `{${STICK_NAME}}`) : text;
    const capped = (run: string): Child[] =>
      run.split(/(\{[^{}]+\})/).map((piece, i) => (i % 2 ? (capOf(piece.slice(1, -1)) ?? piece) : piece));
    return worded.split(KEY_RUN).map((piece, i) => (i % 2 ? make('span', 'unbroken', ...capped(piece)) : piece));
  }
}
