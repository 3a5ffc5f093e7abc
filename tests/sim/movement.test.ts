import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cosDeg, jumpArc, sinDeg } from '../../engine/sim/index.ts';
import { box, dummy, play, SIDE, tinyGame } from '../support/tiny-game.ts';

const MAZE = ['###########', '#....#....#', '#....#....#', '#....#....#', '#....#....#', '#.........#', '###########'];
const pits = { 'tilesets/yard.json': { legend: { _: { is: 'pit' }, '^': { damage: 2 }, '=': { is: 'platform' } } } };

describe('from above', () => {
  it('a body passes no wall and misses no pick-up, at any speed', () => {
    const coin = {
      pickUp: {},
      rules: { pay: { on: 'collect', then: [{ do: 'set', to: 'other', stat: 'coins', add: 1 }] } },
    };
    fc.assert(
      fc.property(fc.integer({ min: 100, max: 9_000_000 }), (speed) => {
        const run = play(
          { 'props/coin.json': coin },
          {
            room: { terrain: MAZE },
            hero: { at: [1, 2], stats: { speed } },
            things: [{ is: 'coin', at: [2.5, 2] }],
            inputs: [{ hold: 'right' }],
          },
        );
        expect([run.hero.at, run.hero.stats.coins]).toEqual([[4.125, 2], 1]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('the hero slides into a doorway that he is nearly in line with', () => {
    const run = play({}, { room: { terrain: MAZE }, hero: { at: [3, 4.6] }, inputs: [{ hold: 'right' }] });
    expect(run.hero.at[0]).toBeGreaterThan(7);
  });

  it('a half-tilted stick walks at half speed', () => {
    expect(play({}, { inputs: [{ move: [0.5, 0] }] }).hero.at[0]).toBeCloseTo(5);
  });

  it.each([12, 15.9])('a chaser %d wide finds its way round a wall', (width) => {
    const run = play(
      { 'enemies/wolf.json': { body: { width, height: width }, move: { by: 'chase' }, contact: {} } },
      { room: { terrain: MAZE }, hero: { at: [1, 1] }, things: [{ is: 'wolf', at: [9, 1] }], forMs: 5000 },
    );
    expect(run.hero.stats.life).toBeLessThan(10);
  });

  it('a chaser finds its way round a solid thing that is wider than a cell', () => {
    const things = [
      { is: 'trough', at: [7, 4] },
      { is: 'wolf', at: [7, 1] },
    ];
    const run = play(
      {
        'enemies/wolf.json': { move: { by: 'chase' }, contact: {} },
        'props/trough.json': { solid: true, body: { width: 44, height: 16 } },
      },
      { hero: { at: [7, 7] }, things, forMs: 5000 },
    );
    expect(run.hero.stats.life).toBeLessThan(10);
  });

  it('a pack keeps apart', () => {
    const things = ['a', 'b', 'c'].map((name) => ({ name, is: 'wolf', at: [12, 4] }));
    const { a, b, c } = play(
      { 'enemies/wolf.json': { move: { by: 'chase', distance: 24 } } },
      { things, forMs: 5000 },
    ).things;
    for (const [one, other] of [
      [a, b],
      [b, c],
      [a, c],
    ])
      expect(Math.hypot(one.at[0] - other.at[0], one.at[1] - other.at[1])).toBeGreaterThan(0.6);
  });

  it('pits stop walkers but not fliers, and harmful terrain hurts with no attacker', () => {
    const room = { tileset: 'yard', terrain: ['#########', '#..^._..#', '#########'] };
    const run = play(
      { ...pits, 'enemies/bat.json': { flies: true, move: { by: 'chase' } } },
      {
        room,
        hero: { at: [1, 1] },
        things: [{ name: 'bat', is: 'bat', at: [7, 1] }],
        inputs: [{ hold: 'right' }],
        forMs: 2000,
      },
    );
    expect(run.hero.at[0]).toBe(4.125);
    expect(run.things.bat.at[0]).toBeLessThan(4.5);
    expect(run.of('damage')).toMatchObject([{ from: null, amount: 2 }]);
  });

  it('an idle thing is not pushed, and hurts nobody', () => {
    const run = play(
      { 'enemies/dummy.json': { contact: {}, move: { by: 'chase' } } },
      { hero: { items: ['sword'] }, things: [dummy([2.5, 4])], inputs: [{ press: 'melee' }] },
    );
    expect([run.things.dummy.at, run.of('damage').map(({ to }) => to)]).toEqual([[2.5, 4], ['dummy']]);
  });
});

describe('from the side', () => {
  const ground = { room: { terrain: box() }, hero: { at: [2, 7] }, track: ['hero'] };
  const peak = (inputs: object[]) =>
    7.125 - Math.min(...play(SIDE, { ...ground, inputs }).tracks.hero.map(([, row]) => row));

  it('a held jump is higher than a tapped one, and is the arc that the editor draws', () => {
    expect(peak([{ press: 'jump' }])).toBeLessThan(1);
    expect(peak([{ hold: 'jump' }])).toBeCloseTo(3, 0);
    expect(-Math.min(...jumpArc(tinyGame(SIDE)).map(({ y }) => y)) / 16).toBeCloseTo(peak([{ hold: 'jump' }]));
  });

  it('a jump counts for 100 ms after a ledge, and is remembered for 80 ms before landing', () => {
    const ledge = {
      room: { terrain: ['.........', '.........', '###......', '.........', '.........', '.........'] },
      hero: { at: [2, 1] },
      forMs: 400,
    };
    const late = (atMs: number) =>
      play(SIDE, { ...ledge, inputs: [{ hold: 'right' }, { atMs, press: 'jump' }] }).times('jump');
    expect([late(233), late(283)]).toEqual([[233], []]);
    const early = (atMs: number) =>
      play(SIDE, { ...ground, hero: { at: [2, 4] }, inputs: [{ atMs, press: 'jump' }] }).times('jump');
    expect([early(283), early(200)]).toEqual([[333], []]);
  });

  it('air jumps are spent, and come back on landing', () => {
    const inputs = [0, 100, 200, 900, 1000].map((atMs) => ({ atMs, press: 'jump' }));
    expect(
      play(SIDE, { ...ground, hero: { at: [2, 7], stats: { airJumps: 1 } }, inputs, forMs: 1500 }).times('jump'),
    ).toEqual([0, 100, 900, 1000]);
  });

  it('a one-way platform is jumped through and stood on', () => {
    const room = { tileset: 'yard', terrain: ['...', '...', '...', '===', '...', '###'] };
    expect(play({ ...SIDE, ...pits }, { room, hero: { at: [1, 4] }, inputs: [{ hold: 'jump' }] }).hero.at).toEqual([
      1, 2.125,
    ]);
  });

  it.each([[[9, 5]], [[3, 2]], [[9, 7]]])('a platform that moves to %j carries its rider', (to) => {
    const lift = {
      platform: true,
      body: { width: 32, height: 8 },
      stats: { speed: 80 },
      move: { by: 'path', waitMs: 400 },
    };
    const { hero, things } = play(
      { ...SIDE, 'props/lift.json': lift },
      { hero: { at: [3, 4] }, things: [{ name: 'lift', is: 'lift', at: [3, 5], path: [to] }], forMs: 1500 },
    );
    expect(things.lift.at).not.toEqual([3, 5]);
    expect(hero.at[0]).toBeCloseTo(things.lift.at[0]);
    expect(hero.at[1]).toBeCloseTo(things.lift.at[1] - 10 / 16);
  });

  it('the void kills, and logs only a death', () => {
    const run = play(SIDE, { room: { terrain: ['...', '...'] }, hero: { at: [1, 0] } });
    expect([run.outcome, run.events.map(({ type }) => type)]).toEqual(['lost', ['death']]);
  });
});

it("the simulation's own sine and cosine agree with the language's", () => {
  fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (degrees) => {
      expect(sinDeg(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
      expect(cosDeg(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
    }),
    { seed: 1 },
  );
});
