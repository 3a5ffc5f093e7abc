/** A game of 1,000 rooms, 1,000 definitions and a 256 × 256 room, against a tenth of each. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpuMs, median } from '../chromium.js';
import { BIN } from '../product.js';
import { bigGame } from './big-game.js';
import { atDesk, heapBytes } from './desk.js';

/** How many times as much each may cost in the large game. */
const ALLOWED = {
  validateMs: 10,
  validateBytes: 10,
  openMs: 10,
  openBytes: 10,
  strokeMs: 1.5,
  undoMs: 1.5,
  statMs: 1.5,
};
const WARM_UP = 3;
const TRIES = 9;
/** Long enough for an edit to be drawn, saved and kept for recovery, which all count. */
const SETTLE_MS = 700;
const TELL_USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function validate(folder) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', TELL_USAGE, BIN, 'validate', folder]);
  if (status !== 0) throw new Error(String(stdout));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stderr));
  return { validateMs: (userCPUTime + systemCPUTime) / 1000, validateBytes: maxRSS * 1024 };
}

function work(folder) {
  return atDesk(folder, async ({ page, devtools, open, places, enterLife }) => {
    const began = performance.now();
    await open('#/rooms/hall');
    const opening = { openMs: performance.now() - began, openBytes: await heapBytes(devtools) };
    const at = await places();
    const times = { strokeMs: [], undoMs: [], statMs: [] };
    async function time(name, file, act) {
      const read = () => readFileSync(join(folder, file), 'utf8');
      const before = read();
      await page.waitForTimeout(100);
      const settled = async () => (await act(), page.waitForTimeout(SETTLE_MS));
      times[name].push(await cpuMs(devtools, settled));
      if (read() === before) throw new Error(`${name} left ${file} as it was.`);
    }

    for (let turn = 0; turn < WARM_UP + TRIES; turn++) {
      await page.mouse.move(...at(8, 15));
      await time('strokeMs', 'rooms/hall.json', async () => {
        await page.mouse.down();
        await page.mouse.move(...at(16, 15), { steps: 8 });
        await page.mouse.up();
      });
      await time('undoMs', 'rooms/hall.json', () => page.keyboard.press('Control+z'));
    }
    await enterLife(at(16, 13));
    for (let turn = 0; turn < WARM_UP + TRIES; turn++)
      await time('statMs', 'enemies/slime.json', () => page.keyboard.press(turn % 2 ? 'ArrowUp' : 'ArrowDown'));
    const costs = Object.entries(times).map(([name, all]) => [name, median(all.slice(WARM_UP))]);
    return { ...opening, ...Object.fromEntries(costs) };
  });
}

async function costsOf(count, side) {
  const folder = bigGame(count, side);
  return { ...validate(folder), ...(await work(folder)) };
}

export async function measure() {
  const [tenth, whole] = [await costsOf(100, 81), await costsOf(1000, 256)];
  const growth = Object.fromEntries(Object.keys(ALLOWED).map((name) => [name, whole[name] / tenth[name]]));
  const ratio = Math.min(...Object.keys(ALLOWED).map((name) => ALLOWED[name] / growth[name]));
  return { ratio, target: 1, growth, tenth, whole };
}
