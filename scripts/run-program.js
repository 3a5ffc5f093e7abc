import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';

/**
 * @typedef {object} RunOptions
 * @property {Record<string, string>} [env]
 * @property {string} [heading] If given, the output is held until the program ends, and then printed under this.
 */

/**
 * Runs a program in the checkout, with no shell, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<boolean>}
 */
export async function run(program, args, { env, heading } = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    stdio: heading ? 'pipe' : 'inherit',
    env: { ...process.env, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close').catch((/** @type {Error} */ error) => {
    console.error(`Could not run ${program}: ${error.message}`);
    return [1];
  });
  if (heading) console.log(`\n> ${heading}\n${output}`);
  return status === 0;
}

/**
 * Runs an installed package's command through Node, since node_modules/.bin holds shell scripts on Windows.
 * @param {string} packageName
 * @param {string[]} args The command's name, then its arguments.
 * @param {RunOptions} [options]
 */
export function runTool(packageName, [command, ...args], options) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], options);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}
