/**
 * `node tests/bench/frame/compare.js <checkout> [scene…]` sets this checkout's CPU time a frame beside that of another
 * checkout, which must be built already. Both play the same scenes with the same keys, a batch at a time and in turn.
 */
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cpuMs, inChromium, noPixels, steadyClock } from '../chromium.js';
import { median } from '../spread.js';
import { exported, folderOf } from '../product.js';
import { FRAME_MS, SCENES, startScene } from './scripted-play.js';

const WARM_UP_FRAMES = 900;
const BATCHES = 9;
const BATCH_FRAMES = 60;

function exportedBy(checkout, game) {
  const out = join(folderOf({}), 'index.html');
  const env = { ...process.env, ROOMWRIGHT_NO_BUILD: '1' };
  execFileSync(process.execPath, [join(checkout, 'cli', 'bin.js'), 'export', game, '--out', out], { env });
  return out;
}

async function open(browser, file, scene) {
  const page = await browser.newPage({ viewport: { width: 960, height: 544 } });
  await page.addInitScript(steadyClock, FRAME_MS);
  await page.addInitScript(noPixels);
  await page.goto(pathToFileURL(file).href);
  // A key turns the sound on.
  await page.keyboard.press('Shift');
  await page.evaluate(startScene, scene);
  await page.evaluate((count) => window.rushFrames(count, window.pressKeys), WARM_UP_FRAMES);
  return { page, devtools: await page.context().newCDPSession(page), times: [] };
}

function compare(checkout, { game, ...scene }) {
  const files = [exportedBy(checkout, game()), exported(game())];
  return inChromium({ width: 16, height: 16 }, async (first) => {
    const players = [];
    for (const file of files) players.push(await open(first.context().browser(), file, scene));
    for (let batch = 0; batch < BATCHES; batch++)
      for (const { page, devtools, times } of batch % 2 ? players : players.toReversed()) {
        const play = () => page.evaluate((count) => window.playFrames(count, window.pressKeys), BATCH_FRAMES);
        times.push((await cpuMs(devtools, play)) / BATCH_FRAMES);
      }
    const heroes = await Promise.all(players.map(({ page }) => page.evaluate(() => window.heroNow())));
    if (heroes[0] !== heroes[1]) throw new Error(`The two played differently: ${heroes.join(' and ')}.`);
    const [other, ours] = players.map(({ times }) => times);
    const rounded = (values) => Number(median(values).toFixed(2));
    return { otherMs: rounded(other), oursMs: rounded(ours), ratio: rounded(ours.map((ms, at) => ms / other[at])) };
  });
}

const [checkout, ...names] = process.argv.slice(2);
if (!checkout || names.some((name) => !Object.hasOwn(SCENES, name))) {
  console.error(`Give the folder of another checkout, and then any of ${Object.keys(SCENES).join(', ')}.`);
  process.exit(1);
}
const results = {};
for (const name of names.length > 0 ? names : Object.keys(SCENES))
  results[name] = await compare(resolve(checkout), SCENES[name]);
console.table(results);
