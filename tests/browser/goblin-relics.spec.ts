import { expect, test, type Page } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Player } from '../../engine/player/mount-player.ts';
import { roomwright } from '../support/command.ts';
import { copyOfGame, scratchFolder, writeFiles } from '../support/game-folder.ts';

declare const player: Player;

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

/** The chest and the door are each against a wall, so a key that is let go late changes nothing. */
const SHORT_START = {
  'rooms/forest.json': {
    terrain: ['############', '#..........#', '#..........#', '#..........#', '############'],
    start: [6, 3],
    things: [
      { is: 'chest', at: [2, 3] },
      { is: 'exit_door', at: [10, 3], leadsTo: 'caves' },
    ],
  },
  'loot/relics.json': { entries: [{ item: 'shadow_gem' }] },
};

async function holdUntil(page: Page, key: string, arrived: () => boolean) {
  await page.keyboard.down(key);
  await page.waitForFunction(arrived);
  await page.keyboard.up(key);
}

const carried = (page: Page) => page.evaluate(() => player.world.things[0].carried.map(({ id }) => id));

test('a relic from a chest is used, goes through a door, and is remembered after a reload', async ({ page }) => {
  const folder = copyOfGame('goblin-relics');
  writeFiles(folder, SHORT_START);
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', folder, '--out', out])).toMatchObject({ status: 0 });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'player', { get: () => Reflect.get(document.getElementById('game')!, 'roomwright') }),
  );
  await page.goto(pathToFileURL(out).href);
  await page.getByRole('button', { name: 'Play', exact: true }).click();

  await holdUntil(page, 'KeyA', () => player.world.things[0].x < 22);
  await page.keyboard.press('KeyF');
  await page.waitForFunction(() =>
    player.world.things.some(
      ({ item, wakesAt, carried: items }) =>
        (item === 'shadow_gem' && player.world.tick > wakesAt) || items.some(({ id }) => id === 'shadow_gem'),
    ),
  );
  await holdUntil(page, 'KeyD', () => player.world.things[0].x > 170);
  expect(await carried(page)).toEqual(['sword', 'shadow_gem']);

  await page.keyboard.press('KeyK');
  await page.waitForFunction(() => (player.world.things[0].uses.get('shadow_gem')?.activeUntil ?? 0) > 0);
  await page.keyboard.press('KeyF');
  await page.waitForFunction(() => player.world.floor === 'caves');
  expect(await carried(page)).toContain('shadow_gem');

  await page.reload();
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem('gnh_meta_v1')!))).toMatchObject({
    version: 2,
    reached: ['forest', 'caves'],
    paths: [['forest', 'caves']],
    finished: [{ floor: 'forest' }],
    items: expect.arrayContaining(['shadow_gem']),
  });
  await page.getByRole('button', { name: 'Levels', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Locked' })).toHaveCount(3);
  await page.getByRole('button', { name: /^Glimmer Caves/ }).click();
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(page.locator('#game')).toHaveAttribute('data-screen', 'playing');
  expect([await page.evaluate(() => player.world.floor), await carried(page)]).toEqual(['caves', ['sword']]);
});
