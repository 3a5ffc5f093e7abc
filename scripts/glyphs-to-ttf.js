/** Turns drawings of characters into a TrueType font whose square pixels lie on the grid of Pixelify Sans. */
import { fileURLToPath } from 'node:url';
// @ts-expect-error It has no types.
import svg2ttf from 'svg2ttf';

export const GLYPHS_FILE = fileURLToPath(new URL('../engine/player/font/glyphs.txt', import.meta.url));
export const FONT_FILE = fileURLToPath(new URL('../engine/player/font/plainer.ttf', import.meta.url));

/** In font units. */
const [EM, PIXEL, BEARING, SPACING, BASELINE, ASCENT, DESCENT] = [1000, 91, 58, 131, -6, 920, 280];

/**
 * One rectangle for each run of `#`. The last row stands on the baseline.
 * @param {string} drawing
 */
function glyphOf(drawing) {
  const [character, ...rows] = drawing.split(/\r?\n/);
  const rectangles = rows.flatMap((row, index) =>
    [...row.matchAll(/#+/g)].map((run) => {
      const [left, bottom] = [BEARING + run.index * PIXEL, BASELINE + (rows.length - 1 - index) * PIXEL];
      return `M${left} ${bottom}v${PIXEL}h${run[0].length * PIXEL}v${-PIXEL}z`;
    }),
  );
  const advance = rows[0].length * PIXEL + SPACING;
  return `<glyph unicode="&#${character.codePointAt(0)};" horiz-adv-x="${advance}" d="${rectangles.join('')}"/>`;
}

/**
 * Each drawing is a character on a line of its own and then rows of `#` and `.`, with an empty line before the next.
 * @param {string} drawings
 * @returns {Uint8Array}
 */
export function fontOf(drawings) {
  const glyphs = drawings
    .trim()
    .split(/(?:\r?\n){2,}/)
    .map(glyphOf);
  const face = `<font-face units-per-em="${EM}" ascent="${ASCENT}" descent="${-DESCENT}"/>`;
  const svg = `<svg><font id="Roomwright Plainer" horiz-adv-x="${EM / 2}">${face}${glyphs.join('')}</font></svg>`;
  // A fixed date makes equal drawings give an equal file.
  return svg2ttf(svg, { ts: 0, description: 'Roomwright', url: '-' }).buffer;
}
