import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { FilesResponse, GamesResponse } from '../../cli/server/protocol.ts';
import type { GameSummary } from '../../engine/new-game/game-names.ts';
import { startEditor } from '../support/editor-server.ts';
import {
  gameFolder,
  removeScratchFolders,
  scratchFolder,
  SMALL_GAME,
  snapshot,
  writeFiles,
} from '../support/game-folder.ts';
import { API_ONLY, base64 } from './server-client.ts';

afterAll(removeScratchFolders);

async function serve([first, ...more]: string[], options: object = API_ONLY) {
  const { url, stop } = await startEditor(first, { ...options, args: [...more, '--port', '0', '--no-open'] });
  onTestFinished(() => stop());
  return {
    url,
    get: async <T>(route: string) => (await (await fetch(`${url}api/${route}`)).json()) as T,
    post: (route: string, body: unknown) => fetch(`${url}api/${route}`, { method: 'POST', body: JSON.stringify(body) }),
  };
}

function folderOfGames(...names: string[]) {
  const home = scratchFolder();
  for (const name of names) writeFiles(join(home, name), SMALL_GAME);
  return home;
}

const LAMP = { changes: [{ path: 'props/lamp.json', base64: base64('{}'), version: null }] };

test('a folder of games is served game by game, with no way out of it', async () => {
  const [home, elsewhere] = [folderOfGames('ant', 'bee'), folderOfGames('ant')];
  symlinkSync(gameFolder(), join(home, 'linked'));
  mkdirSync(join(home, 'notes'));
  const { get, post } = await serve([join(home, 'bee'), home]);
  const { games } = await get<GamesResponse>('games');
  expect(games.map(({ name }) => name)).toEqual(['bee', 'ant']);
  expect((await get<FilesResponse>('files')).name).toBe('bee');

  expect((await post(`save?game=${games[1].id}`, LAMP)).status).toBe(200);
  expect(['ant', 'bee'].map((name) => existsSync(join(home, name, 'props/lamp.json')))).toEqual([true, false]);

  // Another game with the same folder name is another game.
  const other = await serve([elsewhere]);
  const before = snapshot(elsewhere);
  for (const id of [games[1].id, 'ant', '../ant']) expect((await other.post(`save?game=${id}`, LAMP)).status).toBe(404);
  expect(snapshot(elsewhere)).toEqual(before);
});

test('a new game is made only in a folder of games, and never over anything', async () => {
  const home = folderOfGames('ant');
  const { get, post } = await serve([home]);
  const files = [{ path: 'game.json', base64: base64('{ "title": "Moth Hunt", "view": "side" }') }];
  for (const name of ['ANT', '../out', 'a/b', '.hidden', '', 'node_modules', 7])
    expect((await post('games', { name, files })).status).toBe(400);
  for (const wrong of [undefined, [], [...files, { path: '../out.json', base64: '' }]])
    expect((await post('games', { name: 'moth', files: wrong })).status).toBe(400);
  expect(readdirSync(home)).toEqual(['ant']);

  const made = (await (await post('games', { name: 'moth-hunt', files })).json()) as GameSummary;
  expect(made).toMatchObject({ title: 'Moth Hunt', view: 'side' });
  expect((await get<FilesResponse>(`files?game=${made.id}`)).name).toBe('moth-hunt');

  const alone = await serve([join(home, 'ant')]);
  expect((await alone.post('games', { name: 'wasp', files })).status).toBe(403);
  expect(readdirSync(home)).toEqual(['ant', 'moth-hunt']);
});

test('the export also comes as an archive', async () => {
  const { url } = await serve([gameFolder()], {});
  const archive = new Uint8Array(await (await fetch(`${url}api/export?as=zip`)).arrayBuffer());
  expect(Object.keys(unzipSync(archive))).toEqual(['index.html', 'licences.txt']);
});
