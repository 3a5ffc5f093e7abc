import { expect, test } from 'vitest';
import { findLevelRoutes } from '../../engine/route-search/check-level-can-be-finished.ts';
import { describeRoute } from '../../engine/route-search/results-in-words.ts';
import { painted } from '../support/joined-rooms.ts';
import { box, SIDE, tinyGame } from '../support/tiny-game.ts';

const PROPS = {
  ...SIDE,
  'props/flag.json': { rules: { reach: { on: 'touch', then: [{ do: 'win' }] } } },
  'props/door.json': { rules: { go: { on: 'touch', then: [{ do: 'goto' }] } } },
};

function verdicts(files: Record<string, unknown>) {
  const routes = findLevelRoutes(tinyGame({ ...PROPS, ...files }), { floor: 'first' }, 'quick');
  return routes.answers.map((answer) => `${answer.target.name}: ${describeRoute(routes, answer)}`);
}

test('the search goes by the gap that it can get to, and up through a ceiling', () => {
  const shelved = box(10, 8).with(3, '#'.repeat(10));
  expect(
    verdicts({
      'floors/first.json': {
        gridSize: [10, 4],
        rooms: [{ room: 'hall' }, { room: 'passage', at: [1, 1] }, { room: 'loft', at: [1, 0] }],
      },
      'rooms/hall.json': { terrain: painted(shelved, [9, 4], [9, 6]).with(5, '#........#'), start: [2, 6] },
      'rooms/passage.json': { terrain: painted(box(10, 4), [0, 0], [0, 2], [5, 0], [6, 0]) },
      'rooms/loft.json': { terrain: painted(box(10, 4), [5, 3], [6, 3]), things: [{ is: 'flag', at: [2, 2] }] },
    }),
  ).toEqual(['flag: proved by the search']);
});

test('a recording proves the exits that it takes within a floor, and those after it has been away and back', () => {
  const room = (...things: object[]) => ({ terrain: box(12, 4), start: [1, 2], things });
  expect(
    verdicts({
      'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'vault', at: [5, 5] }] },
      'floors/cave.json': { rooms: [{ room: 'cave' }] },
      'rooms/hall.json': room(
        { is: 'door', name: 'mouth', at: [3, 2], leadsTo: 'cave' },
        { is: 'door', name: 'hatch', at: [8, 2], entrance: 'steps' },
      ),
      'rooms/cave.json': room({ is: 'door', at: [3, 2], leadsTo: 'first', entrance: 'mouth' }),
      'rooms/vault.json': room({ is: 'dummy', name: 'steps', at: [2, 2] }, { is: 'flag', at: [6, 2] }),
      'playtests/whole.json': { inputs: [{ hold: 'right' }], forMs: 5000, expect: ["outcome == 'won'"] },
    }),
  ).toEqual(['mouth', 'hatch', 'flag'].map((name) => `${name}: proved by the recording "whole"`));
});
