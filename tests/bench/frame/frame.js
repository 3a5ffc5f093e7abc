import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ROOT } from '../../../cli/bundles.js';
import { allocatedBytes, cpuMs, inChromium, median, noPixels, steadyClock } from '../chromium.js';
import { phaserLibrary } from '../peers/peers.js';
import { exported, folderOf } from '../product.js';
import { driftOf, gameOf, sceneOf } from './scene.js';
import { FRAME_MS } from './scripted-play.js';

/** Longer than a shot lasts, so the count is steady and the code is compiled. */
const WARM_UP_FRAMES = 240;
const BATCHES = 5;

async function openPeer(page, scene, name, library) {
  await page.route('http://localhost/library.js', (route) => route.fulfill({ path: library }));
  await page.route('http://localhost/fight.js', (route) =>
    route.fulfill({ path: fileURLToPath(new URL(`../peers/${name}-fight.js`, import.meta.url)) }),
  );
  const body = `<body style="margin: 0"><script>window.scene = ${JSON.stringify(scene)}</script>
    <script type="module" src="fight.js"></script>`;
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
  phaser: (page, scene) => openPeer(page, scene, 'phaser', phaserLibrary()),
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

/** `frames` is a batch's length, in whole rounds of fire. */
function play(engine, shots, frames, scene = sceneOf(shots)) {
  return inChromium({ width: 960, height: 544 }, async (page, devtools) => {
    const playFrames = (count) => page.evaluate((n) => window.playFrames(n), count);
    await open(page, engine, scene);
    await playFrames(WARM_UP_FRAMES);
    const times = [];
    for (let batch = 0; batch < BATCHES; batch++)
      times.push((await cpuMs(devtools, () => playFrames(frames))) / frames);
    const bytesPerFrame = (await allocatedBytes(devtools, () => playFrames(frames))) / frames;
    const counts = await page.evaluate(async (count) => {
      const { hits } = window.census();
      let sum = 0;
      await window.playFrames(count, () => (sum += window.census().shots));
      return { shots: Math.round(sum / count), hitsPerFrame: (window.census().hits - hits) / count };
    }, frames);
    if (Math.abs(counts.shots / shots - 1) > 0.15)
      throw new Error(`${engine} had ${counts.shots} shots, not ${shots}.`);
    return { ms: median(times), ...counts, bytesPerFrame: Math.round(bytesPerFrame) };
  });
}

export async function measure() {
  const at2000 = {
    roomwright: await play('roomwright', 2000, 90),
    phaser: await play('phaser', 2000, 90),
    excalibur: await play('excalibur', 2000, 15),
  };
  const at10000 = { roomwright: await play('roomwright', 10_000, 45), phaser: await play('phaser', 10_000, 45) };
  const [few, many] = [at2000.roomwright, at10000.roomwright];
  const drifting = [
    await play('roomwright', 2000, 30, driftOf(2000)),
    await play('roomwright', 10_000, 30, driftOf(10_000)),
  ];
  const bytesPerShot = (less, more) => (more.bytesPerFrame - less.bytesPerFrame) / (more.shots - less.shots);
  return {
    ratio: at2000.phaser.ms / few.ms,
    target: 1.5,
    ratioToExcaliburActors: at2000.excalibur.ms / few.ms,
    costOfFiveTimesTheShots: many.ms / few.ms,
    bytesPerShotPerFrame: { inFlight: bytesPerShot(...drifting), withFiringAndHits: bytesPerShot(few, many) },
    at2000,
    at10000,
  };
}
