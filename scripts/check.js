/** Everything that CI checks. Every step runs, whether or not an earlier one failed. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';
import { shippedGames } from './shipped-games.js';
import { installOtherBrowsers } from './find-test-browser.js';
import { installPackages } from './install-packages.js';
import { run, runTool } from './run-program.js';
import { finish, playwrightTests, runLanes, tally, unitTests } from './run-test-suites.js';

installPackages();
// This goes on beside the builds and the first tests.
const installing = installOtherBrowsers();

const games = shippedGames();

const BIN = join('cli', 'bin.js');

/** @type {Record<string, (options: import('./run-program.js').RunOptions) => Promise<boolean>>} */
const checks = {
  prettier: (options) => runTool('prettier', ['prettier', '--check', '.'], options),
  oxlint: (options) => runTool('oxlint', ['oxlint', '--type-aware', '--deny-warnings'], options),
  knip: (options) => runTool('knip', ['knip', '--no-progress'], options),
  tsc: (options) => runTool('typescript', ['tsc'], options),
  'tsc on the plain scripts': (options) => runTool('typescript', ['tsc', '--project', 'scripts'], options),
  'roomwright format': (options) => run(process.execPath, [BIN, 'format', '--check', ...games], options),
  'roomwright validate': (options) => run(process.execPath, [BIN, 'validate', '--strict', ...games], options),
  'duel and room targets': (options) => run(process.execPath, [join('scripts', 'balance.js'), '--quick'], options),
};

// Other people's maps, cases and design documents can't be kept in the project, so they are tried only where they lie beside it.
const publicMaps = join(ROOT, '..', 'shared', 'maps', 'check.mjs');
if (existsSync(publicMaps)) checks['public maps'] = (options) => run(process.execPath, [publicMaps], options);
const sharedCases = join(ROOT, '..', 'shared', 'cases', 'check.mjs');
if (existsSync(sharedCases))
  checks['shared cases'] = (options) =>
    run(process.execPath, [sharedCases, 'import', 'physics', 'rules', 'world', 'bots'], options);
const designs = join(ROOT, '..', 'shared', 'designs', 'check.mjs');
if (existsSync(designs)) checks['design documents'] = (options) => run(process.execPath, [designs], options);

const steps = Object.entries(checks).map(
  ([name, check]) =>
    async () =>
      tally(name, await check({ heading: name })),
);

/** CI must run these. Elsewhere, they are left out with a word if the programs are missing. */
async function otherBrowsers() {
  const missing = await installing;
  if (missing.length === 0) return playwrightTests('other-browsers');
  console.error(`The tests in Firefox and WebKit did not run. They need Debian's ${missing.join(', ')}.`);
  return process.env.CI
    ? tally('other-browsers tests', false)
    : { name: 'other-browsers tests (not run)', passed: 0, failed: 0 };
}

const browserLane = [() => playwrightTests('browser'), () => playwrightTests('package')];
finish(await runLanes([[unitTests], browserLane], [otherBrowsers, ...steps]));
