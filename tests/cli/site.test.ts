import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { companionFiles } from '../../engine/new-game/readme-and-config-files.ts';
import type { SiteIndex } from '../../engine/site/site-index.ts';
import { shippedGames } from '../../scripts/shipped-games.js';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, scratchFolder, snapshot, writeFiles } from '../support/game-folder.ts';

afterAll(removeScratchFolders);

test('site writes every shipped game, and replaces an earlier site but nothing else in its folder', async () => {
  const out = join(scratchFolder(), 'deep', 'site');
  const { files } = (await roomwright(['site', '--out', out, '--json'])).json();
  const first = snapshot(out);
  expect(Object.keys(first).sort()).toEqual(files);
  const index: SiteIndex = JSON.parse(/id="site-index">(.*)<\/script>/.exec(first['index.html'])![1]);
  expect(index.shipped).toHaveLength(shippedGames().length);
  expect(index.first).toBe('spell-keeper');
  expect(first['index.html']).not.toMatch(/(src|href)="\//);

  const theirs = { CNAME: 'example.test', '.git/HEAD': 'ref', 'assets/mine.png': '' };
  const list = `${first['site-files.txt']}assets/old.js\n../outside.txt\nCNAME\n`;
  writeFiles(out, {
    ...theirs,
    'assets/old.js': '',
    'index.html': 'old',
    'site-files.txt': list,
    '../outside.txt': '',
  });
  expect((await roomwright(['site', '--out', out])).status).toBe(0);
  expect(snapshot(out)).toEqual({ ...first, ...theirs });
  expect(existsSync(join(out, '../outside.txt'))).toBe(true);
});

test("site refuses a game's folder, another web site and a file, and changes nothing", async () => {
  const [game, pages] = [gameFolder(), gameFolder({ 'index.html': 'mine' })];
  const before = [snapshot(game), readdirSync(game)];
  for (const out of [game, pages, join(pages, 'index.html')])
    expect(await roomwright(['site', '--out', out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Name a new or empty folder'),
    });
  expect([snapshot(game), readdirSync(game)]).toEqual(before);
  expect(readFileSync(join(pages, 'index.html'), 'utf8')).toBe('mine');
});

test("a new game's workflows publish it only when a person starts that", () => {
  const publishing = companionFiles('Cave').filter(([path, text]) => path.endsWith('.yml') && text.includes('pages'));
  expect(publishing.map(([, text]) => /^on:.*\n(?: .*\n)*/m.exec(text)![0])).toEqual(['on: workflow_dispatch\n']);
});
