import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  decodeWorld,
  encodeWorld,
  fits,
  forkWorld,
  hashWorld,
  makeInput,
  SOLID,
  startWorld,
  step,
  terrainOf,
  type World,
} from '../../engine/sim/index.ts';
import { box, play, SIDE, tinyGame } from '../support/tiny-game.ts';

const SEEDED = { seed: 13, numRuns: 60 };
const cell = fc.tuple(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 1, max: 9 }));

function walled(walls: number[][], columns = 15, rows = 11) {
  const terrain = box(columns, rows).map((row) => [...row]);
  for (const [column, row] of walls) terrain[row][column] = '#';
  return terrain.map((row) => row.join(''));
}

function begin(files: Record<string, unknown>, room: object, at: number[]) {
  const game = tinyGame({ ...files, 'rooms/test.json': room });
  return { game, world: startWorld(game, { room: 'test', hero: { at: at as [number, number] } }) };
}

describe('whatever lifts, pushers, fields and knockback do', () => {
  const mover = fc.record({
    is: fc.constantFrom('lift', 'ram', 'crate', 'well', 'brute'),
    at: cell,
    to: cell,
    speed: fc.integer({ min: 20, max: 400 }),
  });
  const holds = fc.array(fc.subarray(['left', 'right', 'up', 'down', 'jump']), { minLength: 8, maxLength: 8 });

  it('no body ends inside terrain or a solid thing, or beyond a sealed wall', () => {
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.array(cell, { maxLength: 25 }),
        fc.array(mover, { minLength: 3, maxLength: 9 }),
        cell,
        holds,
        (isSide, walls, movers, start, held) => {
          const apart = movers.filter(
            ({ at }, nth) =>
              ![start, ...movers.slice(0, nth).map((other) => other.at)].some((other) => String(other) === String(at)),
          );
          const open = new Set([start, ...apart.map(({ at }) => at)].map(String));
          const seal = Array.from({ length: 11 }, (_, row) => [14, row]);
          const path = { move: { by: 'path' }, body: { width: 16, height: 16 } };
          const files = {
            ...(isSide && SIDE),
            'heroes/onin.json': { stats: { life: 1e6, speed: 96 } },
            'props/lift.json': { ...path, platform: true },
            'props/ram.json': { ...path, solid: true },
            'props/crate.json': { solid: true, pushable: {}, stats: { gravity: 900 } },
            'props/well.json': { field: { pull: 9000 } },
            'enemies/brute.json': { move: { by: 'chase' }, contact: { knockback: 900 } },
          };
          const things = apart.map(({ is, at, to, speed }) => ({ is, at, path: [to], stats: { speed } }));
          const { game, world } = begin(
            files,
            { terrain: walled([...walls.filter((wall) => !open.has(String(wall))), ...seal], 20), things },
            start,
          );
          for (let tick = 0; tick < 240; tick++) {
            step(game, world, makeInput(held[Math.floor(tick / 30)]));
            for (const body of world.things.filter((thing) => thing.mortal || thing.solid)) {
              const within = world.things.find(
                (solid) =>
                  solid.solid &&
                  solid !== body &&
                  Math.abs(solid.x - body.x) < (solid.width + body.width) / 2 - 0.01 &&
                  Math.abs(solid.y - body.y) < (solid.height + body.height) / 2 - 0.01,
              );
              if (within || !fits(terrainOf(game, world), body.x, body.y, body, SOLID) || body.x > 14 * 16)
                throw new Error(`At tick ${tick}, ${body.name} is inside ${within?.name ?? 'a wall'}.`);
            }
          }
        },
      ),
      SEEDED,
    );
  });

  it('a solid thing that crushes kills what it cannot shove, and any other is stopped', () => {
    const ram = (crushes: boolean) =>
      play(
        { 'props/ram.json': { solid: true, crushes, move: { by: 'path' }, stats: { speed: 80 } } },
        { things: [{ name: 'ram', is: 'ram', at: [5, 4], path: [[1, 4]] }], forMs: 2000 },
      );
    expect([ram(true).outcome, ram(false).outcome, ram(false).things.ram.at[0]]).toEqual(['lost', 'running', 1.625]);
  });
});

describe('a chaser', () => {
  /** Whether a block of cells can be slid from one top left corner to a place where it covers a cell. */
  function canGet(terrain: string[], cells: number, from: number[], goal: number[]) {
    const isFree = (column: number, row: number) =>
      terrain.slice(row, row + cells).filter((line) => line.slice(column, column + cells) === '.'.repeat(cells))
        .length === cells;
    const seen = new Map(isFree(from[0], from[1]) ? [[String(from), from]] : []);
    for (const [column, row] of seen.values())
      for (const next of [
        [column + 1, row],
        [column - 1, row],
        [column, row + 1],
        [column, row - 1],
      ])
        if (isFree(next[0], next[1]) && !seen.has(String(next))) seen.set(String(next), next);
    return [...seen.values()].some((at) =>
      [0, 1].every((axis) => goal[axis] >= at[axis] && goal[axis] < at[axis] + cells),
    );
  }

  it('of any size reaches a hero that its body can reach', () => {
    const sizes = fc.oneof(fc.integer({ min: 4, max: 48 }), fc.constantFrom(16, 32, 48));
    fc.assert(
      fc.property(
        sizes,
        fc.array(cell, { minLength: 4, maxLength: 30 }),
        cell,
        cell,
        fc.integer({ min: 50, max: 200 }),
        (size, walls, from, goal, speed) => {
          const cells = Math.ceil(size / 16);
          const terrain = walled(walls.slice(0, 30 / cells / cells + 3));
          fc.pre(canGet(terrain, cells, from, goal));
          const ogre = {
            body: { width: size, height: size },
            stats: { speed },
            move: { by: 'chase' },
            contact: { damage: 99 },
          };
          const things = [{ is: 'ogre', at: from.map((corner) => corner + (cells - 1) / 2) }];
          expect(
            play({ 'enemies/ogre.json': ogre }, { room: { terrain }, hero: { at: goal }, things, forMs: 15_000 })
              .outcome,
          ).toBe('lost');
        },
      ),
      SEEDED,
    );
  });
});

describe('loot', () => {
  const files = {
    'relics/gem.json': {},
    'loot/gems.json': { entries: [{ item: 'gem' }] },
    'enemies/moth.json': {
      flies: true,
      loot: { table: 'gems' },
      rules: { die: { on: 'start', then: [{ do: 'kill' }] } },
    },
    'tilesets/plain.json': { legend: { o: { is: 'pit' } } },
  };

  it("lands on the hero's side of a pit", () => {
    const terrain = ['###########', '#....ooo..#', '###########'];
    const run = play(files, {
      room: { tileset: 'plain', terrain },
      hero: { at: [1, 1] },
      things: [{ is: 'moth', at: [8, 1] }],
      inputs: [{ hold: 'right' }],
    });
    expect(run.hero.items).toEqual(['gem']);
  });

  it.each([1, 2, 3, 4])('does not fall into the void (seed %i)', (seed) => {
    const terrain = ['...........', '...........', '#####......'];
    const setup = { seed, room: { terrain }, hero: { at: [0, 1] }, things: [{ is: 'moth', at: [8, 1] }], forMs: 2000 };
    expect(play({ ...SIDE, ...files }, { ...setup, expect: ["count('gem') == 1"] }).failures).toEqual([]);
  });
});

describe('a world that is saved and restored, or copied, at any tick', () => {
  it('has the same future', () => {
    const attack = {
      delayMs: 300,
      gain: { mana: 1 },
      lunge: {},
      strike: {},
      shoot: { projectile: 'dart', speed: 60 },
      burst: {},
    };
    const shotRules = {
      tick: { on: 'every', everyMs: 100, cooldownMs: 'random(300)', then: [{ do: 'face', towardsDeg: 'random(360)' }] },
    };
    const states = {
      rest: { next: [{ to: 'run', afterMs: 'random(200, 600)' }] },
      run: {
        move: { by: 'chase' },
        attacks: { spit: { shoot: { projectile: 'dart' } } },
        next: [{ to: 'rest', on: 'hurt' }],
      },
    };
    const files = {
      'heroes/onin.json': { stats: { life: 999, mana: 0, maxMana: 999, speed: 96 }, items: ['pike', 'charm'] },
      'weapons/pike.json': { slot: 'melee', attack },
      'relics/charm.json': {
        attackModifiers: { it: { rate: { mul: 1.3 }, bounce: { add: 2 }, flight: { by: 'boomerang' }, shotRules } },
        use: { control: 'ranged', cooldownMs: 400, then: [{ do: 'dash' }, { do: 'reflect', to: 'foeShots' }] },
      },
      'enemies/imp.json': { stats: { life: 999 }, states },
    };
    const { game, world } = begin(
      files,
      {
        terrain: box(),
        things: [
          { is: 'imp', at: [6, 4] },
          { is: 'imp', at: [9, 2] },
        ],
      },
      [2, 4],
    );
    const playOn = (from: World, until: number) => {
      while (from.tick < until)
        step(game, from, makeInput(from.tick % 90 < 5 ? ['melee', 'ranged'] : ['melee'], from.things[1]));
      return from;
    };
    const copies = Array.from(
      { length: 30 },
      (_, nth) => playOn(world, 7 * nth) && [decodeWorld(encodeWorld(world)), forkWorld(world)],
    );
    const end = hashWorld(playOn(world, 300));
    expect(world.things[0].stats.mana).toBeGreaterThan(3);
    expect(new Set(copies.flat().map((copy) => hashWorld(playOn(copy, 300))))).toEqual(new Set([end]));
  });
});
