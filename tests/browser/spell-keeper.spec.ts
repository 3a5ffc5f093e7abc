import { expect, test, type BrowserContext, type Page } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Player } from '../../engine/player/mount-player.ts';
import type { SavedRun } from '../../engine/player/storage/saved-run.ts';
import { decodeWorld, encodeWorld, give, NO_INPUT, overrideStats, step, thingById } from '../../engine/sim/index.ts';
import { game, march } from '../games/spell-keeper-march.ts';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, scratchFolder } from '../support/game-folder.ts';

declare const player: Player;

test.use({ viewport: { width: 480, height: 270 }, locale: 'en-GB' });

const TILE = 16;
/** Long frames, since drawing one is what takes the time. */
const FRAME_MS = 200;
/** Onin walks 100 pixels a second. */
const MS_PER_PIXEL = 10;

const file = join(scratchFolder(), 'spell-keeper.html');

test.beforeAll(async () => {
  const folder = join(CHECKOUT, 'content', 'spell-keeper');
  expect(await roomwright(['export', folder, '--out', file])).toMatchObject({ status: 0 });
});

test.beforeEach(async ({ context }) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
});

async function open(context: BrowserContext) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, 'player', { get: () => Reflect.get(document.getElementById('game')!, 'roomwright') });
    // The player times frames by this, which Playwright's clock leaves running.
    Object.defineProperty(document.timeline, 'currentTime', { get: () => performance.now() });
  });
  await page.goto(pathToFileURL(file).href);
  return page;
}

const look = (page: Page) =>
  page.evaluate(() => {
    const { floor, rooms, room, things, seed } = player.world;
    const [hero] = things;
    const foes = things
      .filter(({ is }) => player.game.actors.get(is)?.mustDie)
      .map((foe) => ({ x: foe.x, y: foe.y, away: Math.hypot(foe.x - hero.x, foe.y - hero.y) }));
    const [foe] = foes.sort((a, b) => a.away - b.away);
    return {
      seed,
      floor,
      room: rooms[room].template,
      x: hero.x,
      y: hero.y,
      stats: hero.stats,
      carried: hero.carried.map(({ id }) => id),
      ranged: hero.chosen.get('ranged'),
      foe: foes.length > 0 ? { ...foe, inWindow: player.toClient(foe) } : null,
      lying: things.filter(({ item }) => item !== null).map(({ x, y }) => ({ x, y })),
    };
  });
type Sight = Awaited<ReturnType<typeof look>>;

/** Real keys and a real mouse. The page's clock moves only when asked to, so a slow machine plays the same game. */
function handsOn(page: Page) {
  let held: string[] = [];
  const wait = async (ms: number) => {
    for (let left = ms; left > 0; left -= FRAME_MS) await page.clock.fastForward(Math.round(Math.min(left, FRAME_MS)));
  };
  const hold = async (keys: string[]) => {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  };
  const keysTowards = (dx: number, dy: number) => [
    ...(Math.abs(dx) > 4 ? [dx > 0 ? 'KeyD' : 'KeyA'] : []),
    ...(Math.abs(dy) > 4 ? [dy > 0 ? 'KeyS' : 'KeyW'] : []),
  ];
  /** Does a turn for as long as it returns true. */
  const repeat = async (aim: string, turn: (sight: Sight) => Promise<boolean>) => {
    for (let turns = 0; await turn(await look(page)); turns++)
      if (turns > 300) throw new Error(`Onin could not ${aim}: ${JSON.stringify(await look(page))}`);
    await hold([]);
  };
  const approach = (x: number, y: number) =>
    repeat(`get to ${x}, ${y}`, async (sight) => {
      const [dx, dy] = [x - sight.x, y - sight.y];
      await hold(keysTowards(dx, dy));
      if (held.length > 0) await wait(Math.min(FRAME_MS, Math.hypot(dx, dy) * MS_PER_PIXEL));
      return held.length > 0;
    });
  return {
    wait,
    approach,
    walk: (column: number, row: number) => approach((column + 0.5) * TILE, (row + 0.5) * TILE),
    async tap(key: string) {
      await page.keyboard.press(key);
      await wait(FRAME_MS);
    },
    leave: (key: string, next: string) =>
      repeat(`reach ${next}`, async ({ room }) => {
        if (room === next) return false;
        await hold([key]);
        await wait(FRAME_MS);
        return true;
      }),
    /** Holds a button with the pointer on the nearest foe, until there is none. With the left, it also closes in. */
    async fight(button: 'left' | 'right') {
      let down = false;
      await repeat('clear the room', async ({ foe, x, y }) => {
        if (!foe) return false;
        await page.mouse.move(foe.inWindow.x, foe.inWindow.y);
        if (!down) await page.mouse.down({ button });
        down = true;
        await hold(button === 'left' && foe.away > 24 ? keysTowards(foe.x - x, foe.y - y) : []);
        await wait(FRAME_MS);
        return true;
      });
      await page.mouse.up({ button });
    },
  };
}

test('the Armory teaches every control, and the run continues after the page is closed', async ({ context }) => {
  const page = await open(context);
  const { wait, walk, approach, tap, leave, fight } = handsOn(page);
  const told = (words: string) => expect(page.getByText(words)).toBeVisible();

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await wait(200);
  await told('the land of Fadaith');
  await page.getByRole('button', { name: 'Skip', exact: true }).click();

  await test.step('walking', async () => {
    await wait(200);
    await told('Walk with');
    await walk(10.5, 5);
    await walk(11, 2);
    await walk(16, 2);
    await walk(17, 5);
    await leave('KeyD', 'armoryYard');
  });

  await test.step('striking', async () => {
    await told('each hit wins some back');
    expect((await look(page)).stats.mana).toBe(0);
    await fight('left');
    expect((await look(page)).stats.mana).toBeGreaterThan(100);
    await walk(14, 5);
    await leave('KeyD', 'armoryRange');
  });

  await test.step('casting', async () => {
    await told('Cast across the pit');
    await walk(6, 5);
    await fight('right');
    await walk(7, 9);
    await walk(11, 9);
    await walk(12, 2);
    await leave('KeyW', 'armoryStore');
  });

  await test.step('using, and switching weapons', async () => {
    await told('unlock the chest');
    await walk(13, 6);
    await walk(6, 4);
    await tap('KeyF');
    await wait(500);
    for (const { x, y } of (await look(page)).lying) await approach(x, y);
    await wait(200);
    expect(await look(page)).toMatchObject({ ranged: 'poisonStaff', stats: { keys: 0 } });
    await told('switch between weapons');
    await tap('KeyE');
    await wait(100);
    await told('You keep every weapon');
    await tap('KeyQ');
    expect((await look(page)).ranged).toBe('poisonStaff');
    await walk(14, 5);
    await leave('KeyD', 'armoryGauntlet');
  });

  await test.step('the shield', async () => {
    await told('for your shield');
    const { life } = (await look(page)).stats;
    await tap('ShiftLeft');
    await leave('KeyD', 'armoryGuardroom');
    expect((await look(page)).stats.life).toBe(life);
  });

  await test.step('a real fight, and the stairs', async () => {
    await walk(7, 5);
    await fight('right');
    await told('You are ready');
    await walk(15, 5);
    await tap('KeyF');
  });

  const { seed, floor } = await look(page);
  expect(floor).toBe('gardens');
  await page.close();

  const reopened = await open(context);
  await expect(reopened.getByRole('button', { name: 'Skip The Armory' })).toBeVisible();
  // The title is now at its fullest, with six choices above the keys.
  await expect(reopened.getByRole('list', { name: 'Controls' })).toBeInViewport({ ratio: 1 });
  await reopened.getByRole('button', { name: 'Continue' }).click();
  await expect(reopened.locator('#game')).toHaveAttribute('data-screen', 'playing');
  expect(await look(reopened)).toMatchObject({
    seed,
    room: 'gardenGate',
    carried: ['dagger', 'fireStaff', 'poisonStaff'],
  });
});

/** Plays a saved floor in Node, which is far quicker than drawing it, until an unhurtable Onin is at its way out. */
function marchedToExit(saved: string) {
  const { version, run } = JSON.parse(saved) as { version: number; run: SavedRun };
  const world = decodeWorld(run.world);
  give(game, world, world.things[0], 'magicSword');
  overrideStats(game, world, world.things[0], { defense: 1 });
  const atExit = () => ['stairs', 'memory'].includes(thingById(world, world.usable)?.is ?? '');
  while (!atExit() && world.tick < 60 * 60 * 60) step(game, world, march(world));
  step(game, world, NO_INPUT);
  return JSON.stringify({ version, run: { ...run, world: encodeWorld(world) } });
}

test('a typed seed leads from the title through four floors to the ending and the credits', async ({ context }) => {
  const page = await open(context);
  const { wait, tap } = handsOn(page);
  const choose = (name: string) => page.getByRole('button', { name, exact: true }).press('Enter');
  const savedRun = () => page.evaluate(() => localStorage.getItem('spell_keeper.run')!);
  await choose('Enter a seed');
  await page.keyboard.type('2\n');

  for (const floor of ['The Armory', 'The Gardens', 'The Library', 'The Throne Room']) {
    await expect(page.getByText(floor, { exact: true })).toBeVisible();
    await tap('Escape');
    await choose('Back to menu');
    await page.evaluate((run) => localStorage.setItem('spell_keeper.run', run), marchedToExit(await savedRun()));
    await choose('Continue');
    await wait(FRAME_MS);
    await expect(page.getByRole('img', { name: 'Map' })).toBeVisible();
    await tap('KeyF');
  }

  await wait(800);
  for (const words of ["Orkodan's crown", 'speaks one word', 'keeping watch', 'Sandra Conde González']) {
    await expect(page.getByText(words)).toBeVisible();
    await choose('Next');
  }
  await expect(page.getByRole('region', { name: 'Fadaith is at peace' })).toContainText(
    /Time\d+:\d\d\.\d+New best!Seed2/,
  );
  await expect(page.getByRole('img', { name: 'Magic Sword' })).toBeVisible();
  expect(JSON.parse(await savedRun())).toMatchObject({ run: null });
  await choose('Play again');
  expect(await look(page)).toMatchObject({ floor: 'gardens', carried: ['dagger', 'fireStaff', 'poisonStaff'] });
});
