import { execFileSync, spawnSync } from 'node:child_process';
import { BIN, roomwright, SPELL_KEEPER } from './product.js';

/** As many as `balance` plays unless told otherwise. */
const RUNS = 100;
/** Left alone, one worker would have Node compile and collect on a second core. Linux can hold it to one. */
const PIN = ['taskset', '--cpu-list', '0'];

/** The whole command is timed, with its start and its loading. */
function timesRealTime(jobs, prefix) {
  const job = ['balance', SPELL_KEEPER, `--runs=${RUNS}`, '--skill=average', `--jobs=${jobs}`, '--json'];
  const [command, ...args] = [...prefix, process.execPath, BIN, ...job];
  const started = performance.now();
  const output = execFileSync(command, args, { maxBuffer: 1e9 });
  const ms = performance.now() - started;
  return JSON.parse(output).simulatedMs / ms;
}

export function measure() {
  // Any build happens now, off the clock.
  roomwright('blanks', SPELL_KEEPER);
  const pinned = spawnSync(PIN[0], [...PIN.slice(1), 'true']).status === 0;
  const [oneCore, twoCores] = [timesRealTime(1, pinned ? PIN : []), timesRealTime(2, [])];
  return { ratio: oneCore, target: 500, runs: RUNS, pinned, twoCores, gainOfSecondCore: twoCores / oneCore };
}
