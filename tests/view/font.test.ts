import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FONT_FILE, fontOf, GLYPHS_FILE } from '../../scripts/glyphs-to-ttf.js';

test('the shipped font is the one that `npm run font` makes from its drawings', () => {
  const made = Buffer.from(fontOf(readFileSync(GLYPHS_FILE, 'utf8')));
  expect(made.equals(readFileSync(FONT_FILE))).toBe(true);
});
