import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME } from '../support/game-folder.ts';
import { test, type Mounted } from './editor-page.ts';

test('beside the preview a panel still drags, and in it Alt+click picks and a click plays', async ({
  page,
  openEditor,
}) => {
  const { preview } = await openEditor(gameFolder(SMALL_GAME), '#/enemies/slime');
  const tick = () => preview.evaluate((element: Mounted) => element.roomwright.world.tick);
  const divider = page.getByLabel('Width of the file list');
  const before = (await divider.boundingBox())!;
  await page.mouse.move(before.x + before.width / 2, 400);
  await page.mouse.down();
  await page.mouse.move(before.x + 60, 400, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await divider.boundingBox())!.x).toBeGreaterThan(before.x + 40);

  const { x, y } = await preview.evaluate(({ roomwright }: Mounted) => roomwright.toClient(roomwright.world.things[0]));
  await page.keyboard.down('Alt');
  await page.mouse.click(x, y);
  await page.keyboard.up('Alt');
  await expect(page.getByLabel('Live thing')).toBeVisible();
  await expect(preview).not.toBeFocused();
  expect(await tick()).toBe(0);

  await page.mouse.click(x, y);
  await expect.poll(tick).toBeGreaterThan(0);
});
