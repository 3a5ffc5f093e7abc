import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import type { Picture } from '../../engine/picture/pixel-buffer.ts';

/** Each letter is a grey whose level is the letter's code, so that a picture can be read back as letters. */
export const PALETTE = Object.fromEntries(
  Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => [letter, `#${letter.charCodeAt(0).toString(16).repeat(3)}`]),
);

/** A game of 4-pixel tiles, whose tileset is "land". */
export function drawnGame(files: Record<string, object>, settings: object = {}) {
  const all = {
    'game.json': { format: 1, tileSize: 4, hero: 'knight', firstFloor: 'cellar', tileset: 'land', ...settings },
    'heroes/knight.json': { body: { width: 2, height: 2 } },
    'floors/cellar.json': { rooms: [{ room: 'hall' }] },
    'rooms/hall.json': { terrain: ['###', '#.#', '###'] },
    'tilesets/land.json': {},
    ...files,
  };
  const entries = Object.entries(all).map(
    ([path, value]) => [path, value instanceof Uint8Array ? value : JSON.stringify(value)] as const,
  );
  const { content, problems } = loadGame(new Map(entries));
  if (!content) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return linkGame(content);
}

export function pixel({ data, width }: Picture, x: number, y: number) {
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}

/** A picture in the letters of PALETTE, with "." for transparent and "?" for any other colour. */
export function letters(picture: Picture) {
  const letter = ([red, green, blue, alpha]: number[]) =>
    alpha === 0 ? '.' : red === green && red === blue && red >= 97 && red <= 122 ? String.fromCharCode(red) : '?';
  return Array.from({ length: picture.height }, (_, y) =>
    Array.from({ length: picture.width }, (_, x) => letter(pixel(picture, x, y))).join(''),
  );
}

/** A tile of one letter. */
export function tileOf(letter: string) {
  return Array.from({ length: 4 }, () => letter.repeat(4));
}
