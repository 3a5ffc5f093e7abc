import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, removeScratchFolders, scratchFolder, snapshot, writeFiles } from '../support/game-folder.ts';
import { API_ONLY, listFiles } from './server-client.ts';

const HAS_MODES = process.platform !== 'win32';

async function serve(folder: string, home: string, args = ['--port', '0', '--no-open'], env = {}) {
  const server = await startEditor(folder, { args, env: { ...API_ONLY.env, HOME: home, USERPROFILE: home, ...env } });
  onTestFinished(() => server.stop());
  const { origin, port, pathname } = new URL(server.url);
  return { ...server, origin, secret: pathname.slice(1, -1), samePort: ['--port', port, '--no-open'] };
}

beforeAll(() => roomwright(['--version']));
afterAll(removeScratchFolders);

test("no route answers without the secret, or with another port's", async () => {
  const [games, home] = [join(gameFolder(), '..'), scratchFolder()];
  const before = snapshot(games);
  const [{ origin, secret }, other] = [await serve(games, home), await serve(games, home)];
  const body = JSON.stringify({
    name: 'more',
    from: 'side',
    changes: [{ path: 'loot/a.json', base64: 'e30=', version: null }],
  });
  const routes = ['GET files', 'GET events', 'GET export', 'GET games', 'POST games', 'POST save'];
  for (const prefix of ['', '/', `/${secret.slice(0, -1)}`, `/${other.secret}`])
    for (const [method, route] of routes.map((line) => line.split(' '))) {
      const answer = await fetch(`${origin}${prefix}/api/${route}`, method === 'POST' ? { method, body } : {});
      expect([answer.status, await answer.json()]).toEqual([403, { error: expect.stringContaining('whole address') }]);
    }
  expect(snapshot(games)).toEqual(before);
});

test.runIf(HAS_MODES)(
  'the address outlasts a restart, unless others could read the file that it is made from',
  async () => {
    const [folder, home] = [gameFolder(), scratchFolder()];
    const file = join(home, '.roomwright', 'secret');
    const first = await serve(folder, home);
    await first.stop('SIGKILL');
    const second = await serve(folder, home, first.samePort);
    expect(await listFiles(first.url)).toHaveLength(5);
    await second.stop();
    chmodSync(file, 0o644);
    expect((await serve(folder, home, first.samePort)).url).not.toBe(first.url);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  },
);

test.runIf(HAS_MODES)('the browser is opened on a private file, so the secret is in no list of processes', async () => {
  const [home, programs] = [scratchFolder(), scratchFolder()];
  const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';
  const log = join(programs, 'arguments');
  writeFiles(programs, { [opener]: `#!/bin/sh\nprintf %s "$*" > "${log}"\n` });
  chmodSync(join(programs, opener), 0o755);
  const server = await serve(gameFolder(), home, ['--port', '0'], { PATH: programs });
  await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8')).toBeTruthy();
  const page = readFileSync(log, 'utf8');
  expect(page).not.toContain(server.secret);
  expect([statSync(page).mode & 0o777, readFileSync(page, 'utf8')]).toEqual([
    0o600,
    expect.stringContaining(server.url),
  ]);
  await server.stop();
  expect(readdirSync(home)).toEqual(['.roomwright']);
});
