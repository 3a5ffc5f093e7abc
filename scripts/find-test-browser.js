import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { giveUp, run, runTool } from './run-program.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'msedge'];

/** The programs that the tests in Firefox and WebKit run, each with its Debian package. */
const OTHER_BROWSERS = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  xdotool: 'xdotool',
};

/** @param {string} program */
export function onPath(program) {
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

/** @type {Promise<boolean> | undefined} */
let aptUpdate;

/** @param {string[]} packages */
async function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  // One unreachable source fails the update, though the rest may be enough.
  await (aptUpdate ??= run('apt-get', ['update', '-qq']));
  const args = ['install', '-y', '-qq', '--no-install-recommends', ...packages];
  const heading = `Installing Debian's ${packages.join(', ')}`;
  return run('apt-get', args, { env: { DEBIAN_FRONTEND: 'noninteractive' }, heading });
}

async function installChromium() {
  if (
    findBrowser() ||
    ((await installWithApt(['chromium', 'fonts-dejavu-core'])) && findBrowser()) ||
    (await runTool('@playwright/test', ['playwright', 'install', 'chromium']))
  )
    return true;
  console.error('No browser could be installed. Set ROOMWRIGHT_BROWSER to the path of Chromium, Chrome or Edge.');
  return false;
}

/** @type {Promise<boolean> | undefined} */
let chromium;

/** Makes sure that there is a browser to test in, and tells whether there is. */
export function installBrowser() {
  return (chromium ??= installChromium());
}

/** Installs what the tests in Firefox and WebKit need, if it can. Returns the Debian packages that are still missing. */
export async function installOtherBrowsers() {
  const missing = () => Object.entries(OTHER_BROWSERS).flatMap(([program, name]) => (onPath(program) ? [] : name));
  // Only one apt-get can run at a time.
  await installBrowser();
  if (missing().length > 0) await installWithApt(missing());
  return missing();
}
