import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { test as base, expect, type Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { noPixels } from '../bench/chromium.js';
import { MOTH_HUNT } from '../design/sample-documents.ts';
import { drawnMap } from '../import/drawn-maps.ts';
import { png } from '../import/maps.ts';
import { roomwright } from '../support/command.ts';
import { serveFiles } from '../support/file-server.ts';
import { CHECKOUT, scratchFolder, SMALL_GAME, writeFiles } from '../support/game-folder.ts';

const MOST_FIRST_BYTES = 1_500_000;
const SMALL_TEXTS = Object.entries(SMALL_GAME).map(([path, value]) => [path, JSON.stringify(value)]);
let written: string;

base.beforeAll(async () => {
  written = scratchFolder();
  expect((await roomwright(['site', '--out', written])).status).toBe(0);
});

/** Serves a copy of the site. Any error that the page doesn't catch fails the test. */
const test = base.extend<{ site: Awaited<ReturnType<typeof serveFiles>> & { folder: string } }>({
  async site({ page }, use) {
    const [folder, errors] = [scratchFolder(), [] as string[]];
    cpSync(written, folder, { recursive: true });
    const server = await serveFiles(folder, '/some/where/');
    await page.addInitScript(noPixels);
    page.on('pageerror', (error) => errors.push(error.message));
    await use({ ...server, folder });
    page.removeAllListeners('pageerror');
    server.stop();
    expect(errors).toEqual([]);
  },
});

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function choose(page: Page, item: string) {
  await button(page, /: switch game$/).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** It pauses the preview, whose drawing would take the time that the test needs. */
async function expectGame(page: Page, title: string) {
  await expect(page).toHaveTitle(`${title} · Roomwright`);
  await expect(page.getByLabel('Preview', { exact: true })).toHaveAttribute('data-screen');
  await page.keyboard.press('F8');
}

async function paint(page: Page, column: number, row: number) {
  const room = page.getByLabel('Room', { exact: true });
  await expect(room).toHaveAttribute('data-camera');
  const [left, top, cell] = (await room.getAttribute('data-camera'))!.split(' ').map(Number);
  await room.click({ position: { x: left + (column + 0.5) * cell, y: top + (row + 0.5) * cell } });
  await expect(button(page, 'Undo')).toBeEnabled();
}

async function downloadBy(page: Page, action: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const file = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

async function downloadGame(page: Page) {
  return unzipSync(readFileSync(await downloadBy(page, () => choose(page, 'Download as a zip'))));
}

test('from a plain file server a game is made and edited, and offline it is reloaded, exported and downloaded', async ({
  page,
  context,
  site,
}) => {
  let room = '';
  await test.step('the first room is small, and the rest follows for offline use', async () => {
    await page.goto(site.url);
    await expectGame(page, 'Spell Keeper');
    await expect(page.getByLabel('Room', { exact: true })).toBeVisible();
    await expect(page.locator('[data-offline=ready]')).toBeVisible();
    const first = [...new Set(site.served.slice(0, site.served.indexOf('service-worker.js')))];
    const bytes = first.reduce((sum, path) => sum + gzipSync(readFileSync(join(site.folder, path))).length, 0);
    expect(bytes).toBeLessThanOrEqual(MOST_FIRST_BYTES);
    expect(first.filter((path) => /monaco|balance|\.zip$/.test(path))).toEqual([expect.stringMatching(/spell-keeper/)]);
  });

  await test.step('with no network, a new game gets a wall and a part', async () => {
    site.stop();
    await context.setOffline(true);
    await choose(page, 'New game…');
    await page.getByRole('textbox', { name: 'Name' }).fill('Moth Hunt');
    await button(page, 'Make the game').click();
    await expectGame(page, 'Moth Hunt');
    await paint(page, 2, 2);
    room = `rooms/${page.url().split('#/rooms/')[1]}.json`;
    await page.keyboard.press('Control+k');
    await page.getByPlaceholder('Type a command').fill('tripleShot');
    await page.getByRole('option', { name: /^Add relic/ }).click();
    await page.getByRole('region', { name: 'Chosen' }).getByRole('button', { name: /^Add/ }).click();
    await expect(page.getByText(/^Added/)).toBeVisible();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  });

  await test.step('a reload brings back the game and its undo, and the zip is valid', async () => {
    await page.reload();
    await expectGame(page, 'Moth Hunt');
    await expect(button(page, 'Undo')).toBeEnabled();
    await expect(button(page, 'In this browser · never downloaded')).toBeVisible();
    const [folder, files] = [scratchFolder(), await downloadGame(page)];
    await expect(button(page, /^In this browser · downloaded [^,]*, [\d:]+$/)).toBeVisible();
    writeFiles(folder, files);
    expect(await roomwright(['validate', '--strict', folder])).toMatchObject({ status: 0 });
    expect(Object.keys(files)).toContain('relics/tripleShot.json');
    expect(readFileSync(join(folder, room), 'utf8')).not.toBe(
      readFileSync(join(CHECKOUT, 'content/starters/top-down', room), 'utf8'),
    );

    const exported = await downloadBy(page, () => button(page, 'Export').click());
    await roomwright(['export', folder, '--out', join(folder, 'game.html')]);
    expect(readFileSync(exported).equals(readFileSync(join(folder, 'game.html')))).toBe(true);
    await page.goto(pathToFileURL(exported).href);
    await expect(page.getByRole('heading', { name: 'Moth Hunt' })).toBeVisible();
  });
});

test('offline, a document becomes a game, a map is imported and bots play', async ({ page, context, site }) => {
  await page.goto(site.url);
  await expectGame(page, 'Spell Keeper');
  await expect(page.locator('[data-offline=ready]')).toBeVisible();
  site.stop();
  await context.setOffline(true);
  await choose(page, 'New game…');
  await page.getByRole('textbox', { name: 'Design document' }).fill(MOTH_HUNT);
  await button(page, 'Read the document').click();
  await expect(page.getByRole('listitem', { name: 'Bone Archer', exact: true })).toContainText('life 40');
  await button(page, 'Make the game').click();
  await expectGame(page, 'Moth Hunt');

  await button(page, 'Import').click();
  const dialog = page.getByRole('dialog', { name: 'Import' });
  const chooser = page.waitForEvent('filechooser');
  await dialog.getByRole('button', { name: /files/i }).click();
  await (
    await chooser
  ).setFiles([
    { name: 'den.tmx', mimeType: 'text/xml', buffer: Buffer.from(drawnMap(['#####', '#...#', '#####'])) },
    { name: 'cave.png', mimeType: 'image/png', buffer: Buffer.from(png(64, 16)) },
  ]);
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page).toHaveURL(/rooms\/den/);

  await page.getByRole('link', { name: 'Balance' }).click();
  await page.getByRole('checkbox', { name: 'novice' }).uncheck();
  await page.getByRole('checkbox', { name: 'average' }).uncheck();
  await page.getByRole('spinbutton', { name: 'Seeds' }).fill('1');
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Win rate' })).toContainText('%');
  expect(Object.keys(await downloadGame(page))).toEqual(
    expect.arrayContaining(['design.md', 'enemies/boneArcher.json', 'rooms/den.json']),
  );
});

test('an update is taken only when it is whole and is asked for in the only tab, and a folder stays open', async ({
  page,
  context,
  site,
}) => {
  await page.addInitScript((texts) => {
    // The folder that a browser keeps for a site has the handles of any other, and needs no picker.
    async function showDirectoryPicker() {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('small', { create: true });
      for (const [path, text] of texts) {
        const [name, kind] = path.split('/').reverse();
        const parent = kind ? await folder.getDirectoryHandle(kind, { create: true }) : folder;
        await new Blob([text])
          .stream()
          .pipeTo(await (await parent.getFileHandle(name, { create: true })).createWritable());
      }
      return folder;
    }
    Object.assign(window, { showDirectoryPicker });
  }, SMALL_TEXTS);
  await page.goto(site.url);
  await expectGame(page, 'Spell Keeper');
  await choose(page, 'Open a folder…');
  await expectGame(page, 'Small Game');
  await expect(page.locator('[data-offline=ready]')).toHaveText('In the folder “small”');

  const version = () => page.evaluate(() => JSON.parse(document.getElementById('site-index')!.textContent).version);
  const old = await version();
  const upload = (name: string) =>
    writeFileSync(
      join(site.folder, name),
      readFileSync(join(site.folder, name), 'utf8')
        .replace(old, 'the-next')
        .replace(/("index.html","revision":")/, '$1next'),
    );
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing!.addEventListener('statechange', () => resolve(installing!.state)));
    });
  upload('service-worker.js');
  expect(await lookForUpdate()).toBe('redundant');
  upload('index.html');
  expect(await lookForUpdate()).toBe('installed');
  await paint(page, 3, 1);
  expect(await version()).toBe(old);

  const other = await context.newPage();
  await other.goto(`${site.url}?game=none`);
  await expect(other.getByText('This game is not in this browser.')).toBeVisible();
  await button(page, 'Update Roomwright').click();
  await expect(page.getByText('Close the other tabs')).toBeVisible();
  await other.goto('about:blank');
  // The next page finds that its permission for the folder has lapsed.
  await page.addInitScript(() => {
    let state: PermissionState = 'prompt';
    FileSystemHandle.prototype.queryPermission = async () => state;
    FileSystemHandle.prototype.requestPermission = async () => (state = 'granted');
  });
  await Promise.all([page.waitForEvent('load'), button(page, 'Update Roomwright').click()]);
  expect(await version()).toBe('the-next');
  await expect(page.getByText('needs your permission')).toBeVisible();
  await button(page, 'Allow the folder').click();
  await expectGame(page, 'Small Game');
  expect(String(Buffer.from((await downloadGame(page))['rooms/hall.json']))).toContain('#..#....#');
});

test('on plain http a zip opens, and an edit that a full store refuses outlasts a reload and can be downloaded', async ({
  page,
  site,
}) => {
  // No secure context has this name. The address also lacks its last "/", as some servers allow.
  await page.route('http://plain.test/**', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: new URL(new URL(route.request().url()).pathname, site.url).href }),
    }),
  );
  page.on('dialog', (dialog) => void dialog.accept());
  await page.goto('http://plain.test/some/where');
  await expectGame(page, 'Spell Keeper');
  const zipped = zipSync(Object.fromEntries(SMALL_TEXTS.map(([path, text]) => [`My Cave/${path}`, Buffer.from(text)])));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Open a zip…')]);
  await chooser.setFiles({ name: 'backup.zip', mimeType: 'application/zip', buffer: Buffer.from(zipped) });
  await expect(page.getByText('backup.zip was copied into this browser, as my-cave.')).toBeVisible();
  await expectGame(page, 'Small Game');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await paint(page, 3, 1);
  await expect(page.getByText(/no more room for the site/)).toBeVisible();
  const unsaved = await downloadGame(page);
  expect(String(Buffer.from(unsaved['rooms/hall.json']))).toContain('#..#....#');
  await page.reload();
  await expectGame(page, 'Small Game');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(await downloadGame(page)).toEqual(unsaved);
  await expect(page.locator('[data-offline=unavailable]')).toBeVisible();
});
