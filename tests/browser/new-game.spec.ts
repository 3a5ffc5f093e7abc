import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Locator } from '@playwright/test';
import { roomwright } from '../support/command.ts';
import { scratchFolder } from '../support/game-folder.ts';
import { test, thingsIn, type Mounted } from './editor-page.ts';
import { formOf } from './form-page.ts';

test('a new game is made with the mouse and forms alone, played, exported and found valid', async ({
  page,
  openEditor,
}) => {
  const folder = join(scratchFolder(), 'trolls');
  expect((await roomwright(['new', folder])).status).toBe(0);
  const editor = await openEditor(folder);
  const { form, field, fill, pick, click, add } = formOf(page);
  const files = page.getByRole('navigation', { name: 'Files' });
  const showForm = () => form.getByRole('link', { name: 'Form', exact: true }).click();

  await test.step('a relic, a weapon, and a hero who carries it', async () => {
    await add('relic', 'tusk');
    await fill('speed mul', '1.5');
    await add('weapon', 'club');
    await fill('attack damage', '9');
    await pick('attack strike shape', 'circle');
    await fill('attack strike reach', '90');
    await files.getByRole('button', { name: /^Heroes/ }).click();
    await files.getByRole('link', { name: 'hero', exact: true }).click();
    await pick('items 1', 'club');
  });

  await test.step('an enemy with a sprite of its own and a rule', async () => {
    await add('sprite', 'trollSkin');
    await expect.poll(() => existsSync(join(folder, 'sprites/trollSkin.json'))).toBe(true);
    const unpainted = editor.text('sprites/trollSkin.json');
    await field('Pixels').click();
    await expect.poll(() => editor.text('sprites/trollSkin.json')).not.toBe(unpainted);

    await add('enemy', 'troll');
    await pick('sprite', 'trollSkin');
    await fill('life', '8');
    await click('Add rule');
    await pick('rule1 on', 'death');
    await pick('Add action to rule1', 'give');
    await pick('rule1 then 1 what', 'tusk');
    await pick('rule1 then 1 to', 'hero');
  });

  await test.step('a room with the enemy in it, whose clearing wins the game', async () => {
    await add('room', 'den');
    await editor.drag([2, 2], [4, 2]);
    await form.getByRole('button', { name: 'troll', exact: true }).click();
    await editor.drag([12, 5]);
    await showForm();
    await click('Add rule');
    await pick('rule1 on', 'roomClear');
    await pick('Add action to rule1', 'win');
    await expect.poll(() => editor.text('rooms/den.json')).toMatch(/"#\.###\.+#"[^]*"is": "troll"[^]*"win"/);
  });

  await test.step('a floor of two rooms, which the game starts on', async () => {
    await add('floor', 'cave');
    await showForm();
    await click('Add room');
    await pick('rooms 2 room', 'den');
    await fill('rooms 2 at x', '1');
    await files.getByRole('link', { name: 'game', exact: true }).click();
    await pick('firstFloor', 'cave');
    await expect(page.getByRole('button', { name: 'Problems 0' })).toBeVisible();
    await expect.poll(() => editor.json('game.json')).toMatchObject({ firstFloor: 'cave' });
  });

  /** From the title, east through the door with the club swinging. */
  async function win(game: Locator) {
    await expect(game).toHaveAttribute('data-screen', 'title');
    await page.keyboard.press('Enter');
    await expect(game).toHaveAttribute('data-screen', 'playing');
    await game.hover();
    await page.mouse.down();
    await page.keyboard.down('d');
    await expect(game).toHaveAttribute('data-screen', 'won', { timeout: 90_000 });
    await page.keyboard.up('d');
    await page.mouse.up();
    expect(await thingsIn(game, 'fallen')).toMatchObject([{ is: 'troll' }]);
    const carried = await game.evaluate(({ roomwright: player }: Mounted) =>
      player.world.things[0].carried.map(({ id }) => id),
    );
    expect(carried).toEqual(expect.arrayContaining(['club', 'tusk']));
  }

  await test.step('it is won in the preview', async () => {
    await page.keyboard.press('Control+Enter');
    await win(editor.preview);
  });

  await test.step('it is valid, and its export is won with no server', async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export', exact: true }).click();
    const file = join(scratchFolder(), 'game.html');
    await (await download).saveAs(file);
    await page.goto(pathToFileURL(file).href);
    await editor.server.stop();
    expect(await roomwright(['validate', '--strict', folder])).toMatchObject({ status: 0 });
    await win(page.locator('#game'));
  });
});
