/** Plays and edits a release's frozen game in a real browser, and writes down what that stores. See docs/contributing.md. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { openOnPhone, PHONE } from '../browser/phone-page.ts';
import { roomwright } from '../support/command.ts';
import { serveFiles } from '../support/file-server.ts';
import { scratchFolder, snapshot } from '../support/game-folder.ts';

const FOLDER = resolve(process.env.ROOMWRIGHT_FREEZE!);
const GAME = join(FOLDER, 'game');

/** It never writes over what is frozen already. */
function freeze(name: string, value: unknown) {
  writeFileSync(join(FOLDER, name), `${JSON.stringify(value, null, 2)}\n`, { flag: 'wx' });
}

const localStorageOf = (page: Page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

test.describe(() => {
  test.use(PHONE);

  test('a player has won once, and is in the shop of his second run', async ({ page }) => {
    const phone = await openOnPhone(page, GAME);
    async function walkToShopAndBuy() {
      await page.keyboard.down('KeyD');
      await phone.play(1400);
      await page.keyboard.up('KeyD');
      await phone.play(2000);
      await expect(page.getByRole('button', { name: /Clapper/ })).toBeVisible();
      await page.keyboard.press('Enter');
      await phone.play(200);
    }
    await phone.tap('Play');
    await walkToShopAndBuy();
    await page.keyboard.press('Escape');
    await phone.play(1000);
    await page.keyboard.press('Enter');
    await phone.play(6000);
    expect((await phone.look()).screen).toBe('won');
    await phone.tap('Play again');
    await walkToShopAndBuy();
    await page.evaluate(() => dispatchEvent(new Event('pagehide')));
    freeze('player-storage.json', await localStorageOf(page));
  });
});

/** Every store of every database, with bytes as base64. */
function databasesOf(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    const spell = (_: string, value: unknown) =>
      value instanceof Uint8Array ? { base64: btoa(String.fromCharCode(...value)) } : value;
    const all = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name!));
      const stores = [];
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stores.push({ name: storeName, keyPath: store.keyPath, keys, values });
      }
      all.push({ name, version, stores });
    }
    return JSON.parse(JSON.stringify(all, spell)) as unknown;
  });
}

test('a designer has the game in a site, with a saved edit, an unsaved one and one to redo', async ({ page }) => {
  const [folder, zip] = [scratchFolder(), join(scratchFolder(), 'bell-tower.zip')];
  expect((await roomwright(['site', '--out', folder])).status).toBe(0);
  const files = Object.keys(snapshot(GAME)).map((path) => [path, readFileSync(join(GAME, path))]);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const site = await serveFiles(folder, '/frozen/');
  await page.goto(site.url);
  await page.getByRole('button', { name: /: switch game$/ }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('menuitem', { name: 'Open a zip…' }).click();
  await (await chooser).setFiles(zip);
  await expect(page).toHaveTitle('Bell Tower · Roomwright');

  async function setNumber(file: string, label: string, value: string) {
    await page.evaluate((hash) => (location.hash = hash), `#/${file}/form`);
    await expect(page.getByRole('main')).toContainText(`${file}.json`);
    await page.getByRole('main').getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  }
  await setNumber('enemies/owl', 'life', '12');
  await expect.poll(async () => JSON.stringify(await databasesOf(page))).toMatch(/"changedAt":\d/);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await setNumber('heroes/ringer', 'life', '30');
  await setNumber('projectiles/feather', 'speed', '90');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(async () => Object.values(await localStorageOf(page)).join()).toMatch(/"future":\[\{/);
  freeze('site-storage.json', { localStorage: await localStorageOf(page), databases: await databasesOf(page) });
  site.stop();
});
