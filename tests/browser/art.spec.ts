import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { blankPicture, fill } from '../../engine/picture/pixel-buffer.ts';
import { decodePng, encodePng } from '../../engine/picture/png.ts';
import type { Sprite } from '../../schemas/sprite.ts';
import type { Tileset } from '../../schemas/tileset.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, SMALL_GAME } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

const BLOB = `{
  "palette": { "k": "#000000", "r": "#ff0000" },
  "frames": {
    // Standing.
    "idle1": [
      "....",
      "....",
      "....",
      "kkkk"
    ]
  }
}
`;
const GAME = {
  ...SMALL_GAME,
  'sprites/blob.json': BLOB,
  'enemies/blob.json': { sprite: 'blob', body: { width: 2, height: 2 } },
  'tilesets/cave.json': { legend: { '#': { is: 'solid' }, '.': {} } },
  'sounds/beep.json': { frequency: 440 },
};

async function drop(target: Locator, name: string, bytes: Uint8Array) {
  const dataTransfer = await target.evaluateHandle(
    (_element, file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** A tenth of a second of 8-bit mono. */
function wav() {
  const header = '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000';
  return Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(800, 200)]);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an artist draws and animates a sprite, a stroke to a step, and drags its hit box', async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder(GAME), '#/sprites/blob');
  const file = () => expect.poll(() => editor.text('sprites/blob.json'));
  const sprite = () => expect.poll(() => editor.json<Sprite>('sprites/blob.json'));
  const box = (await page.getByLabel('Pixels', { exact: true }).boundingBox())!;
  const pointAt = (x: number, y: number) => page.mouse.move(box.x + (x * box.width) / 4, box.y + (y * box.height) / 4);
  async function drag(from: [number, number], to: [number, number], cancelled = false) {
    await pointAt(...from);
    await page.mouse.down();
    await pointAt(...to);
    if (cancelled) await page.keyboard.press('Escape');
    await page.mouse.up();
  }

  await page.getByLabel('Colour r').check();
  // The tools' keys work while a colour has the focus.
  await page.keyboard.press('f');
  await expect(page.getByRole('button', { name: 'Fill', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('b');
  await drag([0.5, 0.5], [3.5, 0.5], true);
  await drag([0.5, 1.5], [2.5, 1.5]);
  await file().toBe(BLOB.replace('"....",\n      "....",\n      "kkkk"', '"rrr.",\n      "....",\n      "kkkk"'));
  await page.keyboard.press('Control+z');
  await file().toBe(BLOB);

  for (const key of ['Control+d', 'f', 'Enter', 's']) await page.keyboard.press(key);
  await drag([0.5, 2.5], [1.5, 3.5]);
  await page.keyboard.press('y');
  await button(page, 'New animation').click();
  await button(page, 'idle1').click();
  await button(page, 'Add this frame').click();
  await button(page, 'Show it earlier').click();
  await page.getByLabel('Frame name').fill('rest');
  await page.keyboard.press('Enter');
  await sprite().toMatchObject({
    frames: { idle2: ['rrrr', 'rrrr', 'kkrr', 'rrkk'] },
    animations: { idle: { frames: ['rest', 'idle2'] } },
  });
  const liveRed = () =>
    page
      .getByLabel('Live animation')
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(0, 0, 1, 1).data[0]);
  for (const red of [255, 0]) await expect.poll(liveRed, { intervals: [40] }).toBe(red);

  await button(page, 'Hit box and origin').click();
  await drag([3, 2], [4, 1]);
  await expect.poll(() => editor.json<{ body: object }>('enemies/blob.json').body).toEqual({ width: 4, height: 3 });
  await drag([2, 2.5], [1, 2]);
  await sprite().toMatchObject({ origin: [1, 2] });
});

test('a sheet, a painted template and a recording are dropped in, and leave a sound game', async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder(GAME), '#/art');
  const saved = <T>(path: string) => expect.poll(() => existsSync(join(editor.folder, path)) && editor.json<T>(path));
  const sheet = blankPicture(36, 20);
  for (const [x, y] of [
    [2, 2],
    [14, 2],
    [26, 2],
    [2, 12],
  ])
    fill(sheet, { x, y, width: 8, height: 6 }, [0, 200, 0, 255]);
  await drop(page.getByLabel('Filter the art'), 'notes.png', Buffer.from('not a picture'));
  await expect(page.getByText('notes.png is damaged')).toBeVisible();
  await drop(page.getByLabel('Filter the art'), 'Green bat.png', encodePng(sheet));
  await button(page, 'Slice').click();
  await saved<Sprite>('sprites/Green-bat.json').toMatchObject({
    image: 'Green-bat.png',
    frames: { idle3: { at: [24, 0], size: [12, 10] } },
    animations: { idle: { frames: ['idle1', 'idle2', 'idle3'] }, move: { frames: ['move1'] } },
  });

  await page.goto(`${editor.server.url}#/tilesets/cave`);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Template').click()]);
  const template = decodePng(readFileSync(await download.path()));
  const sample = page.getByLabel('Sample', { exact: true });
  await drop(sample, 'other.png', encodePng(sheet));
  await expect(page.getByText(/other.png was not loaded: it is 36 × 20 pixels/)).toBeVisible();
  // The first terrain's third shape: a horizontal bar.
  fill(template, { x: 56, y: 20, width: 16, height: 16 }, [255, 0, 255, 255]);
  await drop(sample, 'painted.png', encodePng(template));
  await saved<Tileset>('tilesets/cave.json').toMatchObject({
    legend: { '#': { edges: { across: ['solid-across'] } } },
  });
  const underTopWall = (canvas: HTMLCanvasElement) => [...canvas.getContext('2d')!.getImageData(40, 12, 1, 1).data];
  await expect.poll(() => sample.evaluate(underTopWall)).toEqual([255, 0, 255, 255]);
  await drop(sample, 'painted.png', encodePng(template));
  await expect(page.getByText('No tile of painted.png differs')).toBeVisible();

  await page.goto(`${editor.server.url}#/sounds/beep`);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.body.dataset.heard = this.buffer!.duration.toFixed(1);
      start.call(this);
    };
  });
  await page.getByLabel('release', { exact: true }).fill('770');
  await page.keyboard.press('Enter');
  await expect(page.locator('body')).toHaveAttribute('data-heard', '0.8');
  await drop(page.getByLabel('Waveform'), 'Click.WAV', wav());
  await saved('sounds/beep.json').toEqual({ frequency: 440, releaseMs: 770, file: 'Click.wav' });
  await button(page, 'Listen').click();
  await expect(page.locator('body')).toHaveAttribute('data-heard', '0.1');
  expect((await roomwright(['validate', editor.folder, '--json'])).json().problems).toEqual([]);
});
