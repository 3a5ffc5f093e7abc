import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Point } from '../../engine/sim/index.ts';
import { room, topDown, type Files } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, gameFolder, scratchFolder } from '../support/game-folder.ts';
import { firefoxTab, sendInput, test, type Tab } from './start-browsers.ts';

const PLAYER = `document.getElementById('game').roomwright`;
const SCREEN = `document.getElementById('game').dataset.screen`;
const NOTE_ERRORS = `<script>errors = []; onerror = (text) => errors.push(text); onunhandledrejection = ({ reason }) => errors.push(String(reason))</script>`;

/** Serves a game's export from an origin of its own. */
async function served(folder: string) {
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', folder, '--out', out])).toMatchObject({ status: 0 });
  const html = readFileSync(out, 'utf8').replace('<head>', `<head>${NOTE_ERRORS}`);
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const value = (tab: Tab, expression: string) =>
  expect.poll(() => tab.read(expression), { intervals: [50], timeout: 60_000 });

async function choose(tab: Tab, label: string) {
  const button = `[...document.querySelectorAll('button')].find((each) => each.textContent === '${label}')`;
  await value(tab, `Boolean(${button})`).toBe(true);
  await tab.click(
    await tab.read<Point>(
      `(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))(${button}.getBoundingClientRect())`,
    ),
  );
}

async function holdUntil(tab: Tab, key: string, expression: string) {
  await tab.key(key, 'down');
  await value(tab, expression).toBe(true);
  await tab.key(key, 'up');
}

const CELLAR: Files = {
  'rooms/hall.json': room([{ is: 'dummy', at: [2, 1] }]),
  'rooms/vault.json': room([{ item: 'charm', at: [3, 3] }]),
};

async function playMainPath(tab: Tab) {
  const url = await served(gameFolder(topDown({ viewSize: [240, 135] }, CELLAR)));
  await tab.open(url);
  await choose(tab, 'Play');
  await value(tab, `${PLAYER}.world.tick > 5`).toBe(true);
  expect(await tab.read(`Boolean(document.querySelector('.rw-box > canvas').getContext('webgl2'))`)).toBe(true);
  await tab.click(await tab.read(`${PLAYER}.toClient(${PLAYER}.world.things[1])`));
  await value(tab, `${PLAYER}.world.fallen.length`).toBe(1);
  await holdUntil(tab, 'd', `${PLAYER}.world.things[0].carried.some(({ id }) => id === 'charm')`);
  await holdUntil(tab, 'Escape', `${SCREEN} === 'paused'`);
  expect(await tab.read('errors')).toEqual([]);

  await tab.open(url);
  await choose(tab, 'Continue');
  await value(tab, `[${SCREEN}, ${PLAYER}.world.room, ${PLAYER}.world.things[0].carried.length]`).toEqual([
    'playing',
    1,
    2,
  ]);
  await holdUntil(tab, 'p', `${SCREEN} === 'paused'`);
  expect(
    await tab.read(
      `[errors, [...document.fonts].some(({ family, status }) => /Plainer/.test(family) && status === 'loaded')]`,
    ),
  ).toEqual([[], true]);

  // A shipped game has the lights, shaders and music that the small one lacks.
  await tab.open(await served(join(CHECKOUT, 'content', 'goblin-relics')));
  await tab.read(`${PLAYER}.play({})`);
  await holdUntil(tab, 'd', `${PLAYER}.world.things[0].vx > 0 && ${PLAYER}.world.tick > 20`);
  expect(await tab.read(`[errors, ${SCREEN}]`)).toEqual([[], 'playing']);
  await tab.open('about:blank');
}

test('in WebKit an export is played, paused, and continued after a reload', ({ webKit }) => playMainPath(webKit));

test('in Firefox an export is played, paused, and continued after a reload', async ({ firefox }) =>
  playMainPath(await firefoxTab(firefox)));

test('in Firefox, Shift and the right button work together, with no menu and no key left stuck', async ({
  firefox,
  display,
}) => {
  // Only presses that come through the display can open the browser's own menu.
  const send = (words: string) => sendInput(display, words);
  const tab = await firefoxTab(firefox);
  const controls = { strike: { keys: ['MouseRight'] }, shield: { keys: ['ShiftLeft'] } };
  const held = () => value(tab, `${PLAYER}.world.held`);
  await tab.open(await served(gameFolder(topDown({ controls, viewSize: [240, 135] }))));
  await choose(tab, 'Play');
  await value(tab, `${PLAYER}.world.tick > 5`).toBe(true);

  send('mousemove 310 310 click 1 keydown Shift_L');
  await value(tab, `document.querySelector('.rw-locked-cursor') !== null`).toBe(true);
  send('mousedown 3');
  await held().toEqual(['shield', 'strike']);
  send('mouseup 3');
  await held().toEqual(['shield']);
  // A menu would have swallowed this release, and the pointer would stay locked.
  send('keyup Shift_L');
  await held().toEqual([]);
  await value(tab, 'document.pointerLockElement === null').toBe(true);

  // Firefox sends about one release in five like this.
  send('click 1 keydown Shift_L');
  await value(tab, 'document.pointerLockElement === null').toBe(false);
  await tab.read(`dispatchEvent(new KeyboardEvent('keyup', { code: 'ShiftLeft', shiftKey: true }))`);
  await value(tab, 'document.pointerLockElement === null').toBe(true);
  send('keyup Shift_L');
  await tab.open('about:blank');
});
