import { expect, test, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Player } from '../../engine/player/mount-player.ts';
import { topDown } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

test.use({ viewport: { width: 480, height: 270 } });

const flag = {
  palette: { r: '#ff0000', b: '#0000ff' },
  frames: { idle: Array.from({ length: 21 }, (_, row) => 'r'.repeat(1 + (row % 7)).padEnd(15, 'b')) },
};
const terrain = ['#'.repeat(28), ...Array<string>(13).fill(`#${'.'.repeat(26)}#`), '#'.repeat(28)];

/** The left of the room, where things overlap the hero and each other. The pebbles lie on the right. */
async function pictureWith(page: Page, pebbles: number) {
  const things = [
    { is: 'flag', at: [4.5, 6.6] },
    { is: 'flag', at: [5.4, 7.3], facingDeg: 180 },
    { is: 'flag', at: [5.9, 7.1] },
    { is: 'rug', at: [5.7, 7.9] },
    { is: 'ghost', at: [8.03, 4.47], facingDeg: 180 },
    ...Array.from({ length: pebbles }, (_, at) => ({ is: 'flag', at: [18 + (at % 8), 2 + (at >> 3)] })),
  ];
  const files = topDown(
    { storageKey: `pebbles${pebbles}` },
    {
      'sprites/flag.json': flag,
      'sprites/ghost.json': { ...flag, origin: [3, 5] },
      'heroes/knight.json': { sprite: 'flag' },
      'props/flag.json': { sprite: 'flag' },
      'props/rug.json': { sprite: 'flag', drawn: 'ground' },
      'props/ghost.json': { sprite: 'ghost', states: { faint: { opacity: 0.5 } } },
      'rooms/hall.json': { terrain, start: [5, 7], things },
      'floors/cellar.json': { rooms: [{ room: 'hall' }] },
    },
  );
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(out).href);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForFunction(
    () => (Reflect.get(document.getElementById('game')!, 'roomwright') as Player).world.tick > 30,
  );
  return decode(await page.screenshot({ clip: { x: 50, y: 70, width: 140, height: 110 } })).data;
}

test('things look the same, and lie in the same order, when they are part of a crowd', async ({ page }) => {
  const [alone, crowded] = [await pictureWith(page, 0), await pictureWith(page, 80)];
  expect(alone.filter((value) => value === 0).length).toBeGreaterThan(1000);
  expect(crowded.filter((value, at) => value !== alone[at]).length).toBe(0);
});
