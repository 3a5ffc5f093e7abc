import font from '@fontsource/pixelify-sans/files/pixelify-sans-latin-400-normal.woff2?inline';
import type { Layout } from '../view/layout.ts';
import { make } from './dom.ts';
import hudStyle from './hud/hud.css?inline';
import screensStyle from './screens/screens.css?inline';
import shellStyle from './shell.css?inline';

const FONT_FACE = `@font-face { font-family: 'Roomwright Pixels'; src: url(${font}) format('woff2'); }`;
/** Text is as high as this many game pixels, and never too small to read. */
const [TEXT_PIXELS, LEAST_TEXT] = [7.5, 11];

/** The player's elements inside its host's: a box the size of the canvas, in the middle of a black one. */
export class Shell {
  readonly box = make('div', 'box');
  readonly root = make('div', 'player', make('style', '', FONT_FACE, shellStyle, hudStyle, screensStyle), this.box);

  fit({ width, height, scale }: Layout): void {
    const density = window.devicePixelRatio || 1;
    const { style } = this.box;
    const centred = (space: number, size: number): string =>
      `${Math.round(((space - size * scale) / 2) * density) / density}px`;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
    style.left = centred(this.root.clientWidth, width);
    style.top = centred(this.root.clientHeight, height);
    style.fontSize = `${Math.max(LEAST_TEXT, Math.round(Math.min(width / 480, height / 270) * scale * TEXT_PIXELS))}px`;
    // Icons and borders keep to whole screen pixels, even where the game's scale has a fraction.
    style.setProperty('--rw-px', `${Math.max(1, Math.floor(scale * density + 0.4)) / density}px`);
  }
}
