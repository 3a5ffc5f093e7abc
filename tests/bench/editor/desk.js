/** The editor on a game, worked with real mouse and keys. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inChromium, noPixels } from '../chromium.js';
import { BIN, folderOf } from '../product.js';

export const WINDOW = { width: 1440, height: 900 };

function deskOf(page, devtools, url) {
  const room = page.getByLabel('Room', { exact: true });
  const life = page.getByRole('spinbutton', { name: 'life', exact: true });
  return {
    page,
    devtools,
    async open(hash) {
      await page.goto(url + hash);
      await page.waitForFunction(
        () => document.querySelector('[data-camera]') && document.querySelector('[data-screen]'),
      );
    },
    /** A function from a cell to its place in the window, for as long as the canvas is not panned. */
    async places() {
      const [left, top, cell] = (await room.getAttribute('data-camera')).split(' ').map(Number);
      const { x, y } = await room.boundingBox();
      return (column, row) => [x + left + (column + 0.5) * cell, y + top + (row + 0.5) * cell];
    },
    /** Selects the thing at a place and enters its life's field, where the arrow keys then change it. */
    async enterLife(place) {
      await page.keyboard.press('s');
      await page.mouse.click(...place);
      await life.click();
    },
  };
}

export async function atDesk(folder, work) {
  const home = folderOf({});
  const server = spawn(process.execPath, [BIN, 'edit', folder, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, HOME: home, USERPROFILE: home },
  });
  try {
    let printed = '';
    while (!/http:\S+\s/.test(printed)) printed += await once(server.stdout, 'data');
    return await inChromium(WINDOW, async (page, devtools) => {
      await page.addInitScript(noPixels);
      return work(deskOf(page, devtools, /http:\S+/.exec(printed)[0]));
    });
  } finally {
    server.kill();
  }
}

/** The page's live JavaScript objects and typed arrays. */
export async function heapBytes(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
