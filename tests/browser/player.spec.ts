import { expect, test, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Player } from '../../engine/player/player.ts';
import { room, topDown, type Files } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

declare const player: Player;

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

async function open(page: Page, files: Files) {
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'player', { get: () => Reflect.get(document.getElementById('game')!, 'roomwright') }),
  );
  await page.goto(pathToFileURL(out).href);
}

const expectScreen = (page: Page, name: string) => expect(page.locator('#game')).toHaveAttribute('data-screen', name);
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const heroX = (page: Page) => page.evaluate(() => player.world.things[0].x);
const inWindow = (page: Page, is: string) =>
  page.evaluate((id) => player.toClient(player.world.things.find((thing) => thing.is === id)!), is);

async function ticksPass(page: Page, ticks: number) {
  const until = (await page.evaluate(() => player.world.tick)) + ticks;
  await page.waitForFunction((tick) => player.world.tick >= tick, until);
}

async function walkRightUntil(page: Page, arrived: () => Promise<unknown>) {
  await page.keyboard.down('KeyD');
  await arrived();
  await page.keyboard.up('KeyD');
}

test('a click strikes, a death names the killer, and one key plays again', async ({ page }) => {
  const things = [
    { is: 'dummy', at: [2, 1] },
    { is: 'nettle', at: [7, 3] },
  ];
  await open(page, topDown({}, { 'rooms/hall.json': room(things) }));
  await press(page, 'Play');
  await ticksPass(page, 1);
  const dummy = await inWindow(page, 'dummy');
  await page.mouse.click(dummy.x, dummy.y);
  await page.waitForFunction(() => player.world.fallen.length === 1);

  await walkRightUntil(page, () => expectScreen(page, 'lost'));
  await expect(page.getByText('Killed by Nettle')).toBeVisible();
  await expect(page.getByRole('button')).toHaveText(['Restart', 'Back to menu']);
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
  await expect(page.getByRole('meter', { name: 'Life' })).toHaveAttribute('aria-valuenow', '3');
});

test('a run continues from its room after the page is closed, with what was found', async ({ page }) => {
  await open(page, topDown({}, { 'rooms/hall.json': room([{ item: 'charm', at: [9, 3] }]) }));
  await press(page, 'Play');
  await walkRightUntil(page, () => page.waitForFunction(() => player.world.room === 1));
  await page.reload();
  await press(page, 'Continue');
  expect(await page.evaluate(() => player.world.room)).toBe(1);
  await page.keyboard.press('KeyI');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('tooltip')).toHaveText(/Lucky <b>Charm<\/b>.*Rare.*It glitters\./);
});

test('winning opens the next level for good, even over progress that could not be read', async ({ page }) => {
  const floors = {
    'floors/cellar.json': { rooms: [{ room: 'hall' }], next: ['crypt'] },
    'floors/crypt.json': { rooms: [{ room: 'hall' }] },
    'rooms/hall.json': room([{ is: 'goal', at: [4, 3] }]),
  };
  await open(page, topDown({ screens: { levels: { floors: ['cellar', 'crypt'] } } }, floors));
  await page.evaluate(() => localStorage.setItem('cellar', '{"vers'));
  await press(page, 'Levels');
  await expect(page.getByRole('button', { name: 'Locked' })).toBeDisabled();
  await press(page, /^Cellar/);
  await walkRightUntil(page, () => expect(page.getByRole('heading', { name: 'You Won!' })).toBeVisible());
  await page.reload();
  await press(page, 'Levels');
  await expect(page.getByRole('button', { name: /^Crypt Best \d:\d\d/ })).toBeEnabled();
  expect(await page.evaluate(() => localStorage.getItem('cellar.unreadable'))).toBe('{"vers');
});

test('a rebound key and a language last, and losing the focus pauses with no key stuck', async ({ page }) => {
  await open(page, topDown());
  await press(page, 'Options');
  await press(page, 'Language English');
  await press(page, 'Controles');
  await press(page, 'Derecha D');
  await page.keyboard.press('KeyL');
  await page.reload();
  await press(page, 'Jugar');
  const start = await heroX(page);
  await page.keyboard.down('KeyL');
  await page.waitForFunction((x) => player.world.things[0].x > x, start);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expectScreen(page, 'paused');
  const stopped = await heroX(page);
  await press(page, 'Reanudar');
  await ticksPass(page, 5);
  expect(await heroX(page)).toBe(stopped);
});

test('a dragged thing follows the mouse and ignores the camera', async ({ page }) => {
  const terrain = [...Array<string>(8).fill('.'.repeat(120)), '#'.repeat(120)];
  const files = {
    'props/kite.json': { flies: true, draggable: {} },
    'floors/cellar.json': { rooms: [{ room: 'hall' }] },
    'rooms/hall.json': { terrain, start: [20, 7], things: [{ is: 'kite', at: [22, 3] }] },
  };
  const controls = { drag: { keys: ['MouseLeft'] }, strike: { keys: ['KeyH'] } };
  await open(page, topDown({ view: 'side', controls }, files));
  await press(page, 'Play');
  await ticksPass(page, 1);
  const kite = await inWindow(page, 'kite');
  const kiteX = () => page.evaluate(() => player.world.things[1].x);
  const start = await kiteX();
  await page.mouse.move(kite.x, kite.y);
  await page.mouse.down();
  await page.mouse.move(kite.x + 30, kite.y);
  await expect.poll(kiteX).toBe(start + 30);
  await walkRightUntil(page, () => ticksPass(page, 30));
  expect((await inWindow(page, 'kite')).x).toBeLessThan(kite.x);
  expect(await kiteX()).toBe(start + 30);
});

test('a gamepad starts the game, walks and pauses', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: 'test', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [pad] });
  });
  const push = (index: number) =>
    page.evaluate((i) => Object.assign(navigator.getGamepads()[0]!.buttons[i], { pressed: true, value: 1 }), index);
  await open(page, topDown());
  await push(0);
  await expectScreen(page, 'playing');
  const start = await heroX(page);
  await page.evaluate(() => Object.assign(navigator.getGamepads()[0]!.axes, [-1]));
  await expect.poll(() => heroX(page)).toBeLessThan(start);
  await push(9);
  await expectScreen(page, 'paused');
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('RT');
});

test('new content shows at once, and the picture comes back after WebGL is lost', async ({ page }) => {
  await open(page, topDown({ tileset: 'cave' }, { 'tilesets/cave.json': { legend: { '.': { colour: '#008000' } } } }));
  await press(page, 'Play');
  const floorIsRed = async () => {
    const { data } = decode(await page.screenshot({ clip: { x: 260, y: 140, width: 1, height: 1 } }));
    return data[0] > 2 * data[1] && data[0] > 80;
  };
  expect(await floorIsRed()).toBe(false);
  await page.evaluate(() => {
    const content = structuredClone(player.game.content);
    Object.assign(content.tilesets.cave, { darkness: 0.2 }).legend['.'].colour = '#e00000';
    player.setContent(content);
  });
  await expect.poll(floorIsRed).toBe(true);

  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')!;
    const heard = (type: string) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    const context = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    context.loseContext();
    await heard('webglcontextlost');
    context.restoreContext();
    await heard('webglcontextrestored');
  });
  await ticksPass(page, 2);
  await expect.poll(floorIsRed).toBe(true);
});
