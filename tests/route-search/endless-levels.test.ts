import { expect, test } from 'vitest';
import { findLevelRoutes } from '../../engine/route-search/check-level-can-be-finished.ts';
import { describeRoute } from '../../engine/route-search/results-in-words.ts';
import { box, SIDE, tinyGame } from '../support/tiny-game.ts';

test('a level that is meant to go on for ever is not said to lack an exit', () => {
  const game = tinyGame({
    ...SIDE,
    'rooms/pit.json': { terrain: box(5, 4), start: [2, 2] },
    'floors/pit.json': { rooms: [{ room: 'pit' }], endless: true },
  });
  expect(describeRoute(findLevelRoutes(game, { floor: 'pit' }, 'quick'), undefined)).toBe(
    'endless, so it needs no exit',
  );
});
