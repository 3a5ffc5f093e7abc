import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { topDown } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

const [A, B, START, DOWN] = [0, 1, 9, 13];

test('a gamepad scrolls a long line, pauses over a shop without leaving it, and sells', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: 'test', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [pad] });
  });
  const tap = (button: number) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        Object.assign(navigator.getGamepads()[0]!.buttons[index], { pressed, value: Number(pressed) });
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      }
    }, button);
  const pages = {
    hello: { lines: [{ text: 'On and on. '.repeat(300) }], next: 'shop' },
    shop: { layout: 'list', buys: {} },
  };
  const files = topDown(
    { firstPanel: 'stall', stats: { coins: {} } },
    {
      'heroes/knight.json': { stats: { life: 3 }, items: ['gem', 'gem'] },
      'relics/gem.json': { price: 4, stacks: 9 },
      'panels/stall.json': { currency: { stat: 'coins' }, pages },
    },
  );
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(out).href);
  const showing = (screen: string) => expect(page.locator('#game')).toHaveAttribute('data-screen', screen);
  await showing('title');
  await tap(A);

  await showing('dialogue');
  const scrolled = () => page.locator('.rw-dialogue').evaluate(({ scrollTop }) => scrollTop);
  expect(await scrolled()).toBeLessThan(20);
  await tap(DOWN);
  expect(await scrolled()).toBeGreaterThan(60);
  await tap(A);

  await showing('list');
  await tap(START);
  await showing('paused');
  await tap(START);
  await expect(page.getByRole('button', { name: /Gem.*Sell \(you have 2\)/ })).not.toBeDisabled();
  await tap(A);
  await expect(page.getByRole('button', { name: /Gem.*Sell \(you have 1\)/ })).toBeVisible();
  await tap(B);
  await showing('playing');
});
