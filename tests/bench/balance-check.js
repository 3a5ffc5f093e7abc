/** `balance --check` on Spell Keeper: the release's CPU time, divided by this checkout's. One round takes minutes. */
import { join } from 'node:path';
import { measureCommand } from './product.js';
import { checkouts } from './release.js';

function check(root) {
  const { output, cpuMs } = measureCommand(
    root,
    'balance',
    join(root, 'content', 'spell-keeper'),
    '--check',
    '--jobs=1',
  );
  const stopped = output.targets.flatMap(({ id, stoppedEarly }) => (stoppedEarly ? [[id, stoppedEarly.after]] : []));
  return { cpuMs, stoppedAt: Object.fromEntries(stopped) };
}

export async function measure() {
  const roots = await checkouts();
  const [ours, release] = [check(roots.ours), check(roots.release)];
  return {
    ratio: release.cpuMs / ours.cpuMs,
    target: 3,
    ours: ours.cpuMs,
    release: release.cpuMs,
    stoppedAt: ours.stoppedAt,
  };
}
