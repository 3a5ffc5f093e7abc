import { afterAll, expect, test } from 'vitest';
import { removeScratchFolders } from '../support/game-folder.ts';
import { drawn, SETTINGS, validated } from './drawn-levels.ts';

afterAll(removeScratchFolders);

const belt = (speed: number) => ({ legend: { '>': { carries: { speed } }, '^': { kills: true } } });
const CAST = {
  D: { is: 'gate' },
  U: { is: 'pad', link: 'home' },
  O: { is: 'mark', name: 'home' },
  A: { is: 'doorway', name: 'stairsDown', leadsTo: 'two', entrance: 'landing' },
  Z: { is: 'mark', name: 'landing' },
  V: { is: 'doorway', name: 'stairsUp', leadsTo: 'one', entrance: 'home' },
  b: { item: 'boots' },
};
const problemsOf = (picture: string, files: object = {}) =>
  validated({
    'game.json': { ...SETTINGS, view: undefined },
    'tilesets/land.json': belt(200),
    'relics/claws.json': {},
    'relics/boots.json': { modifiers: { speed: { mul: 3 } } },
    'rooms/hall.json': drawn(picture, CAST),
    ...files,
  }).problems;

/** A hall with the flag, and a closet to its right. */
const closet = (way: string, inside = '...', hall = '...') =>
  `########## #G${hall}#...# #.H..${way}${inside}# #.O..#...# ##########`;

test('a conveyor that outruns the hero into a dead end is a soft-lock', () => {
  expect(problemsOf(closet('>'))).toMatchObject([
    { severity: 'warning', file: 'rooms/hall.json', message: expect.stringMatching(/at \[[56], 2\] in "hall"\./) },
  ]);
});

test('so is a teleporter with no way back', () => {
  expect(problemsOf(closet('#', '.M.', '..T'))).toMatchObject([{ message: expect.stringContaining('at [7, 2]') }]);
});

const blink = { control: 'act', then: [{ do: 'teleport', where: { distance: 48 } }] };

test.each([
  ['the conveyor is slower than he is', closet('>'), { 'tilesets/land.json': belt(60) }],
  ['boots lie there that outrun the conveyor', closet('>', '..b'), {}],
  ['a teleporter leads back', closet('#', 'M.U', '..T'), {}],
  ['it has an exit', closet('>', '..G'), {}],
  ['it has spikes to die on', closet('>', '..^'), {}],
  ['he can blink', closet('>'), { 'heroes/frog.json': { stats: { life: 3, speed: 100 }, uses: { blink } } }],
])('a dead end is none if %s', (_what, picture, files) => {
  expect(problemsOf(picture, files)).toEqual([]);
});

test('a one-way door before a lock is a soft-lock only if he can walk past the key', () => {
  const line = (cells: string) => `############ #${cells}# ############`;
  expect(problemsOf(line('k.H.>..D.G'))).toMatchObject([{ message: expect.stringContaining('without "key"') }]);
  expect(problemsOf(line('H.k.>..D.G'))).toEqual([]);
  expect(problemsOf(line('..H.>k.D.G'))).toEqual([]);
});

test('stairs to another floor need a way back, or the key that he may have left upstairs', () => {
  const floors = (upstairs: string, downstairs: string) =>
    problemsOf(`########### #${upstairs}# ###########`, {
      'floors/two.json': { rooms: [{ room: 'cellar' }] },
      'rooms/cellar.json': drawn(`########### #${downstairs}# ###########`, CAST),
    });
  expect(floors('k.H..O..A', '..Z..D..G')).toMatchObject([
    { file: 'rooms/cellar.json', message: expect.stringContaining('without "key"') },
  ]);
  expect(floors('k.H..O..A', 'V.Z..D..G')).toEqual([]);
  expect(floors('H.k..O..A', '..Z..D..G')).toEqual([]);
});
