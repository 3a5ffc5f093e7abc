/** The editor's memory over 500 restarts of the preview. */
import { SPELL_KEEPER } from '../product.js';
import { inEditor, heapBytes } from './open-editor.js';

const WARM_UP = 100;
const RESTARTS = 500;

export function measure() {
  return inEditor(SPELL_KEEPER, async ({ page, devtools, open }) => {
    await open('#/rooms/gardenCrossfire');
    const restart = page.getByRole('button', { name: 'Restart', exact: true });
    async function after(count) {
      await restart.evaluate(async (button, times) => {
        const player = document.querySelector('[data-screen]').roomwright;
        for (let turn = 0; turn < times; turn++) {
          button.click();
          if (player.world.tick > 0) throw new Error('The preview did not restart.');
          for (let tick = 0; tick < 30; tick++) player.step();
          await new Promise((resolve) => setTimeout(requestAnimationFrame, 0, resolve));
        }
      }, count);
      const bytes = await heapBytes(devtools);
      const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
      return { bytes, nodes, listeners };
    }
    const [first, last] = [await after(WARM_UP), await after(RESTARTS)];
    return { ratio: first.bytes / last.bytes, target: 0.95, first, last };
  });
}
