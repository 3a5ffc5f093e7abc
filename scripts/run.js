import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';

/**
 * Runs a program in the checkout, with no shell, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/**
 * Runs an installed package's command through Node, since node_modules/.bin holds shell scripts on Windows.
 * @param {string} packageName
 * @param {string[]} args The command's name, then its arguments.
 * @param {Record<string, string>} [env]
 */
export function runTool(packageName, [command, ...args], env) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], env);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}
