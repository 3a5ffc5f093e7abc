import { expect } from '@playwright/test';
import { BALANCE_GAME, DEADLY_OGRE, relicPair, TOUGH_ENEMIES } from '../support/balance-game.ts';
import { gameFolder } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

test('the Relics tab names an overpowered pair and a useless relic, and says what it could not measure', async ({
  page,
  openEditor,
}) => {
  const others = { 'relics/pebble.json': {}, 'relics/clover.json': { modifiers: { luck: { add: 1 } } } };
  await openEditor(gameFolder({ ...BALANCE_GAME, ...TOUGH_ENEMIES, ...relicPair(40), ...others }), '#/balance/relics');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText('relics/flint.json and relics/oil.json are overpowered', { timeout: 60_000 });
  await expect(findings).toContainText('relics/pebble.json is useless');
  await expect(page.getByText('clover is unmeasured: it changes luck')).toBeVisible();
  await findings.getByRole('link', { name: 'Open oil' }).click();
  await expect(page).toHaveURL(/relics\/oil/);
});

test('Tune moves a draft to meet a win rate', async ({ page, openEditor }) => {
  const ogre = { ...DEADLY_OGRE['enemies/ogre.json'], stats: { life: 20 } };
  const wins = { measure: { by: 'wins' }, min: 0.75, tries: 3 };
  await openEditor(
    gameFolder({ ...BALANCE_GAME, 'enemies/ogre.json': ogre, 'targets/wins.json': wins }),
    '#/balance/targets',
  );
  await page.getByRole('button', { name: 'Tune', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Move 1 draft, and 1 of 1 targets hold.' })).toBeVisible({
    timeout: 60_000,
  });
});
