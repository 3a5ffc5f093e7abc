import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test } from './editor-page.ts';
import { formOf } from './form-page.ts';

const SLIME = 'enemies/slime.json';
const GAME = {
  ...SMALL_GAME,
  'game.json': {
    ...(SMALL_GAME['game.json'] as object),
    stats: { coins: {} },
    slots: { melee: { control: 'melee' } },
    controls: { melee: { keys: ['KeyJ'] } },
  },
  [SLIME]: { stats: { life: { draft: 10, min: 4, max: 30 }, speed: '__', coins: 2 } },
  'enemies/king.json': { extends: 'slime' },
  'weapons/sword.json': { slot: 'melee', attack: { damage: { draft: 2, min: 1, max: 8 }, strike: { shape: 'slash' } } },
  'loot/chest.json': { entries: [{ thing: 'slime' }] },
  'targets/quick.json': { says: 'A quick duel', measure: { by: 'duelMs', enemy: 'king' }, min: 1000, max: 9000 },
};

test('numbers, pickers and deletions do what was meant', async ({ page, openEditor }) => {
  const editor = await openEditor(gameFolder(GAME), '#/blanks');
  const { form, field, click, fill, pick } = formOf(page);
  const saved = (file: string) => expect.poll(() => editor.json(file));
  const open = (hash: string) => page.evaluate((to) => (location.hash = to), hash);

  await test.step('a decimal comma is read, and an ambiguous number changes nothing even if typed slowly', async () => {
    await fill('slime life', '12,5');
    await saved(SLIME).toMatchObject({ stats: { life: { draft: 12.5, min: 4, max: 30 } } });
    await field('slime speed').fill('1,2');
    await saved(SLIME).toMatchObject({ stats: { speed: { draft: 1.2 } } });
    await page.keyboard.type('50\n');
    await expect(field('slime speed')).toHaveAccessibleDescription(/could be 1250 or 1.25/);
    await saved(SLIME).toMatchObject({ stats: { speed: '__' } });
    await page.keyboard.press('Escape');
  });

  await test.step('a range outlives Settle, a reload and Reopen', async () => {
    const row = form.locator('.number-row', { has: page.getByLabel('slime life', { exact: true }) });
    await row.getByRole('button', { name: 'Settle' }).click();
    await saved(SLIME).toMatchObject({ stats: { life: 12.5 } });
    await page.reload();
    await row.getByRole('button', { name: 'Reopen' }).click();
    await saved(SLIME).toMatchObject({ stats: { life: { draft: 12.5, min: 4, max: 30 } } });
  });

  await test.step('nothing is implied while a file has an error', async () => {
    await expect(form).toContainText('damage a second');
    writeFiles(editor.folder, { 'props/odd.json': { stts: {} } });
    await expect(form).toContainText('props/odd.json has an error');
    await expect(form).not.toContainText('damage a second');
    writeFiles(editor.folder, { 'props/odd.json': {} });
    await expect(form).toContainText('damage a second');
  });

  await test.step('a range outlives a typo in a form', async () => {
    await open('#/weapons/sword/form');
    await fill('attack damage', '5o');
    await expect(field('attack damage')).toHaveAccessibleDescription('"5o" is not a number');
    await fill('attack damage', 'o5');
    await saved('weapons/sword.json').toMatchObject({ attack: { damage: 'o5' } });
    await fill('attack damage', '2,5');
    await saved('weapons/sword.json').toMatchObject({ attack: { damage: { draft: 2.5, min: 1, max: 8 } } });
  });

  await test.step('a loot entry takes a weapon, and neither Esc nor Enter on an unknown name makes anything', async () => {
    await open('#/loot/chest/form');
    const search = page.getByPlaceholder('Search, or name a new one…');
    await click('Add entry');
    await search.press('Escape');
    await expect(search).toBeHidden();
    await click('Add entry');
    await search.fill('axe');
    await search.press('Enter');
    await expect(page.getByRole('option', { name: 'New weapon “axe”' })).toBeVisible();
    await search.fill('sword');
    await search.press('Enter');
    await saved('loot/chest.json').toEqual({ entries: [{ thing: 'slime' }, { item: 'sword' }] });
    await expect(field('entries 2 item')).toBeFocused();
  });

  await test.step("a target's words and range go with its measure", async () => {
    await open('#/targets/quick/form');
    await pick('measure by', 'duelDamage');
    await saved('targets/quick.json').toEqual({ measure: { by: 'duelDamage', enemy: 'king' } });
  });

  await test.step('removing a stat asks first, and deleting an enemy is one step of undo', async () => {
    await open('#/game/game/form');
    await click('Options for coins');
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await page
      .getByRole('dialog', { name: 'Delete coins' })
      .getByRole('button', { name: 'Delete', exact: true })
      .click();
    await saved(SLIME).not.toHaveProperty('stats.coins');

    await open('#/enemies/slime/form');
    await page.getByRole('button', { name: 'Delete file' }).click();
    const panel = page.getByRole('dialog', { name: 'Delete slime' });
    await expect(panel).toContainText('enemies/king keeps what it inherited');
    await panel.getByLabel('Its uses').selectOption('king');
    await panel.getByRole('button', { name: 'Replace and delete' }).click();
    await saved('loot/chest.json').toMatchObject({ entries: [{ thing: 'king' }, {}] });
    await saved('enemies/king.json').toMatchObject({ stats: { life: { draft: 12.5 } } });
    await page.getByRole('button', { name: 'Undo' }).click();
    await saved('enemies/king.json').toEqual({ extends: 'slime' });
    await saved('loot/chest.json').toMatchObject({ entries: [{ thing: 'slime' }, {}] });
  });
});
