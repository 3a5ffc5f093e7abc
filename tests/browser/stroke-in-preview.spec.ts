import { expect } from '@playwright/test';
import { gameFolder } from '../support/game-folder.ts';
import { box } from '../support/tiny-game.ts';
import { test } from './editor-page.ts';

const GAME = {
  'game.json': { format: 1, hero: 'scout', firstFloor: 'moor', endless: true },
  'heroes/scout.json': { stats: { life: 3 } },
  'floors/moor.json': { rooms: [{ room: 'camp' }] },
  'rooms/camp.json': { terrain: box(21, 9), start: [2, 2] },
};

test('the preview shows a stroke before it ends, and one that is given up leaves no trace', async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder(GAME), '#/rooms/camp');
  const look = async () => (await editor.preview.screenshot()).toString('base64');
  const paint = async () => {
    await editor.pointAt(13, 5);
    await page.mouse.down();
    await editor.pointAt(17, 5);
  };
  await expect(editor.preview).toHaveAttribute('data-screen', 'playing');
  const [before, file] = [await look(), editor.text('rooms/camp.json')];

  await paint();
  const midStroke = await look();
  expect(midStroke).not.toBe(before);
  expect(editor.text('rooms/camp.json')).toBe(file);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await look()).toBe(before);

  await paint();
  await page.mouse.up();
  await expect.poll(() => editor.text('rooms/camp.json')).toContain('.#####.');
  await page.reload();
  await expect.poll(look).toBe(midStroke);
});
