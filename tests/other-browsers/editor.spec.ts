import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { room, topDown } from '../player/small-games.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder } from '../support/game-folder.ts';
import { test } from './start-browsers.ts';

const PREVIEW = `document.querySelector('[aria-label="Preview"]')`;

test('in Firefox a room is painted, saved, played and undone', async ({ firefox }) => {
  const folder = gameFolder(topDown({}, { 'rooms/hall.json': room([]) }));
  const server = await startEditor(folder);
  const [page] = await firefox.pages();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const value = (expression: string) => expect.poll(() => page.evaluate(expression), { timeout: 60_000 });
  const topRow = () => expect.poll(() => JSON.parse(readFileSync(join(folder, 'rooms/hall.json'), 'utf8')).terrain[0]);
  try {
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${server.url}#/rooms/hall`);
    await value(`${PREVIEW}?.dataset.screen`).toBe('playing');
    const canvas = (await page.waitForSelector('[aria-label="Room"][data-camera]'))!;
    const [left, top, cell] = (await canvas.evaluate((element) => element.getAttribute('data-camera')!))
      .split(' ')
      .map(Number);
    const box = (await canvas.boundingBox())!;
    await page.mouse.click(box.x + left + 4.5 * cell, box.y + top + 0.5 * cell, { button: 'right' });
    await topRow().toMatch(/^####[^#]########$/);
    await value(`${PREVIEW}.roomwright.game.content.rooms.hall.terrain[0]`).toMatch(/^####[^#]/);

    await page.click('[aria-label="Preview"]');
    await expect
      .poll(() => page.evaluate(`[document.hasFocus(), document.activeElement === ${PREVIEW}]`))
      .toEqual([true, true]);
    const start = await page.evaluate(`${PREVIEW}.roomwright.world.things[0].x`);
    await page.keyboard.down('d');
    await value(`${PREVIEW}.roomwright.world.things[0].x`).toBeGreaterThan(Number(start) + 8);
    await page.keyboard.up('d');
    await page.keyboard.press('Escape');

    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await page.keyboard.up('Control');
    await topRow().toBe('#############');
    expect(errors).toEqual([]);
  } finally {
    await page.goto('about:blank');
    await page.setViewport(null);
    await server.stop();
  }
});
