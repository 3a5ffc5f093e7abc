/** Checks the targets of every shipped game that has any. Its arguments go to `balance --check`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';
import { shippedGames } from './shipped-games.js';
import { run } from './run-program.js';

for (const game of shippedGames().filter((folder) => existsSync(join(ROOT, folder, 'targets')))) {
  console.log(game);
  if (!(await run(process.execPath, [join('cli', 'bin.js'), 'balance', game, '--check', ...process.argv.slice(2)])))
    process.exitCode = 1;
}
