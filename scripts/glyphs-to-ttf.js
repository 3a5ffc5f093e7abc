/** Turns drawings of characters into a TrueType font that is sharp at 11 pixels and its multiples. */
import { fileURLToPath } from 'node:url';
// @ts-expect-error It has no types.
import svg2ttf from 'svg2ttf';

export const GLYPHS_FILE = fileURLToPath(new URL('../engine/player/font/glyphs.txt', import.meta.url));
export const FONT_FILE = fileURLToPath(new URL('../engine/player/font/plainer.ttf', import.meta.url));

/** In pixels. */
const [EM, CAPITAL, ASCENT, DESCENT, SPACE] = [11, 7, 10, 3, 2];
const UNITS_PER_PIXEL = 100;
/** An accent is drawn on this character, as Unicode's charts do. */
const ACCENT_HOLDER = '◌';
const [FIRST_ACCENTED, LAST_ACCENTED] = [0xc0, 0x17f];

/** @typedef {{ width: number; pixels: [x: number, y: number][] }} Glyph Pixels count up from the baseline. */

/**
 * Each block is a line of characters, and under it their drawings in `#` and `.`, side by side. A drawing's seventh row
 * stands on the baseline.
 * @param {string} drawings
 * @returns {Map<string, Glyph>}
 */
function drawnGlyphs(drawings) {
  const blocks = drawings.trim().split(/(?:\r?\n){2,}/);
  return new Map(
    blocks.flatMap((block) => {
      const [characters, ...rows] = block.split(/\r?\n/).map((line) => line.split(/ +/));
      return characters.map((character, column) => {
        /** @type {Glyph['pixels']} */
        const pixels = rows.flatMap((row, down) =>
          [...row[column].matchAll(/#/g)].map(
            ({ index }) => /** @type {[number, number]} */ ([index, CAPITAL - 1 - down]),
          ),
        );
        return /** @type {const} */ ([character, { width: rows[0][column].length, pixels }]);
      });
    }),
  );
}

/**
 * An accent goes one pixel over its letter, unless it is drawn under the baseline.
 * @param {Glyph} letter
 * @param {Glyph} accent
 * @returns {Glyph}
 */
function accented(letter, accent) {
  const lowest = Math.min(...accent.pixels.map(([, y]) => y));
  const rise = lowest < 0 ? 0 : Math.max(...letter.pixels.map(([, y]) => y)) + 2 - lowest;
  const across = Math.max(0, Math.floor((letter.width - accent.width) / 2));
  /** @type {Glyph['pixels']} */
  const moved = accent.pixels.map(([x, y]) => [x + across, y + rise]);
  return { width: Math.max(letter.width, accent.width), pixels: [...letter.pixels, ...moved] };
}

/**
 * The drawn characters, the spaces, and each Latin letter that a drawn one and a drawn accent make.
 * @param {string} drawings
 * @returns {Map<string, Glyph>}
 */
export function glyphsOf(drawings) {
  const drawn = drawnGlyphs(drawings);
  const glyphs = new Map([...drawn].filter(([character]) => !character.startsWith(ACCENT_HOLDER)));
  for (const space of ' \u00a0') glyphs.set(space, { width: SPACE, pixels: [] });
  for (let code = FIRST_ACCENTED; code <= LAST_ACCENTED; code++) {
    const [base, mark] = String.fromCodePoint(code).normalize('NFD');
    const [letter, accent] = [drawn.get(base === 'i' ? 'ı' : base), drawn.get(ACCENT_HOLDER + mark)];
    if (letter && accent) glyphs.set(String.fromCodePoint(code), accented(letter, accent));
  }
  return glyphs;
}

/**
 * @param {string} drawings
 * @returns {Uint8Array}
 */
export function fontOf(drawings) {
  const unit = UNITS_PER_PIXEL;
  const glyphs = [...glyphsOf(drawings)].map(([character, { width, pixels }]) => {
    const squares = pixels.map(([x, y]) => `M${x * unit} ${y * unit}v${unit}h${unit}v${-unit}z`).join('');
    return `<glyph unicode="&#${character.codePointAt(0)};" horiz-adv-x="${(width + 1) * unit}" d="${squares}"/>`;
  });
  const face = `<font-face units-per-em="${EM * unit}" ascent="${ASCENT * unit}" descent="${-DESCENT * unit}"/>`;
  const svg = `<svg><font id="Roomwright Plainer" horiz-adv-x="${6 * unit}">${face}${glyphs.join('')}</font></svg>`;
  // A fixed date makes equal drawings give an equal file.
  return svg2ttf(svg, { ts: 0, description: 'Roomwright', url: '-' }).buffer;
}
