import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText, encodeLike, encodingProblem } from '../../engine/content/text-encoding.ts';
import { isContentPath } from '../../engine/content/classify-file-paths.ts';
import { contentOf, load, placesOf } from './game-files.ts';

const TEXT = '{\n  "name": "Dragón 🐉",\n  "stats": { "life": 1.5 }\n}\n';

describe('a file as people save it', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16 LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['a replacement character in a comment', Buffer.from(`// \uFFFD\n${TEXT}`)],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['comments and trailing commas', `// a dragon\n${TEXT.replace('1.5 }', '1.5, /* low */ },')}`],
  ])('loads the same in %s', (_form, data) => {
    expect(contentOf({ 'enemies/a.json': data })).toEqual(contentOf({ 'enemies/a.json': TEXT }));
  });

  it('has one id however its accents are composed', () => {
    const [composed, decomposed] = ['dragón'.normalize('NFC'), 'dragón'.normalize('NFD')];
    const { enemies, loot } = contentOf({
      [`enemies/${decomposed}.json`]: {},
      'enemies/b.json': { extends: composed },
      'loot/l.json': { entries: [{ thing: decomposed }] },
    });
    expect(Object.keys(enemies)).toEqual(['b', composed]);
    expect(loot.l.entries[0].thing).toBe(composed);
  });

  it.each([
    '.DS_Store',
    'enemies/._a.json',
    'enemies/a.json~',
    'enemies/a.json.bak',
    'enemies/a.orig.json',
    'README.md',
    'maps/a.json',
    'package.json',
  ])('is ignored as %s', (path) => {
    expect(isContentPath(path)).toBe(false);
    expect(load({ [path]: 'not JSON' }).problems).toEqual([]);
  });

  it.each([
    ['enemys/a.json', 'Did you mean "enemies"?'],
    ['Rooms/a.json', 'Did you mean "rooms"?'],
    ['enemy/a.json', 'Did you mean "enemies"?'],
    ['enemies/bosses/a.json', 'Move it up into enemies/'],
    ['enemies/a.json.txt', 'must end in .json'],
    ['slime.json', 'folder of its kind'],
    ['enemies/a copy 2.json', 'looks like a copy'],
    ['enemies/a - copia.json', 'looks like a copy'],
    ['enemies/a (1).json', 'looks like a copy'],
    ['enemies/Copy of a.json', 'looks like a copy'],
  ])('is pointed out when misplaced as %s', (file, words) => {
    expect(load({ [file]: {} }).problems).toMatchObject([
      { severity: 'warning', file, message: expect.stringContaining(words) },
    ]);
  });

  it.each([
    ['a repeated key', '{\n  "flies": true,\n  "flies": false\n}', '3:3', 'written twice, first on line 2'],
    [
      'a missing comma',
      '{\n  "flies": true\n  "boss": true\n}',
      '3:3',
      'comma is missing before this, at the end of line 2',
    ],
    ['curly quotes', '{\n  “flies”: true\n}', '2:3', 'curly quotes'],
    ['single quotes', "{\n  'flies': true\n}", '2:3', 'double quotes'],
    ['a bare key', '{\n  flies: true\n}', '2:3', 'double quotes: "flies"'],
    ['a line break in a text', '{\n  "name": "Big\nslime"\n}', '2:11', 'write \\n'],
    ['a decimal comma', '{\n  "sight": 1,5\n}', '2:12', 'Write 1.5'],
    ['a unit', '{\n  "sight": 15px\n}', '2:14', 'without "px"'],
    ['a no-break space', '{\n\u00A0"flies": true\n}', '2:1', 'U+00A0'],
    ['a missing brace', '{\n  "stats": {\n}', '3:2', 'the { on line 1 is not closed'],
    ['a wrong bracket', '{\n  "tags": ["a"}\n}', '2:15', 'the [ on line 2 is not closed'],
    ['a Markdown fence', '```json\n{}\n```', '1:1', 'Markdown fence'],
    ['nothing in it', ' \n', '1:1', 'empty'],
    ['a list in it', '[]', '1:1', 'holds one object'],
    ['a merge conflict', '{\n<<<<<<< HEAD\n  "sight": 1\n=======\n  "sight": 2\n>>>>>>> b\n}', '2:1', 'merge conflict'],
    ['Latin-1', Buffer.from('{\n  "name": "Dragón"\n}', 'latin1'), '2:16', 'Save it as UTF-8'],
    ['Latin-1 after a mark', Buffer.from('\xEF\xBB\xBF{\n  "name": "Dragón"\n}', 'latin1'), '2:16', 'not valid UTF-8'],
    ['Latin-1 after a true U+FFFD', Buffer.from('{"name": "\xEF\xBF\xBD ó"}', 'latin1'), '1:13', 'not valid UTF-8'],
    ['UTF-16 LE with no mark', Buffer.from(TEXT, 'utf16le'), '1:1', 'UTF-16 without a byte order mark'],
    ['UTF-16 BE with no mark', Buffer.from('{}', 'utf16le').swap16(), '1:1', 'UTF-16 without a byte order mark'],
    ['UTF-16 cut short', Buffer.from('\uFEFF{}\n\n', 'utf16le').subarray(0, -1), '2:1', 'not valid UTF-16'],
    ['endless nesting', '['.repeat(100_000), '1:65', 'limit of 64'],
    ['too many bytes', new Uint8Array(16 * 2 ** 20 + 1), '1:1', 'limit of 16 MB'],
  ])('is refused with the line and the cause for %s', (_slip, data, place, words) => {
    const problems = placesOf({ 'enemies/a.json': data });
    expect(problems).toEqual([expect.stringContaining(words)]);
    expect(problems[0]).toContain(`enemies/a.json:${place} `);
  });

  it('is refused among more files than the limit', () => {
    const crowd = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`props/p${index}.json`, '{}']));
    expect(placesOf(crowd)).toEqual([expect.stringContaining('limit of 20,000 files')]);
  });

  it('is written back with its very bytes, or not at all', () => {
    const mark = fc.constantFrom([], [0x7b, 0], [0, 0x7b], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
    const body = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: 'binary' }).map((text) => Buffer.from(text)),
    );
    fc.assert(
      fc.property(mark, mark, body, (first, second, rest) => {
        const bytes = Uint8Array.from([...first, ...second, ...rest]);
        const written = () => Uint8Array.from(encodeLike(bytes, decodeText(bytes)));
        if (encodingProblem('a.json', bytes)) expect(written).toThrow('Save it as UTF-8');
        else expect(written()).toEqual(bytes);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
