import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { linksIn } from '../../engine/content/design-document/link-format.ts';
import { pointerOf } from '../../engine/content/json-paths.ts';
import { loadGame } from '../../engine/content/load.ts';
import { decodeText, encodeText } from '../../engine/content/text-encoding.ts';
import { loadFiles } from '../../cli/load-game.ts';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, gameFolder, scratchFolder, SMALL_GAME, snapshot } from '../support/game-folder.ts';

const DOCUMENT =
  '# Secret plan\r\n\r\nA slime has [__](enemies/slime.json#/stats/life) life\r\nand moves at [2](enemies/slime.json#/stats/speed;scale=10).\r\n';
const documentOf = (game: string) => new Uint8Array(readFileSync(join(game, 'design.md')));

test('validate warns where hand edits made the two differ, and design --write settles it in the same encoding', async () => {
  const edited = `${DOCUMENT.replace('[2]', '[3]')}Then a [ghost](enemies/ghost.json).`;
  const game = gameFolder({ ...SMALL_GAME, 'design.md': encodeText(edited, 'utf-16le') });
  const strict = await roomwright(['validate', game, '--strict']);
  expect(strict.status).toBe(1);
  expect(strict.stdout).toContain(
    'design.md:4:14 warning: the document says 3, but enemies/slime.json has 20 at /stats/speed, which is 2 here.',
  );
  expect(strict.stdout).toContain('design.md:5:8 warning: this link leads nowhere: there is no enemies/ghost.json.');

  const before = snapshot(game);
  expect((await roomwright(['design', game, '--json'])).json().differences).toMatchObject([
    { line: 4, column: 14, file: 'enemies/slime.json', pointer: '/stats/speed', text: '3', value: 20 },
    { line: 5, file: 'enemies/ghost.json' },
  ]);
  expect(snapshot(game)).toEqual(before);
  expect((await roomwright(['design', game, '--write'])).status).toBe(0);
  expect(documentOf(game)).toEqual(new Uint8Array(encodeText(`${DOCUMENT}Then a ghost.`, 'utf-16le')));
  expect(loadFiles(readGameFiles(game)).problems).toEqual([]);
});

test('what sheet changes reaches the document, which stays out of the export', async () => {
  const game = gameFolder({ ...SMALL_GAME, 'design.md': DOCUMENT });
  const [csv, page] = ['enemies.csv', 'game.html'].map((name) => join(scratchFolder(), name));
  writeFileSync(csv, 'id,stats.life,stats.speed\nslime,14,35\n');
  const { written } = (await roomwright(['sheet', game, 'enemies', '--in', csv, '--write', '--json'])).json();
  expect(written).toEqual(['enemies/slime.json', 'design.md']);
  expect(decodeText(documentOf(game))).toBe(DOCUMENT.replace('__', '14').replace('[2]', '[3.5]'));
  expect((await roomwright(['export', game, '--out', page])).status).toBe(0);
  expect(readFileSync(page, 'utf8')).not.toContain('Secret plan');
});

test('design says why it has nothing to compare, and writes nothing', async () => {
  const none = await roomwright(['design', gameFolder()]);
  expect([none.status, none.stderr]).toEqual([1, expect.stringContaining('there is no design.md')]);
  const game = gameFolder({ ...SMALL_GAME, 'design.md': DOCUMENT, 'enemies/slime.json': '{ "stats":' });
  const broken = await roomwright(['design', game, '--write']);
  expect([broken.status, broken.stderr]).toEqual([1, expect.stringContaining('slime.json:1')]);
  expect(decodeText(documentOf(game))).toBe(DOCUMENT);
});

test.each([
  ['ordinary links', { 'design.md': '[Boss](enemies/boss.json), [3](enemies/slime.json#L3), [more](notes.md#/a)' }],
  ['another encoding', { 'design.md': Buffer.from('Diseño', 'latin1') }],
  ['five megabytes', { 'design.md': '[` <!-- '.repeat(20) + 'Notes. '.repeat(750_000) }],
  ['a folder of that name', { 'design.md/one.txt': 'Notes' }],
])('a game whose design.md is unrelated, with %s, has no problem', (_, files) => {
  expect(loadFiles(readGameFiles(gameFolder({ ...SMALL_GAME, ...files }))).problems).toEqual([]);
});

test("Spell Keeper's document links every one of its open numbers, and agrees with the game", () => {
  const { files } = readGameFiles(join(CHECKOUT, 'content', 'spell-keeper'));
  const { blanks, problems } = loadGame(files);
  const linked = linksIn(decodeText(files.get('design.md')!)).map(({ file, path = [] }) => file + pointerOf(path));
  expect(blanks).toHaveLength(35);
  expect(linked).toEqual(expect.arrayContaining(blanks.map(({ file, pointer }) => file + pointer)));
  expect(problems).toEqual([]);
});
