import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test, thingsIn, type Mounted } from './editor-page.ts';

const sting = { on: 'every', everyMs: 250, then: [{ do: 'damage', to: 'hero', amount: 'venom' }] };
const GAME = {
  ...SMALL_GAME,
  'heroes/knight.json': { stats: { life: 1000, speed: 80 } },
  'enemies/slime.json': { stats: { life: 10 }, vars: { venom: 1 }, rules: { sting } },
  'relics/charm.json': {},
};

test('a run is recorded, rewound, changed and replayed, and its playtest shows where it then fails', async ({
  page,
  openEditor,
}) => {
  const { preview, folder, json, lifeOf } = await openEditor(gameFolder(GAME), '#/enemies/slime');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tick = () => preview.evaluate((element: Mounted) => element.roomwright.world.tick);
  const timeline = page.getByLabel('Timeline');
  await button('Loadout').click();
  await page.getByRole('checkbox', { name: 'charm' }).check();
  await page.keyboard.press('Escape');
  const [start] = await thingsIn(preview);

  await button('Record').click();
  await page.keyboard.down('w');
  await expect.poll(tick).toBeGreaterThan(40);
  await page.keyboard.up('w');
  await button('Record').click();
  await expect.poll(() => existsSync(join(folder, 'playtests/recording.json'))).toBe(true);
  expect(json('playtests/recording.json')).toMatchObject({ hero: { items: ['charm'] } });
  expect((await roomwright(['playtest', folder])).stdout).toContain('1 passed, 0 failed');
  const [end, [hero]] = [await tick(), await thingsIn(preview)];
  await button('Events').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'hero loses 1 life' }).first()).toContainText(
    'rule “sting” of slime',
  );

  await timeline.fill('3');
  await page.keyboard.press('F9');
  expect([await tick(), await lifeOf('knight')]).toEqual([4, 1000]);
  const slime = await preview.evaluate(({ roomwright: player }: Mounted) => player.toClient(player.world.things[1]));
  await page.mouse.click(slime.x, slime.y);
  const inspector = page.getByLabel('Inspector');
  await expect(inspector).toContainText('10 / 10');
  await inspector.getByRole('spinbutton', { name: /venom/ }).fill('2');
  await page.keyboard.press('Enter');
  await page.getByLabel('Speed of play').selectOption('4');
  await button('Replay').click();
  await expect.poll(tick).toBe(end);
  expect((await thingsIn(preview))[0]).toEqual({ ...hero, life: 1000 - 2 * (1000 - hero.life) });

  await page.getByRole('link', { name: 'Playtests', exact: true }).click();
  await expect(page.getByRole('main')).toContainText(`expected hero.life == ${hero.life}, but`);
  await button('Restart').click();
  await button('Show where').first().click();
  await expect.poll(tick).toBe(end);
  await page.getByRole('main').getByRole('button', { name: 'Take over' }).first().click();
  await page.keyboard.down('s');
  await expect.poll(async () => (await thingsIn(preview))[0].y).toBeGreaterThan(start.y);
  await page.keyboard.up('s');

  await button('Invulnerable').click();
  await button('Step').click();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('keep this run');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The run was not kept: the hero was invulnerable')).toBeVisible();
});

test('a new game is made from the switcher, and the palette leads to its files and back', async ({
  page,
  openEditor,
}) => {
  const home = scratchFolder();
  writeFiles(join(home, 'small'), SMALL_GAME);
  await openEditor(home);
  await page.getByRole('button', { name: 'Small Game: switch game' }).click();
  await page.getByRole('menuitem', { name: 'New game…' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Small');
  await page.getByRole('button', { name: 'Make the game' }).click();
  await expect(page.getByRole('dialog')).toContainText('There is already something called "small"');
  await page.getByRole('textbox', { name: 'Name' }).fill('Moth Hunt');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Moth Hunt · Roomwright');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('goblin');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/enemies\/goblin$/);
  await page.getByRole('button', { name: 'More formats' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /\.zip/ }).click();
  expect((await download).suggestedFilename()).toBe('moth-hunt.zip');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('switch');
  await page.getByRole('option', { name: 'Switch to Small Game' }).click();
  await expect(page).toHaveTitle('Small Game · Roomwright');
});
