import { execFileSync } from 'node:child_process';
import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { Room } from '../../schemas/room.ts';
import { gameFolder, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';
import { test } from './editor-page.ts';

const [HALL, SLIME] = ['rooms/hall.json', 'enemies/slime.json'];

async function command(page: Page, words: string) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
}

function recordsInDatabase(page: Page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('roomwright');
        opening.onsuccess = () => {
          const counting = opening.result.transaction('recovery').objectStore('recovery').count();
          counting.onsuccess = () => resolve(counting.result);
        };
      }),
  );
}

test('unsaved work waits for its own game, through a full localStorage, a reload and a namesake on its port', async ({
  page,
  openEditor,
}) => {
  const editor = await openEditor(gameFolder());
  const namesake = gameFolder({
    ...SMALL_GAME,
    'game.json': { ...(SMALL_GAME['game.json'] as object), title: 'Other' },
  });
  const untouched = snapshot(namesake);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++)
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
  });
  await editor.server.stop();
  await editor.drag([2, 1]);
  await expect(page.getByText('Unsaved', { exact: true })).toBeVisible();
  await expect.poll(() => recordsInDatabase(page)).toBe(1);
  await page.getByRole('link', { name: 'Playtests', exact: true }).click();
  await expect(page.getByText('The page could not be fetched')).toBeVisible();

  const server = await editor.serveAgain(namesake);
  await expect(page.getByText("was not started on this game's folder")).toBeVisible();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page).toHaveTitle('Other · Roomwright');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await server.stop();
  expect(snapshot(namesake)).toEqual(untouched);

  await editor.serveAgain();
  await page.reload();
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#.#.....#');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#.......#');
});

test('a second tab, a checkout, a broken file, a failed write and a crashed page each take nothing with them', async ({
  page,
  context,
  openEditor,
}) => {
  const folder = gameFolder();
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'commit.gpgsign=false', ...args],
      { cwd: folder, stdio: 'pipe' },
    );
  const commit = () => [git('add', '-A'), git('commit', '-m', 'Save')];
  git('init', '-b', 'first');
  commit();
  git('checkout', '-b', 'second');
  writeFiles(folder, {
    [SLIME]: { stats: { life: { draft: 33 } } },
    'props/urn.json': {},
    'enemies/toad.json': '{ "sta',
  });
  commit();
  git('checkout', 'first');
  const editor = await openEditor(folder);
  await editor.drag([2, 1]);
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#.#.....#');

  const second = await context.newPage();
  await second.goto(`${editor.server.url}#/blanks`);
  await second.getByRole('main').getByLabel('slime life').fill('12');
  await expect.poll(() => editor.lifeOf('slime')).toBe(12);
  await second.close();
  await page.keyboard.press('Control+z');
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#.......#');
  expect(editor.text(SLIME)).toContain('12');

  git('checkout', '--force', 'second');
  await expect(page.getByText('Playing the last good version. enemies/toad.json has an error.')).toBeVisible();
  await editor.drag([3, 1]);
  await expect.poll(() => editor.json<Room>(HALL).terrain[1]).toBe('#..#....#');
  writeFiles(folder, { 'enemies/toad.json': {} });
  await expect.poll(() => editor.lifeOf('slime')).toBe(33);

  await page.route(/playtests-page.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default () => { throw new Error("Boom."); };' }),
  );
  await command(page, 'go to playtests');
  await expect(page.getByText('The page stopped working')).toBeVisible();
  await command(page, 'hall');
  mkdirSync(join(folder, 'rooms/hall2.json'));
  await expect(editor.room).toBeVisible();
  await command(page, 'duplicate');
  await expect(page.getByText("rooms/hall2.json can't be saved")).toBeVisible();
  rmdirSync(join(folder, 'rooms/hall2.json'));
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(editor.text('rooms/hall2.json')).toBe(editor.text(HALL));
});
