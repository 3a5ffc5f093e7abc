/** The frozen game, as a release with one more format would meet it: a file is renamed, and a number is doubled. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { format } from '../../cli/commands/format.ts';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { memoryDisk, openEditor } from '../editor/memory-disk.ts';
import { CHECKOUT, gameFolder, removeScratchFolders, snapshot } from '../support/game-folder.ts';

vi.mock('../../engine/content/content-migrations.ts', async () => {
  const { readValue, setValue } = await import('../../engine/content/edit-json-text.ts');
  const toFormat2 = (texts: Map<string, string>) => {
    const hero = texts.get('heroes/digger.json')!;
    const speed = (readValue(hero) as { stats: { speed: number } }).stats.speed * 2;
    const after = new Map(texts).set('heroes/digger.json', setValue(hero, ['stats', 'speed'], speed));
    after.set('targets/hits.json', texts.get('targets/toadHits.json')!).delete('targets/toadHits.json');
    return after;
  };
  return { CONTENT_MIGRATIONS: [toFormat2] };
});

const { files } = readGameFiles(join(CHECKOUT, 'tests', 'format-1', 'game'));
const FILES = Object.fromEntries(files);
const UPGRADED = { game: { format: 2 }, heroes: { digger: { stats: { speed: 120 } } }, targets: { hits: {} } };

afterAll(removeScratchFolders);

test('the loader reads an older game through the migrations', () => {
  const { content } = loadGame(files);
  expect(content).toMatchObject(UPGRADED);
  expect(Object.keys(content!.targets)).toEqual(['hits']);
});

test('format writes the upgrade once, and keeps comments and encodings', () => {
  const hero = Buffer.from(`\uFEFF// Quick\n${String(FILES['heroes/digger.json'])}`, 'utf16le');
  const folder = gameFolder({ ...FILES, 'heroes/digger.json': hero });
  const before = snapshot(folder);
  expect([format([folder], { check: true }).ok, snapshot(folder)]).toEqual([false, before]);
  expect([format([folder], {}).ok, format([folder], { check: true }).ok]).toEqual([true, true]);
  expect(readFileSync(join(folder, 'heroes', 'digger.json'), 'utf16le')).toMatch(/^\uFEFF\/\/ Quick.*"speed": 120/s);
  expect(loadGame(readGameFiles(folder).files).content).toEqual(loadGame(files).content);
});

test.each([
  ['enemies/toad.json', '{ "stats": ', "enemies/toad.json can't be read"],
  ['heroes/digger.json', '{}\n', 'not valid in that format'],
])('a game with a bad %s is not half upgraded', (file, text, cause) => {
  const folder = gameFolder({ ...FILES, [file]: text });
  expect(format([folder], {}).ok).toBe(false);
  expect(readFileSync(join(folder, 'game.json'), 'utf8')).toContain('"format": 1');
  const { content, problems } = loadGame(readGameFiles(folder).files);
  expect([content, problems[0].message]).toEqual([null, expect.stringContaining(cause)]);
});

test('the editor upgrades an older game as one undo step', async () => {
  const { editor, folder, state } = await openEditor(memoryDisk(FILES));
  await editor.flush();
  expect(state().past.map(({ label }) => label)).toEqual(['Upgrade to format 2']);
  expect(folder.texts()['game.json']).toContain('"format": 2');
  expect(state().playable).toMatchObject(UPGRADED);
  editor.undo();
  await editor.flush();
  expect(folder.texts()).toEqual(memoryDisk(FILES).texts());
  editor.close();
});
