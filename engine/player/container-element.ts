import type { ScreenLayout } from '../view/screen-scaling.ts';
import { make } from './make-elements.ts';
import { addFonts, FONT_GRID } from './font/load-fonts.ts';
import hudStyle from './hud/hud.css?inline';
import panelsStyle from './panels/panels.css?inline';
import screensStyle from './screens/screens.css?inline';
import shellStyle from './container-element.css?inline';

/** The height of text, in a view 270 high. */
const TEXT_HEIGHT = 7.5;

/** In CSS pixels: never too small to read, and on the font's own grid when that is near. */
function textSize({ width, height, scale }: ScreenLayout, density: number): number {
  const wanted = Math.max(FONT_GRID, Math.min(width / 480, height / 270) * scale * TEXT_HEIGHT) * density;
  const sharp = Math.round(wanted / FONT_GRID) * FONT_GRID;
  return (Math.abs(sharp / wanted - 1) < 0.12 ? sharp : Math.round(wanted)) / density;
}

/** The player's elements inside its host's: a box the size of the canvas, in the middle of a black one. */
export class PlayerContainer {
  readonly box = make('div', 'box');
  readonly root = make('div', 'player', make('style', '', shellStyle, hudStyle, screensStyle, panelsStyle), this.box);

  constructor() {
    addFonts();
  }

  fit(layout: ScreenLayout): void {
    const { width, height, scale } = layout;
    const density = window.devicePixelRatio || 1;
    const { style } = this.box;
    const centred = (space: number, size: number): string =>
      `${Math.round(((space - size * scale) / 2) * density) / density}px`;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
    style.left = centred(this.root.clientWidth, width);
    style.top = centred(this.root.clientHeight, height);
    style.fontSize = `${textSize(layout, density)}px`;
    // Icons and borders keep to whole screen pixels, even where the game's scale has a fraction.
    style.setProperty('--rw-px', `${Math.max(1, Math.floor(scale * density + 0.4)) / density}px`);
  }
}
