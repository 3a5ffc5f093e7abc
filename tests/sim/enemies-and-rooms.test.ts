import { expect, test } from 'vitest';
import { SETTINGS } from '../content/game-files.ts';
import { box, dummy, play } from '../support/tiny-game.ts';

test('every enemy carries what the game says, and appears with its pools as full as they were', () => {
  const files = {
    'game.json': { ...SETTINGS, gameVars: { depth: { default: 2 } }, enemiesCarry: ['tough'] },
    'statuses/tough.json': { modifiers: { life: { mul: '1 + game.depth' } } },
    'props/pot.json': { stats: { life: 4 } },
  };
  const { things } = play(files, {
    things: [
      dummy([5, 2]),
      dummy([5, 4], { name: 'hurt', stats: { life: 5, maxLife: 10 } }),
      { is: 'pot', name: 'pot', at: [5, 6] },
    ],
  });
  expect(['dummy', 'hurt', 'pot', 'hero'].map((name) => things[name].stats.life)).toEqual([300, 15, 4, 10]);
});

const FLEEING = {
  'props/mark.json': {},
  'enemies/thief.json': {
    stats: { life: 10 },
    rules: {
      flee: {
        on: 'hurt',
        then: [
          { do: 'send', entrance: 'lair' },
          { do: 'heal', amount: 1 },
        ],
      },
      meet: {
        on: 'roomEnter',
        then: [{ do: 'set', to: 'hero', stat: 'coins', value: 'self.life * 100 + self.column' }],
      },
    },
  },
  'rooms/gate.json': { terrain: box(), things: [{ is: 'thief', at: [3, 4] }] },
  'rooms/den.json': { terrain: box(), things: [{ is: 'mark', name: 'lair', at: [9, 2] }] },
  'floors/first.json': { rooms: [{ room: 'gate' }, { room: 'den', at: [1, 0] }] },
};

test('an enemy that is sent away clears its room, and waits in the other with its wounds', () => {
  const played = play(FLEEING, {
    room: 'gate',
    hero: { items: ['sword'] },
    inputs: [{ aim: [3, 4] }, { press: 'melee' }, { move: [1, 0] }],
    forMs: 3000,
    expect: [{ atMs: 200, that: "count('thief') == 0" }, "room == 'den' && count('thief') == 1 && hero.coins == 909"],
  });
  expect(played.failures).toEqual([]);
});

test('a chaser with a spiral goes round the hero, and still arrives', () => {
  const files = { 'enemies/wasp.json': { move: { by: 'chase', spiralDeg: 70 }, contact: {}, stats: { speed: 120 } } };
  const played = play(files, {
    hero: { at: [7, 4] },
    things: [{ is: 'wasp', name: 'wasp', at: [10, 4] }],
    forMs: 1500,
    expect: [{ atMs: 300, that: 'abs(wasp.row - 4) > 1' }, 'hero.life < 10'],
  });
  expect(played.failures).toEqual([]);
});

test("a state's field pulls only while the thing is in that state", () => {
  const states = { off: { next: [{ to: 'on', afterMs: 500 }] }, on: { field: {} } };
  const played = play(
    { 'props/pod.json': { states } },
    { things: [{ is: 'pod', at: [5, 4] }], expect: [{ atMs: 450, that: 'hero.column == 2' }, 'hero.column > 3'] },
  );
  expect(played.failures).toEqual([]);
});
