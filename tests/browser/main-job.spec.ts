import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { placeOf, startWorld, terrainOf } from '../../engine/sim/index.ts';
import type { Room } from '../../schemas/room.ts';
import { copyOfGame, scratchFolder, snapshot } from '../support/game-folder.ts';
import { test, thingsIn, type Mounted } from './editor-page.ts';

const SLIME_CELLS_AWAY = 4;

/** The room that a run starts in, with a free cell beside the hero for a wall and one in plain sight for a slime. */
function startOfRun(folder: string) {
  const files = Object.entries(snapshot(folder)).map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1')] as const);
  const { content, problems } = loadGame(new Map(files));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const game = linkGame(content!);
  const { room } = terrainOf(game, startWorld(game));
  const world = startWorld(game, { room: room.id });
  const terrain = terrainOf(game, world);
  const [column, row] = placeOf(game, world.things[0]).map(Math.round);
  const isFree = ([x, y]: number[]) =>
    terrain.cells[y * terrain.width + x] === 0 && !room.things.some(({ at }) => Math.hypot(at[0] - x, at[1] - y) < 1);
  const ways = Object.entries({ d: [1, 0], a: [-1, 0], s: [0, 1], w: [0, -1] }).map(([key, [x, y]]) => ({
    key,
    cells: Array.from({ length: SLIME_CELLS_AWAY }, (_, step) => [column + x * (step + 1), row + y * (step + 1)]),
  }));
  const toSlime = ways.find(({ cells }) => cells.every(isFree))!;
  const toWall = ways.find((way) => way !== toSlime && isFree(way.cells[0]))!;
  return { id: room.id, hero: world.things[0], slime: toSlime.cells.at(-1)!, wall: toWall.cells[0], key: toWall.key };
}

test('a designer paints a wall, places a slime, changes its life, plays it, exports it and kills the slime', async ({
  page,
  openEditor,
}) => {
  test.slow();
  const folder = copyOfGame('spell-keeper');
  const start = startOfRun(folder);
  const roomFile = `rooms/${start.id}.json`;
  const untouched = snapshot(folder);
  const editor = await openEditor(folder);
  const tick = () => editor.preview.evaluate((element: Mounted) => element.roomwright.world.tick);

  await page.getByRole('searchbox').fill(start.id);
  await page.getByRole('link', { name: start.id, exact: true }).first().click();
  await expect(page).toHaveURL(new RegExp(`#/rooms/${start.id}$`));
  await page.keyboard.press('Control+Enter');
  await expect.poll(tick).toBeGreaterThan(5);
  await page.keyboard.press('Escape');
  const played = await tick();

  await test.step('the painted wall is on disk, and stops the hero', async () => {
    await editor.drag(start.wall);
    await expect.poll(() => editor.json<Room>(roomFile).terrain[start.wall[1]][start.wall[0]]).toBe('#');
    expect(await tick()).toBe(played);
    await page.keyboard.press('Control+Enter');
    await page.keyboard.down(start.key);
    await expect.poll(tick).toBeGreaterThan(played + 40);
    await page.keyboard.up(start.key);
    await page.keyboard.press('Escape');
    const [hero] = await thingsIn(editor.preview);
    const walked = Math.hypot(hero.x - start.hero.x, hero.y - start.hero.y);
    expect(walked).toBeGreaterThan(0);
    expect(walked).toBeLessThan(16);
  });

  await test.step('the placed slime appears, and takes its new life while it lives', async () => {
    const before = await tick();
    await page.getByRole('region', { name: 'Things' }).getByRole('button', { name: 'slime', exact: true }).click();
    await editor.drag(start.slime);
    await expect.poll(() => editor.lifeOf('slime')).toBe(10);
    await page.getByRole('spinbutton', { name: 'life', exact: true }).click();
    await page.keyboard.press('Control+a');
    await page.keyboard.type('8\n');
    await expect.poll(() => editor.lifeOf('slime')).toBe(8);
    // A step doesn't wait, as typing does, for more digits.
    await page.keyboard.press('ArrowDown');
    expect(await editor.lifeOf('slime')).toBe(7);
    expect(await tick()).toBe(before);
    await expect
      .poll(() => editor.text('enemies/slime.json'))
      .toBe(Buffer.from(untouched['enemies/slime.json'], 'latin1').toString().replace('"draft": 10', '"draft": 7'));
    expect(editor.json<Room>(roomFile).things.at(-1)).toEqual({ is: 'slime', at: start.slime });
    const changed = Object.entries(snapshot(folder)).filter(([path, bytes]) => untouched[path] !== bytes);
    expect(changed.map(([path]) => path).sort()).toEqual(['design.md', 'enemies/slime.json', roomFile]);
  });

  await test.step('the export plays from a file, with no server', async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    const file = join(scratchFolder(), 'game.html');
    await (await download).saveAs(file);
    await page.goto(pathToFileURL(file).href);
    await editor.server.stop();

    const game = page.locator('#game');
    await expect(game).toHaveAttribute('data-screen', 'title');
    // Through the title and every page of the opening.
    const pressOn = async () => {
      await page.keyboard.press('Enter');
      return game.getAttribute('data-screen');
    };
    await expect.poll(pressOn, { intervals: [100], timeout: 30_000 }).toBe('playing');
    const slime = (await thingsIn(game)).find(({ is }) => is === 'slime')!;
    expect(slime.life).toBe(7);
    await page.mouse.move(640, 360);
    await page.mouse.down({ button: 'right' });
    const aimAndLook = async () => {
      const target = await game.evaluate(({ roomwright: player }: Mounted, id) => {
        const thing = player.world.things.find((other) => other.id === id);
        return thing && player.toClient(thing);
      }, slime.id);
      if (target) await page.mouse.move(target.x, target.y);
      return (await thingsIn(game, 'fallen')).map(({ id }) => id);
    };
    await expect.poll(aimAndLook, { intervals: [50], timeout: 60_000 }).toContain(slime.id);
  });
});
