import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { roomwright } from '../support/command.ts';
import { scratchFolder } from '../support/game-folder.ts';
import { test, type Mounted } from './editor-page.ts';
import { formOf } from './form-page.ts';

test('a conversation and a shop are written with forms, played in the export, closed and continued', async ({
  page,
  context,
  openEditor,
}) => {
  const folder = join(scratchFolder(), 'market');
  expect((await roomwright(['new', folder])).status).toBe(0);
  const editor = await openEditor(folder);
  const { form, field, fill, pick, click, add } = formOf(page);

  await test.step('the panel is written as a script', async () => {
    await add('relic', 'charm');
    await add('panel', 'pedlar');
    await fill('start lines 1 text', 'Well met.');
    await expect(field('start lines 2 text')).toBeFocused();
    await page.keyboard.type('Take these, and spend them well.');
    await click('Add a shop');
    await fill('shop title', 'You carry {hero.coins}');
    await pick('Add item to shop', 'charm');
    await fill('shop charm price', '4');
    await click('Add choice to shop');
    await field('shop choice text').fill('A castle');
    await fill('shop choice price', '900');
    await pick('Add more to start lines 2', 'then');
    await pick('Add action to start lines 2', 'set');
    await pick('start lines 2 then 1 stat', 'coins');
    await fill('start lines 2 then 1 add', '7');
    await click('Add reply to start');
    await field('start reply text').fill('Show me your wares.');
    await pick('start reply next', 'shop');
    await expect(editor.preview).toHaveAttribute('data-screen', 'dialogue');
  });

  await test.step('a prop beside the start shows it', async () => {
    await add('prop', 'trader');
    await pick('Add a field', 'interact');
    await click('Add rule');
    await pick('rule1 on', 'interact');
    await pick('Add action to rule1', 'show');
    await page.goto(`${editor.server.url}#/rooms/gate`);
    await click('Props');
    await form.getByRole('button', { name: 'trader', exact: true }).click();
    const [column, row] = editor.json<{ start: number[] }>('rooms/gate.json').start;
    await editor.drag([column + 1, row]);
    await expect.poll(() => editor.text('rooms/gate.json')).toContain('trader');
    await expect(page.getByRole('button', { name: 'Problems 0' })).toBeVisible();
  });

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const file = join(scratchFolder(), 'game.html');
  await (await download).saveAs(file);
  await page.goto('about:blank');
  async function openGame(): Promise<Page> {
    const tab = await context.newPage();
    await tab.goto(pathToFileURL(file).href);
    await expect(tab.locator('#game')).toHaveAttribute('data-screen', 'title');
    await tab.keyboard.press('Enter');
    return tab;
  }

  await test.step('keys and the mouse work it, and it says what he cannot afford', async () => {
    const tab = await openGame();
    await expect(tab.locator('.rw-prompt')).toContainText('Use');
    await tab.keyboard.press('f');
    await expect(tab.getByRole('button', { name: /Trader.*Well met/ })).toBeFocused();
    await tab.keyboard.press('f');
    await tab.getByRole('button', { name: 'Show me your wares.' }).click();
    await expect(tab.getByRole('heading', { name: 'You carry 7' })).toBeVisible();
    await expect(tab.getByRole('button', { name: /A castle.*can't afford/ })).toBeDisabled();
    await tab.keyboard.press('Enter');
    await expect(tab.getByRole('heading', { name: 'You carry 3' })).toBeVisible();
    await tab.close({ runBeforeUnload: true });
  });

  await test.step('Continue comes back to the open shop, with what was bought', async () => {
    const tab = await openGame();
    await expect(tab.getByRole('heading', { name: 'You carry 3' })).toBeVisible();
    await expect(tab.getByRole('button', { name: /Charm.*already/ })).toBeDisabled();
    await tab.keyboard.press('Escape');
    await expect(tab.locator('#game')).toHaveAttribute('data-screen', 'playing');
    const carried = await tab
      .locator('#game')
      .evaluate(({ roomwright: player }: Mounted) => player.world.things[0].carried.map(({ id }) => id));
    expect(carried).toContain('charm');
  });
});
