import { expect, test, type Frame, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Player } from '../../engine/player/mount-player.ts';
import { room, topDown, type Files } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

declare const player: Player;

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

async function exported(files: Files, name = 'game.html') {
  const out = join(scratchFolder(), name);
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  return out;
}

const open = async (page: Page, files: Files) => page.goto(pathToFileURL(await exported(files)).href);

test.beforeEach(({ context }) =>
  context.addInitScript(() =>
    Object.defineProperty(window, 'player', { get: () => Reflect.get(document.getElementById('game')!, 'roomwright') }),
  ),
);

const expectScreen = (page: Page | Frame, name: string) =>
  expect(page.locator('#game')).toHaveAttribute('data-screen', name);
const press = (page: Page | Frame, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const heroX = (page: Page) => page.evaluate(() => player.world.things[0].x);
const inWindow = (page: Page, is: string) =>
  page.evaluate((id) => player.toClient(player.world.things.find((thing) => thing.is === id)!), is);

async function ticksPass(page: Page | Frame, ticks: number) {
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

test('a run continues from its room with what was found, or says that the game has changed too much', async ({
  page,
}) => {
  const hall = { 'rooms/hall.json': room([{ item: 'charm', at: [9, 3] }]) };
  await open(page, topDown({}, hall));
  await press(page, 'Play');
  await walkRightUntil(page, () => page.waitForFunction(() => player.world.room === 1));
  await open(page, topDown({}, { ...hall, 'heroes/knight.json': { stats: { life: 3, speed: 55 } } }));
  await press(page, 'New run');
  await expectScreen(page, 'sure');
  await page.keyboard.press('Enter');
  await press(page, 'Continue');
  expect(await page.evaluate(() => player.world.things[0].stats.speed)).toBe(55);
  expect(await page.evaluate(() => player.world.room)).toBe(1);
  await page.keyboard.press('KeyI');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('tooltip')).toHaveText(/Lucky <b>Charm<\/b>.*Rare.*It glitters\./);

  await page.evaluate(() => player.play());
  await page.evaluate(() => {
    const content = structuredClone(player.game.content);
    content.floors.cellar.rooms.pop();
    delete content.rooms.vault;
    player.setContent(content);
  });
  await press(page, 'Continue');
  await expect(page.getByRole('alert')).toContainText('the game has changed');
  expect(await page.evaluate(() => localStorage.getItem('cellar'))).toContain('charm');

  await press(page, 'New run');
  await press(page, 'Start over');
  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await press(page, 'Restart');
  await press(page, 'Start over');
  await expectScreen(page, 'playing');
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
  await walkRightUntil(page, () => expect.poll(async () => (await inWindow(page, 'kite')).x).toBeLessThan(kite.x));
  expect(await kiteX()).toBe(start + 30);
});

test('a gamepad works the menus, rebinds, walks, aims, drags, and pauses as it is unplugged', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: 'test', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [pad] });
  });
  const [A, B, Y, LT, START, UP, DOWN, LEFT] = [0, 1, 3, 6, 9, 12, 13, 14];
  /** Holds these buttons alone, and the sticks so, until the game has looked. */
  const hold = (down: number[], axes = [0, 0, 0, 0]) =>
    page.evaluate(
      async (now) => {
        const pad = navigator.getGamepads()[0]!;
        pad.buttons.forEach((each, i) =>
          Object.assign(each, { pressed: now.down.includes(i), value: +now.down.includes(i) }),
        );
        Object.assign(pad.axes, now.axes);
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      },
      { down, axes },
    );
  const tap = async (...buttons: number[]) => {
    for (const button of buttons) await hold([button]).then(() => hold([]));
  };
  const focused = page.locator(':focus');
  const controls = { strike: { keys: ['MouseLeft'] }, drag: { keys: ['MouseRight'], pad: ['leftTrigger'] } };
  const files = {
    'props/kite.json': { flies: true, draggable: {} },
    'rooms/hall.json': room([{ is: 'dummy', at: [2, 1] }]),
    'rooms/vault.json': room([{ is: 'kite', at: [6, 1] }]),
  };
  await open(page, topDown({ controls }, files));
  await tap(DOWN, A, LEFT);
  await expect(page.getByRole('slider', { name: 'Sounds' })).toHaveValue('7');
  await tap(UP, UP, A);
  await page.getByRole('button', { name: 'Strike RT' }).focus();
  await tap(A, Y);
  await expect(focused).toHaveText('Strike Y');
  await tap(B, B);
  await hold([], [0, -1, 0, 0]);
  await expect(focused).toHaveText('Play');
  await tap(A);

  await hold([Y], [0, 0, 0, -1]);
  await page.waitForFunction(() => player.world.fallen.length === 1);
  await hold([], [1, 0, 0, 0]);
  await page.waitForFunction(() => player.world.room === 1);
  await hold([]);
  const kite = await inWindow(page, 'kite');
  await hold([LT], [0, 0, 0, 1]);
  await expect.poll(async () => (await inWindow(page, 'kite')).y).toBeGreaterThan(kite.y + 20);

  await tap(START);
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('StickMove');
  await tap(START);
  await expectScreen(page, 'playing');
  await page.evaluate(() => window.dispatchEvent(new Event('gamepaddisconnected')));
  await expectScreen(page, 'paused');
});

/** Serves one page, from an origin of its own. */
async function serve(html: string | Uint8Array) {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

test('in a frame on another origin, the zip takes keys by position, scrolls nothing, fills the screen and saves', async ({
  page,
}) => {
  const zip = unzipSync(readFileSync(await exported(topDown(), 'game.zip')));
  const source = `http://127.0.0.1:${await serve(zip['index.html'])}/`;
  const tag = `<iframe src="${source}" width="480" height="260" allow="autoplay; fullscreen *; gamepad" frameborder="0">`;
  await page.goto(`http://127.0.0.1:${await serve(`<body style="margin:0;height:3000px">${tag}</iframe>`)}/`);
  let [frame] = page.mainFrame().childFrames();
  await press(frame, 'Play');
  for (const key of ['Space', 'ArrowDown', 'PageDown']) await page.keyboard.press(key);
  const menuOpens = frame.evaluate(
    () => new Promise((done) => addEventListener('contextmenu', (event) => done(!event.defaultPrevented))),
  );
  await ticksPass(frame, 10);
  await page.mouse.click(240, 130, { button: 'right' });
  expect([await menuOpens, await page.evaluate(() => scrollY)]).toEqual([false, 0]);

  // On AZERTY, the key to the left of S types a Q.
  const { x } = await frame.evaluate(() => player.world.things[0]);
  await frame.locator('#game').dispatchEvent('keydown', { code: 'KeyA', key: 'q' });
  await frame.waitForFunction((start) => player.world.things[0].x < start, x);
  await page.mouse.click(240, 266);
  await expectScreen(frame, 'paused');
  await expect(frame.getByRole('list', { name: 'Controls' })).toContainText('WQSD');

  await press(frame, 'Options');
  await press(frame, 'Full screen Off');
  await expect(frame.getByRole('button', { name: 'Full screen On' })).toBeVisible();
  await page.reload();
  [frame] = page.mainFrame().childFrames();
  await press(frame, 'Continue');
  await expectScreen(frame, 'playing');
});

test.describe('in a Spanish browser that asks for calm, at an odd size and density', () => {
  test.use({ locale: 'es-MX', reducedMotion: 'reduce', viewport: { width: 661, height: 373 }, deviceScaleFactor: 1.5 });

  test('the game follows suit, is sharp, and plays though storage and gamepads are refused', async ({ page }) => {
    await page.addInitScript(() => {
      const refused = {
        get() {
          throw new DOMException('Not allowed here.', 'SecurityError');
        },
      };
      Object.defineProperty(window, 'localStorage', refused);
      Object.assign(navigator, { getGamepads: () => refused.get() });
    });
    await open(page, topDown());
    await expect(page.getByRole('alert')).toContainText('navegador');
    await press(page, 'Opciones');
    await expect(page.getByRole('button', { name: /^(Temblor de pantalla|Destellos) No$/ })).toHaveCount(2);
    await press(page, 'Volver');
    await press(page, 'Jugar');
    await ticksPass(page, 15);
    // Each pixel of the hero is a square of four equal ones on the screen.
    const hero = await inWindow(page, 'knight');
    const { data, width, channels } = decode(await page.screenshot());
    const at = (x: number, y: number) =>
      data[(Math.round(hero.y * 1.5 + y) * width + Math.round(hero.x * 1.5 + x)) * channels];
    const steps = Array.from({ length: 60 }, (_, i) => i - 30);
    const edges = [steps.filter((x) => at(x, 0) !== at(x + 1, 0)), steps.filter((y) => at(0, y) !== at(0, y + 1))];
    for (const found of edges) {
      expect(found.length).toBeGreaterThan(1);
      expect(new Set(found.map((edge) => edge & 1)).size).toBe(1);
    }
  });
});

test('new content shows at once, and losing WebGL only pauses the game', async ({ page }) => {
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
  await press(page, 'Resume');
  await ticksPass(page, 2);
  await expect.poll(floorIsRed).toBe(true);
});
