import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { startEditor, type EditorServer } from '../support/editor-server.ts';
import {
  gameFolder,
  removeScratchFolders,
  scratchFolder,
  SMALL_GAME,
  snapshot,
  writeFiles,
} from '../support/game-folder.ts';
import { API_ONLY, base64, listen, listFiles, post, saveTexts, versionsAt } from './server-client.ts';

const SLIME = 'enemies/slime.json';
const running: EditorServer[] = [];

async function serve(folder = gameFolder(), options: Parameters<typeof startEditor>[1] = API_ONLY) {
  const server = await startEditor(folder, options);
  running.push(server);
  return { folder, url: server.url, stop: server.stop };
}

async function statusOf(url: string, headers: Record<string, string>) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

beforeAll(() => roomwright(['--version']));
afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));
afterAll(removeScratchFolders);

describe('opening a game', () => {
  test('serves the page and all that it links to', async () => {
    const { url } = await serve(gameFolder(), {});
    const links = [...(await (await fetch(url)).text()).matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map((link) => link[1]);
    expect(links.some((link) => link.endsWith('.js'))).toBe(true);
    for (const link of links) expect((await fetch(new URL(link, url), { method: 'HEAD' })).status).toBe(200);
    expect((await fetch(`${url}game.json`)).status).toBe(404);
  });

  test('lists its files but no strays, and closing it has changed no byte', async () => {
    const odd = '\uFEFF{\r\n\t// mine\r\n"stats":{"life":3,},}';
    const folder = gameFolder({ ...SMALL_GAME, [SLIME]: odd, 'notes.txt': 'private', '.env': 'private' });
    const before = snapshot(folder);
    const { url, stop } = await serve(folder);
    const files = await listFiles(url);
    expect(files.map(({ path }) => path).sort()).toEqual(Object.keys(SMALL_GAME).sort());
    expect(files.find(({ path }) => path === SLIME)?.base64).toBe(base64(odd));
    await stop();
    expect(snapshot(folder)).toEqual(before);
  });

  test('refuses a newer format and leaves it untouched', async () => {
    const folder = gameFolder({ ...SMALL_GAME, 'game.json': { format: 2 } });
    const before = snapshot(folder);
    const { status, stderr } = await roomwright(['edit', folder, '--port', '0', '--no-open'], API_ONLY);
    expect([status, stderr]).toEqual([1, expect.stringContaining('format 2')]);
    expect(snapshot(folder)).toEqual(before);
  });

  test('moves to a free port when the default is busy, and needs no browser', async () => {
    const options = { args: [], env: { ...API_ONLY.env, PATH: scratchFolder() } };
    const [first, second] = [await serve(gameFolder(), options), await serve(gameFolder(), options)];
    expect(second.url).not.toBe(first.url);
    expect(new URL(second.url).hostname).toBe('127.0.0.1');
    expect(await listFiles(second.url)).toHaveLength(5);
  });

  test('says so when the port that was asked for is busy', async () => {
    const holder = createServer().listen(0, '127.0.0.1');
    await once(holder, 'listening');
    const { port } = holder.address() as { port: number };
    const { status, stderr } = await roomwright(['edit', gameFolder(), '--port', `${port}`, '--no-open'], API_ONLY);
    holder.close();
    expect([status, stderr]).toEqual([2, expect.stringContaining('in use')]);
  });
});

describe('a save', () => {
  test('changes, makes and deletes files together, and leaves nothing else behind', async () => {
    const { folder, url } = await serve();
    chmodSync(join(folder, SLIME), 0o600);
    const { 'rooms/hall.json': _hall, ...rest } = snapshot(folder);
    const { mode } = statSync(join(folder, SLIME));
    const texts = { [SLIME]: '{ "half', 'props/pot.json': '{}', 'rooms/hall.json': null };
    const answer = await saveTexts(url, await versionsAt(url), texts);
    expect(answer.status).toBe(200);
    expect(snapshot(folder)).toEqual({ ...rest, [SLIME]: '{ "half', 'props/pot.json': '{}' });
    expect(readdirSync(folder).sort()).toEqual(['enemies', 'floors', 'game.json', 'heroes', 'props', 'rooms']);
    expect(statSync(join(folder, SLIME)).mode).toBe(mode);
    expect({ 'rooms/hall.json': null, ...(await versionsAt(url)) }).toMatchObject(answer.body.versions);
  });

  test('over a file that someone else changed writes nothing, and gives their version', async () => {
    const { folder, url } = await serve();
    const versions = await versionsAt(url);
    writeFiles(folder, { [SLIME]: 'theirs' });
    const before = snapshot(folder);
    const { status, body } = await saveTexts(url, versions, { 'props/pot.json': '{}', [SLIME]: 'mine' });
    expect([status, body.clashes]).toMatchObject([409, [{ path: SLIME, base64: base64('theirs') }]]);
    expect(snapshot(folder)).toEqual(before);
  });

  test('can be sent again, but of rival saves only one wins', async () => {
    const { folder, url } = await serve();
    const versions = await versionsAt(url);
    const texts = ['1', '2', '3', '4'];
    const answers = await Promise.all(texts.map((text) => saveTexts(url, versions, { [SLIME]: text })));
    const winners = texts.filter((_, index) => answers[index].status === 200);
    expect(winners).toEqual([snapshot(folder)[SLIME]]);
    expect((await saveTexts(url, versions, { [SLIME]: winners[0] })).status).toBe(200);
  });

  test('that deletes a link keeps the file that it points to', async () => {
    const { folder, url } = await serve();
    mkdirSync(join(folder, 'props'));
    symlinkSync(join(folder, 'heroes/knight.json'), join(folder, 'props/pot.json'));
    const before = snapshot(folder);
    const { status } = await saveTexts(url, await versionsAt(url), { [SLIME]: '{}', 'props/pot.json': null });
    expect(status).toBe(200);
    expect(snapshot(folder)).toEqual({ ...before, [SLIME]: '{}' });
  });

  test('that fails part of the way is rolled back', async () => {
    const { folder, url } = await serve();
    const before = snapshot(folder);
    // A name that is too long, in a folder that does not exist yet, is found out only when it is renamed into place.
    const texts = {
      [SLIME]: '{}',
      'rooms/hall.json': null,
      'props/pot.json': '{}',
      [`props/${'a'.repeat(300)}.json`]: '{}',
    };
    const { status, body } = await saveTexts(url, await versionsAt(url), texts);
    expect([status, body.error]).toEqual([500, expect.stringContaining('too long')]);
    expect(snapshot(folder)).toEqual(before);
    expect(readdirSync(folder).sort()).toEqual(['enemies', 'floors', 'game.json', 'heroes', 'rooms']);
  });

  test('is refused once the game on disk is in a newer format', async () => {
    const { folder, url } = await serve();
    const versions = await versionsAt(url);
    writeFiles(folder, { 'game.json': { format: 2 } });
    const before = snapshot(folder);
    expect((await saveTexts(url, versions, { [SLIME]: '{}' })).status).toBe(422);
    expect(snapshot(folder)).toEqual(before);
  });

  test('that is malformed or too large is refused with a reason, and the server carries on', async () => {
    const { folder, url } = await serve();
    const before = snapshot(folder);
    const change = (text: string) => ({ path: 'props/pot.json', base64: text, version: null });
    const refused: [number, unknown][] = [
      [400, null],
      [400, { changes: [{ path: SLIME }] }],
      [400, { changes: [change('not base64!')] }],
      [400, { changes: [change('e30='), change('W10=')] }],
      [413, { changes: [change(base64(' '.repeat(16 * 1024 * 1024 + 1)))] }],
    ];
    for (const [status, body] of refused)
      expect(await post(url, body)).toEqual({ status, body: { error: expect.any(String) } });
    expect(snapshot(folder)).toEqual(before);
  });
});

test("every change on disk is announced: the editor's own, a burst from outside, a new folder, a deletion", async () => {
  const { folder, url } = await serve();
  const latest = await listen(url);
  await saveTexts(url, await versionsAt(url), { 'heroes/knight.json': 'mine' });
  for (let count = 1; count <= 20; count++) writeFileSync(join(folder, SLIME), `theirs ${count}`);
  writeFiles(folder, { 'props/pot.json': 'new', 'notes.txt': 'private' });
  rmSync(join(folder, 'rooms'), { recursive: true });
  await expect
    .poll(() => Object.fromEntries(latest))
    .toEqual({ 'heroes/knight.json': 'mine', [SLIME]: 'theirs 20', 'props/pot.json': 'new', 'rooms/hall.json': null });
});

describe('the server keeps to itself', () => {
  test('by refusing requests that name another host or come from another site', async () => {
    const { folder, url } = await serve();
    const { port, origin } = new URL(url);
    const files = `${url}api/files`;
    expect(await statusOf(files, { origin })).toBe(200);
    expect(await statusOf(files, { host: `localhost:${port}` })).toBe(200);
    expect(await statusOf(files, { host: `localhost.example:${port}` })).toBe(403);
    expect(await statusOf(files, { origin: 'http://127.0.0.1:1' })).toBe(403);
    expect(await statusOf(files, { origin: 'null' })).toBe(403);
    expect(await statusOf(files, { 'sec-fetch-site': 'cross-site' })).toBe(403);
    const changes = [{ path: 'props/pot.json', base64: 'e30=', version: null }];
    expect((await post(url, { changes }, { origin: 'https://other.example' })).status).toBe(403);
    expect(snapshot(folder)).not.toHaveProperty(['props/pot.json']);
  });

  test("by saving only to the places of a game's files", async () => {
    const { folder, url } = await serve();
    const before = snapshot(join(folder, '..'));
    const paths = ['../out.json', 'enemies/../../out.json', join(folder, '../out.json'), 'enemies/..\\..\\out.json'];
    for (const path of [...paths, '.git/config', 'notes.txt', 'enemies/a\0.json'])
      expect((await saveTexts(url, {}, { [path]: '{}' })).status).toBe(403);
    expect(snapshot(join(folder, '..'))).toEqual(before);
  });

  test('by neither reading nor writing through links that leave the game', async () => {
    const folder = gameFolder();
    const outside = join(folder, '..', 'outside');
    writeFiles(outside, { 'private.json': '{}' });
    symlinkSync(outside, join(folder, 'props'));
    symlinkSync(join(outside, 'private.json'), join(folder, 'enemies/linked.json'));
    symlinkSync(join(outside, 'absent.json'), join(folder, 'enemies/dangling.json'));
    const { url } = await serve(folder);
    expect(Object.keys(await versionsAt(url)).sort()).toEqual(Object.keys(SMALL_GAME).sort());
    for (const path of ['props/private.json', 'props/new.json', 'enemies/linked.json', 'enemies/dangling.json'])
      expect((await saveTexts(url, {}, { [path]: 'mine' })).status).toBe(403);
    expect(snapshot(outside)).toEqual({ 'private.json': '{}' });
  });
});

test('the export is a download of what the command writes, and is refused while there is a blank', async () => {
  const folder = gameFolder();
  const out = join(folder, '..', 'game.html');
  await roomwright(['export', folder, '--out', out]);
  const { url } = await serve(folder);
  const download = await fetch(`${url}api/export`);
  expect(download.headers.get('content-disposition')).toContain('attachment; filename="game.html"');
  expect((await download.text()) === readFileSync(out, 'utf8')).toBe(true);

  writeFiles(folder, { [SLIME]: { stats: { life: '__' } } });
  const refusal = await fetch(`${url}api/export`);
  expect([refusal.status, await refusal.json()]).toMatchObject([422, { problems: [{ file: SLIME }] }]);
});
