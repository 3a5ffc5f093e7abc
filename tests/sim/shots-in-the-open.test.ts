import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canSee, NO_INPUT, startWorld, step, terrainOf } from '../../engine/sim/index.ts';
import { SETTINGS } from '../content/game-files.ts';
import { box, play, tinyGame } from '../support/tiny-game.ts';

const cell = fc.tuple(fc.integer({ min: 1, max: 28 }), fc.integer({ min: 1, max: 18 }));
const cells = fc.array(cell, { minLength: 3, maxLength: 40 });
const firing = (attack: object) => ({
  rules: { fire: { on: 'start', then: [{ do: 'attack', knockback: 0, ...attack }] } },
});

test('no shot flies on through a wall or in an enemy, whatever its size and speed and the size of a cell', () => {
  const numbers = fc.tuple(
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: 60, max: 900 }),
    fc.constantFrom(13, 16, 20),
  );
  let flown = 0;
  fc.assert(
    fc.property(cells, cells, numbers, (walls, enemies, [size, speed, tileSize]) => {
      const isWall = (column: number, row: number) => walls.some(([x, y]) => x === column && y === row && x !== 15);
      const terrain = box(30, 20).map((line, row) =>
        Array.from(line, (mark, column) => (isWall(column, row) ? '#' : mark)).join(''),
      );
      const things = enemies
        .filter(([x, y]) => Math.abs(x - 15) > 2 && !isWall(x, y))
        .map((at) => ({ is: 'post', at, idle: true }));
      const game = tinyGame({
        'game.json': { ...SETTINGS, tileSize },
        'heroes/onin.json': firing({ shoot: { projectile: 'dart', count: 60, spreadDeg: 360 } }),
        'enemies/post.json': { body: { width: 7, height: 11 }, stats: { life: 1000 } },
        'projectiles/dart.json': { body: { width: size, height: 3 }, stats: { speed }, lastsMs: 9000 },
        'rooms/hall.json': { terrain, start: [15, 10], things },
      });
      const world = startWorld(game);
      const { shots } = world;
      for (let tick = 0; tick < 60; tick++) {
        step(game, world, NO_INPUT);
        for (let at = 0; at < shots.count; at++, flown++) {
          const [x, y] = [shots.x[at], shots.y[at]];
          const isInside = world.things
            .slice(1)
            .some((post) => Math.abs(post.x - x) < (7 + size) / 2 - 1e-6 && Math.abs(post.y - y) < 7 - 1e-6);
          if (isInside || !canSee(terrainOf(game, world), { x: shots.lastX[at], y: shots.lastY[at] }, { x, y }))
            return false;
        }
      }
      return true;
    }),
    { seed: 1, numRuns: 20 },
  );
  expect(flown).toBeGreaterThan(5000);
});

test('a shot hits an enemy that an earlier shot of the same tick has made grow into its way', () => {
  const shoot = { projectile: 'dart', count: 2, apart: 96 };
  const run = play(
    {
      'heroes/onin.json': firing({ shoot }),
      'enemies/dummy.json': {
        stats: { life: 9 },
        rules: { grow: { on: 'beforeHurt', then: [{ do: 'become', what: 'giant' }] } },
      },
      'enemies/giant.json': { body: { width: 10, height: 220 }, stats: { life: 1000 } },
    },
    {
      room: { terrain: box(20, 30) },
      hero: { at: [2, 15] },
      things: [{ is: 'dummy', at: [6, 12], idle: true }],
      forMs: 900,
    },
  );
  const [first, second] = run.times('damage');
  expect(first).toBeGreaterThan(0);
  expect(second).toBe(first);
});
