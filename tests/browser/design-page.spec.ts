import { expect, type Page } from '@playwright/test';
import { gameFolder } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

const DOCUMENT = `# Cellar

## Enemies

The slime has __ life, and crawls at 2,5 steps a second.

## Story

![A map](/remote.png) <img src="/remote.gif" onerror="document.title='ran'"> [Run](javascript:document.title='ran')

- [ ] Write the ending
`;

async function linkWords(page: Page, words: string, to: string) {
  await page
    .getByRole('article')
    .getByText(words)
    .evaluate((piece, wanted) => {
      const start = piece.textContent.indexOf(wanted);
      getSelection()!.setBaseAndExtent(piece.firstChild!, start, piece.firstChild!, start + wanted.length);
    }, words);
  await page.getByRole('button', { name: 'Link to a thing or a number' }).click();
  await page.keyboard.type(`${to}\n`);
}

test('a designer gives a game a document, links it, fills a blank, adds a new thing and ticks what is built', async ({
  page,
  openEditor,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const editor = await openEditor(gameFolder(), '#/design');
  const document = page.getByRole('article');
  await page.getByLabel('Paste a document').fill(DOCUMENT);
  await page.getByRole('button', { name: 'Use this text' }).click();

  await linkWords(page, 'slime', 'slime');
  await linkWords(page, '__', 'slime life');
  await linkWords(page, '2,5', 'slime speed');
  await page.getByRole('button', { name: 'Keep in proportion' }).click();
  await document.getByRole('button', { name: 'slime' }).click();
  await expect.poll(() => editor.lifeOf('slime')).toBe(10);

  await page.getByRole('spinbutton', { name: 'slime life' }).fill('7');
  await page.keyboard.press('Enter');
  await expect.poll(() => editor.lifeOf('slime')).toBe(7);
  await page.getByRole('spinbutton', { name: 'slime speed' }).fill('3,5');
  await page.keyboard.press('Enter');
  await expect(document).toContainText('1.75 tiles a second');
  const linked = DOCUMENT.replace('slime', '[slime](enemies/slime.json)')
    .replace('__', '[7](enemies/slime.json#/stats/life;comma)')
    .replace('2,5', '[3,5](enemies/slime.json#/stats/speed;scale=8;comma)');
  await expect.poll(() => editor.text('design.md')).toBe(linked);
  expect(editor.json('enemies/slime.json')).toEqual({ stats: { life: { draft: 7 }, speed: 28 } });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => editor.text('design.md')).toBe(linked.replace('3,5', '2,5'));
  expect(editor.json('enemies/slime.json')).toMatchObject({ stats: { speed: 20 } });
  await expect(document.locator('img, script, a[href^=javascript]')).toHaveCount(0);
  expect(requested.filter((url) => url.includes('remote'))).toEqual([]);

  await page.getByRole('link', { name: 'Edit text' }).click();
  await page.getByLabel('Text of the document').press('Control+End');
  await page.keyboard.insertText('\n## Music\n\n## Bosses\n\n- **Ogre**: charges, and has 40 life.\n');
  await page.getByRole('link', { name: 'Checklist' }).click();
  await expect(page.getByText('1 of 4 sections built')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Write the ending' }).check();
  await page.getByRole('checkbox', { name: 'Music' }).check();
  await page.getByRole('button', { name: 'Add Ogre' }).click();
  await expect(page.getByText('4 of 4 sections built')).toBeVisible();
  await expect.poll(() => editor.text('design.md')).toContain('- [x] Write the ending\n\n## Music <!-- built -->\n');
  await expect.poll(() => editor.text('design.md')).toContain('has [40](enemies/ogre.json#/stats/life');
  await expect.poll(() => editor.lifeOf('ogre')).toBeGreaterThan(0);
});
