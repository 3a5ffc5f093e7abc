import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { SourceResponse } from '../../cli/server/protocol.ts';
import { roomwright } from '../support/command.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, SMALL_GAME, snapshot } from '../support/game-folder.ts';
import { API_ONLY } from './server-client.ts';

test('add says what it added and wrote, keeps the encoding of game.json, and the second time changes nothing', async () => {
  const settings = Buffer.from(`\uFEFF// Mine\r\n${JSON.stringify(SMALL_GAME['game.json'])}\r\n`, 'utf16le');
  const game = gameFolder({ ...SMALL_GAME, 'game.json': settings, 'relics/dash.json': {} });
  const before = snapshot(game);
  const first = (await roomwright(['add', game, 'dash', 'archer', '--json'])).json();
  const after = snapshot(game);
  expect(first).toEqual({
    added: [
      { part: 'dash', id: 'dash2', file: 'relics/dash2.json' },
      { part: 'archer', id: 'archer', file: 'enemies/archer.json' },
    ],
    files: Object.keys(after)
      .filter((file) => after[file] !== before[file])
      .sort(),
  });
  expect(readFileSync(join(game, 'game.json'), 'utf16le')).toMatch(/^\uFEFF\/\/ Mine\r\n.*"dash"/s);
  expect((await roomwright(['add', game, 'dash', 'archer', '--json'])).json()).toEqual({ ...first, files: [] });
  expect(snapshot(game)).toEqual(after);
});

test('add lists the library, and borrows from a shipped game or from a folder', async () => {
  const { parts } = (await roomwright(['add', '--list', '--json'])).json();
  expect(parts).toContainEqual({ id: 'dash', kind: 'relics', views: ['top-down', 'side'], name: 'Dash' });
  const [game, other] = [gameFolder(), gameFolder()];
  const borrowed = await roomwright(['add', game, 'slime', '--from', 'top-down', '--as', 'blob', '--json']);
  expect(borrowed.json().added).toEqual([{ part: 'slime', id: 'blob', file: 'enemies/blob.json' }]);
  const art = await roomwright(['add', other, 'sprites/slime', '--from', game, '--json']);
  expect(art.json().added).toEqual([{ part: 'slime', id: 'slime', file: 'sprites/slime.json' }]);
});

test.each([
  [['archer', 'archr'], {}, 2, 'Did you mean "archer"?'],
  [['glide'], {}, 2, '"glide" is only for side games'],
  [['archer', '--as', '../up'], {}, 2, "can't be an id"],
  [['archer'], { 'props/bad.json': { sprit: 1 } }, 1, 'bad.json:2:3'],
])('add %j is refused with the cause, and changes nothing', async (args, files, status, cause) => {
  const game = gameFolder({ ...SMALL_GAME, ...files });
  const before = snapshot(game);
  expect(await roomwright(['add', game, ...args])).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  expect(snapshot(game)).toEqual(before);
});

test("the editor's server gives the library and shipped games only with the secret, and no other folder", async () => {
  await roomwright(['add', '--list']);
  const server = await startEditor(gameFolder(), API_ONLY);
  onTestFinished(() => server.stop());
  const { url } = server;
  const paths = async (route: string) =>
    ((await (await fetch(url + route)).json()) as SourceResponse).files.map(({ path }) => path);
  expect(await paths('api/library')).toContain('shared/enemies/archer.json');
  expect(await paths('api/shipped?id=spell-keeper')).toContain('game.json');
  const refused = ['/api/library', '/api/shipped?id=side', 'api/shipped?id=..', 'api/other-game?id=..'];
  const statuses = await Promise.all(refused.map(async (route) => (await fetch(new URL(route, url))).status));
  expect(statuses).toEqual([403, 403, 404, 404]);
});
