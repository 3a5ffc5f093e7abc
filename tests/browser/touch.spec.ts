import { expect } from '@playwright/test';
import { room, topDown } from '../player/small-games.ts';
import { copyOfGame, gameFolder, writeFiles } from '../support/game-folder.ts';
import { test, thingsIn } from './editor-page.ts';
import { openOnPhone, PHONE } from './phone-page.ts';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger drags the magnet while another walks and a third jumps', async ({ page }) => {
    const folder = copyOfGame('swamp-hero');
    const terrain = [...Array<string>(14).fill('.'.repeat(36)), ...Array<string>(3).fill('#'.repeat(36))];
    const things = [
      { is: 'magnet', at: [22, 4] },
      { is: 'goal', at: [34, 13] },
    ];
    writeFiles(folder, { 'rooms/swamp.json': { start: [12, 13], terrain, things } });
    const phone = await openOnPhone(page, folder);
    await phone.tapThroughScreens();
    await phone.play(200);
    const before = await phone.look();
    const [magnet] = before.others;
    const onMagnet = await phone.touch({ x: magnet.onScreen.x + 18, y: magnet.onScreen.y + 12 });
    const thumb = await phone.touch({ x: 120, y: 250 });
    await thumb.slide(-40, 0);
    await onMagnet.slide(-50, 20);
    await phone.play(400);
    await phone.hold(phone.button('Jump'));
    await phone.play(100);
    const after = await phone.look();
    expect(after.held).toEqual(['drag', 'jump', 'left']);
    expect(after.hero.x).toBeLessThan(before.hero.x - 20);
    expect(after.hero.y).toBeLessThan(before.hero.y);
    expect(after.others[0].onScreen.x - magnet.onScreen.x).toBeCloseTo(-50, -1);
    expect(after.others[0].onScreen.y - magnet.onScreen.y).toBeCloseTo(20, -1);
  });

  test('hints follow the last device, and nothing that a finger or a phone does leaves or loses the game', async ({
    page,
  }) => {
    const rules = {
      hint: {
        on: 'start',
        then: [
          {
            do: 'say',
            text: { en: 'Go with {left} {right}, hit with {strike}.', es: 'Anda con {left} {right}.' },
            forMs: 60_000,
          },
        ],
      },
    };
    const phone = await openOnPhone(
      page,
      gameFolder(topDown({}, { 'heroes/knight.json': { stats: { life: 3, speed: 60 }, items: ['sword'], rules } })),
    );
    await expect(page.locator('kbd')).toHaveCount(0);
    await phone.tap('Play');
    const hint = page.locator('.rw-message');
    await expect(hint).toHaveText('Go with , hit with .');
    await expect(hint.getByRole('img', { name: 'Strike' })).toBeVisible();
    await expect(hint.getByRole('img', { name: 'Stick' })).toBeVisible();
    await page.keyboard.press('KeyW');
    await phone.play(100);
    await expect(hint).toHaveText('Go with A D, hit with Left click.');
    await expect(phone.button('Pause')).toBeHidden();

    const [thumb, finger] = [await phone.touch({ x: 200, y: 170 }), await phone.touch({ x: 400, y: 170 })];
    await finger.slide(250, -100);
    await thumb.slide(0, 120);
    await phone.play(200);
    await finger.lift();
    expect(await page.evaluate(() => [visualViewport!.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
    // The thumb stays down through the menu.
    await phone.tap('Pause');
    await phone.tap('Resume');
    expect((await phone.look()).screen).toBe('playing');
    await thumb.lift();
    await page.evaluate(() => history.back());
    await expect(phone.game).toHaveAttribute('data-screen', 'paused');

    await phone.tap('Options');
    await phone.tap('Language English');
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await phone.tap('Volver');
    await phone.tap('Reanudar');
    await expect(hint).toHaveText('Anda con .');

    await page.setViewportSize({ width: 340, height: 720 });
    await phone.session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 50, bottom: 30 } });
    await expect(async () => {
      await phone.play(100);
      expect((await phone.button('Pausa').boundingBox())!.y).toBeGreaterThanOrEqual(50);
    }).toPass();
    expect((await page.getByRole('meter').boundingBox())!.y).toBeGreaterThanOrEqual(50);

    await (await phone.touch({ x: 20, y: 600 })).slide(40, 0);
    await phone.play(400);
    const { hero } = await phone.look();
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    // A phone may close a hidden page with no further event, so what a reload saves must not count.
    const saved = await page.evaluate(() => ({ ...localStorage }));
    await page.addInitScript((entries) => Object.assign(localStorage, entries), saved);
    await page.clock.resume();
    await page.reload();
    await phone.button('Continuar').dispatchEvent('click');
    expect((await phone.look()).hero).toMatchObject({ x: hero.x, y: hero.y });
  });

  test('in a list, one tap shows what a choice is and a second takes it', async ({ page }) => {
    const files = {
      'heroes/knight.json': { stats: { life: 3 }, items: ['axe', 'spear', 'sword'] },
      'weapons/axe.json': { slot: 'hand', attack: { damage: 1, strike: {} } },
      'weapons/spear.json': { slot: 'hand', description: 'Long.', attack: { damage: 1, strike: {} } },
    };
    const phone = await openOnPhone(page, gameFolder(topDown({}, files)));
    await phone.tap('Play');
    await phone.tap('Inventory');
    await phone.tap('Spear Equip');
    await expect(page.getByRole('tooltip')).toContainText('Long.');
    await phone.tap('Spear Equip');
    await expect(phone.button('Spear In use')).toBeVisible();
  });
});

test("the preview shows a game at a phone's size, where the mouse is a finger", async ({ page, openEditor }) => {
  const { preview } = await openEditor(
    gameFolder(topDown({}, { 'rooms/hall.json': room([{ is: 'dummy', at: [2, 1] }]) })),
    '#/rooms/hall',
  );
  const size = () => preview.evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
  const phone = page.getByRole('button', { name: 'Phone', exact: true });
  await phone.click();
  await expect.poll(size).toEqual([844, 390]);
  await preview.getByRole('button', { name: 'Strike' }).click({ delay: 50 });
  await expect.poll(() => thingsIn(preview, 'fallen')).toHaveLength(1);

  await phone.click();
  await expect.poll(size).toEqual([390, 844]);
  await expect.poll(async () => (await preview.boundingBox())!.height).toBeLessThan(600);
  const [{ x: start }] = await thingsIn(preview);
  const { x, y, width, height } = (await preview.boundingBox())!;
  await page.mouse.move(x + width / 8, y + height * 0.8);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.8);
  await expect.poll(async () => (await thingsIn(preview))[0].x).toBeGreaterThan(start + 8);
  await page.mouse.up();
  await phone.click();
  await expect(preview.getByRole('button', { name: 'Strike' })).toBeHidden();
});
