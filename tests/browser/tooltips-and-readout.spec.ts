import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

test('a button explains itself to the pointer and the keyboard, and the status bar names the cell', async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder(SMALL_GAME));
  const tooltip = page.getByRole('tooltip');
  const grid = page.getByRole('button', { name: 'Grid', exact: true });
  await grid.hover();
  await expect(tooltip).toHaveText('GridG');
  await expect(grid).toHaveAccessibleDescription(/Grid/);
  await grid.click();
  await expect(tooltip).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(tooltip).toHaveText('Zoom to fit0');
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();

  await editor.drag([2, 1], [5, 3]);
  await expect(page.getByText('column 5, row 3')).toBeVisible();
});
