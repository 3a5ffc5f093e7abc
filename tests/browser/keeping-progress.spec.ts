import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import type { Player } from '../../engine/player/mount-player.ts';
import { room, topDown, type Files } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

declare const player: Player;

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

/** Walking right finds a charm and the stairs, and then a ring and what ends the run. */
async function twoFloors(last: string, files: Files = {}) {
  const hint = { on: 'start', then: [{ do: 'say', text: 'Take the stairs', forMs: 60_000 }] };
  const game = topDown(
    {
      controls: { strike: { keys: ['MouseLeft', 'Space'] } },
      screens: { death: { restart: 'floor', titleAfter: { killers: { nettle: 'Stung!' } } } },
    },
    {
      'relics/ring.json': {},
      'floors/cellar.json': { rooms: [{ room: 'hall' }], next: ['crypt'] },
      'floors/crypt.json': { rooms: [{ room: 'vault' }] },
      'rooms/hall.json': room(
        [
          { item: 'charm', at: [4, 3] },
          { is: 'goal', at: [6, 3] },
        ],
        { rules: { hint } },
      ),
      'rooms/vault.json': room([
        { item: 'ring', at: [4, 3] },
        { is: last, at: [9, 3] },
      ]),
      ...files,
    },
  );
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(game), '--out', out])).toMatchObject({ status: 0 });
  return pathToFileURL(out).href;
}

test.beforeEach(async ({ context }) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, 'player', { get: () => Reflect.get(document.getElementById('game')!, 'roomwright') }),
  );
  // The player times frames by this, which Playwright's clock leaves running.
  await context.addInitScript(() =>
    Object.defineProperty(document.timeline, 'currentTime', { get: () => performance.now() }),
  );
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(60_000);
});

const screenOf = (page: Page) => page.locator('#game').getAttribute('data-screen');
const choose = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');
const carried = (page: Page) => page.evaluate(() => player.world.things[0].carried.map(({ id }) => id).join());
const hasEnded = (page: Page) => page.evaluate(() => player.world.outcome !== 'running');

async function pass(page: Page, ms: number) {
  for (let passed = 0; passed < ms; passed += 100) await page.clock.fastForward(100);
}

async function walkUntil(page: Page, arrived: (page: Page) => Promise<boolean>) {
  await page.keyboard.down('KeyD');
  while (!(await arrived(page))) await pass(page, 100);
  await page.keyboard.up('KeyD');
}

test('the death screen ignores the fight that goes on, and leaving it loses nothing that Restart keeps', async ({
  page,
}) => {
  await page.goto(await twoFloors('nettle'));
  await choose(page, 'Play');
  await pass(page, 100);
  await expect(page.getByText('Take the stairs')).toHaveCount(1);
  await walkUntil(page, hasEnded);
  await expect(page.getByText('Take the stairs')).toHaveCount(0);
  await pass(page, 600);
  const box = (await page.getByRole('button', { name: 'Back to menu' }).boundingBox())!;
  for (let presses = 0; presses < 4; presses++) {
    await (presses % 2
      ? page.keyboard.press('Space')
      : page.mouse.click(box.x + box.width / 2, box.y + box.height / 2));
    await pass(page, 400);
  }
  await expect(page.getByRole('heading')).toHaveText('Stung!');
  await page.keyboard.press('Escape');
  await page.reload();
  await choose(page, 'Continue');
  expect(await carried(page)).toBe('sword,charm');

  await walkUntil(page, hasEnded);
  await pass(page, 900);
  await page.keyboard.press('Space');
  expect(await screenOf(page)).toBe('playing');
});

test('a run is kept as its page closes, another tab takes it over, and a win says that it is the best', async ({
  context,
  page,
}) => {
  const url = await twoFloors('goal');
  await page.goto(url);
  await choose(page, 'Play');
  await pass(page, 300);
  const tick = await page.evaluate(() => player.world.tick);
  await page.reload();
  await choose(page, 'Continue');
  expect(await page.evaluate(() => player.world.tick)).toBe(tick);
  await page.keyboard.press('Escape');

  const other = await context.newPage();
  await other.goto(url);
  await choose(other, 'Continue');
  await expect(page.getByRole('alert')).toContainText('another tab');
  await walkUntil(other, hasEnded);
  await pass(other, 700);
  await expect(other.getByText('New best!')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
});

test('full storage is said in play, and Back to menu still keeps the finds for as long as the page lasts', async ({
  page,
}) => {
  await page.goto(await twoFloors('nettle'));
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), 'x'.repeat(size));
      } catch {
        // It takes a smaller piece next.
      }
    }
  });
  await choose(page, 'Play');
  await expect(page.getByText('storage is full')).toBeVisible();
  await walkUntil(page, async () => (await carried(page)).includes('ring'));
  await page.keyboard.press('Escape');
  await choose(page, 'Back to menu');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await choose(page, 'Continue');
  expect(await carried(page)).toBe('sword,charm,ring');
});
