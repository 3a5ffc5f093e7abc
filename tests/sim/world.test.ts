import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeInputs } from '../../engine/playtest/inputs-to-recording.ts';
import { inputsByTick } from '../../engine/playtest/inputs-by-tick.ts';
import {
  copyWorld,
  decodeWorld,
  encodeWorld,
  hashWorld,
  makeInput,
  NO_INPUT,
  startWorld,
  step,
  swapContent,
} from '../../engine/sim/index.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const BUSY = {
  'heroes/onin.json': { stats: { life: 500 }, items: ['sword', 'bow'] },
  'statuses/burn.json': { durationMs: 700, rules: { bite: { on: 'every', everyMs: 200, then: [{ do: 'damage' }] } } },
  'weapons/bow.json': {
    slot: 'ranged',
    attack: {
      delayMs: 100,
      status: 'burn',
      gain: { life: 1 },
      shoot: { projectile: 'dart', count: 5, spreadDeg: 40, scatter: 1 },
    },
  },
  'enemies/wolf.json': {
    stats: { life: 30 },
    move: { by: 'chase', swayDeg: 20 },
    attacks: { bite: { windUpMs: 200, strike: {}, lunge: {}, gain: { life: 1 } } },
  },
  'enemies/moth.json': {
    move: { by: 'wander' },
    attacks: { spit: { gain: { life: 1 }, shoot: { projectile: 'dart' }, burst: {} } },
  },
  'rooms/hall.json': {
    terrain: box(),
    things: [
      { is: 'wolf', at: [12, 2] },
      { is: 'wolf', at: [12, 6] },
      { is: 'moth', at: [2, 2] },
    ],
  },
};

const inputs = fc
  .array(
    fc.record({
      held: fc.subarray(['up', 'down', 'left', 'right', 'melee', 'ranged']),
      aim: fc.record({ x: fc.double({ min: 0, max: 240, noNaN: true }), y: fc.nat(144) }),
      ticks: fc.integer({ min: 1, max: 30 }),
    }),
    { minLength: 5, maxLength: 15 },
  )
  .map((spells) => spells.flatMap(({ held, aim, ticks }) => Array(ticks).fill(makeInput(held, aim))));

describe('a world', () => {
  const game = tinyGame(BUSY);

  it('goes on from a copy, a save or a recording exactly as it would have', () => {
    fc.assert(
      fc.property(inputs, fc.nat(), fc.nat(), (ticks, cut, seed) => {
        const [world, replayed] = [startWorld(game, { seed }), startWorld(game, { seed })];
        const at = cut % ticks.length;
        for (const input of ticks.slice(0, at)) step(game, world, input);
        const worlds = [world, copyWorld(world), decodeWorld(encodeWorld(world))];
        for (const each of worlds) for (const input of ticks.slice(at)) step(game, each, input);
        const inputAt = inputsByTick(game, writeInputs(game, ticks));
        while (replayed.tick < ticks.length) step(game, replayed, inputAt(replayed.tick));
        expect([...worlds, replayed].map(hashWorld)).toEqual(Array(4).fill(hashWorld(world)));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('has a hash that tells seeds apart', () => {
    expect(hashWorld(startWorld(game, { seed: 1 }))).not.toBe(hashWorld(startWorld(game, { seed: 2 })));
  });

  it('from a newer release is refused', () => {
    expect(() => decodeWorld(encodeWorld(startWorld(game)).replace(/"version":\d+/, '"version":99'))).toThrow(
      /version 99/,
    );
  });
});

describe('new content in a running world', () => {
  const room = (things: object[], terrain = box()) => ({ 'rooms/hall.json': { terrain, start: [2, 4], things } });
  const placed = { is: 'dummy', at: [3, 4], idle: true };

  function swapped(edits: object) {
    const before = { ...room([placed]), 'heroes/onin.json': { items: ['sword'] } };
    const [old, game] = [tinyGame(before), tinyGame({ ...before, ...edits })];
    const world = startWorld(old);
    step(old, world, makeInput(['melee']));
    swapContent(game, world);
    step(game, world, NO_INPUT);
    return world;
  }

  it('gives living things the new numbers, and pools keep their fraction', () => {
    expect(swapped({ 'enemies/dummy.json': { stats: { life: 50, speed: 7 } } }).things[1].stats).toMatchObject({
      life: 49,
      maxLife: 50,
      speed: 7,
    });
    expect(swapped(room([{ ...placed, stats: { life: 200 } }])).things[1].stats).toMatchObject({
      life: 196,
      maxLife: 200,
    });
  });

  it('adds what was placed and removes what was erased, leaving the rest alone', () => {
    expect(swapped(room([{ is: 'dummy', at: [9, 4] }, placed])).things.map(({ stats }) => stats.life)).toEqual([
      10, 98, 100,
    ]);
    expect(swapped({ ...room([]), 'enemies/dummy.json': undefined }).things.length).toBe(1);
  });

  it('takes away an item that is gone', () => {
    expect(swapped({ 'weapons/sword.json': undefined, 'heroes/onin.json': {} }).things[0].carried).toEqual([]);
  });

  it('moves the hero out of a wall that was painted on him', () => {
    const [hero] = swapped(room([placed], box().with(4, '###...........#'))).things;
    expect(Math.hypot(hero.x - 40, hero.y - 72)).toBe(16);
  });
});
