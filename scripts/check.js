/** Everything that CI checks. Every step runs, whether or not an earlier one failed. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';
import { shippedGames } from './games.js';
import { installPackages } from './install.js';
import { run, runTool } from './run.js';
import { finish, playwrightTests, runTests, tally } from './suites.js';

installPackages();

const games = shippedGames();

/** @param {string[]} args */
const roomwright = (...args) => run(process.execPath, [join('cli', 'bin.js'), ...args, ...games]);

/** @type {Record<string, () => boolean>} */
const checks = {
  prettier: () => runTool('prettier', ['prettier', '--check', '.']),
  oxlint: () => runTool('oxlint', ['oxlint', '--type-aware', '--deny-warnings']),
  tsc: () => runTool('typescript', ['tsc']),
  'tsc on the plain scripts': () => runTool('typescript', ['tsc', '--project', 'scripts']),
  'roomwright format': () => roomwright('format', '--check'),
  'roomwright validate': () => roomwright('validate', '--strict'),
  'duel and room targets': () => run(process.execPath, [join('scripts', 'balance.js'), '--quick']),
};

// Other people's maps can't be kept in the project, so they are tried only where they lie beside it.
const publicMaps = join(ROOT, '..', 'shared', 'maps', 'check.mjs');
if (existsSync(publicMaps)) checks['public maps'] = () => run(process.execPath, [publicMaps]);

const tallies = [...(await runTests()), playwrightTests('package')];
for (const [name, check] of Object.entries(checks)) {
  console.log(`\n> ${name}`);
  tallies.push(tally(name, check()));
}
finish(tallies);
