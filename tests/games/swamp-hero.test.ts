import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import {
  centreOf,
  fits,
  forkWorld,
  heroOf,
  makeInput,
  placeOf,
  SOLID,
  startWorld,
  step,
  STOPS_DRAG,
  terrainOf,
  type Thing,
  type World,
} from '../../engine/sim/index.ts';
import { findRoute } from '../../engine/route-search/find-route.ts';
import type { Place } from '../../schemas/fields.ts';
import { CHECKOUT } from '../support/game-folder.ts';

const { content, problems } = loadGame(readGameFiles(join(CHECKOUT, 'content', 'swamp-hero')).files);
const game = linkGame(content!);

/** The columns of each magnetic zone, the last bank before its acid, and the first ground after that bank. */
const LEVELS: { floor: string; magnets: number; zone: number[]; bank: Place; beyond: Place }[] = [
  { floor: 'swamp', magnets: 1, zone: [253, 361], bank: [277, 13], beyond: [308, 18] },
  { floor: 'mire', magnets: 1, zone: [86, 201], bank: [111, 21], beyond: [137, 21] },
  { floor: 'ironworks', magnets: 2, zone: [54, 198], bank: [89, 13], beyond: [125, 11] },
];

const magnetsOf = (world: World) => world.things.filter(({ is }) => is === 'magnet');

/** A magnet is between one and two tiles wide, so it can go exactly where a block of 2 × 2 open cells can slide. */
function columnsInReach(world: World, magnet: Thing) {
  const terrain = terrainOf(game, world);
  const size = terrain.tileSize;
  expect(Math.min(magnet.width, magnet.height)).toBeGreaterThan(size);
  const corners = [[Math.round(magnet.x / size), Math.round(magnet.y / size)]];
  const seen = new Set<string>();
  const columns: number[] = [];
  for (const [x, y] of corners) {
    if (seen.has(`${x},${y}`) || y < 0 || y > terrain.height) continue;
    seen.add(`${x},${y}`);
    if (!fits(terrain, x * size, y * size, magnet, SOLID | STOPS_DRAG)) continue;
    columns.push(x - 1, x);
    corners.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
  }
  return [Math.min(...columns), Math.max(...columns)];
}

test('the game loads without a problem', () => {
  expect(problems).toEqual([]);
});

describe.each(LEVELS)('in $floor', ({ floor, magnets, zone, bank, beyond }) => {
  test('the winning recording starts where a player does, with nothing added', () => {
    const recording = content!.playtests[`win-${floor}`];
    expect(recording).toMatchObject({ floor, hero: { stats: {}, items: [] }, things: [] });
    expect([recording.room, recording.hero.at]).toEqual([undefined, undefined]);
    expect(recording.expect).toContain("outcome == 'won'");
  });

  test('no drag takes a magnet out of its zone', () => {
    const world = startWorld(game, { floor });
    expect(magnetsOf(world).map((magnet) => columnsInReach(world, magnet))).toEqual(Array(magnets).fill(zone));
  });

  test('without a magnet, no way is found over the first acid of the zone', () => {
    const world = startWorld(game, { floor, hero: { at: bank } });
    // Scenery and far-off things play no part here, and would only slow the search.
    const near = (thing: Thing) => Math.abs(thing.x - heroOf(world).x) < 30 * game.settings.tileSize;
    world.things = world.things.filter((thing) => (thing.mortal || thing.is === 'raft') && near(thing));
    const { found, nearest } = findRoute(game, world, { to: beyond }, { patience: 20_000 });
    expect(found).toBe(false);
    expect(nearest[0]).toBeGreaterThan(bank[0]);
    expect(nearest[0]).toBeLessThan(bank[0] + 6);
  });
});

test('no straight drag crosses the lake, at any slope or speed', () => {
  const start = startWorld(game, { floor: 'swamp', hero: { at: [277, 13] } });
  start.things = start.things.filter((thing) => thing === heroOf(start) || thing.is === 'magnet');
  const from = centreOf(game.settings, 277, 11);
  Object.assign(magnetsOf(start)[0], from);
  for (const row of [4, 8, 11, 14, 17, 20]) {
    for (const seconds of [2, 8, 24]) {
      const world = forkWorld(start);
      const to = centreOf(game.settings, 354, row);
      for (let tick = 0; tick < (seconds + 4) * 60; tick++) {
        const share = Math.min(1, tick / (seconds * 60));
        const aim = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        step(game, world, makeInput(['drag'], aim));
      }
      expect(magnetsOf(world)[0].x).toBeGreaterThan(from.x + 64);
      expect(placeOf(game, heroOf(world))[0]).toBeLessThan(335);
    }
  }
});

test('the gap over the void is crossed with its bat, and not without', () => {
  const world = startWorld(game, { floor: 'swamp', hero: { at: [226, 15] } });
  const only = (...kinds: string[]) => ({ ...world, things: world.things.filter(({ is }) => kinds.includes(is)) });
  expect(findRoute(game, only('warrior', 'feedingBat'), { to: [241, 15] }).found).toBe(true);
  expect(findRoute(game, only('warrior'), { to: [241, 15] }, { patience: 20_000 }).found).toBe(false);
});
