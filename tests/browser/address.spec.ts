import { renameSync } from 'node:fs';
import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

test('the editor opens only for a browser that was given the secret, and says when its folder has gone', async ({
  page,
  browser,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder());
  const { origin } = new URL(editor.server.url);
  const state = page.locator('.save-state');

  await test.step('a browser without the secret is told what to do', async () => {
    const stranger = await browser.newPage();
    await stranger.goto(origin);
    await expect(stranger.getByText('Open the whole address')).toBeVisible();
    await expect(stranger.getByText('Small Game')).toHaveCount(0);
    await stranger.close();
  });

  await test.step('the browser that has it needs only the port, and holds no cookie for other ports to get', async () => {
    await page.goto(`${origin}/#/rooms/hall`);
    await expect(editor.room).toBeVisible();
    expect(await page.context().cookies()).toEqual([]);
  });

  await test.step('the game stays on screen while its folder is away, and follows the one that replaces it', async () => {
    renameSync(editor.folder, `${editor.folder}-old`);
    await expect(state).toHaveText('Disconnected');
    await expect(page.getByText('Put it back')).toBeVisible();
    await expect(page.getByRole('link', { name: 'slime' }).first()).toBeVisible();
    writeFiles(`${editor.folder}-new`, { ...SMALL_GAME, 'enemies/wasp.json': { stats: { life: 1 } } });
    renameSync(`${editor.folder}-new`, editor.folder);
    await expect(page.getByRole('link', { name: 'wasp' }).first()).toBeVisible();
    await expect(state).toHaveText('Saved');
  });
});
