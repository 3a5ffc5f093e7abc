/** `validate` on Goblin Relics, most of which is the route search: the release's CPU time, divided by ours. */
import { join } from 'node:path';
import { measureCommand } from './product.js';
import { checkouts } from './release.js';
import { median, ratiosOf } from './spread.js';

const ROUNDS = 3;

/** What it proves is counted too, since a search is quick if it gives up. */
function validate(root) {
  const { output, cpuMs } = measureCommand(root, 'validate', join(root, 'content', 'goblin-relics'));
  const targets = output.levels.flatMap(({ exits, pickUps }) => [...exits, ...pickUps]);
  return { cpuMs, proved: targets.filter(({ verdict }) => verdict === 'proved').length };
}

export async function measure() {
  const roots = await checkouts();
  const [ours, release] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(validate(roots.ours));
    release.push(validate(roots.release));
  }
  const times = (runs) => runs.map(({ cpuMs }) => cpuMs);
  const summary = (runs) => ({ cpuMs: median(times(runs)), proved: runs[0].proved });
  return { ...ratiosOf(times(release), times(ours)), target: 3, ours: summary(ours), release: summary(release) };
}
