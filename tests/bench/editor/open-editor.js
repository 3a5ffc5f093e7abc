/** The editor on a game, worked with real mouse and keys. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../cli/bundles.js';
import { cpuMs, inChromium, noPixels } from '../chromium.js';
import { buildBundles, folderOf } from '../product.js';

export const WINDOW = { width: 1440, height: 900 };
/** Long enough for an edit to be drawn, saved and kept for recovery, which all count. */
const SETTLE_MS = 700;

function controlsOf(page, devtools, url) {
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
    /** Drags through these places. Playwright's own mouse would run a script in the page at every move. */
    async drag(path) {
      const send = (type, [x, y]) =>
        devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', buttons: 1, clickCount: 1 });
      await send('mousePressed', path[0]);
      for (const place of path.slice(1)) await send('mouseMoved', place);
      await send('mouseReleased', path.at(-1));
    },
    /** Selects the thing at a place and enters its life's field, where the arrow keys then change it. */
    async enterLife(place) {
      await page.keyboard.press('s');
      await page.mouse.click(...place);
      await life.click();
    },
  };
}

/** Gives `work` the address of a built checkout's editor on a game. */
export async function withServer(root, folder, work) {
  const home = folderOf({});
  const server = spawn(process.execPath, [join(root, 'cli', 'bin.js'), 'edit', folder, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, HOME: home, USERPROFILE: home, ROOMWRIGHT_NO_BUILD: '1' },
  });
  try {
    let printed = '';
    while (!/http:\S+\s/.test(printed)) printed += await once(server.stdout, 'data');
    return await work(/http:\S+/.exec(printed)[0]);
  } finally {
    server.kill();
  }
}

export async function inEditor(folder, work, root = ROOT) {
  await buildBundles();
  return withServer(root, folder, (url) =>
    inChromium(WINDOW, async (page, devtools) => {
      await page.addInitScript(noPixels);
      return work(controlsOf(page, devtools, url));
    }),
  );
}

/** The CPU time of the page's main thread for an edit, with all that follows from it. The edit must change `file`. */
export async function costOfEdit({ page, devtools }, file, act) {
  const before = readFileSync(file, 'utf8');
  await page.waitForTimeout(100);
  return cpuMs(devtools, async () => {
    await act();
    await page.waitForTimeout(SETTLE_MS);
    for (let waits = 0; readFileSync(file, 'utf8') === before; waits++) {
      if (waits === 20) throw new Error(`An edit left ${file} as it was.`);
      await page.waitForTimeout(SETTLE_MS);
    }
  });
}

/** The page's live JavaScript objects and typed arrays. */
export async function heapBytes(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
