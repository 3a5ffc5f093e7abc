import { expect, type Page } from '@playwright/test';
import type { Room } from '../../schemas/room.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

const HALL = 'rooms/hall.json';
const says = (page: Page, state: string) => expect(page.locator('.save-state')).toHaveText(state);

async function paint(page: Page, column: number, row: number) {
  const room = page.getByLabel('Room', { exact: true });
  await expect(room).toHaveAttribute('data-camera');
  const [left, top, cell] = (await room.getAttribute('data-camera'))!.split(' ').map(Number);
  await room.click({ position: { x: left + (column + 0.5) * cell, y: top + (row + 0.5) * cell } });
}

test('two tabs that paint with the server down keep their own work, even when it returns on another port', async ({
  page,
  context,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder());
  const row = () => editor.json<Room>(HALL).terrain[1];
  const [duplicate] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  await says(duplicate, 'Saved');
  await editor.server.stop();
  await paint(page, 2, 1);
  await paint(duplicate, 5, 1);
  await says(duplicate, 'Unsaved');
  await page.reload().catch(() => undefined);
  const server = await editor.serveAgain();
  await expect.poll(row).toBe('#....#..#');
  await page.goto(server.url);
  await expect.poll(row).toBe('#.#..#..#');
  await page.keyboard.press('Control+z');
  await expect.poll(row).toBe('#....#..#');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await says(page, 'Saved');
  await page.goto('about:blank');

  await server.stop();
  await paint(duplicate, 3, 1);
  await says(duplicate, 'Unsaved');
  const asked = duplicate.waitForEvent('dialog');
  await duplicate.close({ runBeforeUnload: true });
  await (await asked).accept();
  await expect.poll(() => context.pages().length).toBe(1);
  const elsewhere = await startEditor(editor.folder);
  try {
    await page.goto(elsewhere.url);
    await expect.poll(row).toBe('#..#.#..#');
    await says(page, 'Saved');
    expect(await context.cookies()).toEqual([]);
  } finally {
    await page.goto('about:blank');
    await elsewhere.stop();
  }
});
