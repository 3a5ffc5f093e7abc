import { expect } from '@playwright/test';
import { gameFolder, SMALL_GAME } from '../support/game-folder.ts';
import { test } from './editor-page.ts';
import { formOf } from './form-page.ts';

const SLIME = 'enemies/slime.json';

test('a three-state enemy is built with forms alone, and the graph lights its state as it plays', async ({
  page,
  openEditor,
}) => {
  const folder = gameFolder({ ...SMALL_GAME, [SLIME]: { stats: { life: 10, speed: 400 } } });
  const editor = await openEditor(folder, '#/enemies/slime/states');
  const { form, field, fill, pick, click } = formOf(page);
  const box = (name: string) => form.getByRole('button', { name: `State ${name}` });
  const states = () => expect.poll(() => editor.json<{ states: object }>(SLIME).states);
  async function nameIt(name: string) {
    await expect(field('Name of the state')).toBeFocused();
    await page.keyboard.type(`${name}\n`);
    await expect(box(name)).toHaveAttribute('aria-pressed', 'true');
  }

  await test.step('states and ways are made with the mouse', async () => {
    await click('Add a state');
    await nameIt('doze');
    await box('doze').dragTo(field('Graph of states'), { targetPosition: { x: 30, y: 300 } });
    await nameIt('rush');
    await pick('move by', 'charge');
    await click('From doze to rush at once');
    await fill('after', '400');
    await field('if').click();
    await page.keyboard.type('see\nsel\nhero\n\n');
    await expect(
      form.getByRole('button', { name: 'From doze to rush after 400 ms if sees(self, hero)' }),
    ).toBeVisible();
  });

  await test.step('and with the keyboard', async () => {
    await box('rush').press('w');
    await expect(page.getByPlaceholder('Search, or name a new one…')).toBeFocused();
    await page.keyboard.type('dazed\n');
    await expect(field('after')).toBeFocused();
    await pick('on', 'bump');
    await box('dazed').dragTo(box('doze'));
    await expect(field('after')).toBeFocused();
    await page.keyboard.type('60000\n');
    await box('doze').press('F2');
    await nameIt('asleep');
    await states().toEqual({
      asleep: { next: [{ to: 'rush', afterMs: 400, if: 'sees(self, hero)' }] },
      rush: { move: { by: 'charge' }, next: [{ to: 'dazed', on: 'bump' }] },
      dazed: { next: [{ to: 'asleep', afterMs: 60000 }] },
    });
  });

  await test.step('in play it rushes into a wall, and stays dazed', async () => {
    await expect(box('asleep')).toHaveAttribute('aria-current', 'true');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(box('dazed')).toHaveAttribute('aria-current', 'true');
    await expect(form.locator('.state-box[aria-current=true]')).toHaveCount(1);
    await page.getByRole('button', { name: 'Inspect', exact: true }).click();
    await page.getByLabel('Live thing').selectOption({ index: 1 });
    await expect(page.getByRole('group', { name: 'Values' })).toContainText('statedazed');
  });

  await test.step('another state becomes the first, and a deleted one takes the ways into it along', async () => {
    await box('rush').click();
    await click('Start in this state');
    await expect(box('rush')).toContainText('start');
    await box('asleep').press('Delete');
    await page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click();
    await states().toEqual({ rush: { move: { by: 'charge' }, next: [{ to: 'dazed', on: 'bump' }] }, dazed: {} });
  });
});
