import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { KINDS } from '../../schemas/kinds.ts';
import { roomwright } from '../support/command.ts';
import { scratchFolder, snapshot } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

/** What is serious or worse. Only contrast can differ between the themes, so the second is checked for that alone. */
async function problemsIn(page: Page, within: string) {
  const problems: string[] = [];
  const dark = (await page.locator('html').getAttribute('data-theme')) === 'dark';
  for (const [index, theme] of (dark ? ['dark', 'light'] : ['light', 'dark']).entries()) {
    const found = await page.evaluate(
      async ([selector, wanted, all]) => {
        // Monaco follows the editor's state, which only the button changes.
        const toggle = [...document.querySelectorAll('button')].find(
          ({ textContent }) => textContent.toLowerCase() === `${wanted} theme`,
        );
        toggle?.click();
        await new Promise(requestAnimationFrame);
        if (document.documentElement.dataset.theme !== wanted) return ['the theme did not change'];
        const options = { resultTypes: ['violations' as const], ...(!all && { runOnly: ['color-contrast'] }) };
        const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(selector, options);
        return violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .flatMap(({ id, nodes }) =>
            nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
          );
      },
      [within, theme, index === 0] as const,
    );
    problems.push(...found.map((problem) => `${new URL(page.url()).hash} ${theme} ${problem}`));
  }
  return problems;
}

test.use({ viewport: { width: 1280, height: 720 } });

test('axe finds nothing serious on any page, view or panel, in either theme', async ({ page, openEditor }) => {
  test.slow();
  const folder = join(scratchFolder(), 'game');
  await roomwright(['new', folder, '--from', 'top-down']);
  const files = Object.keys(snapshot(folder));
  await page.addInitScript(axe.source);
  await openEditor(folder);
  const problems = await problemsIn(page, 'html');
  const hrefsIn = (name: string) =>
    page
      .getByRole('navigation', { name })
      .getByRole('link')
      .evaluateAll((links) => links.map((link): [string, string] => [link.textContent, link.getAttribute('href')!]));

  async function visit(href: string) {
    await page.evaluate((hash) => (location.hash = hash), href);
    await expect(page.locator(`nav a[href="${href}"][aria-current]:not([aria-current=false])`).first()).toBeAttached();
  }

  async function check(href: string) {
    await visit(href);
    await expect(page.getByRole('main')).not.toContainText(/Loading…|stopped working/);
    problems.push(...(await problemsIn(page, 'main, aside')));
  }

  const pages = await hrefsIn('Pages');
  expect(pages.length).toBeGreaterThan(4);
  await expect(page.getByRole('navigation', { name: 'Pages' }).getByRole('link').last()).toBeInViewport({ ratio: 1 });
  for (const [, href] of pages) await check(href);

  const seen = new Set<string>();
  for (const kind of ['enemies', ...KINDS]) {
    const file = files.find((path) => path.startsWith(`${kind}/`) && path.endsWith('.json'));
    if (!file) continue;
    await visit(`#/${file.replace(/\.json$/, '')}`);
    await expect(page.getByRole('main')).toContainText(file);
    for (const [view, href] of await hrefsIn('Views')) if (seen.size < seen.add(view).size) await check(href);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Paint', 'Draw', 'Form', 'JSON']));

  await visit('#/rooms');
  for (const name of ['Events', 'Inspect', 'Step']) await page.getByRole('button', { name, exact: true }).click();
  problems.push(...(await problemsIn(page, '.preview, .event-list, aside')));
  for (const name of [/^Loadout/, /^Commands and files/, /^Keys/, /^Import/, /switch game$/]) {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('[role=dialog], [role=menu]')).toBeVisible();
    problems.push(...(await problemsIn(page, '[role=dialog], [role=menu]')));
    await page.keyboard.press('Escape');
    await expect(page.locator('[role=dialog], [role=menu]')).toBeHidden();
  }
  expect(problems).toEqual([]);
});
