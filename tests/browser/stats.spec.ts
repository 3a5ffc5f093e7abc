import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

const settings = SMALL_GAME['game.json'] as { hero: string };
const GAME = {
  ...SMALL_GAME,
  'game.json': { ...settings, slots: { hand: { control: 'hit' } }, controls: { hit: { keys: ['KeyJ'] } } },
  'weapons/club.json': { slot: 'hand', attack: { damage: 5, delayMs: 500, strike: { shape: 'slash', reach: 40 } } },
  'enemies/ant.json': { stats: { life: 20, speed: '__' } },
  'enemies/bat.json': { stats: { life: { draft: 10 }, speed: 50 } },
  'enemies/batling.json': { extends: 'bat' },
  ...Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`enemies/zombie${n}.json`, { stats: { life: 1 } }])),
};

test('a designer balances enemies in the sheet, by keyboard, clipboard and CSV', async ({
  page,
  context,
  openEditor,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const editor = await openEditor(gameFolder(GAME), '#/stats/enemies');
  const cell = (name: string) => page.getByRole('gridcell', { name: `${name},` });
  const statsOf = (id: string) => expect.poll(() => editor.json<{ stats?: object }>(`enemies/${id}.json`).stats);
  await expect(cell('batling stats.life')).toHaveAccessibleName('batling stats.life, 10, draft, inherited');
  await expect(cell('ant hits to kill')).toHaveText('4');
  expect(await page.getByRole('row').count()).toBeLessThan(60);

  await cell('ant stats.life').click();
  await page.keyboard.type('31');
  await page.keyboard.press('Tab');
  await page.keyboard.type('=1+1\n');
  await expect(page.getByText('is the formula "=1+1"')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.type('40\n');
  await statsOf('ant').toEqual({ life: 31, speed: { draft: 40 } });
  await expect(cell('ant hits to kill')).toHaveText('7');

  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.type('+10%\n');
  await statsOf('bat').toEqual({ life: { draft: 11 }, speed: 55 });
  await expect(cell('batling stats.speed')).toHaveAccessibleName(/55, inherited/);
  await page.keyboard.press('Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('11\t55\n11\t55');
  await page.keyboard.press('Control+z');
  await statsOf('bat').toEqual({ life: { draft: 10 }, speed: 50 });

  await page.evaluate(() => navigator.clipboard.writeText('10\t50\r\n2,5\t__\r\n'));
  await page.keyboard.press('Control+v');
  await statsOf('batling').toEqual({ life: { draft: 2.5 }, speed: '__' });
  await cell('batling stats.speed').click();
  await page.keyboard.press('Delete');
  await statsOf('batling').toEqual({ life: { draft: 2.5 } });

  await cell('ant stats.life').click();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(page.getByRole('rowheader').first()).toHaveText('zombie0');
  await page.keyboard.press('Control+ArrowDown');
  await expect(cell('ant stats.life')).toBeInViewport();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV out' }).click(),
  ]);
  const buffer = Buffer.from(readFileSync(await download.path(), 'utf8').replace('ant,,31', 'ant,,99'));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'CSV in' }).click(),
  ]);
  await chooser.setFiles({ name: 'edited.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('row', { name: 'ant stats.life 31 99' })).toBeVisible();
  await statsOf('ant').toMatchObject({ life: 31 });
  await page.getByRole('button', { name: 'Change 1 number' }).click();
  await statsOf('ant').toMatchObject({ life: 99 });
});
