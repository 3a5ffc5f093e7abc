/** Writes the player's own font from its drawings: `npm run font`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { FONT_FILE, fontOf, GLYPHS_FILE } from './glyphs-to-ttf.js';

writeFileSync(FONT_FILE, fontOf(readFileSync(GLYPHS_FILE, 'utf8')));
