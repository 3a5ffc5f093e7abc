import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planFloor } from '../../engine/sim/index.ts';
import { attacking, box, play, tinyGame } from '../support/tiny-game.ts';
import { problemsOf } from '../content/game-files.ts';

const template = (role: string, more: object = {}) => ({ role, pools: ['first'], terrain: box(), ...more });
const POOL = {
  'floors/first.json': {
    generate: { minRooms: 6, maxRooms: 10, roles: { boss: { farthest: true }, secret: { hidden: true, chance: 0.5 } } },
  },
  ...Object.fromEntries(['start', 'boss', 'secret'].map((role) => [`rooms/${role}.json`, template(role)])),
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [`rooms/fight${at}.json`, template('fight')])),
  'rooms/corridor.json': template('fight', { doors: ['east', 'west'] }),
  'rooms/corner.json': template('fight', { doors: ['north', 'east'], mirrors: true }),
};

describe('a generated floor', () => {
  const game = tinyGame(POOL);

  it('has its count, is a tree, repeats no template, suits its doors and ends at its boss', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const rooms = planFloor(game, 'first', seed);
        const depths = new Map([[0, 0]]);
        for (const [at, depth] of depths)
          for (const { to } of rooms[at].doors) if (!depths.has(to)) depths.set(to, depth + 1);
        const boss = rooms.findIndex(({ role }) => role === 'boss');
        expect(rooms.length >= 6 && rooms.length <= 10).toBe(true);
        expect([
          depths.size,
          new Set(rooms.map((room) => room.template)).size,
          new Set(rooms.map(({ x, y }) => `${x},${y}`)).size,
        ]).toEqual(Array(3).fill(rooms.length));
        expect(rooms.flatMap(({ doors }) => doors).length).toBe(2 * (rooms.length - 1));
        expect([...depths].filter(([, depth]) => depth >= (depths.get(boss) ?? 0)).map(([at]) => at)).toEqual([boss]);
        for (const { template: id, mirrored, doors } of rooms) {
          const allowed = { corridor: ['east', 'west'], corner: ['north', mirrored ? 'west' : 'east'] }[id];
          if (allowed) expect(allowed).toEqual(expect.arrayContaining(doors.map(({ side }) => side)));
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('is the same for one seed, and differs between seeds', () => {
    const plans = Array.from({ length: 20 }, (_, seed) => JSON.stringify(planFloor(game, 'first', seed)));
    expect(new Set(plans).size).toBe(20);
    expect(JSON.stringify(planFloor(tinyGame(POOL), 'first', 7))).toBe(plans[7]);
  });

  it('says why its pool cannot make it', () => {
    expect(problemsOf({ ...POOL, 'rooms/boss.json': undefined })).toEqual([
      expect.stringMatching(
        /^floors\/first.json#\/generate .*needs 1 template with the role "boss", and its pool has 0/,
      ),
    ]);
  });
});

describe('rooms', () => {
  const files = (things: object[]) => ({
    'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'den', at: [1, 0] }], next: ['second'] },
    'floors/second.json': { rooms: [{ room: 'attic' }] },
    'rooms/hall.json': { terrain: box(7) },
    'rooms/den.json': { terrain: box(9), things },
    'rooms/attic.json': { terrain: box(7), things: [{ is: 'exit', at: [5, 4] }] },
    'enemies/rat.json': {
      stats: { life: 1 },
      attacks: { spit: { damage: 0, knockback: 0, shoot: { projectile: 'dart' } } },
    },
    'props/exit.json': { rules: { leave: { on: 'touch', then: [{ do: 'goto' }] } } },
  });
  const walk = (control: string, atMs: number, forMs: number) => ({ atMs, hold: control, forMs });

  it('lock until every wave is dead, after a moment of grace, and stay clear', () => {
    const run = play(
      files([
        { is: 'rat', at: [6, 4] },
        { is: 'rat', at: [7, 4], wave: 2 },
      ]),
      {
        room: 'hall',
        hero: { at: [5, 4], items: ['bow'] },
        inputs: [
          walk('right', 0, 200),
          walk('left', 300, 700),
          ...attacking('ranged', [7, 4], 1100, 1000),
          walk('left', 3000, 200),
          walk('right', 3300, 250),
          walk('left', 4000, 400),
        ],
        forMs: 4500,
        expect: [
          { atMs: 1000, that: "room == 'den'" },
          { atMs: 3250, that: "room == 'hall'" },
          { atMs: 3900, that: "room == 'den'" },
          "room == 'hall'",
        ],
      },
    );
    expect(run.failures).toEqual([]);
    const rats = run.of('spawn').filter(({ what }) => what === 'rat');
    expect(rats.map(({ ms }) => ms)).toEqual([rats[0].ms, run.times('death')[0]]);
    expect(run.times('attack')[0] - rats[0].ms).toBe(500);
  });

  it('bring on a later wave more than three tiles from the hero, wherever he stands', () => {
    const things = [
      { is: 'rat', at: [12, 4] },
      { name: 'late', is: 'rat', at: [3, 4], wave: 2 },
      { name: 'far', is: 'rat', at: [10, 2], wave: 2 },
    ];
    const run = play(files([]), {
      room: { terrain: box(), things },
      hero: { items: ['bow'] },
      inputs: attacking('ranged', [12, 4]),
      forMs: 900,
    });
    const [column, row] = run.things.late.at;
    expect(Math.hypot(column - 2, row - 4)).toBeGreaterThan(3);
    expect(Math.abs(column - 3) + Math.abs(row - 4)).toBe(3);
    expect(run.things.far.at).toEqual([10, 2]);
  });

  it('lead on to the next floor, and the last exit wins', () => {
    const run = play(files([{ is: 'exit', at: [5, 4] }]), {
      room: 'hall',
      inputs: [{ hold: 'right' }],
      forMs: 9000,
      expect: ["floor == 'second'"],
    });
    expect([run.outcome, run.failures]).toEqual(['won', []]);
  });

  it.each([
    ['a thing in a wall', { things: [{ is: 'rat', at: [0, 0] }] }, /this rat is inside a wall/],
    ['an enemy near a door', { things: [{ is: 'rat', at: [4, 4] }] }, /within 3 tiles .* west door/],
    [
      'a door that is cut off',
      { terrain: box(9).map((row) => `${row.slice(0, 2)}#${row.slice(3)}`), start: [5, 4] },
      /can't get to the west door/,
    ],
    [
      'a pick-up that is walled in',
      { terrain: box(9).map((row) => `${row.slice(0, 6)}#${row.slice(7)}`), things: [{ item: 'bow', at: [7, 4] }] },
      /can't get to this bow/,
    ],
    [
      'an enemy that melee cannot reach',
      { terrain: box(9).map((row) => `${row.slice(0, 6)}#${row.slice(7)}`), things: [{ is: 'rat', at: [7, 4] }] },
      /must die .* can't get near enough/,
    ],
  ])('are checked for %s', (_name, den, message) => {
    const basics = {
      ...files([]),
      'heroes/onin.json': { items: ['sword'] },
      'projectiles/dart.json': {},
      'weapons/bow.json': {},
      'weapons/sword.json': { slot: 'melee', attack: { strike: {} } },
    };
    expect(problemsOf(basics)).toEqual([]);
    expect(problemsOf({ ...basics, 'rooms/den.json': { terrain: box(9), ...den } })).toEqual([
      expect.stringMatching(message),
    ]);
  });
});
