import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { decodePng } from '../../engine/picture/png.ts';
import { asepriteSheet, layer, png, tileset, tmx } from '../import/maps.ts';
import { gameFolder, scratchFolder, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';
import { test, thingsIn } from './editor-page.ts';

test('a dropped folder is guessed at, corrected, imported as one step, and updated from the keyboard', async ({
  page,
  openEditor,
}) => {
  const sources = scratchFolder();
  const objects = '<objectgroup><object type="Blob" x="56" y="8"/><object name="player" x="24" y="8"/></objectgroup>';
  const map = (csv: string) =>
    tmx(4, 1, layer('Trees', csv) + objects, '<tileset firstgid="1" source="../sets/cave.tsx"/>');
  writeFiles(sources, {
    'art/maps/wood.tmx': map('1,0,0,0'),
    'art/sets/cave.tsx': tileset(),
    'art/sets/cave.png': png(32, 16),
  });
  const editor = await openEditor(gameFolder());
  const before = snapshot(editor.folder);
  const files = () => Object.keys(snapshot(editor.folder));
  const dialog = page.getByRole('dialog', { name: 'Import' });

  await expect(editor.room).toHaveAttribute('data-camera');
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(sources, 'art')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  const problems = dialog.getByRole('region', { name: 'Problems with the import' });
  await expect(problems).toContainText('kept as markers: "Blob"');
  const picture = dialog.getByRole('img', { name: /^wood/ });
  const firstPixel = () =>
    picture.evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext('2d')!.getImageData(0, 0, 1, 1).data]);
  expect(await firstPixel()).toEqual([0, 0, 200, 255]);
  await picture.click({ position: { x: 9, y: 9 } });
  await dialog.getByRole('combobox', { name: 'Terrain of tile cave/0' }).selectOption('solid');
  await dialog.getByLabel('Object Blob').selectOption('slime');
  await expect(problems).toHaveText('Everything is carried over.');
  expect(await firstPixel()).not.toEqual([0, 0, 200, 255]);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
  expect(
    await page.evaluate("axe.run('[role=dialog]').then(({ violations }) => violations.map(({ id }) => id))"),
  ).toEqual([]);
  expect(snapshot(editor.folder)).toEqual(before);

  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(page).toHaveURL(/#\/rooms\/wood/);
  await expect.poll(files).toContain('sprites/wood-tiles.png');
  await expect.poll(async () => (await thingsIn(editor.preview)).find(({ is }) => is === 'slime')?.y).toBe(8);
  await page.keyboard.press('Control+z');
  await expect.poll(files).toEqual(Object.keys(before));
  await page.keyboard.press('Control+y');
  await expect.poll(files).toContain('rooms/wood.json');

  writeFiles(sources, { 'art/maps/wood.tmx': map('1,0,1,0') });
  await page.getByRole('button', { name: 'Import', exact: true }).press('Enter');
  const chooser = page.waitForEvent('filechooser');
  await dialog.getByRole('button', { name: 'Add a folder…' }).press('Enter');
  await (await chooser).setFiles(join(sources, 'art'));
  await expect(dialog.getByRole('status')).toHaveText('Updated room "wood".');
  await dialog.getByRole('button', { name: 'Import' }).press('Enter');
  await expect.poll(() => editor.json<{ terrain: string[] }>('rooms/wood.json').terrain).toEqual(['#.#.']);
});

test('exporting again from Aseprite changes the running preview', async ({ page, openEditor }) => {
  const sheet = { 'sprites/bat.json': asepriteSheet('hash'), 'sprites/bat.png': png(24, 8, 0) };
  const editor = await openEditor(
    gameFolder({ ...SMALL_GAME, ...sheet, 'heroes/knight.json': { sprite: 'bat', stats: { life: 5 } } }),
  );
  const bluePixels = async () => {
    const { data } = decodePng(await editor.preview.screenshot());
    return data.filter((red, at) => at % 4 === 0 && red < 40 && data[at + 1] < 40 && data[at + 2] > 150).length;
  };
  await editor.preview.click();
  await expect(page.getByLabel('Preview', { exact: true })).toHaveAttribute('data-screen', 'playing');
  expect(await bluePixels()).toBe(0);
  writeFiles(editor.folder, { 'sprites/bat.json': asepriteSheet('array'), 'sprites/bat.png': png(24, 8, 255) });
  await expect.poll(bluePixels).toBeGreaterThan(0);
});
