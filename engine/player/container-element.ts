import { clamp } from '../sim/index.ts';
import type { DeviceKind } from '../view/input/devices-to-input.ts';
import type { ScreenLayout } from '../view/screen-scaling.ts';
import { make } from './make-elements.ts';
import { addFonts, FONT_GRID } from './font/load-fonts.ts';
import { STYLESHEETS } from './stylesheets.ts';
import type { SafeArea } from './touch/button-layout.ts';

/** The height of text, in a view 270 high. */
const TEXT_HEIGHT = 7.5;
/** On a touch screen: the least size of text, and of a pixel of the HUD's art, where the shorter side is a phone's. */
const PHONE = { side: 360, text: 14.5, pixel: 4 / 3 };
/** On an upright screen: the height that the thumbs need under the picture, and the least and most left over it. */
const UPRIGHT = { thumbs: 310, leastAbove: 56, mostAbove: 120 };

/** In CSS pixels: never too small to read, and on the font's own grid when that is near. */
function textSize({ width, height, scale }: ScreenLayout, density: number, least: number): number {
  const wanted = Math.max(FONT_GRID, least, Math.min(width / 480, height / 270) * scale * TEXT_HEIGHT) * density;
  const sharp = Math.round(wanted / FONT_GRID) * FONT_GRID;
  return (Math.abs(sharp / wanted - 1) < 0.12 ? sharp : Math.round(wanted)) / density;
}

/**
 * The player's elements inside its host's: a box the size of the canvas, in the middle of a black one. On a touch screen
 * the box fills the host, so that the HUD, the controls and the menus can use the space round the picture.
 */
export class PlayerContainer {
  /** The stylesheet keeps this clear of notches, so that it can be measured. */
  private readonly safe = make('div', 'safe-area');
  readonly box = make('div', 'box');
  readonly root = make('div', 'player', make('style', '', ...STYLESHEETS), this.safe, this.box);
  /** Where the canvas is in the box, in CSS pixels. */
  picture = { x: 0, y: 0, scale: 1 };
  safeArea: SafeArea = { left: 0, top: 0, right: 0, bottom: 0, screenWidth: 0 };
  private fitted: Parameters<PlayerContainer['fit']> | null = null;

  constructor() {
    addFonts();
  }

  setDevice(device: DeviceKind): void {
    if (this.root.dataset.device === device) return;
    this.root.dataset.device = device;
    if (this.fitted) this.fit(...this.fitted);
  }

  onSafeAreaChange(changed: () => void, signal: AbortSignal): void {
    const observer = new ResizeObserver(changed);
    observer.observe(this.safe);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  fit(layout: ScreenLayout, density: number = window.devicePixelRatio || 1): void {
    this.fitted = [layout, density];
    const { scale } = layout;
    const { clientWidth, clientHeight } = this.root;
    const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = this.safe;
    const [width, height] = [layout.width * scale, layout.height * scale];
    const isTouch = this.root.dataset.device === 'touch';
    const isUpright = isTouch && clientHeight > clientWidth;
    const spare = offsetHeight - height;
    const above = clamp(
      clamp((spare - UPRIGHT.thumbs) * 0.6, UPRIGHT.leastAbove, UPRIGHT.mostAbove),
      0,
      Math.max(0, spare),
    );
    const sharp = (length: number): number => Math.round(length * density) / density;
    const x = sharp((clientWidth - width) / 2);
    const y = sharp(isUpright ? top + above : (clientHeight - height) / 2);
    const box = isTouch
      ? { left: 0, top: 0, width: clientWidth, height: clientHeight }
      : { left: x, top: y, width, height };
    this.picture = { x: x - box.left, y: y - box.top, scale };
    this.safeArea = { left, top, right: left + offsetWidth, bottom: top + offsetHeight, screenWidth: clientWidth };
    this.root.dataset.upright = String(isUpright);
    const phone = isTouch ? Math.min(1, Math.min(clientWidth, clientHeight) / PHONE.side) : 0;
    const lengths = {
      ...box,
      'font-size': textSize(layout, density, phone * PHONE.text),
      // Icons and borders keep to whole screen pixels, even where the game's scale has a fraction.
      '--rw-px': Math.max(1, Math.floor(Math.max(scale, phone * PHONE.pixel) * density + 0.4)) / density,
      '--rw-picture-left': this.picture.x,
      '--rw-picture-top': this.picture.y,
      '--rw-picture-width': width,
      '--rw-picture-height': height,
      '--rw-safe-left': Math.max(0, left - box.left),
      '--rw-safe-top': Math.max(0, top - box.top),
      '--rw-safe-right': Math.max(0, box.left + box.width - this.safeArea.right),
      '--rw-safe-bottom': Math.max(0, box.top + box.height - this.safeArea.bottom),
    };
    this.root.dataset.coarseText = String(lengths['font-size'] * density < 1.5 * FONT_GRID);
    for (const [name, length] of Object.entries(lengths)) this.box.style.setProperty(name, `${length}px`);
  }
}
