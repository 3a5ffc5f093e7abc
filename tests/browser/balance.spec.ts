import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { gameFolder, writeFiles } from '../support/game-folder.ts';
import { DEADLY_OGRE, hitsTarget, BALANCE_GAME } from '../support/balance-game.ts';
import { test, type Mounted } from './editor-page.ts';

async function seriousViolations(page: Page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate<AxeResults>("axe.run('main')");
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} ${nodes[0].html}`);
}

test('bots play on the Balance page: cancel, read, watch a death, edit and compare', async ({ page, openEditor }) => {
  const { folder, preview } = await openEditor(gameFolder({ ...BALANCE_GAME, ...DEADLY_OGRE }), '#/balance');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const runOn = async (seeds: string) => {
    await page.getByRole('spinbutton', { name: 'Seeds' }).fill(seeds);
    await button('Run').click();
  };
  await page.getByRole('checkbox', { name: 'novice' }).uncheck();
  await page.getByRole('checkbox', { name: 'expert' }).uncheck();
  await runOn('10000');
  await expect(page.getByRole('region', { name: 'Win rate' })).toBeVisible();
  await button('Cancel').click();
  await expect(page.getByText('Cancelled')).toBeVisible();
  await runOn('6');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('No bot cleared den in 6 tries');
  await expect(button(/^ogre, average: 100% 61–100/)).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);

  await button(/^Killed by ogre.*seed 4$/).press('Enter');
  await expect
    .poll(() => preview.evaluate(({ roomwright: { world } }: Mounted) => [world.seed, world.rooms[0].cleared]), {
      timeout: 30_000,
    })
    .toEqual([4, true]);

  writeFiles(folder, { 'enemies/ogre.json': BALANCE_GAME['enemies/ogre.json'] });
  await button('Run and compare').click();
  await expect(button(/^cellar, average: 100% 61–100 change: ▲ 100%/)).toBeVisible();
  await expect(button(/^hall, average: .*change: tie/).first()).toBeVisible();

  await page.getByRole('link', { name: 'Duels' }).click();
  await runOn('2');
  const heat = page.getByRole('region', { name: 'Time to kill, average bot' });
  await expect(button('Run')).toBeEnabled();
  await heat.getByRole('button', { name: /^axe, ogre/ }).press('ArrowRight');
  await expect(heat.getByRole('button', { name: /^axe, rat/ })).toBeFocused();
});

test('a target is written in its form, swept, tuned, and the tuning undone in one step', async ({
  page,
  openEditor,
}) => {
  const targets = {
    'targets/axe.json': hitsTarget('rat', 'axe', 2, 2),
    'targets/sword.json': hitsTarget('rat', 'sword', 2, 15),
  };
  const { text } = await openEditor(gameFolder({ ...BALANCE_GAME, ...targets }), '#/balance/sweep');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const drafts = () => ['enemies/rat.json', 'weapons/axe.json'].map((file) => /"draft": (\d+)/.exec(text(file))?.[1]);
  await page.getByRole('combobox', { name: 'Measure' }).selectOption('target sword');
  await button('Sweep').click();
  await expect(page.getByRole('img', { name: 'sword hits to kill rat, from 1 to 30 as rat life rises' })).toBeVisible();

  await page.getByRole('navigation', { name: 'Studies' }).getByRole('link', { name: 'Targets' }).click();
  await button('sword hits to kill rat').click();
  const least = page.getByRole('region', { name: 'Targets' }).getByLabel('min', { exact: true });
  await least.fill('15');
  await least.press('Enter');
  await button('Check').click();
  await expect(page.getByRole('heading', { name: '1 of 2 targets hold.' })).toBeVisible();
  await button('Tune').click();
  await expect(page.getByRole('list', { name: 'Moves' })).toHaveText(/rat life 6 → 30.*axe damage 4 → 15/);
  expect(await seriousViolations(page)).toEqual([]);
  expect(drafts()).toEqual(['6', '4']);
  await button('Apply').click();
  await expect.poll(drafts).toEqual(['30', '15']);
  await expect(page.getByRole('heading', { name: '2 of 2 targets hold.' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(drafts).toEqual(['6', '4']);
});

test('the editor says when nothing was checked, and which targets and playtests it leaves out', async ({
  page,
  openEditor,
}) => {
  const wholeRuns = { 'targets/easy.json': { measure: { by: 'wins' }, min: 0.5 } };
  const others = { 'targets/old/hard.json': {}, 'playtests/boss/win.json': {}, 'playtests/idle.json': {} };
  await openEditor(gameFolder({ ...BALANCE_GAME, ...wholeRuns, ...others }), '#/balance/targets');
  await expect(page.getByText('Left out here: targets/old/hard.json.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Whole runs too' }).uncheck();
  await page.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('Nothing was checked. Every target with a range needs whole');
  await page.getByRole('button', { name: 'Tune', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('There is nothing to tune to.');

  await page.getByRole('link', { name: 'Playtests', exact: true }).click();
  await expect(page.getByText('0 passed, 0 failed, 1 with nothing to expect')).toBeVisible();
  await expect(page.getByText('Left out here: playtests/boss/win.json.')).toBeVisible();
});
