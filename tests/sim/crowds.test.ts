import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  canSee,
  heading,
  startWorld,
  step,
  NO_INPUT,
  terrainOf,
  distance,
  type Thing,
} from '../../engine/sim/index.ts';
import { box, play, tinyGame } from '../support/tiny-game.ts';

const cell = fc.tuple(fc.integer({ min: 1, max: 38 }), fc.integer({ min: 1, max: 28 }));

test('each of many homing shots turns to the nearest foe in sight, in any crowd and among any walls', () => {
  const crowd = fc.array(cell, { minLength: 40, maxLength: 120 });
  fc.assert(
    fc.property(fc.array(cell, { minLength: 10, maxLength: 60 }), crowd, (walls, foes) => {
      const isWall = (column: number, row: number) => walls.some(([x, y]) => x === column && row >= y && row <= y + 2);
      const terrain = box(40, 30).map((line, row) =>
        Array.from(line, (mark, column) => (isWall(column, row) && column !== 20 ? '#' : mark)).join(''),
      );
      const shoot = { projectile: 'dart', count: 30, apart: 400 };
      const things = foes.filter(([x, y]) => x !== 20 && !isWall(x, y)).map((at) => ({ is: 'dummy', at, idle: true }));
      const game = tinyGame({
        'heroes/onin.json': { rules: { fire: { on: 'start', then: [{ do: 'attack', shoot }] } } },
        'projectiles/dart.json': { body: { width: 1, height: 1 }, stats: { speed: 6 }, homingDeg: 10_800 },
        'rooms/hall.json': { terrain, start: [20, 15], things },
      });
      const world = startWorld(game);
      const { shots } = world;
      const wanted = Array.from({ length: shots.count }, (_, at) => {
        const from = { x: shots.x[at], y: shots.y[at] };
        const seen = world.things.slice(1).filter((foe) => canSee(terrainOf(game, world), from, foe));
        const nearest: Thing | undefined = seen.sort((a, b) => distance(from, a) - distance(from, b))[0];
        return nearest ? { x: nearest.x - from.x, y: nearest.y - from.y } : heading(0);
      });
      step(game, world, NO_INPUT);
      expect(shots.count).toBe(30);
      wanted.forEach(({ x, y }, at) => {
        expect(shots.vx[at]).toBeCloseTo((6 * x) / Math.hypot(x, y), 5);
        expect(shots.vy[at]).toBeCloseTo((6 * y) / Math.hypot(x, y), 5);
      });
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('shots hit those of a crowd that they meet, and none of those 2,048 pixels farther on', () => {
  const row = (from: number) =>
    Array.from({ length: 30 }, (_, at) => ({ name: `at${from}_${at}`, is: 'dummy', at: [from, 1 + at], idle: true }));
  const shoot = { projectile: 'dart', count: 30, apart: 29 * 16 };
  const run = play(
    { 'heroes/onin.json': { rules: { fire: { on: 'start', then: [{ do: 'attack', knockback: 0, shoot }] } } } },
    { room: { terrain: box(140, 32) }, hero: { at: [2, 15.5] }, things: [...row(134), ...row(6)], forMs: 500 },
  );
  expect(run.of('damage').map(({ to }) => to)).toEqual(row(6).map(({ name }) => name));
});
