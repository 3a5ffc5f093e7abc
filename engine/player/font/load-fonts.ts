import pixelify from '@fontsource/pixelify-sans/files/pixelify-sans-latin-400-normal.woff2?inline';
import plainer from './plainer.ttf?inline';

/** The font is sharp at multiples of this size. */
export const FONT_GRID = 11;

let added = false;

/**
 * Our own font, which `npm run font` makes from `glyphs.txt`, has the letters, digits and usual signs. Pixelify Sans,
 * whose letters are hard to tell apart at small sizes, supplies only the rarer signs.
 */
export function addFonts(): void {
  if (added) return;
  added = true;
  document.fonts.add(new FontFace('Roomwright Plainer', `url(${plainer})`));
  document.fonts.add(new FontFace('Roomwright Pixels', `url(${pixelify})`));
}
