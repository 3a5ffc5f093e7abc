import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';
import { giveUp } from './run-program.js';

/**
 * @param {string} path
 * @returns {Record<string, { version?: string; optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Compares the lock with npm's own record of what it installed, which it writes last. */
function isInstalled() {
  const installed = packagesIn(join(ROOT, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/**
 * The rule of `engines` in package.json, which can't be left to a library because none is installed yet.
 * @param {string} version
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24;
}

/** Installs the locked packages, unless they are there already. */
export function installPackages() {
  const { node } = process.versions;
  if (!isSupportedNode(node))
    giveUp(`Roomwright needs Node 20 (from 20.19), 22 (from 22.13), or 24 or later, and this is ${node}.`);
  if (!isInstalled()) npmCi(ROOT);
}

/**
 * Its messages go to standard error, which leaves standard output to a command's JSON.
 * @param {string} folder
 */
export function npmCi(folder) {
  console.error('Installing packages…');
  // The bundles are built when they are first needed.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  const npm = process.env.npm_execpath;
  const options = { cwd: folder, stdio: [0, 2, 2] };
  // Without npm's own path it takes a shell to find npm.cmd on Windows.
  const { status } = npm?.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [npm, ...args], options)
    : spawnSync(`npm ${args.join(' ')}`, { ...options, shell: true });
  if (status !== 0) giveUp('"npm ci" failed. Its messages are above.');
}
