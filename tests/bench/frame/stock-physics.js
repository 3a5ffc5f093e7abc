/** The same fight against engines as they come, with a body for each shot. */
import { play } from './play-scene.js';
import { sceneOf } from './scene.js';

export async function measure() {
  const at2000 = await play(['roomwright', 'phaserArcade', 'excalibur'], sceneOf(2000), 2000, 30);
  const { roomwright, phaserArcade, excalibur } = at2000;
  return {
    ratio: phaserArcade.ms / roomwright.ms,
    target: 1.5,
    ratioToExcaliburActors: excalibur.ms / roomwright.ms,
    at2000,
  };
}
