/** The player's own pictures. */
import { blankPicture, fill, parseColour, type Picture } from '../../picture/pixel-buffer.ts';

const OUTLINE = '#1a1020';
const HEART = '.oo...oo. o+#o.o##o o+##o###o o######-o .o####-o. ..o##-o.. ...o-o... ....o....';
const MOUSE = '.ooooo. ollmrro ollmrro ooooooo o#####o o#####o o-###-o .ooooo.';
const CUP = [
  '...ooooooooooo...',
  '.ooo++++####-ooo.',
  'o##o+#######-o#-o',
  'o#oo+###+###-oo-o',
  'o#oo+##+++##-oo-o',
  'o##o+###+###-o--o',
  '.o#o+######--o-o.',
  '..ooo+####--ooo..',
  '.....o###--o.....',
  '......o#--o......',
  '.......o#o.......',
  '......o+#-o......',
  '....ooooooooo....',
  '....obb++#bbo....',
  '....ooooooooo....',
].join(' ');

function drawn(drawing: string, colours: Record<string, string>): Picture {
  const rows = drawing.split(' ');
  const picture = blankPicture(rows[0].length, rows.length);
  rows.forEach((row, y) =>
    Array.from(row).forEach((mark, x) => {
      if (mark !== '.') fill(picture, { x, y, width: 1, height: 1 }, parseColour(colours[mark] ?? OUTLINE));
    }),
  );
  return picture;
}

export const FULL_HEART = drawn(HEART, { '#': '#e83b4a', '+': '#ffb3a8', '-': '#a3203f' });
export const EMPTY_HEART = drawn(HEART, { '#': '#3d3048', '+': '#3d3048', '-': '#2c2236' });
export const TROPHY = drawn(CUP, { '#': '#ffc233', '+': '#fff4d6', '-': '#d9822b', b: '#6e4232' });

const MOUSE_COLOURS = { '#': '#e8e3f0', '-': '#8d86a3', l: '#8d86a3', r: '#8d86a3' };
const PRESSED = '#ffc233';

/** A mouse with one button lit, by the button's code. */
export const MICE: ReadonlyMap<string, Picture> = new Map([
  ['MouseLeft', drawn(MOUSE, { ...MOUSE_COLOURS, l: PRESSED })],
  ['MouseMiddle', drawn(MOUSE, { ...MOUSE_COLOURS, m: PRESSED })],
  ['MouseRight', drawn(MOUSE, { ...MOUSE_COLOURS, r: PRESSED })],
]);
