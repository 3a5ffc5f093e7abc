import { describe, expect, it } from 'vitest';
import { box, dummy, play, SIDE } from '../support/tiny-game.ts';

const LEGEND = {
  '-': { is: 'platform' },
  H: { is: 'ladder' },
  i: { is: 'solid', slideMs: 600 },
  c: { is: 'solid', carries: { speed: 32 } },
  w: { swim: {} },
  m: { speed: 0.5 },
  x: { kills: true },
};

/** A side view whose hero stands at [2, 7] with one relic. `rows` replaces rows of an empty room. */
function side(
  relic: object,
  inputs: object[],
  forMs: number,
  rows: Record<number, string> = {},
  more: Record<string, unknown> = {},
  files = {},
) {
  return play(
    { ...SIDE, 'relics/charm.json': relic, 'tilesets/plain.json': { legend: LEGEND }, ...files },
    {
      room: { tileset: 'plain', terrain: box().map((row, at) => rows[at] ?? row) },
      inputs,
      forMs,
      track: ['hero'],
      ...more,
      hero: { at: [2, 7], items: ['charm'], ...(more.hero as object) },
    },
  );
}
const highest = (run: ReturnType<typeof side>) => Math.min(...run.tracks.hero.map(([, row]) => row));

describe('a dash', () => {
  const use = { control: 'ranged', cooldownMs: 200, inAir: 1, then: [{ do: 'dash', immune: true }] };

  it.each([
    [[], [9, 4]],
    [['up'], [6, 1]],
    [
      ['left', 'down'],
      [6 - 3 * Math.SQRT1_2, 4 + 3 * Math.SQRT1_2],
    ],
  ])('goes three tiles the way he steers, or else faces: %j', (held, [column, row]) => {
    const inputs = [...held, 'ranged'].map((press) => ({ press }));
    const { at } = play({ 'relics/charm.json': { use } }, { hero: { at: [6, 4], items: ['charm'] }, inputs }).hero;
    expect(at).toEqual([expect.closeTo(column, 3), expect.closeTo(row, 3)]);
  });

  it('passes what would hurt him', () => {
    const run = play(
      { 'relics/charm.json': { use }, 'enemies/burr.json': { contact: {} } },
      { hero: { items: ['charm'] }, things: [{ is: 'burr', at: [3.5, 4] }], inputs: [{ press: 'ranged' }] },
    );
    expect([run.of('damage'), run.hero.at[0]]).toEqual([[], expect.closeTo(5)]);
  });

  it('keeps its height, and comes once between two landings', () => {
    const run = side({ use }, [{ hold: 'ranged', forMs: 500 }], 500, {}, { hero: { at: [2, 1] } });
    expect([run.tracks.hero[8][1], run.hero.at[0]]).toEqual([1, expect.closeTo(5)]);
  });
});

describe('in a side view the hero', () => {
  const high = { hero: { at: [1, 1] } };
  const fallen = (relic: object, hold: string) => side(relic, [{ hold }], 500, {}, high).hero.at[1] - 1;

  it('slides down a wall that he presses against, and glides while jump is held', () => {
    expect(fallen({}, 'left')).toBeGreaterThan(5);
    expect(fallen({ moves: { wallSlide: { speed: 48 } } }, 'left')).toBeCloseTo(1.5, 0);
    expect(fallen({ moves: { wallSlide: {} } }, 'right')).toBeGreaterThan(5);
    expect(fallen({ moves: { glide: { speed: 32 } } }, 'jump')).toBeCloseTo(1, 0);
  });

  it('jumps off a wall, away from it', () => {
    const inputs = [{ hold: 'left' }, { hold: 'jump', forMs: 300 }, { atMs: 350, hold: 'jump', forMs: 300 }];
    const [without, off] = [{}, { moves: { wallJump: {} } }].map((relic) =>
      side(relic, inputs, 700, {}, { hero: { at: [1, 7] } }),
    );
    expect(highest(off)).toBeLessThan(highest(without) - 2);
    expect(Math.max(...off.tracks.hero.map(([column]) => column))).toBeGreaterThan(1.8);
  });

  it('flies for as long as his jetpack lasts', () => {
    const run = side({ moves: { jetpack: { control: 'up', speed: 48, forMs: 1000 } } }, [{ hold: 'up' }], 3000);
    expect(highest(run)).toBeCloseTo(4.7, 0);
  });

  it('crawls under what he cannot walk under, and stands up only when there is room', () => {
    const files = { 'heroes/onin.json': { stats: { speed: 96 }, body: { width: 10, height: 24 } } };
    const column = (relic: object) =>
      side(relic, [{ hold: 'right' }, { hold: 'down', forMs: 1000 }], 3000, { 6: '#...###.......#' }, {}, files).hero
        .at[0];
    expect([column({}) < 4, column({ moves: { crouch: {} } }) > 9]).toEqual([true, true]);
  });

  it('drops through a platform, but not through the floor', () => {
    const drop = [{ hold: 'down' }, { atMs: 100, press: 'jump' }];
    const row = (relic: object) =>
      Math.round(side(relic, drop, 1200, { 4: '#-----........#' }, { hero: { at: [2, 3] } }).hero.at[1]);
    expect([row({}), row({ moves: { dropThrough: true } })]).toEqual([3, 7]);
    expect(side({ moves: { dropThrough: true } }, drop, 500).of('jump')).toHaveLength(1);
  });

  it('climbs a ladder, stands on its top, and climbs down again', () => {
    const ladder = Object.fromEntries(
      [3, 4, 5, 6, 7].map((row) => [row, row === 3 ? '##H############' : '#.H...........#']),
    );
    const inputs = [
      { hold: 'up', forMs: 2000 },
      { atMs: 2500, hold: 'down' },
    ];
    const expectations = [
      { atMs: 500, that: 'hero.climbing' },
      { atMs: 2400, that: 'hero.grounded && hero.row < 2.2' },
      'hero.grounded && hero.row > 7',
    ];
    expect(side({}, inputs, 4500, ladder, { expect: expectations }).failures).toEqual([]);
  });

  it('strikes down in the air, and bounces off what he hits', () => {
    const pogo = { on: 'hit', if: "has(event, 'down')", then: [{ do: 'push', towardsDeg: 270, speed: 300 }] };
    const run = side(
      { moves: { aimsUpAndDown: true }, rules: { pogo } },
      [{ hold: 'down' }, { atMs: 300, press: 'melee' }],
      650,
      {},
      {
        hero: { at: [2, 3], items: ['charm', 'sword'] },
        things: [dummy([2, 7])],
        expect: ['hero.row < 4', 'hero.facingDeg == 0'],
      },
    );
    expect([run.failures, run.of('damage').length]).toEqual([[], 1]);
  });

  it('slides on ice, is carried by a conveyor, and swims', () => {
    const after = (floor: string, inputs: object[]) => side({}, inputs, 2000, { 8: floor.repeat(15) }).tracks.hero;
    const stopping = (floor: string) => {
      const places = after(floor, [{ hold: 'right', forMs: 1000 }]);
      return places.at(-1)![0] - places[60][0];
    };
    expect([stopping('#'), stopping('i') > 1.5]).toEqual([0, true]);
    expect(after('c', []).at(-1)![0]).toBeCloseTo(6, 0);
    const water = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((row) => [row, `#${'w'.repeat(13)}#`]));
    const strokes = [0, 400, 800, 1200].map((atMs) => ({ atMs, hold: 'jump', forMs: 350 }));
    expect(side({}, strokes, 1600, water).of('jump')).toHaveLength(4);
  });

  it('is carried clear by a knockback, and so does not come down on what hit him', () => {
    const files = {
      'heroes/onin.json': { stats: { life: 3, speed: 100 }, immuneMs: 1000, stomp: {} },
      'enemies/slime.json': { stompable: true, contact: { knockback: 240 } },
    };
    const run = side(
      {},
      [{ hold: 'right' }],
      1200,
      {},
      { things: [{ name: 'slime', is: 'slime', at: [5, 7] }] },
      files,
    );
    expect([run.of('damage').length, run.things.slime.alive]).toEqual([1, true]);
  });

  it('does not stomp what knocked him up and ran on under him', () => {
    const files = {
      'heroes/onin.json': { stats: { life: 99 }, stomp: {} },
      'enemies/boar.json': {
        stats: { life: 1, speed: 120 },
        move: { by: 'patrol' },
        stompable: true,
        contact: { knockback: 220 },
      },
    };
    const run = side(
      {},
      [],
      8000,
      {},
      { hero: { at: [7, 7] }, things: [{ name: 'boar', is: 'boar', at: [3, 7] }] },
      files,
    );
    expect([run.of('damage').length > 1, run.things.boar.alive]).toEqual([true, true]);
  });

  it('stomps with boots that take life, and bounces clear of what survives', () => {
    const files = { 'enemies/crab.json': { stats: { life: 5 }, stompable: true, contact: {} } };
    const more = { hero: { at: [2, 4] }, things: [{ name: 'crab', is: 'crab', at: [2, 7] }] };
    const run = side({ stomp: { damage: 2, bounce: 250 } }, [], 2000, {}, more, files);
    expect([run.amounts('damage', 'crab'), run.amounts('damage', 'hero')]).toEqual([[2, 2, 1], []]);
  });

  it('keeps a companion for each stack, also over a fall into the void', () => {
    const rules = {
      call: { on: 'start', then: [{ do: 'spawn', what: 'moth' }] },
      dismiss: { on: 'loseStack', then: [{ do: 'remove', to: 'spawned', nearest: 1 }] },
      save: { on: 'dying', then: [{ do: 'respawn' }, { do: 'take', what: 'charm', count: 2 }] },
    };
    const files = { 'props/moth.json': { followsHero: true, throughWalls: true, move: { by: 'orbit' } } };
    const more = {
      hero: { items: ['charm', 'charm', 'charm'] },
      expect: [{ atMs: 100, that: "count('moth') == 3" }, "count('moth', 32) == 1"],
    };
    const run = side(
      { stacks: 3, rules },
      [{ hold: 'right', forMs: 500 }],
      2000,
      { 8: '####.....######' },
      more,
      files,
    );
    expect([run.failures, run.hero.items]).toEqual([[], ['charm']]);
  });

  it('comes back once at his checkpoint, whatever killed him', () => {
    const life = { rules: { save: { on: 'dying', then: [{ do: 'respawn' }, { do: 'take', what: 'charm' }] } } };
    const files = { 'props/flag.json': { rules: { raise: { on: 'touch', then: [{ do: 'checkpoint' }] } } } };
    const more = {
      things: [{ is: 'flag', at: [5, 7] }],
      expect: [{ atMs: 1150, that: 'hero.column > 5 && hero.column < 6.5' }],
    };
    const run = side(life, [{ hold: 'right' }], 3000, { 7: '#........x....#' }, more, files);
    expect([run.failures, run.times('lose').length, run.outcome]).toEqual([[], 1, 'lost']);
  });
});

describe('from above the hero', () => {
  it('is slowed by mud', () => {
    const room = { tileset: 'plain', terrain: box().with(4, `#${'m'.repeat(13)}#`) };
    const run = play({ 'tilesets/plain.json': { legend: LEGEND } }, { room, inputs: [{ hold: 'right' }], forMs: 1000 });
    expect(run.hero.at[0]).toBeCloseTo(5);
  });

  it('pushes a block on to a plate, which hears it come and go', () => {
    const count = (on: string, add: number) => ({
      on,
      if: "has(other, 'block')",
      then: [{ do: 'set', var: 'load', add }],
    });
    const files = {
      'props/block.json': { solid: true, pushable: { speed: 48 } },
      'props/plate.json': { vars: { load: 0 }, rules: { down: count('touch', 1), up: count('leave', -1) } },
    };
    const things = [
      { name: 'block', is: 'block', at: [3, 4] },
      { name: 'plate', is: 'plate', at: [6, 4] },
    ];
    const expectations = [
      { atMs: 1000, that: "variable(plate, 'load') == 1" },
      "variable(plate, 'load') == 0",
      'block.column > 8',
    ];
    expect(play(files, { things, inputs: [{ hold: 'right' }], forMs: 2000, expect: expectations }).failures).toEqual(
      [],
    );
  });
});
