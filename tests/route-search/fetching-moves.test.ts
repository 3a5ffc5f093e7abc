import { expect, test } from 'vitest';
import { findLevelRoutes } from '../../engine/route-search/check-level-can-be-finished.ts';
import { describeRoute } from '../../engine/route-search/results-in-words.ts';
import { painted } from '../support/joined-rooms.ts';
import { box, SIDE, tinyGame } from '../support/tiny-game.ts';

/** The hero starts in the hall. The exit is beyond a high door, and the cellar is through a low one on the other side. */
function verdictWith(inCellar: object[]) {
  const game = tinyGame({
    ...SIDE,
    'props/flag.json': { rules: { end: { on: 'touch', if: 'other.isHero', then: [{ do: 'win' }] } } },
    'relics/wings.json': { modifiers: { airJumps: { add: 2 } } },
    'rooms/cellar.json': { terrain: painted(box(8, 12), [7, 9], [7, 10]), things: inCellar },
    'rooms/hall.json': { terrain: painted(box(8, 12), [0, 9], [0, 10], [7, 3], [7, 4]), start: [3, 10] },
    'rooms/loft.json': { terrain: painted(box(8, 12), [0, 3], [0, 4]), things: [{ is: 'flag', at: [5, 10] }] },
    'floors/house.json': {
      gridSize: [8, 12],
      rooms: [
        { room: 'hall', at: [0, 0] },
        { room: 'cellar', at: [-1, 0] },
        { room: 'loft', at: [1, 0] },
      ],
    },
  });
  const routes = findLevelRoutes(game, { floor: 'house' }, 'quick');
  return describeRoute(
    routes,
    routes.answers.find(({ target }) => target.kind === 'exit'),
  );
}

test('the search fetches a move from another room, and comes back to the door that needs it', () => {
  expect(verdictWith([{ item: 'wings', at: [2, 10] }])).toBe('proved by the search');
});

test('without that move it names the room that it could not get out of', () => {
  expect(verdictWith([])).toMatch(/^no way found beyond .* in "hall"$/);
});
