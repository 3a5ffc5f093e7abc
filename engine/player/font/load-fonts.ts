import pixelify from '@fontsource/pixelify-sans/files/pixelify-sans-latin-400-normal.woff2?inline';
import plainer from './plainer.ttf?inline';

/** The font is sharp at multiples of this size. */
export const FONT_GRID = 11;

let added = false;

/**
 * At small sizes Pixelify Sans makes 2, 5 and 8 look alike, as it does C and O, and B and G. Our own small font replaces
 * those characters and adds arrows. `npm run font` makes it from `glyphs.txt`.
 */
export function addFonts(): void {
  if (added) return;
  added = true;
  document.fonts.add(new FontFace('Roomwright Plainer', `url(${plainer})`));
  document.fonts.add(new FontFace('Roomwright Pixels', `url(${pixelify})`));
}
