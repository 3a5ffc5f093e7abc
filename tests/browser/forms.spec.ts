import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';
import { newDefinitionFiles } from '../../editor/features/refactor/new-definition-files.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { gameFolder, SMALL_GAME, snapshot } from '../support/game-folder.ts';
import { test } from './editor-page.ts';
import { formOf } from './form-page.ts';

const KING = 'enemies/king.json';
const GAME = {
  ...SMALL_GAME,
  'game.json': {
    format: 1,
    title: 'Small Game',
    languages: ['en', 'es'],
    hero: 'knight',
    firstFloor: 'cellar',
    endless: true,
  },
  [KING]:
    '{\n  // Long may he reign.\n  "extends": "slime",\n  "name": "<b>King</b>",\n  "vars": { "rage": 1 } // for now\n}\n',
};

async function seriousFaults(page: Page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('forms edit, rename and translate a game, and undo gives back every byte', async ({ page, openEditor }) => {
  const folder = gameFolder(GAME);
  const untouched = snapshot(folder);
  const editor = await openEditor(folder, '#/enemies/king');
  const { form, field, fill, pick, click } = formOf(page);
  const king = () => expect.poll(() => editor.json(KING));

  await test.step('an inherited number is overridden, refused out of range, left blank and reset', async () => {
    await fill('speed', '-1');
    await expect(field('speed')).toHaveAccessibleDescription('It must be at least 0');
    await fill('speed', '45');
    await king().toMatchObject({ stats: { speed: 45 } });
    await fill('speed', '__');
    await expect(form.getByRole('alert')).toContainText('"speed" is still blank');
    await click('Reset speed');
    await expect(field('speed')).toHaveValue('20');
    await expect.poll(() => editor.text(KING)).toBe(GAME[KING]);
  });

  await test.step('a rule is built from lists, and its expression completes and is checked', async () => {
    await click('Add rule');
    await expect(field('Name of rule1')).toBeFocused();
    await page.keyboard.type('split\n');
    await pick('split on', 'death');
    await pick('Add action to split', 'spawn');
    await pick('split then 1 what', 'slime');
    await fill('split if', 'rag > 0');
    await expect(form.getByRole('alert')).toContainText('Did you mean "rage"?');
    await field('split if').clear();
    await page.keyboard.type('ra\n > hero.maxL');
    await page.getByRole('option', { name: 'maxLife' }).click();
    await page.keyboard.press('Enter');
    await fill('Name of rage', 'fury');
    const then = [{ do: 'spawn', what: 'slime' }];
    await king().toMatchObject({
      vars: { fury: 1 },
      rules: { split: { on: 'death', if: 'fury > hero.maxLife', then } },
    });
    expect(editor.text(KING)).toMatch(/Long may he reign.*for now/s);
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('the JSON is the same document', async () => {
    await click('Options for split');
    await page.getByRole('menuitem', { name: 'Show in JSON' }).click();
    await expect(page.locator('.view-lines')).toContainText('fury > hero.maxLife');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('re');
    await page.getByRole('link', { name: 'Form' }).click();
    await expect(field('Name of resplit')).toHaveValue('resplit');
  });

  await test.step('delete shows what is in the way, and F2 takes every use along', async () => {
    const slime = page.getByRole('navigation', { name: 'Files' }).getByRole('link', { name: 'slime' });
    await slime.click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    const panel = page.getByRole('dialog', { name: 'Delete slime' });
    await panel.getByText('3 places in 2 files').click();
    await panel.getByRole('button', { name: 'resplit then 1 what' }).click();
    await expect(field('resplit then 1 what')).toBeFocused();
    await panel.getByRole('button', { name: 'Keep it' }).click();

    await slime.click();
    await page.keyboard.press('F2');
    await page.keyboard.type('knight');
    await expect(page.getByRole('dialog')).toContainText('Taken by heroes/knight.json');
    await page.getByLabel('Id', { exact: true }).fill('ooze');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/#\/enemies\/ooze$/);
    await king().toMatchObject({ extends: 'ooze', rules: { resplit: { then: [{ what: 'ooze' }] } } });
    await page.keyboard.press('Control+z');
    await expect(page).toHaveURL(/#\/enemies\/slime$/);
    await king().toMatchObject({ extends: 'slime' });
  });

  await test.step('a room gets a second wave', async () => {
    await page.goto(`${editor.server.url}#/rooms/hall/form`);
    await pick('Add wave', 'king');
    await expect(form.getByRole('group', { name: 'Wave 2' })).toContainText('king');
    await expect
      .poll(() => editor.json('rooms/hall.json'))
      .toMatchObject({ things: [{}, { is: 'king', at: [4, 2], wave: 2 }] });
  });

  await test.step('the sheet of texts finds what lacks a translation', async () => {
    await page.getByRole('link', { name: 'Texts' }).click();
    await page.getByRole('button', { name: '2 missing' }).click();
    await expect(page.getByLabel('king name in en')).toHaveValue('<b>King</b>');
    await page.getByLabel('game title in es').click();
    await page.keyboard.type('Juego\nRey');
    await king().toMatchObject({ name: { en: '<b>King</b>', es: 'Rey' } });
    await expect(page.getByRole('button', { name: '0 missing' })).toBeVisible();
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('all of it is undone', async () => {
    const undo = page.getByRole('button', { name: 'Undo' });
    while (await undo.isEnabled()) await page.keyboard.press('Control+z');
    await expect(() => expect(snapshot(folder)).toEqual(untouched)).toPass();
  });
});

test('every kind has a form', async ({ page, openEditor }) => {
  const files = KINDS.flatMap((kind) => [
    ...newDefinitionFiles({ texts: new Map(), game: null }, kind, `my_${kind}`, kind === 'weapons' ? {} : undefined),
  ]);
  await openEditor(gameFolder({ ...SMALL_GAME, ...Object.fromEntries(files) }), '#/game');
  const { form, field } = formOf(page);
  await expect(field('title')).toHaveValue('Small Game');
  for (const kind of KINDS) {
    await page.evaluate((hash) => (location.hash = hash), `#/${kind}/my_${kind}/form`);
    const shown = form.filter({ hasText: `${kind}/my_${kind}.json` });
    await expect(shown.locator('[data-pointer] :is(input, .picked)').first()).toBeVisible();
  }
});
