import { ratiosOf } from '../spread.js';
import { play } from './play-scene.js';
import { sceneOf } from './scene.js';

export async function measure() {
  const at2000 = await play(['roomwright', 'phaserTuned'], sceneOf(2000), 2000, 30);
  const at10000 = await play(['roomwright', 'phaserTuned'], sceneOf(10_000), 10_000, 30);
  const [ratioAt2000, ratioAt10000] = [at2000, at10000].map(({ roomwright, phaserTuned }) =>
    ratiosOf(phaserTuned.batches, roomwright.batches),
  );
  return {
    ratio: Math.min(ratioAt2000.ratio, ratioAt10000.ratio),
    target: 1.2,
    ratioAt2000,
    ratioAt10000,
    costOfFiveTimesTheShots: at10000.roomwright.ms / at2000.roomwright.ms,
    at2000,
    at10000,
  };
}
