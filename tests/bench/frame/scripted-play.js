/** Scenes that any export plays in the same way, from a fixed script of keys and mouse. */
import { join } from 'node:path';
import { ROOT } from '../../../cli/bundles.js';
import { folderOf } from '../product.js';
import { gameOf, sceneOf } from './scene.js';

/** A hair over a tick, so that rounding never leaves a frame without one. */
export const FRAME_MS = 1000 / 60 + 1e-6;

const shipped = (name) => () => join(ROOT, 'content', name);
const hero = { stats: { life: 20, maxLife: 20 } };
const circling = [['KeyD'], ['KeyW'], ['KeyA'], ['KeyS']];
const running = [['KeyD'], ['KeyD', 'Space'], ['KeyD'], ['KeyD', 'Space'], ['KeyA']];

/** `keys` are held for half a second each, in turn. */
export const SCENES = {
  shots: { game: () => folderOf(gameOf(sceneOf(2000))), setup: { seed: 1 }, keys: [[]], restarts: false },
  garden: { game: shipped('spell-keeper'), setup: { seed: 1, room: 'gardenAmbush', hero }, keys: circling },
  library: { game: shipped('spell-keeper'), setup: { seed: 1, room: 'libraryCoven', hero }, keys: circling },
  swamp: { game: shipped('swamp-hero'), setup: { seed: 1, floor: 'swamp' }, keys: running },
  caves: { game: shipped('goblin-relics'), setup: { seed: 1, floor: 'caves' }, keys: running },
};

/** Runs in the page. The hero attacks the first enemy, and the scene starts again at a death or after ten seconds. */
export async function startScene({ setup, keys, restarts = true }) {
  const element = document.getElementById('game');
  const player = element.roomwright;
  const key = (type, code) => element.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  function mouse(type, buttons) {
    const { game, world } = player;
    const enemy = world.things.find(({ is }) => game.actors.get(is)?.kind === 'enemies');
    const { x, y } = player.toClient(enemy ?? world.things[0]);
    const init = { clientX: Math.round(x), clientY: Math.round(y), buttons, bubbles: true, cancelable: true };
    const target = element.querySelector('.rw-overlay');
    // As in a browser, there is no mouse event after a pointer event that was cancelled.
    if (target.dispatchEvent(new PointerEvent(`pointer${type}`, { ...init, pointerId: 1, pointerType: 'mouse' })))
      target.dispatchEvent(new MouseEvent(`mouse${type}`, init));
  }
  let frame = 0;
  window.pressKeys = () => {
    if (restarts && (player.world.outcome !== 'running' || player.world.tick >= 600)) player.play(setup);
    if (frame % 30 === 0) {
      for (const code of new Set(keys.flat())) key('keyup', code);
      for (const code of keys[(frame / 30) % keys.length]) key('keydown', code);
    }
    if (restarts && frame % 10 === 5) mouse(...(frame % 20 === 5 ? ['down', 1] : ['up', 0]));
    frame += 1;
  };
  window.heroNow = () => {
    const [{ x, y, stats }] = player.world.things;
    return JSON.stringify([player.world.tick, x, y, stats.life]);
  };
  await window.playFrames(3);
  player.play(setup);
}
