/** Whole runs of Spell Keeper by the average bot: the game time that a second of CPU buys, against the release's. */
import { join } from 'node:path';
import { measureCommand } from './product.js';
import { checkouts } from './release.js';
import { median, ratiosOf } from './spread.js';

const RUNS = 20;
const ROUNDS = 3;

/** The whole command counts, with its start, its loading, and V8's compiler and collector threads. */
function timesRealTime(root) {
  const study = [join(root, 'content', 'spell-keeper'), `--runs=${RUNS}`, '--skill=average', '--jobs=1'];
  const { output, cpuMs } = measureCommand(root, 'balance', ...study);
  return output.simulatedMs / cpuMs;
}

export async function measure() {
  const roots = await checkouts();
  const [ours, release] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(timesRealTime(roots.ours));
    release.push(timesRealTime(roots.release));
  }
  return { ...ratiosOf(ours, release), target: 1.5, runs: RUNS, ours: median(ours), release: median(release) };
}
