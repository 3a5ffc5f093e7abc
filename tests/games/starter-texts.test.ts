import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { kindAt } from '../../engine/content/classify-file-paths.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { own } from '../../engine/content/json-paths.ts';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { schemaOf, sitesIn } from '../../engine/content/walk-schema.ts';
import { CHECKOUT } from '../support/game-folder.ts';

const STARTERS = join(CHECKOUT, 'content', 'starters');

test.each(readdirSync(STARTERS))('every text of the starter %s is there for a document in either language', (id) => {
  const texts = [...readGameFiles(join(STARTERS, id)).files].flatMap(([file, bytes]) => {
    const kind = file === 'game.json' ? 'game' : kindAt(file);
    if (!kind || !file.endsWith('.json')) return [];
    const sites = sitesIn(schemaOf(kind), readValue(decodeText(bytes)), (_, { field }) => field?.is === 'text');
    return sites.map(({ path, value }) => ({ place: [file, ...path].join('/'), value }));
  });
  expect(texts.length).toBeGreaterThan(20);
  // A new game gets a title of its own, and a text with no words needs no translation.
  const hasWords = (value: unknown) => typeof value !== 'string' || /\p{L}/u.test(value.replaceAll(/\{.*?\}/g, ''));
  const lacking = texts.filter(({ value }) => hasWords(value) && !(own(value, 'en') && own(value, 'es')));
  expect(lacking.filter(({ place }) => place !== 'game.json/title')).toEqual([]);
});
