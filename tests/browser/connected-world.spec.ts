import { expect } from '@playwright/test';
import { gameFolder } from '../support/game-folder.ts';
import { box } from '../support/tiny-game.ts';
import { test, type Mounted } from './editor-page.ts';

const GAME = {
  'game.json': { format: 1, hero: 'scout', firstFloor: 'moor', endless: true },
  'heroes/scout.json': { stats: { life: 3, speed: 200 } },
  'props/door.json': { rules: { go: { on: 'touch', then: [{ do: 'goto' }] } } },
  'floors/moor.json': { name: 'The Moor', gridSize: [15, 9], rooms: [{ room: 'camp' }, { room: 'lake', at: [1, 0] }] },
  'floors/cave.json': { rooms: [{ room: 'grotto' }] },
  'rooms/camp.json': { terrain: box(), start: [12, 4], things: [{ is: 'door', at: [2, 2] }] },
  'rooms/lake.json': { name: 'The Lake', terrain: box(30, 18), things: [{ is: 'door', at: [20, 12] }] },
  'rooms/grotto.json': { terrain: box(), things: [{ is: 'door', at: [7, 2] }] },
};
type Things = { things: object[] };

test('rooms and exits are joined with the mouse, and the map shows where he has walked', async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder(GAME), '#/floors/moor');
  const exitOf = (room: string) => editor.json<Things>(`rooms/${room}.json`).things[0];
  await page.getByRole('button', { name: 'Join camp and lake' }).click();
  await page
    .getByRole('button', { name: 'Exit door of camp' })
    .dragTo(page.getByRole('button', { name: 'Exit door of lake' }));
  await expect.poll(() => exitOf('camp')).toMatchObject({ name: 'door2', entrance: 'door1' });

  const rightClick = async (room: string, cell: number[], item: string) => {
    await page.evaluate((hash) => (location.hash = hash), `#/rooms/${room}`);
    await page
      .getByRole('heading', { name: new RegExp(room, 'i') })
      .first()
      .waitFor();
    await page.keyboard.press('s');
    await editor.drag(cell, cell, 'right');
    await page.getByRole('menuitem', { name: item }).click();
  };
  await rightClick('grotto', [7, 2], 'Join this exit to…');
  await rightClick('camp', [2, 2], 'Join both ways with door of grotto');
  await expect.poll(() => exitOf('grotto')).toMatchObject({ leadsTo: 'moor', entrance: 'door2' });
  expect(exitOf('camp')).toMatchObject({ leadsTo: 'cave', entrance: 'door1' });

  const { preview } = editor;
  await page.keyboard.press('Control+Enter');
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => preview.evaluate(({ roomwright }: Mounted) => roomwright.world.room)).toBe(1);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('m');
  await expect(preview).toHaveAttribute('data-screen', 'map');
  await expect(preview.getByText('The Lake')).toBeVisible();
  const widths = () =>
    preview.locator('.rw-mapRoom').evaluateAll((rooms) => rooms.map((room) => room.getBoundingClientRect().width));
  const [camp, lake] = await widths();
  expect(lake / camp).toBeCloseTo(2, 1);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await widths())[0] / camp).toBeCloseTo(2, 1);
  await page.keyboard.press('m');
  await expect(preview).toHaveAttribute('data-screen', 'playing');
});
