/** Opening the editor with nothing in the browser's cache, against the release's. */
import { cpuMs, inNewPage, noPixels, withBrowser } from '../chromium.js';
import { checkouts } from '../release.js';
import { median, ratiosOf } from '../spread.js';
import { bigGame } from './big-game.js';
import { WINDOW, withServer } from './open-editor.js';

const WARM_UP = 1;
const TRIES = 5;

/** An init script. `opened` is when the room's canvas has been drawn, and the preview has drawn the game. */
function watchOpening() {
  let hasDrawn = false;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      hasDrawn = true;
      draw.apply(this, args);
    };
  }
  window.opened = new Promise(function look(resolve) {
    const isShown = document.querySelector('[data-camera]') && document.querySelector('[data-screen="playing"]');
    if (hasDrawn && isShown) resolve(performance.now());
    else setTimeout(look, 10, resolve);
  });
}

export async function openOnce(page, devtools, url) {
  await page.addInitScript(noPixels);
  await page.addInitScript(watchOpening);
  let wallMs;
  const ms = await cpuMs(devtools, async () => {
    await page.goto(`${url}#/rooms/hall`, { waitUntil: 'commit' });
    wallMs = await page.evaluate(() => window.opened);
  });
  return { ms, wallMs };
}

async function openInTurn(browser, urls) {
  const tries = urls.map(() => []);
  for (let turn = 0; turn < WARM_UP + TRIES; turn++)
    for (const [at, url] of urls.entries())
      tries[at].push(await inNewPage(browser, WINDOW, (page, devtools) => openOnce(page, devtools, url)));
  return tries.map((all) => all.slice(WARM_UP));
}

export async function measure() {
  const roots = await checkouts();
  const serve = (root, work) => withServer(root, bigGame(100, 81, root), work);
  const tries = await serve(roots.ours, (ourUrl) =>
    serve(roots.release, (theirUrl) => withBrowser((browser) => openInTurn(browser, [ourUrl, theirUrl]))),
  );
  const compare = (field) => {
    const [ours, release] = tries.map((all) => all.map((each) => each[field]));
    return { ...ratiosOf(release, ours), oursMs: median(ours), releaseMs: median(release) };
  };
  return { ...compare('ms'), target: 2, onTheClock: compare('wallMs') };
}
