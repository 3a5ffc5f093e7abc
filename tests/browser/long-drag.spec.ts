import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import type { Player } from '../../engine/player/mount-player.ts';
import { roomwright } from '../support/command.ts';
import { copyOfGame, scratchFolder, writeFiles } from '../support/game-folder.ts';

type Mounted = HTMLElement & { roomwright: Player };

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

/** The magnet's way over the lake, in cells. */
const WAY = [[264, 17], [271, 10], [279, 11], [284, 16.5], [293, 17], [296, 9], [298, 8], [302, 8], [305, 13], [310, 16], [329, 16], [331, 7], [332, 6], [337, 6.5], [345, 11], [357, 12]]; // prettier-ignore

test("one grab carries the warrior over Swamp Hero's lake, with the magnet under the mouse all the way", async ({
  page,
}) => {
  const folder = copyOfGame('swamp-hero');
  const swamp = JSON.parse(readFileSync(join(folder, 'rooms/swamp.json'), 'utf8'));
  // The hazards take timing, which the level's recordings show.
  const things = swamp.things.filter(({ is }: { is: string }) => is !== 'spout' && is !== 'sentryBat');
  writeFiles(folder, { 'rooms/swamp.json': { ...swamp, start: [262, 20], things } });
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', folder, '--out', out])).toMatchObject({ status: 0 });
  // The player times frames by this, which Playwright's clock leaves running.
  await page.addInitScript(() =>
    Object.defineProperty(document.timeline, 'currentTime', { get: () => performance.now() }),
  );
  await page.clock.install({ time: 0 });
  await page.goto(pathToFileURL(out).href);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.clock.pauseAt(3_600_000);

  const nextFrame = async (cell: number[]) => {
    await page.clock.fastForward(200);
    return page.locator('#game').evaluate(({ roomwright: player }: Mounted, [column, row]) => {
      const { world } = player;
      const magnet = world.things.find(({ is }) => is === 'magnet')!;
      return {
        hero: { column: world.things[0].x / 16, life: world.things[0].stats.life },
        magnet: player.toClient(magnet),
        goal: player.toClient({ x: column * 16 + 8, y: row * 16 + 8 }),
      };
    }, cell);
  };
  let seen = await nextFrame(WAY[0]);
  const mouse = { ...seen.magnet };
  await page.mouse.move(mouse.x, mouse.y);
  await page.mouse.down();
  for (const cell of WAY) {
    for (let frames = 0; ; frames++) {
      seen = await nextFrame(cell);
      expect(Math.hypot(seen.magnet.x - mouse.x, seen.magnet.y - mouse.y), `on the way to ${cell.join()}`).toBeLessThan(
        16,
      );
      expect(frames).toBeLessThan(80);
      const [dx, dy] = [seen.goal.x - mouse.x, seen.goal.y - mouse.y];
      if (Math.hypot(dx, dy) < 8) break;
      const share = Math.min(1, 16 / Math.hypot(dx, dy));
      await page.mouse.move((mouse.x = Math.min(420, mouse.x + dx * share)), (mouse.y += dy * share));
    }
  }
  expect(seen.hero.column).toBeGreaterThan(353);
  expect(seen.hero.life).toBeGreaterThan(0);
});
