/** Chromium as the browser tests run it, and ways to measure a page. */
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { installBrowser } from '../../scripts/find-test-browser.js';

export async function withBrowser(work) {
  if (!(await installBrowser())) process.exit(1);
  // The tests draw pages without the GPU's process, which moves work onto the thread that is measured here.
  const args = config.use.launchOptions.args.filter((arg) => !/^--disable-(gpu|accelerated)-/.test(arg));
  const browser = await chromium.launch({ ...config.use.launchOptions, args });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** Gives `work` a page with a process, a cache and storage of its own. */
export async function inNewPage(browser, viewport, work) {
  const page = await browser.newPage({ viewport });
  try {
    page.setDefaultTimeout(120_000);
    const devtools = await page.context().newCDPSession(page);
    const failed = new Promise((_resolve, reject) => page.on('pageerror', reject));
    return await Promise.race([work(page, devtools), failed]);
  } finally {
    await page.close();
  }
}

/** Gives `work` a page in a new browser, so that no measurement inherits another's heap or compiled code. */
export function inChromium(viewport, work) {
  return withBrowser((browser) => inNewPage(browser, viewport, work));
}

/** The CPU time of the page's main thread while `work` runs: script, garbage collection, style, layout and paint. */
export async function cpuMs(devtools, work) {
  const read = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  await devtools.send('Performance.enable');
  const before = await read();
  await work();
  return ((await read()) - before) * 1000;
}

/** The bytes that the page's scripts allocate while `work` runs, collected or not. */
export async function allocatedBytes(devtools, work) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const total = ({ selfSize, children }) => children.reduce((sum, child) => sum + total(child), selfSize);
  return total((await devtools.send('HeapProfiler.stopSampling')).profile.head);
}

/**
 * An init script. The page gets frames only from `playFrames(count)`, and its clocks say that each took `frameMs`, so
 * a slow engine does the same work in a frame as a fast one. `rushFrames(count)` plays them all in one of the
 * browser's.
 */
export function steadyClock(frameMs) {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  const epoch = Date.now();
  let [now, lastId] = [1000, 0];
  performance.now = () => now;
  Date.now = () => epoch + now;
  Object.defineProperty(document.timeline, 'currentTime', { get: () => now });
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const playFrame = () => {
    now += frameMs;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  window.playFrames = async (count, afterEach) => {
    for (let frame = 0; frame < count; frame++) {
      await new Promise(nextFrame);
      playFrame();
      afterEach?.();
    }
  };
  window.rushFrames = async (count, afterEach) => {
    await new Promise(nextFrame);
    for (let frame = 0; frame < count; frame++) {
      playFrame();
      afterEach?.();
    }
  };
}

/**
 * An init script. Every WebGL call is still made, but those that draw, clear or copy are given no pixels: without a GPU, drawing
 * would take both cores from what is being measured. The page's thread does the same work either way.
 */
export function noPixels() {
  const counts = { drawArrays: 2, drawElements: 1, drawArraysInstanced: 2, drawElementsInstanced: 1 };
  /** Which argument of each call is made 0. */
  const countAt = { ...counts, clear: 0, blitFramebuffer: 8 };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, at] of Object.entries(countAt)) {
      const draw = prototype[name];
      if (!draw) continue;
      prototype[name] = function (...args) {
        draw.apply(this, args.with(at, 0));
      };
    }
  }
}
