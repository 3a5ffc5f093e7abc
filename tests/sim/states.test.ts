import { describe, expect, it } from 'vitest';
import { attacking, box, play, SIDE } from '../support/tiny-game.ts';

const check = (atMs: number, that: string) => ({ atMs, that });

function beast(actor: object, playtest: Record<string, unknown>, files: Record<string, unknown> = {}) {
  return play(
    { 'enemies/beast.json': { stats: { life: 9, speed: 60 }, ...actor }, ...files },
    { things: [{ name: 'it', is: 'beast', at: [9, 4] }], ...playtest },
  );
}

describe('states', () => {
  const states = {
    idle: { next: [{ to: 'alert', if: 'distance(self, target) < 130' }] },
    alert: { then: [{ do: 'face', towards: 'target' }], next: [{ to: 'rush', afterMs: 400 }] },
    rush: {
      move: { by: 'charge', aim: 'facing' },
      stats: { speed: 240 },
      contact: { damage: 2 },
      next: [{ to: 'dazed', on: 'bump' }],
    },
    dazed: { damageTaken: { strike: 2 }, next: [{ to: 'idle', afterMs: 1000 }] },
  };

  it('follow one another by conditions, times and events, and come round again', () => {
    const expectations = [
      check(200, "it.state == 'alert' && it.column == 9"),
      check(600, "it.state == 'rush' && it.speed == 240"),
      check(1200, "it.state == 'dazed' && it.speed == 60 && it.column < 1"),
      check(2200, "it.state == 'alert'"),
    ];
    const run = beast({ states }, { forMs: 2300, expect: expectations });
    expect([run.failures, run.amounts('damage')]).toEqual([[], [2]]);
  });

  it('have their own attacks, rules and immunity', () => {
    const own = {
      shut: { immune: true, harmless: true, next: [{ to: 'open', on: 'block' }] },
      open: { rules: { drip: { on: 'every', everyMs: 300, then: [{ do: 'damage' }] } } },
    };
    const run = beast(
      { states: own, attacks: { spit: { delayMs: 9000, shoot: { projectile: 'dart' } } } },
      { hero: { items: ['bow'] }, inputs: attacking('ranged', [9, 4], 1, 500), forMs: 1400 },
    );
    const opened = run.of('attack').find(({ what }) => what === 'spit')!.ms;
    expect(opened).toBeGreaterThan(900);
    expect(run.of('damage', 'it').map(({ ms }) => ms - opened)).toEqual([expect.closeTo(283, -1)]);
  });

  it('give a way with a chance one try for each stay', () => {
    const coin = {
      toss: {
        next: [
          { to: 'heads', chance: 0.5 },
          { to: 'tails', afterMs: 300 },
        ],
      },
      heads: {},
      tails: {},
    };
    const heads = Array.from(
      { length: 20 },
      (_, seed) => beast({ states: coin }, { seed, forMs: 400, expect: ["it.state == 'heads'"] }).passed,
    );
    expect(heads.filter(Boolean).length).toBeGreaterThan(3);
    expect(heads.filter(Boolean).length).toBeLessThan(17);
  });

  it("change a hero's attacks, as his phases do", () => {
    const shots = (count: number) => ({ ranged: { shoot: { projectile: 'dart', count } } });
    for (const more of [
      { states: { calm: { next: [{ to: 'wild' }] }, wild: { attacks: shots(3) } } },
      { phases: { wild: { attacks: shots(3) } } },
    ])
      expect(
        play({ 'heroes/onin.json': { attacks: shots(1), ...more } }, { inputs: [{ atMs: 100, press: 'ranged' }] }).of(
          'spawn',
        ),
      ).toHaveLength(3);
  });
});

describe('movers', () => {
  const track = (move: object, more: object = {}, playtest: Record<string, unknown> = {}) =>
    beast({ move, ...more }, { track: ['it'], forMs: 3000, ...playtest }).tracks.it;
  const fromHero = ([column, row]: number[]) => Math.hypot(column - 2, row - 4) * 16;

  it('follow stops near its leader', () => {
    expect(fromHero(track({ by: 'follow', distance: 32 }).at(-1)!)).toBeCloseTo(32, -0.5);
  });

  it('orbit goes all round at its radius', () => {
    const circle = track({ by: 'orbit', leader: 'hero', radius: 30 }, { throughWalls: true }).slice(60);
    expect(circle.map(fromHero).filter((away) => Math.abs(away - 30) > 1)).toEqual([]);
    expect(Math.min(...circle.map(([column]) => column))).toBeLessThan(0.3);
  });

  it('flee gets to its distance', () => {
    expect(fromHero(track({ by: 'flee', distance: 150 }).at(-1)!)).toBeCloseTo(150, -0.5);
  });

  it('hop rests between leaps towards its target', () => {
    const places = track({ by: 'hop', restMs: 500, forMs: 250 });
    const moving = places.slice(1).filter(([column], at) => column !== places[at][0]).length;
    expect([moving / places.length, places.at(-1)![0] < 6]).toEqual([expect.closeTo(1 / 3, 1), true]);
  });

  it('bounce turns at each wall', () => {
    const rows = track({ by: 'bounce' }, {}, { forMs: 6000 }).map(([, row]) => row);
    expect([Math.min(...rows) < 1.1, Math.max(...rows) > 6.9]).toEqual([true, true]);
  });

  it('fourWay never goes diagonally, and arrives', () => {
    const places = track(
      { by: 'chase', fourWay: true },
      {},
      { things: [{ name: 'it', is: 'beast', at: [9, 7] }], forMs: 4000 },
    );
    expect(places.slice(1).filter(([column, row], at) => column !== places[at][0] && row !== places[at][1])).toEqual(
      [],
    );
    expect(fromHero(places.at(-1)!)).toBeLessThan(4);
  });

  it.each([
    ['a step', ['...............', '......#........', '###############']],
    ['a gap', ['...............', '...............', '#####.#########']],
  ])('a chaser gets over %s only if it is given a jump', (_what, rows) => {
    const setup = { room: { terrain: [...Array(3).fill('.'.repeat(15)), ...rows] }, forMs: 4000 };
    const column = (stats: object) => beast({ move: { by: 'chase' }, stats }, setup, SIDE).things.it.at[0];
    expect([column({ speed: 60 }) > 5, column({ speed: 60, jump: 300 }) < 3]).toEqual([true, true]);
  });

  it('one that turns slowly takes its time to face its target', () => {
    const expectations = [check(500, 'abs(it.facingDeg % 180 - 90) < 4'), check(1100, 'round(it.facingDeg) == 180')];
    expect(beast({ move: { by: 'chase' }, turnMs: 1000 }, { forMs: 1200, expect: expectations }).failures).toEqual([]);
  });

  it('a familiar comes through doors', () => {
    const run = play(
      {
        'props/pup.json': { followsHero: true, move: { by: 'follow' }, stats: { speed: 90 } },
        'relics/leash.json': { rules: { call: { on: 'start', then: [{ do: 'spawn', what: 'pup' }] } } },
        'rooms/west.json': { terrain: box() },
        'rooms/east.json': { terrain: box() },
        'floors/two.json': { rooms: [{ room: 'west' }, { room: 'east', at: [1, 0] }] },
      },
      {
        room: 'west',
        floor: 'two',
        hero: { items: ['leash'] },
        inputs: [{ hold: 'right' }],
        forMs: 3000,
        expect: ["room == 'east'", "count('pup', 48) == 1"],
      },
    );
    expect(run.failures).toEqual([]);
  });
});
