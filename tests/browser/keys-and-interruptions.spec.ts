import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { topDown, type Files } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

async function open(page: Page, files: Files) {
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(out).href);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const expectScreen = (page: Page, name: string) => expect(page.locator('#game')).toHaveAttribute('data-screen', name);

test('rebinding outlasts a double click and a key that cannot work, and P and leaving full screen pause', async ({
  page,
}) => {
  await open(page, topDown());
  await button(page, 'Options').click();
  await button(page, 'Full screen Off').click();
  await expect(button(page, 'Full screen On')).toBeVisible();
  await button(page, 'Controls').click();
  await button(page, 'Up W').dblclick();
  await page.keyboard.press('NumpadSubtract');
  await expect(button(page, 'Up Num -')).toBeVisible();
  await button(page, 'Inventory I').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Menus use that');
  await page.keyboard.press('KeyB');
  await expect(button(page, 'Inventory B')).toBeVisible();

  for (const name of ['Back', 'Back', 'Play']) await button(page, name).click();
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'playing');
  await page.evaluate(() => document.exitFullscreen());
  await expectScreen(page, 'paused');
});

test('sound is resumed after an interruption, and a file that cannot be decoded is named', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      isInterrupted = false;
      override get state() {
        return this.isInterrupted ? 'interrupted' : super.state;
      }
      override decodeAudioData(bytes: ArrayBuffer) {
        Object.assign(window, { audio: this });
        return super.decodeAudioData(bytes);
      }
      override resume() {
        this.isInterrupted = false;
        return super.resume();
      }
    };
  });
  const files = {
    'music/theme.json': { file: 'theme.ogg' },
    'music/theme.ogg': Buffer.from('OggS, vorbis, and then nothing'),
  };
  await open(page, topDown({ screens: { title: { music: 'theme' } } }, files));
  const warning = page.waitForEvent('console', (message) => message.text().includes('music/theme.ogg is silent'));
  await button(page, 'Options').click();
  await warning;

  await page.evaluate('audio.isInterrupted = true');
  await button(page, 'Back').click();
  expect(await page.evaluate('audio.state')).toBe('running');
});

test('an inventory that was stored on Enter and a mouse button opens by both, and Enter still works menus', async ({
  page,
}) => {
  const stored = JSON.stringify({ version: 1, keys: [['inventory', 'Enter', 'MouseRight']] });
  await page.addInitScript((options) => localStorage.setItem('cellar.options', options), stored);
  await open(page, topDown());
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
  for (const press of [() => page.keyboard.press('Enter'), () => page.mouse.click(20, 130, { button: 'right' })]) {
    await press();
    await expectScreen(page, 'inventory');
    await page.keyboard.press('Escape');
    await expectScreen(page, 'playing');
  }
});
