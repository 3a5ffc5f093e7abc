/** Plays one scene in several engines, and measures their frames. */
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ROOT } from '../../../cli/bundles.js';
import { allocatedBytes, cpuMs, inChromium, noPixels, steadyClock } from '../chromium.js';
import { median } from '../spread.js';
import { phaserLibrary } from '../peers/peers.js';
import { exported, folderOf } from '../product.js';
import { gameOf } from './scene.js';
import { FRAME_MS } from './scripted-play.js';

/** Longer than a shot lasts, so the count is steady and the code is compiled. */
const WARM_UP_FRAMES = 240;
const BATCHES = 5;

async function openPeer(page, scene, name, library) {
  await page.route('http://localhost/*.js', (route) => {
    const file = new URL(route.request().url()).pathname;
    return route.fulfill({
      path: file === '/library.js' ? library : fileURLToPath(new URL(`../peers${file}`, import.meta.url)),
    });
  });
  const body = `<body style="margin: 0"><script>window.scene = ${JSON.stringify(scene)}</script>
    <script type="module" src="${name}-fight.js"></script>`;
  await page.route('http://localhost/', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto('http://localhost/');
}

const ENGINES = {
  async roomwright(page, scene) {
    await page.goto(pathToFileURL(exported(folderOf(gameOf(scene)))).href);
    await page.keyboard.press('Enter');
    await page.evaluate((life) => {
      const player = document.getElementById('game').roomwright;
      const lost = (sum, { is, stats }) => sum + (is === 'target' ? life - stats.life : 0);
      window.census = () => ({ shots: player.world.shots.count, hits: player.world.things.reduce(lost, 0) });
    }, scene.enemy.life);
  },
  phaserTuned: (page, scene) => openPeer(page, scene, 'phaser-tuned', phaserLibrary()),
  phaserArcade: (page, scene) => openPeer(page, scene, 'phaser-arcade', phaserLibrary()),
  excalibur: (page, scene) =>
    openPeer(page, scene, 'excalibur', join(ROOT, 'node_modules', 'excalibur', 'build', 'esm', 'excalibur.min.js')),
};

export async function open(page, engine, scene) {
  await page.addInitScript(steadyClock, FRAME_MS);
  await page.addInitScript(noPixels);
  await ENGINES[engine](page, scene);
  await page.evaluate(async () => {
    for (let waited = 0; !('census' in window); waited++) {
      if (waited === 600) throw new Error('The fight did not start.');
      await window.playFrames(1);
    }
  });
}

/** Gives `work` a page for each engine, each in a browser of its own. */
function inPages(count, work, pages = []) {
  if (pages.length === count) return work(pages);
  return inChromium({ width: 960, height: 544 }, (page, devtools) =>
    inPages(count, work, [...pages, { page, devtools }]),
  );
}

function playFrames({ page }, count) {
  return page.evaluate((frames) => window.playFrames(frames), count);
}

function count({ page }, frames) {
  return page.evaluate(async (length) => {
    const { hits } = window.census();
    let sum = 0;
    await window.playFrames(length, () => (sum += window.census().shots));
    return { shots: Math.round(sum / length), hitsPerFrame: (window.census().hits - hits) / length };
  }, frames);
}

/**
 * The engines take turns batch by batch, so that a busy machine slows them alike. `frames` is a batch's length, in whole
 * rounds of fire, and `shots` how many should be alive.
 */
export function play(engines, scene, shots, frames) {
  return inPages(engines.length, async (pages) => {
    for (const [at, engine] of engines.entries()) {
      await open(pages[at].page, engine, scene);
      await pages[at].page.evaluate((length) => window.rushFrames(length), WARM_UP_FRAMES);
    }
    const times = engines.map(() => []);
    for (let batch = 0; batch < BATCHES; batch++)
      for (const [at, each] of pages.entries())
        times[at].push((await cpuMs(each.devtools, () => playFrames(each, frames))) / frames);
    const results = {};
    for (const [at, engine] of engines.entries()) {
      const counts = await count(pages[at], frames);
      // Homing shots fly for longer or shorter as the pack moves about.
      if (Math.abs(counts.shots / shots - 1) > (scene.lure ? 0.5 : 0.15))
        throw new Error(`${engine} had ${counts.shots} shots, not ${shots}.`);
      const bytes = await allocatedBytes(pages[at].devtools, () => playFrames(pages[at], frames));
      results[engine] = {
        ms: median(times[at]),
        batches: times[at],
        ...counts,
        bytesPerFrame: Math.round(bytes / frames),
      };
    }
    return results;
  });
}
