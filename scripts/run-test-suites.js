import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundlePath } from '../cli/bundles.js';
import { installBrowser } from './find-test-browser.js';
import { runTool } from './run-program.js';

/** @typedef {{ name: string; passed: number; failed: number }} Tally */

const NEEDED_BUNDLES = /** @type {const} */ (['cli', 'player', 'editor', 'library']);

/**
 * A step that is one check.
 * @param {string} name
 * @param {boolean} succeeded
 * @returns {Tally}
 */
export function tally(name, succeeded) {
  return { name, passed: Number(succeeded), failed: Number(!succeeded) };
}

/**
 * Runs a suite and counts its tests. A runner that fails without a failed test still counts as one failure.
 * @param {string} name
 * @param {(reportPath: string) => Promise<boolean>} runSuite
 * @param {(reportText: string) => [passed: number, failed: number]} count
 * @returns {Promise<Tally>}
 */
async function counted(name, runSuite, count) {
  const folder = mkdtempSync(join(tmpdir(), 'roomwright-report-'));
  const path = join(folder, 'report.json');
  const succeeded = await runSuite(path);
  const [passed, failed] = existsSync(path) ? count(readFileSync(path, 'utf8')) : [0, 0];
  rmSync(folder, { recursive: true });
  return { name, passed, failed: Math.max(failed, Number(!succeeded)) };
}

/** @returns {Promise<Tally>} */
export function unitTests() {
  const args = ['vitest', 'run', '--reporter=default', '--reporter=json'];
  return counted(
    'unit tests',
    (path) => runTool('vitest', [...args, `--outputFile=${path}`], { heading: 'unit tests' }),
    (text) => {
      const { numPassedTests, numFailedTests } = JSON.parse(text);
      return [numPassedTests, numFailedTests];
    },
  );
}

/**
 * @param {'browser' | 'other-browsers' | 'package'} project
 * @returns {Promise<Tally>}
 */
export function playwrightTests(project) {
  const args = ['playwright', 'test', `--project=${project}`, '--reporter=list,json'];
  return counted(
    `${project} tests`,
    async (path) =>
      (await installBrowser()) && runTool('@playwright/test', args, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: path } }),
    (text) => {
      const { expected, unexpected, flaky } = JSON.parse(text).stats;
      return [expected, unexpected + flaky];
    },
  );
}

/**
 * Builds once, so that every step meets the same bundles. Then the lists of steps run in parallel, each in order,
 * because a browser test spends much of its time waiting.
 * @param {(() => Promise<Tally>)[][]} lanes
 * @param {(() => Promise<Tally>)[]} [rest] Steps that are taken by whichever lane is free first.
 * @returns {Promise<Tally[]>}
 */
export async function runLanes(lanes, rest = []) {
  const builds = await Promise.allSettled(NEEDED_BUNDLES.map(bundlePath));
  if (builds.some(({ status }) => status === 'rejected')) return [tally('build', false)];
  process.env.ROOMWRIGHT_NO_BUILD = '1';
  /** @type {Tally[]} */
  const tallies = [];
  const waiting = rest.values();
  await Promise.all(
    lanes.map(async (steps) => {
      for (const step of steps) tallies.push(await step());
      for (const step of waiting) tallies.push(await step());
    }),
  );
  return tallies;
}

/**
 * Prints what failed and the totals, and sets the exit status.
 * @param {Tally[]} tallies
 */
export function finish(tallies) {
  const passed = tallies.reduce((sum, step) => sum + step.passed, 0);
  const failed = tallies.reduce((sum, step) => sum + step.failed, 0);
  console.log();
  for (const step of tallies) console.log(`${step.failed > 0 ? 'FAILED' : 'ok    '} ${step.name}`);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}
