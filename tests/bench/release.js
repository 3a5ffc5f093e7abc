/** The first release, which several benchmarks run in turn with this checkout, each on its own content. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../../cli/bundles.js';
import { npmCi } from '../../scripts/install-packages.js';
import { giveUp } from '../../scripts/run-program.js';
import { buildBundles, BUNDLES, folderOf } from './product.js';

const COMMIT = 'db5735d';

let release;

export function useBuiltRelease(folder) {
  release = resolve(folder);
  if (!existsSync(join(release, 'dist', 'cli.js')))
    giveUp(`${folder} has no dist/cli.js. Give --release a checkout of ${COMMIT} that has been built.`);
}

function buildRelease() {
  const folder = folderOf({});
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: ['ignore', 2, 2] });
  run('git', 'clone', '--quiet', '--no-checkout', ROOT, '.');
  run('git', 'checkout', '--quiet', '--detach', COMMIT);
  npmCi(folder);
  run(process.execPath, 'scripts/build.js', ...BUNDLES);
  return folder;
}

/** The folders of the two checkouts, with their bundles built. */
export async function checkouts() {
  await buildBundles();
  return { ours: ROOT, release: (release ??= buildRelease()) };
}
