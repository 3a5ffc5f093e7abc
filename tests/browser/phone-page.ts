import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import type { Point } from '../../engine/sim/index.ts';
import { roomwright } from '../support/command.ts';
import { scratchFolder } from '../support/game-folder.ts';
import type { Mounted } from './editor-page.ts';

export const PHONE = { viewport: { width: 720, height: 340 }, hasTouch: true, isMobile: true, locale: 'en-GB' };

/** Opens a game's export on a touch screen. Time passes only in `play`, so a slow machine changes nothing. */
export async function openOnPhone(page: Page, folder: string) {
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', folder, '--out', out])).toMatchObject({ status: 0 });
  await page.addInitScript(() => {
    Math.random = () => 0.3;
    // The player times its frames by this, which Playwright's clock leaves alone.
    Object.defineProperty(document.timeline, 'currentTime', { get: () => performance.now() });
  });
  await page.clock.install({ time: 0 });
  await page.goto(pathToFileURL(out).href);
  await expect(page.locator('[data-screen]')).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  const session = await page.context().newCDPSession(page);
  const game = page.locator('#game');
  const down = new Map<number, Point>();
  const send = (type: 'touchStart' | 'touchMove') =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: [...down].map(([id, at]) => ({ id, ...at })) });

  async function play(ms: number) {
    for (let left = ms; left > 0; left -= 200) await page.clock.fastForward(Math.min(200, left));
  }

  /** Puts a finger down. */
  async function touch(at: Point) {
    const id = [0, 1, 2, 3].find((free) => !down.has(free))!;
    down.set(id, at);
    await send('touchStart');
    return {
      /** From where it landed. */
      async slide(x: number, y: number) {
        down.set(id, { x: at.x + x, y: at.y + y });
        await send('touchMove');
      },
      async lift() {
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ id, ...down.get(id)! }] });
        down.delete(id);
      },
    };
  }

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  async function hold(target: ReturnType<typeof button>) {
    const { x, y, width, height } = (await target.boundingBox())!;
    return touch({ x: x + width / 2, y: y + height / 2 });
  }

  /** Taps a button, and plays on for a moment. */
  async function tap(target: string | RegExp | ReturnType<typeof button>) {
    await (await hold(typeof target === 'string' || target instanceof RegExp ? button(target) : target)).lift();
    await play(100);
  }

  const look = () =>
    game.evaluate(({ roomwright: player, dataset }: Mounted) => {
      const { things, room, floor, held, seed, fallen } = player.world;
      const [hero, ...others] = things.map(({ is, x, y, stats }) => ({
        is,
        x,
        y,
        stats,
        onScreen: player.toClient({ x, y }),
      }));
      return {
        screen: dataset.screen,
        hero,
        others,
        room,
        floor,
        held,
        seed,
        fallen: fallen.map(({ is }) => is),
      };
    });

  /** Takes the first choice of every story page and panel, until the game is being played. */
  async function tapThroughScreens() {
    for (let screens = 0; (await look()).screen !== 'playing'; screens++) {
      expect(screens).toBeLessThan(40);
      const first = page.locator('.rw-screen button:not([aria-disabled="true"])').first();
      if (await first.count()) await tap(first);
      else await play(200);
    }
  }

  return { session, game, play, touch, button, hold, tap, look, tapThroughScreens };
}

export type Phone = Awaited<ReturnType<typeof openOnPhone>>;
