import { own } from '../../../../engine/content/json-paths.ts';
import { blankPicture, parseColour, type Picture } from '../../../../engine/picture/pixel-buffer.ts';
import type { Sprite } from '../../../../schemas/sprite.ts';
import type { FieldChange } from '../../../base/store/create-editor.ts';
import { CLEAR } from './pixel-operations.ts';

export type Palette = Sprite['palette'];

/** What a sprite with no colours starts with: an outline, greys, and ramps from dark to light. */
const STARTING_PALETTE: Palette = {
  k: '#1b1626',
  d: '#4a4866',
  m: '#9199ad',
  w: '#fdf6e6',
  q: '#7a2236',
  r: '#d8444f',
  o: '#f39140',
  y: '#ffd866',
  a: '#5e3a2e',
  c: '#b07a4a',
  f: '#26543f',
  g: '#58ad48',
  n: '#2b3d8a',
  b: '#4a8fe0',
  p: '#57307f',
  v: '#a678de',
};

export function paletteOf(sprite: Sprite): Palette {
  return Object.keys(sprite.palette).length > 0 ? sprite.palette : STARTING_PALETTE;
}

const MOST_COLOURS = 256;

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#%&*+-=?@^~';
/** Accented Latin letters follow, which are one column wide in any editor. */
const FIRST_ACCENTED = 0x100;

export function freeCharacter(taken: object): string {
  for (let index = 0; ; index++) {
    const character = PLAIN[index] ?? String.fromCharCode(FIRST_ACCENTED + index - PLAIN.length);
    if (!Object.hasOwn(taken, character)) return character;
  }
}

/** Writes the colours of `palette` that the sprite lacks. */
export function newColours(sprite: Sprite | undefined, palette: Palette): FieldChange[] {
  return Object.entries(palette)
    .filter(([character]) => own(sprite?.palette, character) === undefined)
    .map(([character, colour]) => [['palette', character], colour]);
}

function hexOf(channels: Iterable<number>): string {
  const hex = [...channels].map((channel) => channel.toString(16).padStart(2, '0')).join('');
  return `#${hex.replace(/ff$/, '')}`;
}

/** A picture as rows. Colours that the palette lacks are added to it. Throws past `MOST_COLOURS`. */
export function rowsOfPicture({ width, height, data }: Picture, palette: Palette): string[] {
  const entries = Object.entries(palette).filter(([character]) => character !== CLEAR);
  const known = new Map(entries.map(([character, colour]) => [hexOf(parseColour(colour)), character]));
  function characterAt(at: number): string {
    if (data[at + 3] === 0) return CLEAR;
    const colour = hexOf(data.subarray(at, at + 4));
    let character = known.get(colour);
    if (character !== undefined) return character;
    if (known.size >= MOST_COLOURS)
      throw new RangeError(`it needs more than ${MOST_COLOURS} colours. Export it with a palette and no smoothing.`);
    known.set(colour, (character = freeCharacter(palette)));
    palette[character] = colour;
    return character;
  }
  return Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_pixel, x) => characterAt((y * width + x) * 4)).join(''),
  );
}

export const NO_PICTURE = blankPicture(1, 1);
