import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../engine/player/words/english.ts';
import { SPANISH } from '../../engine/player/words/spanish.ts';
import { FONT_FILE, fontOf, GLYPHS_FILE, glyphsOf } from '../../scripts/glyphs-to-ttf.js';

test('the shipped font is the one that `npm run font` makes from its drawings', () => {
  const made = Buffer.from(fontOf(readFileSync(GLYPHS_FILE, 'utf8')));
  expect(made.equals(readFileSync(FONT_FILE))).toBe(true);
});

const glyphs = glyphsOf(readFileSync(GLYPHS_FILE, 'utf8'));
const pixelsOf = (character: string) => glyphs.get(character)!.pixels;

test('the font draws every character of the menus, and every Spanish letter', () => {
  const words = [...Object.values(ENGLISH), ...Object.values(SPANISH), 'ÁÉÍÓÚÜÑáéíóúüñ¡¿«»'].join('');
  expect(Array.from(words.replaceAll(/\{\w+\}/g, '')).filter((character) => !glyphs.has(character))).toEqual([]);
});

test.each(['HM', 'FP', 'MN', 'jJ', '¡i', '¿?', 'BG', '28', '58'])('%s differ by four pixels or more', (pair) => {
  const [a, b] = Array.from(pair, (character) => pixelsOf(character).map(String));
  expect(
    a.filter((pixel) => !b.includes(pixel)).length + b.filter((pixel) => !a.includes(pixel)).length,
  ).toBeGreaterThan(3);
});

test('j, ¡ and ¿ hang under the line', () => {
  for (const character of 'j¡¿') expect(pixelsOf(character).some(([, y]) => y < 0)).toBe(true);
});
