import { afterAll, describe, expect, test } from 'vitest';
import { removeScratchFolders } from '../support/game-folder.ts';
import { drawn, rows, SETTINGS, validated } from './drawn-levels.ts';

afterAll(removeScratchFolders);

const tile = { solid: true, body: { width: 16, height: 16 } };
const takeKey = { do: 'take', to: 'hero', what: 'key' };
const opening = (condition: string, ...then: object[]) => ({
  ...tile,
  states: { shut: { next: [{ to: 'open', on: 'touch', if: condition }] }, open: { solid: false, then } },
});
const chest = (...then: object[]) => ({
  interact: {},
  states: { shut: { next: [{ to: 'open', on: 'interact' }] }, open: { then } },
});
const FILES = {
  'relics/key.json': { stacks: 9 },
  'props/door.json': opening("other.isHero && has(other, 'key')", takeKey),
};
const CAST = { D: { is: 'door' }, E: { is: 'door' }, B: { is: 'box' } };

describe.each(['side', 'top-down'])('in a %s view', (view) => {
  const settings = { ...SETTINGS, view: view === 'side' ? view : undefined, stats: { keys: {} } };
  const game = (files: object) =>
    validated({
      'game.json': settings,
      ...(view !== 'side' && { 'tilesets/land.json': {}, 'relics/claws.json': {} }),
      ...FILES,
      ...files,
    });
  const corridor = (line: string, cast: object = {}) =>
    drawn(`${'#'.repeat(line.length + 2)} #${line}# ${'#'.repeat(line.length + 2)}`, { ...CAST, ...cast });
  const inCorridor = (line: string, files: object = {}, cast: object = {}) =>
    game({ 'rooms/hall.json': corridor(line, cast), ...files });

  test('one key for two locks is a warning at the lock that wastes it', () => {
    const message = expect.stringContaining('once the hero spends his last "key" on the "door" at [3, 1] in "hall".');
    expect(inCorridor('..D..H.k..E..G').problems).toMatchObject([
      { severity: 'warning', file: 'rooms/hall.json', pointer: '/things/0', message },
    ]);
  });

  test.each([
    ['there are two keys', '..D.kH.k..E..G', {}],
    ['the wrong lock has another key behind it', 'k.D..H.k..E..G', {}],
    ['the wrong lock has an exit behind it', 'G.D..H.k..E..G', {}],
    ['the wrong lock comes after the exit', '.....H.k..E.G.D.', {}],
    ['locks leave him the key', '..D..H.k..E..G', { 'props/door.json': opening("has(other, 'key')") }],
    ['a chest gives another key', '..D.BH.k..E..G', { 'props/box.json': chest({ do: 'spawn', item: 'key' }) }],
    [
      'something gives keys for ever',
      '..D.BH.k..E..G',
      { 'props/box.json': { interact: {}, rules: { more: { on: 'interact', then: [{ ...takeKey, do: 'give' }] } } } },
    ],
    [
      'a lever opens the way too',
      '..D.BH.k..E..G',
      {
        'props/box.json': {
          interact: {},
          rules: { pull: { on: 'interact', then: [{ do: 'remove', to: 'all', tagged: 'door' }] } },
        },
      },
    ],
  ])('it is none if %s', (_what, line, files) => {
    expect(inCorridor(line, files).problems).toEqual([]);
  });

  test('it is none if he can break the lock', () => {
    const files = {
      'props/door.json': { ...FILES['props/door.json'], stats: { life: 1 } },
      'weapons/club.json': { slot: 'melee', attack: { damage: 1, strike: { reach: 20 } } },
      'heroes/frog.json': { stats: { life: 3, speed: 100, jump: 310, gravity: 900 }, items: ['club'] },
    };
    expect(inCorridor('..D..H.k..E..G', files).problems).toEqual([]);
  });

  test('a key that comes out of a chest can be wasted too', () => {
    expect(
      inCorridor('..D..H.B..E..G', { 'props/box.json': chest({ do: 'spawn', item: 'key' }) }).problems,
    ).toMatchObject([{ message: expect.stringContaining('on the "door" at [3, 1]') }]);
  });

  test('keys may be counted in a stat, and wasted on a chest', () => {
    const spend = { do: 'set', stat: 'keys', add: -1, to: 'other' };
    const locked = (more: object) => ({
      interact: { if: 'other.keys > 0 && opened == 0' },
      vars: { opened: 0 },
      rules: { open: { on: 'interact', then: [spend, { do: 'set', var: 'opened', value: 1 }, more] } },
    });
    const files = {
      'props/smallKey.json': { pickUp: {}, rules: { take: { on: 'collect', then: [{ ...spend, add: 1 }] } } },
      'props/door.json': { ...tile, ...locked({ do: 'pose', solid: false }) },
      'props/box.json': locked({ do: 'heal', to: 'other' }),
    };
    const problemsOf = (line: string) => inCorridor(line, files, { s: { is: 'smallKey' } }).problems;
    expect(problemsOf('.B...H.s...E..G')).toMatchObject([
      { message: expect.stringContaining('spends his last "keys" on the "box" at [2, 1]') },
    ]);
    expect(problemsOf('.B..sH.s...E..G')).toEqual([]);
  });

  test('a lock may count a variable of the game', () => {
    const add = (by: number) => ({ do: 'set', gameVar: 'tokens', add: by });
    const files = {
      'game.json': { ...settings, gameVars: { tokens: {} } },
      'props/token.json': { pickUp: {}, rules: { take: { on: 'collect', then: [add(1)] } } },
      'props/door.json': opening('other.isHero && game.tokens >= 1', add(-1)),
    };
    const problemsOf = (line: string) => inCorridor(line, files, { t: { is: 'token' } }).problems;
    expect(problemsOf('..D..H.t..E..G')).toMatchObject([{ message: expect.stringContaining('his last "tokens"') }]);
    expect(problemsOf('..D.tH.t..E..G')).toEqual([]);
  });

  test('an item that the exit asks for can be given away', () => {
    const files = (...then: object[]) => ({
      'props/flag.json': { rules: { go: { on: 'touch', if: "has(other, 'key')", then: [{ do: 'win' }] } } },
      'props/box.json': { interact: {}, rules: { trade: { on: 'interact', then } } },
    });
    expect(inCorridor('.B...H.k....G', files(takeKey)).problems).toMatchObject([
      { message: expect.stringContaining('spends his last "key" on the "box"') },
    ]);
    expect(inCorridor('.B...H.k....G', files({ ...takeKey, drop: true })).problems).toEqual([]);
  });

  test('it says which ways of getting stuck it did not try', () => {
    const { problems, softLocksNotTried, text } = inCorridor('.B...H.k..E..G', {
      'props/box.json': { solid: true, pushable: {} },
      'relics/key.json': { consume: { then: [{ do: 'heal' }] } },
    });
    const phrases = ['leaving "box" where it can\'t be used', 'losing "key" other than at a lock'];
    expect([problems, softLocksNotTried.map(({ what }) => what)]).toEqual([[], phrases]);
    expect(text).toMatch(new RegExp(`looking for soft-locks, it did not try:\\s+${phrases.join('\\s+')}`));
  });
});

describe('a drop to a locked door', () => {
  const drop = (top: string) =>
    drawn(
      `############ ${rows('#..........#', 2)} #${top}..#### ${rows('######..####', 5)} ######..D.G# ############`,
      CAST,
    );
  const problemsOf = (files: object) => validated({ ...FILES, ...files }).problems;

  test('is a soft-lock for a hero who walked past the key', () => {
    expect(problemsOf({ 'rooms/hall.json': drop('k.H..') })).toMatchObject([
      { message: expect.stringMatching(/at \[[67], 9\] in "hall" without "key"/) },
    ]);
  });

  test('is none if an earlier level surely gave him the key', () => {
    const after = (first: string) =>
      problemsOf({
        'floors/one.json': { rooms: [{ room: 'first' }], next: ['two'] },
        'floors/two.json': { rooms: [{ room: 'hall' }] },
        'rooms/first.json': drawn(`######### #${first}# #########`),
        'rooms/hall.json': drop('k.H..'),
      });
    expect(after('.H.k..N')).toEqual([]);
    expect(after('k.H...N')).toMatchObject([{ file: 'rooms/hall.json' }]);
  });
});

test('a cellar is no soft-lock if its wall to the next room can be broken', () => {
  const cellar = (wall: string) =>
    validated({
      'tilesets/land.json': { legend: { '%': { is: 'solid', becomes: '.' }, '|': { is: 'ladder' } } },
      'heroes/frog.json': {
        stats: { life: 3, speed: 100, jump: 310, gravity: 900 },
        uses: { dig: { control: 'act', then: [{ do: 'changeTerrain', radius: 24 }] } },
      },
      'floors/one.json': {
        gridSize: [12, 8],
        rooms: [{ room: 'hall' }, { room: 'cellar', at: [0, 1] }, { room: 'vault', at: [1, 1] }],
      },
      'rooms/hall.json': drawn(`############ ${rows('#..........#', 5)} #.H......G.# #####..#####`),
      'rooms/cellar.json': drawn(`#####..##### ${rows('#..........#', 5)} #..........${wall} ############`),
      'rooms/vault.json': drawn(`############ ${rows('#..........#', 5)} ${wall}.......G..# ############`),
    }).levels[0].softLocks;
  expect(cellar('#')).toMatchObject([{ room: 'cellar' }]);
  expect(cellar('%')).toEqual([]);
});
