import { ratiosOf } from '../spread.js';
import { play } from './play-scene.js';
import { hordeOf } from './scene.js';

export async function measure() {
  const at1000 = await play(['roomwright', 'phaserTuned'], hordeOf(1000), 1000, 30);
  const at100 = await play(['roomwright'], hordeOf(100), 100, 30);
  return {
    ...ratiosOf(at1000.phaserTuned.batches, at1000.roomwright.batches),
    target: 1.2,
    costOfTenTimesAsMany: at1000.roomwright.ms / at100.roomwright.ms,
    at1000,
    at100,
  };
}
