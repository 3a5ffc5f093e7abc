/** From an edit of Spell Keeper to the preview's frame that shows it, against reloading its export. */
import { cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inChromium, noPixels } from '../chromium.js';
import { median } from '../spread.js';
import { exported, folderOf, SPELL_KEEPER } from '../product.js';
import { inEditor, WINDOW } from './open-editor.js';

const WARM_UP = 2;
const TRIES = 7;
/** Lets the emulated GPU finish the frames of what came before, such as the press that begins a stroke. */
const PAUSE_MS = 400;
const WALL = '#'.repeat(19);
const ROOM = {
  pools: ['gardens'],
  doors: [],
  start: [4, 5],
  terrain: [WALL, ...Array(9).fill(`#${'.'.repeat(17)}#`), WALL],
  things: [{ is: 'slime', at: [14, 5] }],
};

/**
 * An init script. `untilDrawn(event, isShown)` waits for an input event, and then for the end of the first frame that
 * draws with WebGL while `isShown()`. With no event it counts from the start of the page's loading. `uploads` counts
 * the pictures that are sent to WebGL.
 */
function stopwatch() {
  let onDraw;
  /** The time of the frame that is running. What is drawn between two frames shows in the next. */
  let frameTime;
  const nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      frameTime = time;
      callback(time);
      frameTime = undefined;
    });
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      onDraw?.();
      draw.apply(this, args);
    };
  }
  const { texImage2D } = WebGL2RenderingContext.prototype;
  window.uploads = 0;
  WebGL2RenderingContext.prototype.texImage2D = function (...args) {
    window.uploads += 1;
    texImage2D.apply(this, args);
  };
  window.untilDrawn = (event, isShown) => {
    window.drawn = new Promise((resolve) => {
      function start({ timeStamp }) {
        const frames = new Set();
        const count = (time) => onDraw && (frames.add(time), requestAnimationFrame(count));
        onDraw = () => {
          if (!isShown()) return;
          onDraw = undefined;
          const shownIn = frames.size + Number(!frames.has(frameTime));
          queueMicrotask(() => resolve({ ms: performance.now() - timeStamp, frames: shownIn }));
        };
        requestAnimationFrame(count);
      }
      if (event) addEventListener(event, start, { once: true, capture: true });
      else start({ timeStamp: 0 });
    });
  };
}

async function typical(page, tryOnce) {
  const tries = [];
  for (let turn = 0; turn < WARM_UP + TRIES; turn++) {
    await tryOnce(turn);
    tries.push(await page.evaluate(() => window.drawn));
    await page.waitForTimeout(PAUSE_MS);
  }
  const warm = tries.slice(WARM_UP);
  return { ms: median(warm.map(({ ms }) => ms)), mostFrames: Math.max(...warm.map(({ frames }) => frames)) };
}

function reload(folder) {
  return inChromium(WINDOW, async (page) => {
    await page.addInitScript(noPixels);
    await page.addInitScript(`(${String(stopwatch)})(); untilDrawn(null, () => true);`);
    await page.goto(pathToFileURL(exported(folder)).href);
    return typical(page, () => page.reload());
  });
}

function edits(folder) {
  return inEditor(folder, async ({ page, open, places, enterLife }) => {
    await page.addInitScript(stopwatch);
    await open('#/rooms/bench');
    await page.evaluate(() => (window.player = document.querySelector('[data-screen]').roomwright));
    const at = await places();
    // The cell is drawn while the button is still down, from the one picture that is then new.
    const tile = await typical(page, async (turn) => {
      const [column, row] = [6 + (turn % 9), 2 + Math.floor(turn / 9)];
      await page.mouse.move(...at(column, row));
      await page.evaluate(() => {
        const before = window.uploads;
        window.untilDrawn('pointerdown', () => window.uploads > before);
      });
      await page.mouse.down();
      await page.evaluate(() => window.drawn);
      await page.mouse.up();
    });
    await enterLife(at(...ROOM.things[0].at));
    const stat = await typical(page, async (turn) => {
      await page.evaluate(() => {
        const lifeNow = () => window.player.world.things[1].stats.life;
        const before = lifeNow();
        window.untilDrawn('keydown', () => lifeNow() !== before);
      });
      await page.keyboard.press(turn % 2 ? 'ArrowUp' : 'ArrowDown');
    });
    return { tile, stat };
  });
}

function benchGame() {
  const folder = folderOf({ 'rooms/bench.json': ROOM });
  cpSync(SPELL_KEEPER, folder, { recursive: true });
  return folder;
}

export async function measure() {
  const { ms: reloadMs } = await reload(SPELL_KEEPER);
  const { tile, stat } = await edits(benchGame());
  return { ratio: reloadMs / Math.max(tile.ms, stat.ms), target: 20, tile, stat, reloadMs };
}
