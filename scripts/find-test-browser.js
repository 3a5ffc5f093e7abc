import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { giveUp, run, runTool } from './run-program.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'msedge'];

/** @param {string} program */
function onPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)])
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/** The browser named by ROOMWRIGHT_BROWSER, else one on PATH. Undefined leaves Playwright to use its own. */
export function findBrowser() {
  const chosen = process.env.ROOMWRIGHT_BROWSER;
  if (!chosen) return BROWSERS.map(onPath).find(Boolean);
  const path = onPath(chosen) ?? resolve(chosen);
  return existsSync(path) ? path : giveUp(`ROOMWRIGHT_BROWSER is "${chosen}", but there is no such program.`);
}

async function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  console.error("Installing Debian's chromium…");
  // One unreachable source fails the update, though the rest may be enough.
  await run('apt-get', ['update', '-qq']);
  const args = ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'];
  return (await run('apt-get', args, { env: { DEBIAN_FRONTEND: 'noninteractive' } })) && findBrowser() !== undefined;
}

/** Makes sure that there is a browser to test in, and tells whether there is. */
export async function installBrowser() {
  if (
    findBrowser() ||
    (await installWithApt()) ||
    (await runTool('@playwright/test', ['playwright', 'install', 'chromium']))
  )
    return true;
  console.error('No browser could be installed. Set ROOMWRIGHT_BROWSER to the path of Chromium, Chrome or Edge.');
  return false;
}
