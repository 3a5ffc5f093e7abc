import { roomwright, SPELL_KEEPER } from './product.js';

const RUNS = 24;

/** The whole command is timed, with its start and its loading. */
function timesRealTime(jobs) {
  const started = performance.now();
  const { simulatedMs } = roomwright('balance', SPELL_KEEPER, `--runs=${RUNS}`, '--skill=average', `--jobs=${jobs}`);
  return simulatedMs / (performance.now() - started);
}

export function measure() {
  // Any build happens now, off the clock.
  roomwright('blanks', SPELL_KEEPER);
  const [oneCore, twoCores] = [1, 2].map(timesRealTime);
  return { ratio: oneCore, target: 500, runs: RUNS, twoCores, gainOfSecondCore: twoCores / oneCore };
}
