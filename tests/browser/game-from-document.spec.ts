import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Locator } from '@playwright/test';
import { MOTH_HUNT } from '../design/sample-documents.ts';
import { scratchFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';
import { test, type Mounted } from './editor-page.ts';

const MARKUP =
  '\n<script>document.title = "ran"</script>\n\n<img src="/picture-in-html.png">\n\n![map](/picture-in-markdown.png)\n';

/** Selects some words, as a drag over them does. */
function select(document: Locator, words: string) {
  return document.getByText(words).evaluate((element, chosen) => {
    const start = element.textContent.indexOf(chosen);
    getSelection()!.setBaseAndExtent(element.firstChild!, start, element.firstChild!, start + chosen.length);
  }, words);
}

test('pasted text is reviewed and corrected, and comes out as an exported game', async ({ page, openEditor }) => {
  const home = scratchFolder();
  writeFiles(join(home, 'small'), SMALL_GAME);
  const editor = await openEditor(home);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const card = (name: string) => page.getByRole('listitem', { name, exact: true });
  await page.getByRole('button', { name: 'Small Game: switch game' }).click();
  await page.getByRole('menuitem', { name: 'New game…' }).click();

  await test.step('a file that is no document is refused, with what to do', async () => {
    const chooser = page.waitForEvent('filechooser');
    await button('Choose a file…').click();
    await (await chooser).setFiles({ name: 'plan.txt', mimeType: 'text/plain', buffer: Buffer.from('%PDF-1.7') });
    await expect(page.getByRole('dialog')).toContainText('plan.txt is a PDF. Save it as Word');
  });

  await page.getByRole('textbox', { name: 'Design document' }).fill(MOTH_HUNT + MARKUP);
  await test.step('a stray Esc loses none of the text', async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Small Game: switch game' }).click();
    await page.getByRole('menuitem', { name: 'New game…' }).click();
    await expect(page.getByRole('textbox', { name: 'Design document' })).toHaveValue(MOTH_HUNT + MARKUP);
  });
  await button('Read the document').click();
  const document = page.getByRole('region', { name: 'Document' });
  await expect(card('Bone Archer')).toContainText('life 40');
  await expect(document.getByTitle('Bone Archer: life')).toHaveText('40');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Moth Hunt');

  await button('Drop Wax Slime').click();
  await page.getByLabel('Part for Lamp Moth').selectOption('hopper');
  await select(document, 'Old Wick');
  await button('This is an enemy').click();
  await select(document, '90');
  await button('This is its life').click();
  await expect(card('Old Wick')).toContainText('life 90');
  await button('Make the game').click();

  await expect(page).toHaveTitle('Moth Hunt · Roomwright');
  expect(fetched.filter((url) => url.includes('picture-in'))).toEqual([]);
  expect(readFileSync(join(home, 'moth-hunt/design.md'), 'utf8')).toContain('[90](enemies/oldWick.json#/stats/life');
  expect(readFileSync(join(home, 'moth-hunt/enemies/lampMoth.json'), 'utf8')).toContain('"jumps"');
  const download = page.waitForEvent('download');
  await button('Export').click();
  const file = join(scratchFolder(), 'game.html');
  await (await download).saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await editor.server.stop();
  const game = page.locator('#game');
  await expect(game).toHaveAttribute('data-screen', 'title');
  await page.keyboard.press('Enter');
  await expect(game).toHaveAttribute('data-screen', 'playing');
  const enemies = await game.evaluate((element: Mounted) => Object.keys(element.roomwright.game.content.enemies));
  expect(enemies.sort()).toEqual(['boneArcher', 'lampMoth', 'oldWick']);
});
