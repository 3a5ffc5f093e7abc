import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linksIn, unlinking } from '../../engine/content/design-document/link-format.ts';
import { applySplices } from '../../engine/content/json-text/minimal-json-edits.ts';
import { nodesIn, piecesOf, spanOf, wordsOf } from '../../engine/design/markdown-offsets.ts';
import { lengthProblem, parseMarkdown } from '../../engine/design/parse-markdown.ts';
import { writeLinks } from '../../engine/design/write-links.ts';

const LIFE = { file: 'enemies/bat.json', path: ['stats', 'life'] };
const link = (text: string, words: string, target: object = LIFE) => {
  const start = text.indexOf(words);
  return writeLinks(text, [{ ...LIFE, ...target, start, end: start + words.length }]).text;
};

test.each([
  ['A bat has 12 life.', '12', 'A bat has [12](enemies/bat.json#/stats/life) life.'],
  ['It has __ life and __ speed.', '__', 'It has [__](enemies/bat.json#/stats/life) life and __ speed.'],
  ['Vida: 2,5', '2,5', 'Vida: [2,5](enemies/bat.json#/stats/life;comma)'],
  ['Vida 3, peso 0,5', '3', 'Vida [3](enemies/bat.json#/stats/life;comma), peso 0,5'],
  ['**12**hp', '12', '[**12**](enemies/bat.json#/stats/life)hp'],
  ['Life `12`', '12', 'Life [`12`](enemies/bat.json#/stats/life)'],
  ['```\nlife 12\n```', '12', '```\nlife 12\n```'],
  ['[12 bats](https://example.org)', '12', '[12 bats](https://example.org)'],
  ['Wow!12', '12', 'Wow!12'],
])('linking in %j gives a link only where Markdown can hold one', (text, words, linked) => {
  expect(link(text, words)).toBe(linked);
});

test('a selected blank keeps the backslash that escapes it', () => {
  expect(link('It has \\_\\_ life.', '_\\_')).toBe('It has [\\_\\_](enemies/bat.json#/stats/life) life.');
});

test('an empty cell is linked as a blank', () => {
  const text = '| Name | Life |\n|--|--|\n| Bat |  |\n';
  const at = text.lastIndexOf(' |');
  expect(writeLinks(text, [{ ...LIFE, start: at, end: at }]).text).toContain(
    '| Bat | [__](enemies/bat.json#/stats/life) |',
  );
});

test('a link keeps its file, field and scale, whatever characters they hold', () => {
  const target = { file: 'enemies/araña.json', path: ['vars', 'a/b (c)|d;e#'], scale: 1000, comma: true };
  expect(linksIn(link('cada 1,5 s', '1,5', target))).toMatchObject([target]);
});

test('links in code, in comments, to pictures and to other files are not links to the game', () => {
  const one = '[1](enemies/bat.json)';
  const others = `\`${one}\` !${one} \\${one} <!-- ${one} --> [a](notes.md) [b](https://example.org/game.json)\n~~~\n${one}\n~~~\n`;
  expect(linksIn(`${others}${one}`).map(({ start }) => start)).toEqual([others.length]);
});

test('a document at the limit is still within it once linked, and a longer one is told the limit', () => {
  expect(lengthProblem(`[12](enemies/bat.json#/stats/life)${'a'.repeat(299_998)}`)).toBeUndefined();
  expect(lengthProblem('a'.repeat(5e6))).toContain(
    '5,000,000 characters, and the limit for a design document is 300,000',
  );
});

const PIECES = [
  'bat',
  'niño',
  '12',
  '2,5',
  ' ',
  ' ',
  ' ',
  '\n',
  '\r\n',
  '\n\n',
  '**',
  '*',
  '_',
  '__',
  '`',
  '~~',
  '!',
  '\\',
];
const MARKUP = [
  '- ',
  '# ',
  '> ',
  '|',
  '\n|a|b|\n|-|-|\n|',
  '[',
  ']',
  '(x)',
  '<b>',
  '&amp;',
  '\n```\n',
  'www.a.org',
  '🦇',
];
const documents = fc.array(fc.constantFrom(...PIECES, ...PIECES, ...MARKUP), { maxLength: 30, size: 'max' });

test('linking any words of any document changes no other character, and nothing that a reader sees', () => {
  let written = 0;
  fc.assert(
    fc.property(documents, (pieces) => {
      const text = pieces.join('');
      const wanted = [...text.matchAll(/bat|niño|12|2,5/g)].map(({ 0: words, index }) => ({
        ...LIFE,
        start: index,
        end: index + words.length,
      }));
      const { text: linked, skipped } = writeLinks(text, wanted);
      const links = linksIn(linked);
      written += links.length;
      expect(links).toHaveLength(wanted.length - skipped.length);
      expect(applySplices(linked, links.map(unlinking))).toBe(text);
      const tree = parseMarkdown(linked);
      expect(wordsOf(tree)).toBe(wordsOf(parseMarkdown(text)));
      const parsed = [...nodesIn(tree)].filter((node) => node.type === 'link' && node.url.startsWith('enemies/'));
      expect(parsed.map(spanOf)).toEqual(links.map(({ start, end }) => ({ start, end })));
    }),
    { seed: 15, numRuns: 120 },
  );
  expect(written).toBeGreaterThan(120);
});

test('every piece of text knows where it is written', () => {
  fc.assert(
    fc.property(documents, (parts) => {
      const text = `\uFEFF${parts.join('')}`;
      for (const node of nodesIn(parseMarkdown(text))) {
        if (node.type !== 'text') continue;
        const pieces = piecesOf(node, text);
        expect(pieces.map(({ value }) => value).join('')).toBe(node.value);
        for (const { start, end, value } of pieces) expect([value, `${value}amp;`]).toContain(text.slice(start, end));
      }
    }),
    { seed: 15, numRuns: 150 },
  );
});
