import { afterAll, describe, expect, test } from 'vitest';
import { removeScratchFolders } from '../support/game-folder.ts';
import { drawn, rows, validated } from './drawn-levels.ts';

afterAll(removeScratchFolders);

/** The flag is five cells up. */
const cliff = (floor = '.H...') =>
  `######### ${rows('#.......#', 2)} #......G# ${rows('#.....###', 4)} #${floor}### #########`;
const corridor = (line: string, cast = {}) =>
  drawn(`${'#'.repeat(line.length + 2)} #${line}# ${'#'.repeat(line.length + 2)}`, cast);
const PROVED = { exits: [{ verdict: 'proved' }] };

describe('a move that the search has no code for', () => {
  const up = { do: 'push', towardsDeg: 270, speed: 460 };
  test.each([
    ['a status that makes him jump higher', { use: { control: 'act', status: 'light', durationMs: 3000 } }],
    [
      'a charged leap from the ground',
      { use: { control: 'act', chargeMs: 400, if: 'self.grounded', then: [{ ...up, speed: '460 * event.charge' }] } },
    ],
    [
      'a weapon whose rule throws him',
      { slot: 'melee', attack: { strike: {}, delayMs: 900 }, rules: { kick: { on: 'attack', then: [up] } } },
    ],
    [
      'a platform made in the air',
      {
        use: {
          control: 'act',
          inAir: 1,
          cooldownMs: 100,
          then: [{ do: 'spawn', what: 'cloud', limit: 9, where: { distance: 16, towardsDeg: 90 } }],
        },
      },
    ],
  ])('is found by pressing its control: %s', (_what, charm) => {
    const { levels } = validated({
      'rooms/hall.json': drawn(cliff('.H.x.'), { x: { item: 'charm' } }),
      [`${'slot' in charm ? 'weapons' : 'relics'}/charm.json`]: charm,
      'statuses/light.json': { modifiers: { jump: { mul: 1.5 } } },
      'props/cloud.json': { platform: true, body: { width: 32, height: 8 } },
    });
    expect(levels).toMatchObject([PROVED]);
  });
});

describe('a later level', () => {
  const after = (...earlier: string[]) =>
    validated({
      ...Object.fromEntries(
        earlier.flatMap((line, index) => [
          [
            `floors/${['one', 'two'][index]}.json`,
            { rooms: [{ room: `r${index}` }], next: [earlier[index + 1] ? 'two' : 'z'] },
          ],
          [`rooms/r${index}.json`, corridor(line)],
        ]),
      ),
      'floors/z.json': { rooms: [{ room: 'hall' }] },
      'rooms/hall.json': drawn(cliff()),
    });

  test('is searched with what he could not get through the earlier ones without', () => {
    const { problems, levels, text } = after('.H.w.N', '.H...N');
    expect(problems).toEqual([]);
    expect(levels[2]).toMatchObject({ exits: [{ verdict: 'proved', brought: ['wings'] }] });
    expect(text).toContain('proved by the search, with "wings" from earlier levels');
  });

  test('is not searched with what he can jump over, and the warning says so', () => {
    const { problems } = validated({
      'floors/one.json': { rooms: [{ room: 'first' }], next: ['z'] },
      'floors/z.json': { rooms: [{ room: 'hall' }] },
      'rooms/first.json': drawn(`########### ${rows('#.........#', 4)} #H..w....N# ###########`),
      'rooms/hall.json': drawn(cliff()),
    });
    expect(problems).toMatchObject([
      {
        message: expect.stringContaining(
          'It did not try the way with "wings", which he can leave an earlier level without',
        ),
      },
    ]);
  });
});

test('the search goes by a named entrance to another floor for a move, and comes back', () => {
  const { problems, levels } = validated({
    'floors/two.json': { rooms: [{ room: 'cave' }] },
    'rooms/hall.json': drawn(cliff('x..H.'), { x: { is: 'doorway', name: 'mouth', leadsTo: 'two', entrance: 'out' } }),
    'rooms/cave.json': corridor('x.H...w', { x: { is: 'doorway', name: 'out', leadsTo: 'one', entrance: 'mouth' } }),
  });
  expect(problems).toEqual([]);
  expect(levels[0].moves).toEqual([{ item: 'wings', room: 'cave', needs: [] }]);
});

test('the search fetches a key from a room that only an entrance leads to', () => {
  const door = (name: string, entrance: string) => ({ x: { is: 'doorway', name, entrance } });
  const { levels } = validated({
    'floors/one.json': { rooms: [{ room: 'hall' }, { room: 'vault', at: [5, 5] }] },
    'rooms/hall.json': corridor('x.H.L.G', door('hatch', 'steps')),
    'rooms/vault.json': corridor('x....k', door('steps', 'hatch')),
  });
  expect(levels[0].exits.map(({ verdict }) => verdict)).toEqual(['proved', 'proved', 'proved']);
});

describe('the order of moves', () => {
  /** The cloak is at hand, the wings are over a gap, and the flag is up a cliff. */
  const withGap = (cells: number) =>
    validated({
      'rooms/hall.json': drawn(
        `${rows(`......${'.'.repeat(cells)}.....`, 2)} ......${'.'.repeat(cells)}....G ${rows(`......${'.'.repeat(cells)}...##`, 4)}
         .H.d..${'.'.repeat(cells)}.w.## ######${'^'.repeat(cells)}##### ${'#'.repeat(cells + 11)}`,
      ),
    });

  test('says which earlier moves each one needs, in words and as JSON', () => {
    const { levels, text } = withGap(8);
    expect(levels).toMatchObject([
      {
        moves: [
          { item: 'cloak', room: 'hall', needs: [] },
          { item: 'wings', room: 'hall', needs: ['cloak'] },
        ],
        exits: [{ needs: ['cloak', 'wings'] }],
      },
    ]);
    expect(text).toContain(
      '2. "wings" in "hall", which needs "cloak"\n    then the exit "flag", which needs "cloak" and "wings"',
    );
  });

  test('shows that a gap which a plain jump crosses holds nothing back', () => {
    expect(withGap(5).text).toContain('2. "wings" in "hall", which may need none of the others');
  });
});

test('a search that fails names what it did not try', () => {
  const { problems, levels } = validated({
    'rooms/hall.json': drawn(
      cliff('K.H..')
        .replace('#.......#', '#w#.....# ###.....#')
        .replace('#......G#', `#......G# ${rows('#.....###', 2)}`),
    ),
  });
  const notTried = ['the way with "wings", which it did not get', 'dragging "crate"', expect.any(String)];
  expect(levels[0].exits).toMatchObject([{ verdict: 'no way found', notTried }]);
  expect(problems.at(-1)?.message).toContain('which it did not get; dragging "crate";');
});
