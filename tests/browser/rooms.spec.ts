import { expect, type Locator, type Page } from '@playwright/test';
import type { Floor } from '../../schemas/floor.ts';
import type { Room } from '../../schemas/room.ts';
import { gameFolder, SMALL_GAME, snapshot } from '../support/game-folder.ts';
import { test, thingsIn, type Mounted } from './editor-page.ts';

const HALL = 'rooms/hall.json';
const terrain = ['#########', '#.......#', '#.......#', '#.......#', '#########'];

/** Drags to the middle of an element, or that many of its heights below it. */
async function dragTo(page: Page, from: Locator, to: Locator, below = 0) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = (await to.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height * (0.5 + below), { steps: 2 });
  await page.mouse.up();
}

test('a room is decorated, resized, copied into another and played, and it all undoes', async ({
  page,
  openEditor,
}) => {
  const folder = gameFolder({
    ...SMALL_GAME,
    'game.json': { format: 1, hero: 'knight', firstFloor: 'cellar', endless: true, tileset: 'cave' },
    'sprites/rock.json': { palette: { x: '#ffffff' }, frames: { moss: ['x'], crack: ['x'] } },
    'tilesets/cave.json': { sprite: 'rock' },
    'rooms/den.json': { terrain },
  });
  const original = snapshot(folder);
  const editor = await openEditor(folder, '#/rooms/hall');
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await button('Add a layer of decoration').click();
  await button('crack').click();
  await editor.drag([6, 1]);
  await button('Lock Layer 1').click();
  await editor.drag([5, 1]);
  await expect(page.getByText('“Layer 1” is hidden or locked.')).toBeVisible();
  await button('Lock Layer 1').click();
  await editor.drag([-0.55, 1], [-1.55, 1]);
  await expect.poll(() => editor.json<Room>(HALL).layers?.[0].tiles[1]).toBe('.......a..');

  await page.keyboard.press('s');
  await editor.drag([6, 1], [8, 2]);
  await page.keyboard.press('Control+c');
  await page.getByRole('link', { name: 'den' }).click();
  await expect(page.getByRole('heading', { name: 'den', level: 1 })).toBeVisible();
  await editor.pointAt(2, 1);
  await page.keyboard.press('Control+v');
  await page.keyboard.press('x');
  await expect
    .poll(() => editor.json<Room>('rooms/den.json').things)
    .toEqual([{ is: 'slime', at: [2, 2], facingDeg: 180 }]);

  await editor.drag([7, 3], [7, 3], 'right');
  await page.getByRole('menuitem', { name: 'Play from here' }).click();
  await expect.poll(async () => (await thingsIn(editor.preview))[0]).toMatchObject({ x: 7.5 * 16, y: 3.5 * 16 });
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Rooms', exact: true }).click();
  await page.getByLabel('Floor or pool').selectOption('cellar');
  await expect(page.getByRole('main').getByRole('link')).toHaveText([/hall/]);
  for (let step = 0; step < 5; step++) await button('Undo').click();
  await expect.poll(() => snapshot(folder)).toEqual(original);
});

test('floors are joined and arranged by dragging, and a pool says what it lacks', async ({ page, openEditor }) => {
  const editor = await openEditor(
    gameFolder({
      ...SMALL_GAME,
      'props/stairs.json': { rules: { leave: { on: 'interact', then: [{ do: 'goto' }] } } },
      'rooms/hall.json': { terrain, start: [1, 1], things: [{ is: 'stairs', at: [3, 2] }] },
      'floors/maze.json': { generate: { minRooms: 2, maxRooms: 2 } },
      'rooms/gate.json': { terrain, role: 'start', pools: ['maze'] },
      'rooms/den.json': { terrain, pools: ['maze'] },
      'rooms/attic.json': { terrain, doors: [] },
    }),
    '#/floors',
  );
  const button = (name: string | RegExp) => page.getByRole('main').getByRole('button', { name, exact: true });
  await dragTo(page, button('stairs wins the game from cellar'), button('maze'));
  await dragTo(page, button('Add attic'), button('hall, start'), 1.2);
  await expect(button('attic, no way in')).toBeVisible();
  await button('Join hall and attic').click();
  await expect.poll(() => editor.json<Room>('rooms/attic.json').doors).toEqual(['north']);
  expect(editor.json<Floor>('floors/cellar.json')).toEqual({
    rooms: [{ room: 'hall' }, { room: 'attic', at: [0, 1] }],
    next: ['maze'],
  });

  await button('maze').click();
  await button('Pool').click();
  await button('Take den out of the pool').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('needs 1 template with the role "fight"');
  await button('Add den to the pool').click();
  await expect(page.getByRole('link', { name: 'den 100%' })).toBeVisible();

  await button('Many seeds').click();
  await button('Seed 3: 2 rooms').click();
  await button('den').click();
  await page.getByRole('menuitem', { name: 'Play from here' }).click();
  const where = () =>
    editor.preview.evaluate(({ roomwright: { world } }: Mounted) => [world.floor, world.seed, world.room]);
  await expect.poll(where).toEqual(['maze', 3, 1]);
});

test('in a long room, a thing or a problem that is picked comes into view, and Shift+wheel pans', async ({
  page,
  openEditor,
}) => {
  const long = ['#'.repeat(200), ...Array<string>(5).fill(`#${'.'.repeat(198)}#`), '#'.repeat(200)];
  const things = [
    { is: 'slime', at: [100, 3] },
    { is: 'slime', at: [180, 0] },
  ];
  const editor = await openEditor(
    gameFolder({ ...SMALL_GAME, [HALL]: { terrain: long, start: [2, 3], things } }),
    '#/rooms/hall',
  );
  const middle = async () => {
    const [left, , cell] = (await editor.room.getAttribute('data-camera'))!.split(' ').map(Number);
    return Math.floor(((await editor.room.boundingBox())!.width / 2 - left) / cell);
  };
  await page.getByRole('button', { name: /^slime ×2/ }).click();
  await expect.poll(middle).toBe(100);
  await page.getByRole('button', { name: 'Problems 1' }).click();
  await page.getByRole('main').getByRole('button', { name: /wall/ }).last().click();
  await expect.poll(middle).toBe(180);
  await editor.room.hover();
  await page.keyboard.down('Shift');
  await page.mouse.wheel(0, -240);
  await expect.poll(middle).toBe(170);
});
