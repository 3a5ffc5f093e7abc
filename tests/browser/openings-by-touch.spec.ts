import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import {
  centreOf,
  distance,
  HURTS,
  OUTWARD,
  PIT,
  SOLID,
  startWorld,
  terrainOf,
  wayTo,
} from '../../engine/sim/index.ts';
import { shippedGames } from '../../scripts/shipped-games.js';
import { CHECKOUT, snapshot } from '../support/game-folder.ts';
import type { Mounted } from './editor-page.ts';
import { openOnPhone, PHONE, type Phone } from './phone-page.ts';

test.use({ ...PHONE, viewport: { width: 520, height: 280 } });

const LEFT_THUMB = { x: 120, y: 220 };

function gameIn(folder: string) {
  const files = Object.entries(snapshot(folder)).map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1')] as const);
  return linkGame(loadGame(new Map(files)).content!);
}

/** Takes any panel that has opened, and fails if the hero has died. */
async function lookAround(phone: Phone) {
  const seen = await phone.look();
  expect(seen.screen).not.toBe('lost');
  if (seen.screen !== 'playing') await phone.tapThroughScreens();
  return seen;
}

/** Runs right, and jumps whenever something stops him. */
async function runAndJump(phone: Phone, game: Game) {
  const start = await phone.look();
  await (await phone.touch(LEFT_THUMB)).slide(40, 0);
  let [last, highest] = [start, start.hero.y];
  for (let turns = 0; last.room === start.room && last.hero.x < start.hero.x + 18 * game.settings.tileSize; turns++) {
    expect(turns, `stuck at ${last.hero.x}, ${last.hero.y}`).toBeLessThan(40);
    await phone.play(200);
    const seen = await lookAround(phone);
    if (turns === 1 || seen.hero.x === last.hero.x) {
      const finger = await phone.hold(phone.button('Jump'));
      await phone.play(300);
      highest = Math.min(highest, (await phone.look()).hero.y);
      await finger.lift();
    }
    last = seen;
  }
  expect(highest).toBeLessThan(start.hero.y - game.settings.tileSize);
}

/** Goes from room to room until there is an enemy, and fights until one falls. */
async function findAndFight(phone: Phone, game: Game) {
  const start = await phone.look();
  // The same floor, to find the way in.
  const world = startWorld(game, { seed: start.seed });
  const visited = new Set<number>();
  const thumb = await phone.touch(LEFT_THUMB);
  const attack = phone.game.locator('[data-control]').first();
  const isEnemy = (is: string) => game.actors.get(is)?.kind === 'enemies' || game.actors.get(is)?.mustDie;
  let isAttacking = false;
  for (let turns = 0, seen = start; !seen.fallen.some(isEnemy); turns++) {
    const { hero, others, room } = seen;
    expect(turns, `stuck in room ${room} at ${hero.x}, ${hero.y}`).toBeLessThan(120);
    visited.add((world.room = room));
    const terrain = terrainOf(game, world);
    const enemy = others
      .filter(({ is }) => isEnemy(is))
      .sort((a, b) => distance(a, hero) - distance(b, hero))
      .at(0);
    const door = terrain.doors.find(({ to, hidden }) => !visited.has(to) && !hidden);
    const goal = enemy ?? (door && centreOf(terrain, door.column, door.row)) ?? { x: hero.x + 99, y: hero.y };
    const body = Object.assign(world.things[0], { x: hero.x, y: hero.y });
    const isThere = distance(goal, hero) < 20;
    const way = !isThere
      ? wayTo(terrain, body, goal, SOLID | PIT | HURTS, [])
      : enemy || !door
        ? { x: 0, y: 0 }
        : OUTWARD[door.side];
    const tilt = 30 / (Math.hypot(way.x, way.y) || 1);
    await thumb.slide(way.x * tilt, way.y * tilt);
    if (enemy && !isAttacking && (await attack.count()) > 0) isAttacking = Boolean(await phone.hold(attack));
    await phone.play(150);
    seen = await lookAround(phone);
  }
  const end = await phone.look();
  expect(end.room !== start.room || distance(end.hero, start.hero) > game.settings.tileSize).toBe(true);
}

/** For a hero who starts unarmed: talks to the first who will, and tries the weapon that he is given. */
async function askForWeapon(phone: Phone, game: Game) {
  const [talk, attack] = ['[data-control="interact"]', '[data-control]:not([data-control="interact"])'].map(
    (selector) => phone.game.locator(selector),
  );
  await expect(attack).toHaveCount(0);
  const thumb = await phone.touch(LEFT_THUMB);
  for (let turns = 0; ; turns++) {
    expect(turns).toBeLessThan(40);
    const { hero, others } = await lookAround(phone);
    const talker = others.find(({ is }) => game.actors.get(is)?.interact)!;
    const away = distance(talker, hero);
    if (away < 2 * game.settings.tileSize && (await talk.isVisible())) break;
    await thumb.slide((30 * (talker.x - hero.x)) / away, (30 * (talker.y - hero.y)) / away);
    await phone.play(100);
  }
  await thumb.lift();
  await phone.tap(talk);
  expect((await phone.look()).screen).toBe('dialogue');
  await phone.tapThroughScreens();
  await phone.hold(attack);
  await phone.play(100);
  expect((await phone.look()).held).toEqual([await attack.getAttribute('data-control')]);
}

for (const path of shippedGames()) {
  test(`the opening of ${path} is played by touch alone`, async ({ page }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const game = gameIn(join(CHECKOUT, path));
    const phone = await openOnPhone(page, join(CHECKOUT, path));
    await phone.tapThroughScreens();
    const isUnarmed = await phone.game.evaluate(
      ({ roomwright }: Mounted) => roomwright.world.things[0].carried.length === 0,
    );
    await (game.side ? runAndJump : isUnarmed ? askForWeapon : findAndFight)(phone, game);
    await expect(page.locator('kbd')).toHaveCount(0);

    await phone.tapThroughScreens();
    await phone.tap('Pause');
    await phone.tap('Back to menu');
    await expect(phone.button('Continue')).toBeVisible();
    expect(errors).toEqual([]);
  });
}
