import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { API_ONLY, listen, saveTexts } from './server-client.ts';

const SLIME = 'enemies/slime.json';

async function watched() {
  const folder = gameFolder();
  const server = await startEditor(folder, API_ONLY);
  onTestFinished(() => server.stop());
  const latest = await listen(server.url);
  const hears = (text: string | null) => expect.poll(() => latest.get(SLIME)).toBe(text);
  return { folder, url: server.url, latest, hears };
}

beforeAll(() => roomwright(['--version']));
afterAll(removeScratchFolders);

test('changes are still announced after a folder is removed and restored, or swapped by rename', async () => {
  const { folder, hears } = await watched();
  rmSync(join(folder, 'enemies'), { recursive: true });
  await hears(null);
  writeFiles(folder, { [SLIME]: 'restored' });
  await hears('restored');

  for (const [swapped, files] of [
    [join(folder, 'enemies'), { 'slime.json': 'swapped' }],
    [folder, { ...SMALL_GAME, [SLIME]: 'swapped' }],
  ] as const) {
    const fresh = gameFolder(files);
    renameSync(swapped, `${fresh}-old`);
    renameSync(fresh, swapped);
    await hears('swapped');
    writeFiles(folder, { [SLIME]: 'edited' });
    await hears('edited');
  }
});

test("while the game's own folder is gone, requests are refused and no file is said to be deleted", async () => {
  const { folder, url, latest, hears } = await watched();
  rmSync(folder, { recursive: true });
  const refusal = { status: 503, body: { error: expect.stringContaining('has gone') } };
  expect(await saveTexts(url, {}, { 'props/pot.json': '{}' })).toEqual(refusal);
  for (const route of ['files', 'events']) expect((await fetch(`${url}api/${route}`)).status).toBe(503);

  writeFiles(folder, SMALL_GAME);
  // A page that has lost its connection reads everything again, so only later changes need to reach it.
  let edits = 0;
  await expect.poll(() => (writeFiles(folder, { [SLIME]: `edit ${edits++}` }), latest.has(SLIME))).toBe(true);
  await hears(`edit ${edits - 1}`);
  expect([...latest.keys()]).toEqual([SLIME]);
});
