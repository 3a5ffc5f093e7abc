import { expect, it } from 'vitest';
import { createLoader, loadGame } from '../../engine/content/load.ts';
import { findLevelRoutes } from '../../engine/route-search/check-level-can-be-finished.ts';
import { warningsOf } from '../../engine/route-search/results-in-words.ts';
import { linkGame } from '../../engine/game/game.ts';
import { LIMITS } from '../../schemas/kinds.ts';
import { gapRoom, sideGame } from '../support/side-game.ts';
import { contentOf, filesOf, load, TERRAIN, type Written } from './game-files.ts';

const many = (count: number, thing: object) => Array.from({ length: count }, () => thing);

it('refuses by name a game that inheritance makes too large, before it resolves anything', () => {
  const heirs = Array.from({ length: 600 }, (_, index) => [`rooms/heir${index}.json`, { extends: 'hall' }]);
  const hall = { terrain: TERRAIN, things: many(2000, { is: 'onin', at: [1, 1] }) };
  const steps: string[] = [];
  const { problems } = loadGame(filesOf({ 'rooms/hall.json': hall, ...Object.fromEntries(heirs) }), (text) =>
    steps.push(text),
  );
  expect(problems).toMatchObject([
    { severity: 'error', message: expect.stringMatching(/limit of [\d,]+ \w+ in all its files/) },
  ]);
  expect(new Set(steps.map((text) => text.split(' ')[0]))).toEqual(new Set(['reading']));
});

it('lists only the first of a great many like problems, and says so', () => {
  const { problems } = load({
    'rooms/hall.json': { terrain: TERRAIN, things: many(1000, { is: 'ghost', at: [1, 1] }) },
  });
  expect(problems).toHaveLength(201);
  expect(problems.at(-1)?.message).toContain('the rest are not listed');
});

it('checks a room again when a floor that did not hold it takes it in', () => {
  const reload = createLoader();
  const files = filesOf({ 'rooms/den.json': { terrain: TERRAIN, things: [{ any: 'enemy', at: [1, 1] }] } });
  expect(reload(files).problems).toEqual([]);
  files.set('floors/first.json', '{ "rooms": [{ "room": "den" }] }');
  expect(reload(files).problems).toMatchObject([{ file: 'rooms/den.json', pointer: '/things/0/any' }]);
});

const hop = (things: object[]) => {
  const files = { ...sideGame(gapRoom(3, things)), 'props/reed.json': {}, 'floors/first.json': undefined };
  return linkGame(contentOf(files as Written));
};

it('names the limit of the route search in place of searching a level that is past it', () => {
  const reeds = Array.from({ length: LIMITS.searchedThings }, (_, index) => ({ is: 'reed', at: [index / 1000, 1] }));
  const [warning] = warningsOf(findLevelRoutes(hop(reeds), { floor: 'marsh' }, 'quick'));
  expect(warning.message).toContain("the search's limit of 5,000 things");
});

it('tells how the route search is getting on', () => {
  const steps: string[] = [];
  findLevelRoutes(hop([]), { floor: 'marsh' }, 'quick', (text) => steps.push(text));
  expect(new Set(steps).size).toBeGreaterThan(1);
  expect(steps[0]).toMatch(/^searching for a way to the exits: \d+ s of play tried, 0 of 1 proved$/);
});
