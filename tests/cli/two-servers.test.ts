import { afterAll, expect, onTestFinished, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, removeScratchFolders, snapshot } from '../support/game-folder.ts';
import { API_ONLY, saveTexts, versionsAt } from './server-client.ts';

afterAll(removeScratchFolders);

test('of two servers that save one file from one version, one gets a clash', async () => {
  await roomwright(['--version']);
  const [folder, path] = [gameFolder(), 'enemies/slime.json'];
  const servers = await Promise.all([startEditor(folder, API_ONLY), startEditor(folder, API_ONLY)]);
  for (const server of servers) onTestFinished(() => server.stop());
  for (let round = 0; round < 20; round++) {
    const versions = await versionsAt(servers[0].url);
    const answers = await Promise.all(
      servers.map(({ url }, index) => saveTexts(url, versions, { [path]: `${round} ${index}` })),
    );
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted((one, other) => one - other)).toEqual([200, 409]);
    expect(snapshot(folder)[path]).toBe(`${round} ${statuses.indexOf(200)}`);
  }
});
