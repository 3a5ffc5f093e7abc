import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { blankPicture } from '../../engine/picture/pixel-buffer.ts';
import { encodePng } from '../../engine/picture/png.ts';
import { gameFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

test('commands, names, languages, encodings and pictures are taken as the designer meant them', async ({
  page,
  openEditor,
}) => {
  const settings = { ...(SMALL_GAME['game.json'] as object), languages: ['en', 'es'] };
  const editor = await openEditor(
    gameFolder({
      ...SMALL_GAME,
      'game.json': settings,
      'props/jar.json': { name: { en: 'Jar', es: 'Jarrón mágico' } },
      'sprites/bat.json': { image: 'bat.png', frames: { one: { at: [0, 0], size: [8, 8] } } },
      'sprites/bat.png': encodePng(blankPicture(8, 8)),
    }),
    '#/props/pine',
  );
  writeFiles(editor.folder, { 'props/pine.json': Buffer.from('{ "name": "Piña" }', 'latin1') });
  await page.getByRole('button', { name: 'Convert to UTF-8' }).click();
  await expect.poll(() => editor.text('props/pine.json')).toBe('{ "name": "Piña" }');

  async function command(words: string) {
    await page.keyboard.press('Control+k');
    await page.getByPlaceholder('Type a command').fill(words);
    await page.keyboard.press('Enter');
  }
  await command('JARRON magico');
  await expect(page.getByRole('heading', { name: 'Jar', level: 1 })).toBeVisible();

  const sprites = () => readdirSync(join(editor.folder, 'sprites')).filter((name) => name.startsWith('bat'));
  await command('bat');
  await page.getByRole('button', { name: 'New frame' }).click();
  await expect(page.getByLabel('Frame name')).toHaveValue('one2');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('The frame “one2” is gone')).toBeVisible();
  await command('delete: bat');
  await expect.poll(sprites).toEqual([]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(sprites).toEqual(['bat.json', 'bat.png']);

  await command('go to texts');
  await page.getByLabel('Code of a new language').fill('ES');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The game already has Spanish')).toBeVisible();
  await command('import');
  await expect(page.getByRole('dialog', { name: /Import/ })).toBeVisible();
});
