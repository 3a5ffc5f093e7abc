import { expect, test } from 'vitest';
import { problemsOf } from '../content/game-files.ts';
import { walkThrough } from '../support/joined-rooms.ts';
import { exampleFilesIn } from './example-files.ts';

const FILES = { ...exampleFilesIn('worlds.md'), 'floors/cave.json': { rooms: [{ room: 'cave' }] } };

test("the manual's world loads with no warning, and leads through a gap to the cave and back", () => {
  expect(problemsOf(FILES)).toEqual([]);
  const run = walkThrough(FILES);
  run.into('cave', 'right');
  run.hold('right', 30);
  run.into('gallery', 'left');
  expect(run.at).toEqual([12, 3]);
});
