import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { inChromium, noPixels, steadyClock } from '../chromium.js';
import { median } from '../spread.js';
import { exported, SPELL_KEEPER } from '../product.js';

const MINUTES = 30;
/** In each third of that time. */
const SAMPLES = 5;
/** Every sixth tick is drawn. */
const FRAME_MS = 100;

async function pageScript() {
  const input = fileURLToPath(new URL('page.js', import.meta.url));
  const options = { write: false, modulePreload: false, rolldownOptions: { input, output: { format: 'iife' } } };
  return (await build({ configFile: false, logLevel: 'error', build: options })).output[0].code;
}

/** An init script. The heap doesn't hold textures, so they are counted as they come and go. */
function countTextures() {
  const { prototype } = WebGL2RenderingContext;
  window.textures = 0;
  for (const [name, change] of Object.entries({ createTexture: 1, deleteTexture: -1 })) {
    const call = prototype[name];
    prototype[name] = function (...args) {
      window.textures += change;
      return call.apply(this, args);
    };
  }
}

async function sample(page, devtools) {
  // What one collection frees can be all that held something else.
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  const textures = await page.evaluate(() => window.textures);
  return { heapMB: usedSize / 1e6, buffersMB: backingStorageSize / 1e6, nodes, listeners, textures };
}

function mediansOf(samples) {
  return Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(samples.map((one) => one[key]))]));
}

export async function measure() {
  const [html, content] = [readFileSync(exported(SPELL_KEEPER), 'utf8'), await pageScript()];
  return inChromium({ width: 960, height: 540 }, async (page, devtools) => {
    for (const script of [noPixels, countTextures]) await page.addInitScript(script);
    await page.addInitScript(steadyClock, FRAME_MS);
    const body = '<div id="game" style="position: fixed; inset: 0"></div>';
    await page.route('http://localhost/', (route) => route.fulfill({ body, contentType: 'text/html' }));
    await page.goto('http://localhost/');
    await page.addScriptTag({ content });
    await page.evaluate((text) => window.startPlaying(text), html);
    // A key turns the sound on.
    await page.keyboard.press('Shift');
    const samples = [];
    while (samples.length < 3 * SAMPLES) {
      await page.evaluate(
        async (ticks) => {
          while (window.played.ticks < ticks) await window.rushFrames(20);
        },
        ((samples.length + 1) * MINUTES * 3600) / (3 * SAMPLES),
      );
      samples.push(await sample(page, devtools));
    }
    const thirds = [0, 1, 2].map((third) => mediansOf(samples.slice(third * SAMPLES, (third + 1) * SAMPLES)));
    // Code is compiled, and pictures and sounds are made, as they are first needed: mostly in the first third.
    const [, middle, last] = thirds.map(({ heapMB, buffersMB }) => heapMB + buffersMB);
    return { ratio: middle / last, target: 0.95, ...(await page.evaluate(() => window.played)), thirds };
  });
}
