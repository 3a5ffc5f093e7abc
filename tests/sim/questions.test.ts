import { describe, expect, it } from 'vitest';
import { hashWorld, NO_INPUT, ownScope, startWorld, step } from '../../engine/sim/index.ts';
import { box, dummy, play, tinyGame } from '../support/tiny-game.ts';

/** What an expression in one of the hero's rules comes to, half a second in. */
function valueOf(expression: string, seed = 1) {
  const rules = { ask: { on: 'every', everyMs: 500, then: [{ do: 'set', stat: 'gravity', value: expression }] } };
  return play(
    { 'heroes/onin.json': { stats: { speed: 96 }, rules }, 'enemies/dummy.json': { vars: { mood: 7 } } },
    {
      seed,
      things: [dummy([2, 7]), dummy([9, 4], { name: 'far' })],
      inputs: [{ aim: [0, 4] }, { hold: 'melee' }],
      forMs: 600,
    },
  ).hero.stats.gravity;
}

describe('an expression asks', () => {
  it.each([
    ['distance(self, nearestFoe)', 48],
    ['distance(self, link)', 'Infinity'],
    ['direction(self, nearestFoe)', 90],
    ['self.facingDeg', 180],
    ['faces(self, nearestFoe) ? 1 : 2', 2],
    ['sees(self, nearestFoe) ? 1 : 2', 1],
    ["count('dummy') + 10 * count('dummy', 64)", 12],
    ["variable(nearestFoe, 'mood')", 7],
    ["held('melee') && !held('ranged') ? 1 : 2", 1],
    ['timeMs() + floorMs() + self.ageMs', 1500],
    ['round(100 * sin(30)) + clamp(9, 0, sqrt(4))', 52],
  ])('%s', (expression, value) => {
    expect(valueOf(expression)).toBe(value);
  });

  it('for a random number, which the seed decides', () => {
    const values = [1, 1, 2, 3].map((seed) => valueOf('random(2, 5)', seed));
    expect([values[0] === values[1], new Set(values).size, values.every((value) => value >= 2 && value < 5)]).toEqual([
      true,
      3,
      true,
    ]);
  });

  it('and changes nothing if it is worked out between ticks', () => {
    const game = tinyGame();
    const world = startWorld(game);
    step(game, world, NO_INPUT);
    const before = hashWorld(world);
    expect(ownScope(game, world, world.things[0]).number('random(2, 4)')).toBe(3);
    expect(hashWorld(world)).toBe(before);
  });
});

describe('a place that is worked out', () => {
  const SEALED = box().map((row) => `${row.slice(0, 7)}#${row.slice(8)}`);

  it('keeps its distance from a hero in a corner, when any direction will do', () => {
    const spawn = { do: 'spawn', what: 'dummy', count: 20, where: { near: 'hero', distance: 80 } };
    const room = { terrain: box(), rules: { wave: { on: 'every', everyMs: 50, then: [spawn] } } };
    const expectations = ["count('dummy') == 20", "count('dummy', 64) == 0"];
    expect(play({}, { room, hero: { at: [1, 1] }, forMs: 90, expect: expectations }).failures).toEqual([]);
  });

  it.each([[{ near: 'hero', distance: 150 }], [{ near: 'hero', anywhere: true }]])(
    'is never beyond a wall: %j',
    (where) => {
      const wave = { on: 'start', then: [{ do: 'spawn', what: 'dummy', count: 12, where, stats: { life: 3 } }] };
      const expectations = ["count('dummy') == 12", "count('dummy', 88) == 12", "count('dummy', 4) < 3"];
      expect(
        play({}, { room: { terrain: SEALED, rules: { wave } }, forMs: 100, expect: expectations }).failures,
      ).toEqual([]);
    },
  );

  it('takes the hero to a linked thing, and not straight back', () => {
    const send = { on: 'touch', then: [{ do: 'teleport', to: 'other', where: { near: 'link' } }] };
    const things = [
      { name: 'a', is: 'pad', at: [4, 4], link: 'b' },
      { name: 'b', is: 'pad', at: [11, 2], link: 'a' },
    ];
    const run = play(
      { 'props/pad.json': { rules: { send } } },
      { room: { terrain: SEALED }, things, inputs: [{ hold: 'right', forMs: 220 }] },
    );
    expect(run.hero.at.map(Math.round)).toEqual([11, 2]);
  });

  it("an item's field draws in pick-ups", () => {
    const files = { 'relics/lodestone.json': { field: { pulls: 'pickUps', core: 4 } }, 'relics/gem.json': {} };
    const items = (has: string[]) =>
      play(files, { hero: { items: has }, things: [{ item: 'gem', at: [6, 4] }] }).hero.items;
    expect([items([]), items(['lodestone'])]).toEqual([[], ['lodestone', 'gem']]);
  });
});
