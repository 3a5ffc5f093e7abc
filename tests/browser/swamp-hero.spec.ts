import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import type { Player } from '../../engine/player/mount-player.ts';
import { roomwright } from '../support/command.ts';
import { copyOfGame, scratchFolder, writeFiles } from '../support/game-folder.ts';

type Mounted = HTMLElement & { roomwright: Player };

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

/** Acid on both sides of the start, and a goal that only the magnet reaches. It is wide enough to scroll. */
const SHORT_LEVEL = {
  start: [16, 13],
  terrain: [
    ...Array<string>(9).fill('.'.repeat(50)),
    ...Array<string>(5).fill('.'.repeat(28) + '#'.repeat(22)),
    ...Array<string>(3).fill('~'.repeat(13) + '#'.repeat(6) + '~'.repeat(9) + '#'.repeat(22)),
  ],
  things: [
    { is: 'magnet', at: [20, 5] },
    { is: 'goal', at: [28, 8] },
  ],
};

async function open(page: Page, changes: Record<string, unknown> = {}) {
  const folder = copyOfGame('swamp-hero');
  writeFiles(folder, changes);
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', folder, '--out', out])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(out).href);
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

function look(page: Page) {
  return page.locator('#game').evaluate(({ roomwright: player }: Mounted) => {
    const { things, floor, drag, tick, outcome } = player.world;
    const [hero, magnet] = [things[0], things.find(({ is }) => is === 'magnet')!];
    return {
      floor,
      tick,
      outcome,
      dragging: drag !== null,
      hero: { x: hero.x, y: hero.y, life: hero.stats.life },
      magnet: { x: magnet.x, y: magnet.y },
      magnetInWindow: player.toClient(magnet),
    };
  });
}

const until = (page: Page, holds: (seen: Awaited<ReturnType<typeof look>>) => boolean) =>
  expect.poll(async () => holds(await look(page)), { intervals: [20] }).toBe(true);

/** Takes hold of the magnet. The function returned moves the mouse, and waits for the magnet to be under it. */
async function grabMagnet(page: Page) {
  const mouse = (await look(page)).magnetInWindow;
  await page.mouse.move(mouse.x, mouse.y);
  await page.mouse.down();
  await until(page, ({ dragging }) => dragging);
  return async (dx: number, dy: number) => {
    await page.mouse.move((mouse.x += dx), (mouse.y += dy));
    await until(
      page,
      ({ magnetInWindow: { x, y }, outcome }) => outcome === 'won' || Math.hypot(x - mouse.x, y - mouse.y) < 4,
    );
  };
}

test('the menu offers three levels, and the keys move the warrior in the chosen one', async ({ page }) => {
  await open(page);
  await button(page, 'Levels').click();
  for (const name of [/The Swamp/, /The Drowned Ironworks/]) await expect(button(page, name)).toBeEnabled();
  await button(page, /The Hollow Mire/).click();
  await until(page, ({ floor, tick }) => floor === 'mire' && tick > 0);
  const start = (await look(page)).hero;
  await page.keyboard.down('KeyA');
  await until(page, ({ hero }) => hero.x < start.x - 30);
  // A wall three tiles high is in his way, so he stays higher only if the held jump is whole.
  await page.keyboard.down('Space');
  await until(page, ({ hero }) => hero.y === start.y - 48);
});

test('acid kills, Restart puts everything back, and the magnet carries the warrior to the goal', async ({ page }) => {
  await open(page, { 'rooms/swamp.json': SHORT_LEVEL });
  await button(page, 'Play').click();
  await until(page, ({ tick }) => tick > 0);
  const start = await look(page);

  await (
    await grabMagnet(page)
  )(60, -20);
  await page.mouse.up();
  await page.keyboard.down('KeyA');
  await expect(button(page, 'Back to menu')).toBeVisible();
  await page.keyboard.up('KeyA');
  expect((await look(page)).outcome).toBe('lost');
  await button(page, 'Restart').click();
  await until(page, ({ outcome, tick }) => outcome === 'running' && tick > 0);
  expect(await look(page)).toMatchObject({ hero: start.hero, magnet: start.magnet });

  const moveBy = await grabMagnet(page);
  const hangs = () =>
    until(
      page,
      ({ hero, magnet, outcome }) => outcome === 'won' || Math.hypot(hero.x - magnet.x, hero.y - magnet.y - 22) < 30,
    );
  for (const [dx, dy] of [
    [-60, 80],
    [0, -36],
    [0, -36],
    [0, -36],
  ]) {
    await moveBy(dx, dy);
    await hangs();
  }
  // He is carried at a height at which his feet brush the goal.
  await moveBy(0, 16);
  for (let hop = 0; hop < 6 && (await look(page)).outcome === 'running'; hop++) {
    await moveBy(33, 0);
    await hangs();
  }
  await expect(page.getByRole('heading', { name: 'You Won!' })).toBeVisible();
});
