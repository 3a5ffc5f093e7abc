import pixelify from '@fontsource/pixelify-sans/files/pixelify-sans-latin-400-normal.woff2?inline';
import { trueTypeOf } from './truetype.ts';

/** The font is sharp at multiples of this size. */
export const FONT_GRID = 11;

/** In Pixelify Sans 2, 5 and 8 look alike at small sizes, as do C and O, and B and G, and f runs into i. These take their place. */
const PLAINER = {
  2: '.###. #...# ....# ...#. ..#.. .#... #####',
  3: '####. ....# ....# .###. ....# ....# ####.',
  5: '##### #.... ####. ....# ....# #...# .###.',
  6: '..##. .#... #.... ####. #...# #...# .###.',
  7: '##### ....# ...#. ...#. ..#.. ..#.. ..#..',
  9: '.###. #...# #...# .#### ....# ...#. .##..',
  B: '####. #...# #...# ####. #...# #...# ####.',
  C: '.###. #...# #.... #.... #.... #...# .###.',
  G: '.###. #...# #.... #.### #...# #...# .###.',
  Z: '##### ....# ...#. ..#.. .#... #.... #####',
  c: '.### #... #... #... .###',
  f: '..## .#.. #### .#.. .#.. .#.. .#..',
  '←': '..#.... .#..... ####### .#..... ..#.... .......',
  '↑': '..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#..',
  '→': '....#.. .....#. ####### .....#. ....#.. .......',
  '↓': '..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#..',
  '∞': '.##.##. #..#..# #..#..# .##.##. .......',
};

let added = false;

export function addFonts(): void {
  if (added) return;
  added = true;
  document.fonts.add(new FontFace('Roomwright Plainer', trueTypeOf(PLAINER)));
  document.fonts.add(new FontFace('Roomwright Pixels', `url(${pixelify})`));
}
