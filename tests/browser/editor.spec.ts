import { expect } from '@playwright/test';
import type { Room } from '../../schemas/room.ts';
import { gameFolder, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';
import { test, type Mounted } from './editor-page.ts';

const [HALL, SLIME] = ['rooms/hall.json', 'enemies/slime.json'];
const slimeWith = (life: string) => `{ "stats": { "life": ${life}, "speed": 20 } }\n`;
const game = (life = '{ "draft": 10 }') => gameFolder({ ...SMALL_GAME, [SLIME]: slimeWith(life) });

test('a stroke is one step, Esc cancels one, and undo after a reload restores every byte', async ({
  page,
  openEditor,
}) => {
  const folder = game();
  const original = snapshot(folder);
  const editor = await openEditor(folder);
  await expect(page).toHaveURL(/#\/rooms\/hall$/);
  await editor.pointAt(2, 3);
  await page.mouse.down();
  await editor.pointAt(6, 3);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await editor.drag([2, 1], [5, 1]);
  await editor.drag([3, 1], [3, 1], 'right');
  await expect.poll(() => editor.json<Room>(HALL).terrain.slice(1, 4)).toEqual(['#.#.##..#', '#.......#', '#.......#']);

  await page.reload();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.keyboard.press('Control+z');
  await expect.poll(() => snapshot(folder)).toEqual(original);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('the first room shows without Monaco or the charts, which load with their pages', async ({ page, openEditor }) => {
  const heavy = new Set<string>();
  page.on('response', async (response) => {
    const code = response.url().endsWith('.js') ? await response.text().catch(() => '') : '';
    for (const mark of ['monaco-mouse-cursor-text', '--plot-background']) if (code.includes(mark)) heavy.add(mark);
  });
  const editor = await openEditor(game());
  await editor.drag([2, 1]);
  await expect.poll(() => editor.json<Room>(HALL).terrain[1][2]).toBe('#');
  expect([...heavy]).toEqual([]);
  await page.getByRole('link', { name: 'JSON' }).click();
  await page.getByRole('link', { name: 'Balance' }).click();
  await expect.poll(() => heavy.size).toBe(2);
});

test('the game has the keys only while the preview has the focus', async ({ page, openEditor }) => {
  const editor = await openEditor(game());
  const eraser = page.getByRole('button', { name: 'Eraser' });
  const heroX = () => editor.preview.evaluate((element: Mounted) => element.roomwright.world.things[0].x);
  const before = await heroX();
  await page.keyboard.press('Control+Enter');
  await page.keyboard.press('e');
  await page.keyboard.down('d');
  await expect.poll(heroX).toBeGreaterThan(before);
  await page.keyboard.up('d');
  await expect(eraser).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Escape');
  await page.keyboard.press('e');
  await expect(eraser).toHaveAttribute('aria-pressed', 'true');
});

test('a blank is filled in, dragged, settled and reopened', async ({ page, openEditor }) => {
  const editor = await openEditor(game('"__"'), '#/blanks');
  const main = page.getByRole('main');
  const field = page.getByLabel('slime life');
  await expect(field).toHaveAttribute('placeholder', '__');
  await expect(page.getByText('"__" playing on defaults: slime life 10')).toBeVisible();
  await field.fill('12');
  await expect.poll(() => editor.text(SLIME)).toBe(slimeWith('{ "draft": 12 }'));
  await expect.poll(() => editor.lifeOf('slime')).toBe(12);

  const slider = (await main.getByRole('slider').boundingBox())!;
  await page.mouse.move(slider.x + slider.width / 2, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width, slider.y + slider.height / 2, { steps: 3 });
  await expect.poll(() => editor.lifeOf('slime')).toBe(50);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(field).toHaveValue('12');

  await main.getByRole('button', { name: 'Settle' }).click();
  await expect.poll(() => editor.text(SLIME)).toBe(slimeWith('12'));
  await expect(main).toContainText('1 of 1 settled');
  await main.getByRole('button', { name: 'Reopen' }).click();
  await expect.poll(() => editor.text(SLIME)).toBe(slimeWith('{ "draft": 12 }'));
});

test('a mistake in the JSON shows in place, while the last good version plays', async ({ page, openEditor }) => {
  const editor = await openEditor(game(), '#/enemies/slime/json');
  const original = editor.text(SLIME);
  await page.locator('.view-line').first().click();
  await page.keyboard.press('Control+Home');
  for (let column = 0; column < '{ "stats": { "l'.length; column++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Delete');
  await expect(page.locator('.squiggly-error')).toBeVisible();
  await expect(page.getByText('Playing the last good version')).toBeVisible();
  expect(await editor.lifeOf('slime')).toBe(10);

  await page.getByRole('link', { name: 'hall' }).click();
  await page.getByRole('button', { name: 'Problems 1' }).click();
  await page.getByRole('button', { name: /lfe.*Did you mean "life"/ }).click();
  await expect(page.getByText('line 1, column 14')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('button', { name: 'Problems 0' })).toBeVisible();
  await expect.poll(() => editor.text(SLIME)).toBe(original);
});

test("the JSON completes to the game's own ids", async ({ page, openEditor }) => {
  const slime = '{ "$schema": "../../../schemas/json/enemies.schema.json" }';
  await openEditor(gameFolder({ ...SMALL_GAME, [SLIME]: slime, 'relics/luckyCoin.json': {} }), '#/enemies/slime/json');
  await page.locator('.view-line').first().click();
  await page.keyboard.press('Control+Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.insertText('"items": [],');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('luckyCoin');
});

test('a change made outside appears in the page and in the running game', async ({ page, openEditor }) => {
  const editor = await openEditor(game(), '#/blanks');
  writeFiles(editor.folder, { [SLIME]: slimeWith('{ "draft": 33 }'), 'enemies/toad.json': {} });
  await expect(page.getByLabel('slime life')).toHaveValue('33');
  await expect.poll(() => editor.lifeOf('slime')).toBe(33);
  await expect(page.getByRole('link', { name: 'toad' })).toBeVisible();
});

test('edits outlast the server, and a clash shows both versions', async ({ page, openEditor }) => {
  const editor = await openEditor(game());
  await editor.server.stop();
  await editor.drag([2, 1]);
  await page.getByRole('link', { name: /^Blanks/ }).click();
  await page.getByLabel('slime life').fill('11');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Unsaved', { exact: true })).toBeVisible();
  writeFiles(editor.folder, { [SLIME]: slimeWith('99') });

  await editor.serveAgain();
  await page.getByRole('link', { name: `${SLIME} also changed on disk` }).click();
  await expect(page.getByRole('main')).toContainText('99');
  await expect(page.getByRole('main')).toContainText('11');
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#.#.....#');
  expect(editor.text(SLIME)).toBe(slimeWith('99'));
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await expect.poll(() => editor.text(SLIME)).toBe(slimeWith('{ "draft": 11 }'));
});

test('a new room opens and plays, and undo removes its file', async ({ page, openEditor }) => {
  const editor = await openEditor(game());
  const original = snapshot(editor.folder);
  await page.getByRole('button', { name: 'New room' }).click();
  await expect(page).toHaveURL(/#\/rooms\/room$/);
  await expect.poll(() => editor.lifeOf('slime')).toBeUndefined();
  await expect.poll(() => Object.keys(snapshot(editor.folder))).toContain('rooms/room.json');
  await page.keyboard.press('Control+z');
  await expect.poll(() => snapshot(editor.folder)).toEqual(original);
});

test('the wheel zooms at the pointer, and Space pans without painting', async ({ page, openEditor }) => {
  const editor = await openEditor(game());
  const camera = async () => (await editor.room.getAttribute('data-camera'))!.split(' ').map(Number);
  await editor.pointAt(7, 1);
  const [, , cell] = await camera();
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await camera())[2]).toBeGreaterThan(cell);
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#......##');

  const [left, top, zoomedCell] = await camera();
  await page.keyboard.down('Space');
  await editor.drag([6, 2], [7, 2]);
  await page.keyboard.up('Space');
  await expect.poll(camera).toEqual([left + zoomedCell, top, zoomedCell]);
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a room can be painted from the keyboard alone', async ({ page, openEditor }) => {
  const editor = await openEditor(game());
  await editor.room.focus();
  for (const key of ['r', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await page.keyboard.down('Enter');
  for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await page.keyboard.up('Enter');
  await expect.poll(() => editor.json<Room>(HALL).terrain.slice(1, 4)).toEqual(['#..##...#', '#..##...#', '#.......#']);
});
