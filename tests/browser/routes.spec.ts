import { expect } from '@playwright/test';
import { room as hall, topDown } from '../player/small-games.ts';
import { gameFolder, writeFiles } from '../support/game-folder.ts';
import { gapRoom, sideGame } from '../support/side-game.ts';
import { test, type Mounted } from './editor-page.ts';

test('a gap too wide shows its frontier; narrowed, its route is drawn and replayed', async ({ page, openEditor }) => {
  const { folder, room, preview } = await openEditor(gameFolder(sideGame(gapRoom(6))), '#/rooms/bank');
  const routes = page.getByRole('group', { name: 'Routes' });
  /** How many pixels of the canvas have a colour. */
  const inked = (colour: number[]) =>
    room.evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (wanted.every((part, channel) => Math.abs(data[at + channel] - part) < 24)) count += 1;
      return count;
    }, colour);
  const [GREEN, AMBER] = [
    [0x7f, 0xf0, 0xb0],
    [0xff, 0xc0, 0x4d],
  ];
  await expect(room).toHaveAttribute('data-camera');
  const [green, amber] = [await inked(GREEN), await inked(AMBER)];

  await page.getByRole('button', { name: 'Can it be finished?' }).click();
  await expect(routes).toContainText(/no way found beyond \[[45], 7\]/, { timeout: 30_000 });
  await expect.poll(() => inked(AMBER)).toBeGreaterThan(amber + 100);

  writeFiles(folder, { 'rooms/bank.json': gapRoom(5) });
  await expect(routes).toContainText('proved by the search', { timeout: 30_000 });
  await expect.poll(() => inked(GREEN)).toBeGreaterThan(green + 100);
  await routes.getByRole('button', { name: 'Watch' }).click();
  await expect
    .poll(() => preview.evaluate(({ roomwright }: Mounted) => roomwright.world.outcome), { timeout: 30_000 })
    .toBe('won');
});

test('a pit with no way out gets a button that replays the way into it', async ({ page, openEditor }) => {
  const terrain = [...Array(5).fill('.............'), ...Array(5).fill('#####...#####'), '#############'];
  const pit = { terrain, start: [1, 4], things: [{ is: 'flag', at: [11, 4] }] };
  const { preview } = await openEditor(gameFolder(sideGame(pit)), '#/rooms/bank');
  await page.getByRole('button', { name: 'Can it be finished?' }).click();
  await page.getByRole('button', { name: /^Stuck at \[[567], 9\]/ }).click({ timeout: 30_000 });
  await expect
    .poll(() => preview.evaluate(({ roomwright }: Mounted) => roomwright.world.things[0].y), { timeout: 30_000 })
    .toBeGreaterThan(9 * 16);
});

test('a top-down soft-lock in another room is shown until it is mended, with what was not tried', async ({
  page,
  openEditor,
}) => {
  const vault = (closet: string) => ({
    terrain: [
      '#############',
      '#.......#...#',
      '#.......#...#',
      `#.......${closet}...#`,
      '#.......#...#',
      '#.......#...#',
      '#############',
    ],
    things: [{ is: 'flag', at: [4, 1] }],
  });
  const files = {
    'tilesets/land.json': { legend: { '>': { carries: { speed: 300 } } } },
    'props/flag.json': { rules: { end: { on: 'touch', then: [{ do: 'win' }] } } },
    'props/crate.json': { solid: true, pushable: {} },
    'rooms/vault.json': vault('>'),
  };
  const { folder } = await openEditor(gameFolder(topDown({ tileset: 'land' }, files)), '#/rooms/hall');
  const routes = page.getByRole('group', { name: 'Routes' });
  await page.getByRole('button', { name: 'Can it be finished?' }).click();
  await expect(routes).toContainText('1 soft-lock found, in "vault"', { timeout: 30_000 });
  await routes.getByRole('button', { name: /^Stuck at/ }).click();
  await expect(page).toHaveURL(/#\/rooms\/vault$/);

  writeFiles(folder, { 'rooms/vault.json': vault('.') });
  await expect(routes).toHaveText('No soft-lock found in this game', { timeout: 30_000 });

  writeFiles(folder, { 'rooms/hall.json': hall([{ is: 'crate', at: [5, 1] }]) });
  await routes.getByText('1 not tried').click({ timeout: 30_000 });
  await expect(routes.getByRole('listitem')).toHaveText(`leaving "crate" where it can't be used`);
});
