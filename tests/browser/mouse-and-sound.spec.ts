import { expect, test, type Page } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { topDown, type Files } from '../player/small-games.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder } from '../support/game-folder.ts';

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

async function open(page: Page, files: Files) {
  const out = join(scratchFolder(), 'game.html');
  expect(await roomwright(['export', gameFolder(files), '--out', out])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(out).href);
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const hero = (page: Page) =>
  page.evaluate(() => {
    const { x, y, vx, vy } = Reflect.get(document.getElementById('game')!, 'roomwright').world.things[0];
    return { x, y, heading: [Math.sign(vx) + 0, Math.sign(vy) + 0].map(String).join() };
  });

test('mouse buttons work one by one and together, and a side button does no harm', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const controls = { right: { keys: ['MouseLeft'] }, down: { keys: ['MouseRight'] }, strike: { keys: ['KeyH'] } };
  const hall = { terrain: Array<string>(200).fill('.'.repeat(200)), start: [1, 1] };
  await open(
    page,
    topDown({ controls }, { 'floors/cellar.json': { rooms: [{ room: 'hall' }] }, 'rooms/hall.json': hall }),
  );
  await press(page, 'Play');
  const heading = () => expect.poll(async () => (await hero(page)).heading);
  const start = await hero(page);
  await page.mouse.click(300, 100);
  await expect.poll(async () => (await hero(page)).x).toBeGreaterThan(start.x);
  await heading().toBe('0,0');

  await page.mouse.down();
  await heading().toBe('1,0');
  await page.mouse.down({ button: 'right' });
  await heading().toBe('1,1');
  await page.mouse.up();
  await heading().toBe('0,1');
  await page.mouse.up({ button: 'right' });
  await heading().toBe('0,0');

  await page.locator('#game').dispatchEvent('pointerdown', { button: 4, buttons: 16 });
  expect(errors).toEqual([]);
  expect(await page.evaluate(() => document.body.style.touchAction)).toBe('');
});

test('music is silent until the first press, and then follows its volume option', async ({ page }) => {
  await page.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    let meter: AnalyserNode | undefined;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) target = meter ??= new AnalyserNode(this.context);
      return connect.call(this, target);
    };
    const samples = new Float32Array(2048);
    Object.assign(window, {
      isHeard: () => (meter?.getFloatTimeDomainData(samples), samples.some((one) => one > 0.001)),
    });
  });
  const theme = { instruments: { organ: {} }, patterns: { a: { organ: 'A4 - - - C5 - - -' } } };
  await open(page, topDown({ screens: { title: { music: 'theme' } } }, { 'music/theme.json': theme }));
  const isHeard = () => expect.poll(() => page.evaluate(() => Reflect.get(window, 'isHeard')()), { intervals: [100] });
  await isHeard().toBe(false);
  await press(page, 'Options');
  await isHeard().toBe(true);
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await isHeard().toBe(false);
  await page.getByRole('slider', { name: 'Music' }).fill('5');
  await isHeard().toBe(true);
});
