import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

test('a later floor that crashes as it starts is in the problem list until it is mended', async ({
  page,
  openEditor,
}) => {
  const nest = (count: number) => ({
    rules: { hatch: { on: 'start', then: [{ do: 'spawn', what: 'slime', count }] } },
  });
  const { folder } = await openEditor(
    gameFolder({
      ...SMALL_GAME,
      'props/nest.json': nest(60_000),
      'floors/deep.json': { rooms: [{ room: 'den' }] },
      'rooms/den.json': { extends: 'hall', things: [{ is: 'nest', at: [6, 2] }] },
    }),
  );
  await page.getByRole('button', { name: 'Problems 1' }).click({ timeout: 30_000 });
  const list = page.getByRole('region', { name: 'Problems' });
  await expect(list).toContainText(/stops at once in the room "den".*"hatch" of nest.*rooms\/den.json:4:5/);
  await expect(page.getByText('Playing the last good version')).toBeHidden();

  writeFiles(folder, { 'props/nest.json': nest(2) });
  await expect(list).toContainText('Nothing is wrong');
});
