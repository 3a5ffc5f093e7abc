import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Room } from '../../schemas/room.ts';
import { gameFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test, thingsIn, type Mounted } from './editor-page.ts';

const HALL = 'rooms/hall.json';
const terrain = ['#########', '#.......#', '#.......#', '#.......#', '#########'];
const [slime, chest] = [
  { is: 'slime', at: [6, 1] },
  { is: 'chest', at: [4, 1] },
];
const hall = (things: object[], start = [1, 1]) => ({ [HALL]: { terrain, start, things } });
const GAME = { ...SMALL_GAME, 'props/chest.json': {}, ...hall([slime]) };

test('a stroke and a selection outlast outside changes, on a Russian Mac keyboard', async ({ page, openEditor }) => {
  const { folder, room, preview, pointAt, drag, json } = await openEditor(gameFolder(GAME), '#/rooms/hall');
  const kinds = async () => (await thingsIn(preview)).map(({ is }) => is);
  await pointAt(2, 3);
  await page.mouse.down();
  await pointAt(3, 3);
  writeFiles(folder, hall([slime], [2, 2]));
  await expect.poll(async () => (await thingsIn(preview))[0]).toMatchObject({ x: 40, y: 40 });
  await pointAt(4, 3);
  await page.mouse.up();
  await expect.poll(() => json<Room>(HALL)).toMatchObject({ start: [2, 2], terrain: terrain.with(3, '#.###...#') });

  await room.dispatchEvent('keydown', { key: 'ы', code: 'KeyS' });
  await expect(room).toHaveAttribute('data-tool', 'select');
  await drag([6, 1]);
  writeFiles(folder, hall([chest, slime]));
  await expect.poll(kinds).toContain('chest');
  await page.keyboard.press('Backspace');
  await expect.poll(() => json<Room>(HALL).things).toEqual([chest]);
});

test('Play goes on with a rewound timeline, and a recording outlasts another file and a reload', async ({
  page,
  openEditor,
}) => {
  const { folder, preview } = await openEditor(
    gameFolder({ ...GAME, 'playtests/idle.json': { room: 'hall', expect: ['hero.life > 0'] } }),
    '#/rooms/hall',
  );
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tick = () => preview.evaluate((element: Mounted) => element.roomwright.world.tick);
  const playtests = () => readdirSync(join(folder, 'playtests')).filter((name) => name.startsWith('recording'));
  async function recordWalk() {
    await button('Record').click();
    await page.keyboard.down('s');
    await expect.poll(async () => (await thingsIn(preview))[0].y).toBeGreaterThan(50);
    await page.keyboard.up('s');
  }

  await recordWalk();
  await page.keyboard.press('F8');
  const [end, [hero]] = [await tick(), await thingsIn(preview)];
  await page.getByLabel('Timeline').fill('1');
  await button('Play').click();
  await expect.poll(tick).toBeGreaterThan(end);
  expect((await thingsIn(preview))[0].y).toBeGreaterThanOrEqual(hero.y);

  await page.evaluate(() => (location.hash = '#/enemies/slime'));
  await expect.poll(playtests).toHaveLength(1);
  await page.evaluate(() => (location.hash = '#/rooms/hall'));
  await expect(page.getByLabel('Room', { exact: true })).toBeVisible();
  await recordWalk();
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect.poll(playtests).toHaveLength(2);
});
