import fc from 'fast-check';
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

test('a key behind its own lock is reported at the start', () => {
  const line = (cells: string) => `############ #${cells}# ############`;
  expect(problemsOf(line('H....D.k.G'))).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('from its start at [1, 1] in "hall" without "key"') },
  ]);
  expect(problemsOf(line('H..k.D...G'))).toEqual([]);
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

/** By trying every walk along a corridor: whether he can come to be unable to win. */
function canBeStuck(line: string) {
  const next = new Map<string, string[]>();
  const states = new Set([`${line.indexOf('H')} 0 ${line}`]);
  for (const state of states) {
    const [at, keys, cells] = state.split(' ');
    const ways = cells[+at] === 'G' ? [] : cells[+at] === '>' ? [1] : [1, -1];
    const after = ways.flatMap((way) => {
      const [to, cell] = [+at + way, cells[+at + way]];
      if (!cell || (cell === 'D' && keys === '0')) return [];
      const left = 'kD'.includes(cell) ? `${cells.slice(0, to)}.${cells.slice(to + 1)}` : cells;
      return `${to} ${+keys + Number(cell === 'k') - Number(cell === 'D')} ${left}`;
    });
    next.set(state, after);
    for (const other of after) states.add(other);
  }
  const wins = new Set([...states].filter((state) => state.split(' ')[2][parseInt(state)] === 'G'));
  for (const won of wins) for (const [state, after] of next) if (after.includes(won)) wins.add(state);
  return wins.size < states.size;
}

test('in a corridor of keys, locks and conveyors, it warns just when some walk gets stuck, or none wins', () => {
  const some = fc.array(fc.constantFrom('k', 'k', 'D', 'D', '>'), { maxLength: 4 });
  const corridors = fc.tuple(some, some).map(([left, right]) => ['', ...left, 'H', ...right, 'G'].join('.'));
  const gate = {
    solid: true,
    body: { width: 16, height: 16 },
    interact: { if: "has(other, 'key')" },
    rules: { open: { on: 'interact', then: [{ do: 'take', to: 'other', what: 'key' }, { do: 'remove' }] } },
  };
  const property = fc.property(corridors, (line) => {
    const wall = '#'.repeat(line.length + 2);
    const problems = problemsOf(`${wall} #${line}# ${wall}`, {
      'props/gate.json': gate,
      'relics/key.json': { stacks: 9 },
    });
    expect(problems.length > 0).toBe(canBeStuck(line));
  });
  fc.assert(property, { seed: 1, numRuns: 40, examples: [['.k.H.k.D.>.D.G'], ['.k.H.k.>.D.D.G']] });
});
