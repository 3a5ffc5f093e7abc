/** Firefox and WebKit, which Playwright can drive only in builds of its own. Both run on a virtual display. */
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { launch, type Browser, type KeyInput } from 'puppeteer-core';
import { onPath } from '../../scripts/find-test-browser.js';
import type { Point } from '../../engine/sim/index.ts';

/** What the tests ask of either browser. */
export interface Tab {
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  read<Value>(expression: string): Promise<Value>;
  click(at: Point): Promise<void>;
  /** A lower-case letter, or `Escape`. */
  key(key: string, way: 'down' | 'up'): Promise<void>;
}

async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs xdotool, whose keys and clicks come through the display as a person's do. */
export function sendInput(display: string, words: string) {
  execFileSync('xdotool', words.split(' '), { env: { ...process.env, DISPLAY: display }, timeout: 60_000 });
}

export async function firefoxTab(firefox: Browser): Promise<Tab> {
  const [page] = await firefox.pages();
  return {
    open: (url) => page.goto(url),
    read: (expression) => page.evaluate(expression) as never,
    click: ({ x, y }) => page.mouse.click(x, y),
    key: (key, way) => page.keyboard[way](key as KeyInput),
  };
}

async function useWebKit(display: string, use: (tab: Tab) => Promise<void>) {
  const port = await freePort();
  const env = { ...process.env, DISPLAY: display, NO_AT_BRIDGE: '1' };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  async function ask(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${path} with ${JSON.stringify(value)}`);
    return value;
  }
  try {
    await expect(() => ask('status')).toPass({ timeout: 30_000 });
    const session = `session/${(await ask('session', { capabilities: {} })).sessionId}`;
    const act = (type: string, ...actions: object[]) =>
      ask(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    await use({
      open: (url) => ask(`${session}/url`, { url }),
      read: (expression) => ask(`${session}/execute/sync`, { script: `return (${expression});`, args: [] }),
      click: ({ x, y }) =>
        act(
          'pointer',
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ),
      key: (key, way) =>
        act('key', { type: way === 'down' ? 'keyDown' : 'keyUp', value: key === 'Escape' ? '\uE00C' : key }),
    });
    await ask(session, undefined, 'DELETE');
  } finally {
    await stop(driver);
  }
}

export const test = base.extend<{ webKit: Tab }, { display: string; firefox: Browser }>({
  display: [
    // Playwright reads what a fixture needs from this pattern.
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1440x900x24'];
      const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
      const [number] = await once(server.stdout, 'data');
      await use(`:${String(number).trim()}`);
      await stop(server);
    },
    { scope: 'worker' },
  ],
  firefox: [
    async ({ display }, use) => {
      const browser = await launch({
        browser: 'firefox',
        executablePath: onPath('firefox-esr'),
        headless: false,
        defaultViewport: null,
        timeout: 120_000,
        env: { ...process.env, DISPLAY: display },
        extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
      });
      // With no window manager, nothing else gives the window the focus, or moves that from the address bar.
      sendInput(display, 'search --sync --onlyvisible --class firefox windowfocus --sync mousemove 300 300 click 1');
      await use(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  webKit: ({ display }, use) => useWebKit(display, use),
});
