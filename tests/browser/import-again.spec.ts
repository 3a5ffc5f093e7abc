import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { drawnMap, painted } from '../import/drawn-maps.ts';
import { png } from '../import/maps.ts';
import { gameFolder, scratchFolder, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

async function drop(page: Page, files: Record<string, unknown>) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: Object.keys(files).map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
}

test('a clash is chosen in the dialog, an unrelated map is a new room, and Cancel ends the worker', async ({
  page,
  openEditor,
}) => {
  const rows = ['########', '#......#', '#.##.^.#', '#......#', '########'];
  const editor = await openEditor(gameFolder());
  const dialog = page.getByRole('dialog', { name: 'Import' });
  const confirm = dialog.getByRole('button', { name: 'Import', exact: true });
  const dropMap = (drawn: string[]) => drop(page, { 'den.tmx': drawnMap(drawn), 'cave.png': png(64, 16) });
  const room = () => editor.json<{ terrain: string[] }>('rooms/den.json');
  await expect(editor.room).toHaveAttribute('data-camera');
  await dropMap(rows);
  await confirm.click();
  await expect.poll(() => Object.keys(snapshot(editor.folder))).toContain('rooms/den.json');

  writeFiles(editor.folder, {
    'rooms/den.json': { ...room(), terrain: painted(painted(rows, [1, 1], '_'), [6, 3], '_') },
  });
  await dropMap(painted(rows, [1, 1], '#'));
  const clash = dialog.getByRole('radiogroup', { name: 'The terrain at [1, 1]' });
  await expect(clash).toContainText('In the room: "Pit"');
  await expect(confirm).toBeDisabled();
  await clash.getByLabel('In the map').check();
  await confirm.click();
  await expect.poll(() => room().terrain).toEqual(painted(painted(rows, [1, 1], '#'), [6, 3], '_'));

  await dropMap(['......', '.^^..#', '....##']);
  await expect(dialog.getByRole('status')).toHaveText('New room "den-2".');
  await dialog.getByLabel('What to make of it').selectOption('den');
  await expect(dialog.getByRole('status')).not.toHaveText('New room "den-2".');
  const importers = () => page.workers().filter((worker) => worker.url().includes('import.worker')).length;
  expect(importers()).toBe(1);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(importers).toBe(0);
});

test("a PNG dropped on a form becomes its picture, and a spreadsheet's encoding is one click", async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(
    gameFolder({ ...SMALL_GAME, 'enemies/araña.json': { stats: { life: 2 } } }),
    '#/enemies/slime',
  );
  // A drop is lost if the element under it is replaced meanwhile, as when the page has just loaded.
  await page.getByRole('main').getByLabel('Add a field', { exact: true }).waitFor();
  await drop(page, { 'blob.png': png(16, 16) });
  await page.getByRole('button', { name: 'Slice' }).click();
  await expect.poll(() => editor.json<{ sprite?: string }>('enemies/slime.json').sprite).toBe('blob');
  await page.keyboard.press('Control+z');
  await expect.poll(() => snapshot(editor.folder)['enemies/slime.json']).not.toContain('blob');
  await expect.poll(() => Object.keys(snapshot(editor.folder))).not.toContain('sprites/blob.png');

  await page.evaluate(() => (location.hash = '#/stats/enemies'));
  await page.getByRole('grid').waitFor();
  await drop(page, { 's.csv': Buffer.from('id;life\naraña;3', 'latin1') });
  await page.getByRole('button', { name: 'Read as Windows-1252' }).click();
  await page.getByRole('button', { name: 'Change 1 number' }).click();
  await expect.poll(() => editor.json<{ stats: object }>('enemies/araña.json').stats).toEqual({ life: 3 });
});
