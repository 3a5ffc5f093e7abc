import { join } from 'node:path';
import { expect } from '@playwright/test';
import { roomwright } from '../support/command.ts';
import { scratchFolder, snapshot } from '../support/game-folder.ts';
import { test, thingsIn, type Mounted } from './editor-page.ts';

test.use({ viewport: { width: 1024, height: 700 } });

test('parts and art are watched in the gallery, added, seen in play and undone', async ({ page, openEditor }) => {
  const folder = join(scratchFolder(), 'game');
  await roomwright(['new', folder, '--from', 'top-down']);
  const before = snapshot(folder);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const editor = await openEditor(folder);
  const { preview } = editor;
  const gallery = page.getByRole('dialog', { name: 'Gallery' });
  const chosen = gallery.getByRole('region', { name: 'Chosen' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tick = () => preview.evaluate(({ roomwright: player }: Mounted) => player.world.tick);
  const demo = () =>
    preview.evaluate(({ roomwright: { demoWorld } }: Mounted) => ({
      things: demoWorld?.things.map(({ is }) => is),
      runs: (demoWorld?.tick ?? 0) > 5,
    }));
  expect(asked.filter((url) => url.includes('api/library'))).toEqual([]);

  await test.step('a part plays while the run waits, and the run then goes on', async () => {
    for (let count = 0; count < 3; count++) await page.keyboard.press('F9');
    await button('Add enemy').click();
    await gallery.getByRole('combobox').fill('ARQUERO');
    await expect.poll(demo).toEqual({ things: expect.arrayContaining(['archer']), runs: true });
    await page.keyboard.press('F9');
    await page.keyboard.press('Escape');
    await expect(button('Add enemy')).toBeFocused();
    await expect(preview).toHaveAttribute('data-screen', 'paused');
    await page.keyboard.press('F9');
    expect(await tick()).toBe(4);
  });

  await test.step('an enemy, by the keyboard', async () => {
    await page.keyboard.press('Enter');
    await gallery.getByRole('combobox').fill('archer');
    await expect(chosen).toContainText('enemy · archer');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/#\/enemies\/archer$/);
    await expect(page.getByText(/With it came .*projectiles\/archerArrow\.json/)).toBeVisible();
    await expect.poll(() => thingsIn(preview)).toContainEqual(expect.objectContaining({ is: 'archer' }));
  });

  await test.step("another game's sprite, from a form", async () => {
    await page.getByRole('combobox', { name: 'sprite', exact: true }).click();
    await button('Borrow from the gallery…').click();
    await gallery.getByRole('button', { name: 'Goblin Relics' }).click();
    await gallery.getByRole('option', { name: 'cave_bat', exact: true }).dblclick();
    await expect.poll(() => editor.json('enemies/archer.json')).toMatchObject({ sprite: 'cave_bat' });
  });

  await test.step('an item, from Ctrl+K', async () => {
    await page.keyboard.press('Control+k');
    await page.getByPlaceholder('Type a command').fill('tripleShot');
    await page.getByRole('option', { name: /^Add relic/ }).click();
    await expect(chosen).toContainText('relic · tripleShot');
    await button('Add').click();
    const carried = () =>
      preview.evaluate((game: Mounted) => game.roomwright.world.things[0].carried.map(({ id }) => id));
    await expect.poll(carried).toContain('tripleShot');
  });

  await test.step('terrain, which goes in the brush', async () => {
    await button('Add tileset').click();
    await gallery.getByRole('option', { name: 'Ice', exact: true }).dblclick();
    await expect(button('Ice')).toHaveAttribute('aria-pressed', 'true');
    await expect(button('Problems 0')).toBeVisible();
  });

  for (let count = 0; count < 4; count++) await page.keyboard.press('Control+z');
  await expect.poll(() => snapshot(folder)).toEqual(before);
});
