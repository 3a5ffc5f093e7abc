import { expect, test } from 'vitest';
import {
  copyWorld,
  forkWorld,
  hashWorld,
  makeInput,
  startWorld,
  step,
  swapContent,
  type World,
} from '../../engine/sim/index.ts';
import { gameOf, room, topDown } from '../player/small-games.ts';

const filesWith = (speed: number) =>
  topDown(
    {},
    {
      'props/moth.json': { stats: { speed }, move: { by: 'wander' } },
      'rooms/hall.json': room([{ is: 'moth', at: [6, 1] }]),
    },
  );
const game = gameOf(filesWith(30));

function walk(world: World, way: string, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) step(game, world, makeInput([way]));
  return world;
}

test('a fork and its world each go back to a room as it was left, whatever the other does there', () => {
  const world = walk(startWorld(game), 'right', 100);
  expect(world.room).toBe(1);
  const [atFork, wanted] = [hashWorld(world), hashWorld(walk(copyWorld(world), 'left', 100))];
  const [first, second] = [forkWorld(world), forkWorld(world)];
  expect(hashWorld(first)).toBe(atFork);

  expect(walk(first, 'left', 100).room).toBe(0);
  expect([hashWorld(first), hashWorld(world)]).toEqual([wanted, atFork]);
  expect([hashWorld(walk(world, 'left', 100)), hashWorld(second)]).toEqual([wanted, atFork]);
});

test('an edit that reaches a world leaves its forks as they were', () => {
  const world = walk(startWorld(game), 'right', 100);
  const fork = forkWorld(world);
  const before = hashWorld(fork);
  swapContent(gameOf(filesWith(90)), world, game);
  expect(hashWorld(world)).not.toBe(before);
  expect(hashWorld(fork)).toBe(before);
});
