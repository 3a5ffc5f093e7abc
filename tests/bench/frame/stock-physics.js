/** The same fight against engines as they come, with a body for each shot. */
import { ratiosOf } from '../spread.js';
import { play } from './play-scene.js';
import { sceneOf } from './scene.js';

export async function measure() {
  const at2000 = await play(['roomwright', 'phaserArcade', 'excalibur'], sceneOf(2000), 2000, 15);
  const { roomwright, phaserArcade, excalibur } = at2000;
  return {
    ...ratiosOf(phaserArcade.batches, roomwright.batches),
    target: 1.5,
    ratioToExcaliburActors: excalibur.ms / roomwright.ms,
    at2000,
  };
}
