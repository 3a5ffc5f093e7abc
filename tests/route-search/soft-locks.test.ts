import { afterAll, expect, test } from 'vitest';
import { removeScratchFolders } from '../support/game-folder.ts';
import { drawn, rows, SETTINGS, validated } from './drawn-levels.ts';

afterAll(removeScratchFolders);

/** A pit on the way to the flag, with this on its floor. */
const pit = (floor = '...', wall = '...', depth = 5, top = '.H.......G.') =>
  `############# ${rows('#...........#', 3)} #${top}# ${rows(`#####${wall}#####`, depth - 1)} #####${floor}##### #############`;
const inHall = (picture: string, more: object = {}) => validated({ 'rooms/hall.json': drawn(picture), ...more });

test('a pit that is too deep to jump out of is a warning, with its file and place', () => {
  const { problems, levels } = inHall(pit());
  expect(levels).toMatchObject([
    { exits: [{ verdict: 'proved' }], softLocks: [{ room: 'hall', at: [expect.toBeOneOf([5, 6, 7]), 9] }] },
  ]);
  const message = expect.stringMatching(/no longer be finished once the hero is at \[[567], 9\] in "hall"\./);
  expect(problems).toMatchObject([{ severity: 'warning', file: 'rooms/hall.json', line: 12, message }]);
});

const stairs = { use: { control: 'act', then: [{ do: 'spawn', what: 'crate' }] } };

test.each([
  ['is shallow', pit('...', '...', 3), {}],
  ['has a ladder', pit('|..', '|..'), {}],
  ['has platforms', pit('...', '=..'), {}],
  ['has a spring', pit('S..'), {}],
  ['has a teleporter', pit('T..', '...', 5, '.HM......G.'), {}],
  ['holds the wings that get him out', pit('w..'), {}],
  ['holds something that builds a way out', pit('k..'), { 'relics/key.json': stairs }],
  ['has a crate to stand on', pit('K..'), {}],
  ['has spikes to die on', pit('^..'), {}],
  ['has an exit of its own', pit('G..'), {}],
  ['is roofed over', pit().replace('#####...#####', '#####===#####'), {}],
])('a pit that %s is no soft-lock', (_what, picture, more) => {
  expect(inHall(picture, more).problems).toEqual([]);
});

test('a pit is a soft-lock for a hero who walked past the item that gets him out', () => {
  expect(inHall(pit('...', '...', 5, 'w.H......G.')).problems).toMatchObject([
    { message: expect.stringContaining('in "hall" without "wings".') },
  ]);
});

test('a teleporter into a sealed room is a soft-lock', () => {
  const sealed = (inside: string) => inHall(`############# #T.H..G#${inside}# #############`).problems;
  expect(sealed('.M..')).toMatchObject([{ message: expect.stringMatching(/at \[(8|9|10|11), 1\] in "hall"/) }]);
  expect(sealed('.M.G')).toEqual([]);
});

test('dying is no way out once he has touched a checkpoint down there', () => {
  const respawning = { 'game.json': { ...SETTINGS, respawn: {} } };
  expect(inHall(pit('^.C'), respawning).levels[0].softLocks).toHaveLength(1);
  expect(inHall(pit('^..'), respawning).problems).toEqual([]);
});

test('a drop into another room is a soft-lock, and is none with a ladder back', () => {
  const twoRooms = (way: string) =>
    validated({
      'floors/one.json': { gridSize: [12, 8], rooms: [{ room: 'hall' }, { room: 'cellar', at: [0, 1] }] },
      'rooms/hall.json': drawn(`############ ${rows('#..........#', 5)} #.H......G.# #####${way}.#####`),
      'rooms/cellar.json': drawn(`#####${way}.##### ${rows(`#....${way}.....#`, 6)} ############`),
    });
  expect(twoRooms('.').problems).toMatchObject([
    { file: 'rooms/cellar.json', message: expect.stringMatching(/at \[\d+, 6\] in "cellar"/) },
  ]);
  expect(twoRooms('|').problems).toEqual([]);
});

test('a pit is no soft-lock if an earlier level surely gave him the way out', () => {
  const after = (first: string) =>
    validated({
      'floors/one.json': { rooms: [{ room: 'first' }], next: ['two'] },
      'floors/two.json': { rooms: [{ room: 'hall' }] },
      'rooms/first.json': drawn(`######### #${first}# #########`),
      'rooms/hall.json': drawn(pit()),
    }).problems;
  expect(after('.H.w..N')).toEqual([]);
  expect(after('w.H...N')).toMatchObject([{ file: 'rooms/hall.json' }]);
});
