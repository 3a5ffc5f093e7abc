/** A game of 1,000 rooms, 1,000 definitions and a 256 × 256 room, against a tenth of each. */
import { join } from 'node:path';
import { ROOT } from '../../../cli/bundles.js';
import { cpuMs } from '../chromium.js';
import { median } from '../spread.js';
import { buildBundles, measureCommand } from '../product.js';
import { bigGame, STROKE } from './big-game.js';
import { costOfEdit, inEditor, heapBytes } from './open-editor.js';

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
const WARM_UP = 2;
const TRIES = 5;

function validate(folder) {
  const { cpuMs: validateMs, peakBytes } = measureCommand(ROOT, 'validate', folder);
  return { validateMs, validateBytes: peakBytes };
}

function work(folder) {
  return inEditor(folder, async ({ page, devtools, open, places, drag, enterLife }) => {
    const openMs = await cpuMs(devtools, () => open('#/rooms/hall'));
    const opening = { openMs, openBytes: await heapBytes(devtools) };
    const at = await places();
    const times = { strokeMs: [], undoMs: [], statMs: [] };
    const time = async (name, file, act) =>
      times[name].push(await costOfEdit({ page, devtools }, join(folder, file), act));

    for (let turn = 0; turn < WARM_UP + TRIES; turn++) {
      await page.mouse.move(...at(...STROKE[0]));
      await time('strokeMs', 'rooms/hall.json', () => drag(STROKE.map((cell) => at(...cell))));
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
  await buildBundles();
  const [tenth, whole] = [await costsOf(100, 81), await costsOf(1000, 256)];
  const growth = Object.fromEntries(Object.keys(ALLOWED).map((name) => [name, whole[name] / tenth[name]]));
  const ratio = Math.min(...Object.keys(ALLOWED).map((name) => ALLOWED[name] / growth[name]));
  return { ratio, target: 1, growth, tenth, whole };
}
