import { expect, test } from 'vitest';
import type { Game } from '../../engine/game/game.ts';
import {
  hashWorld,
  makeInput,
  NO_INPUT,
  startWorld,
  step,
  swapContent,
  type Setup,
  type World,
} from '../../engine/sim/index.ts';
import { SETTINGS, type Written } from '../content/game-files.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const axe = (slot: string) => ({
  'weapons/axe.json': { slot, attack: { damage: 9, strike: { shape: 'slash', reach: 24 } } },
});
const hero = (fields: object) => ({ 'heroes/onin.json': { stats: { life: 10 }, ...fields } });
const hall = (...things: object[]) => ({ 'rooms/hall.json': { terrain: box(), start: [2, 4], things } });
const dummy = (fields: object = {}) => ({ is: 'dummy', at: [9, 4], idle: true, ...fields });
const FLOOR = `floors/${SETTINGS.firstFloor}.json`;
const floor = (...rooms: string[]) => ({ [FLOOR]: { rooms: rooms.map((room, x) => ({ room, at: [x, 0] })) } });
const ONE_EACH = {
  'game.json': {
    ...SETTINGS,
    slots: Object.fromEntries(['melee', 'ranged'].map((slot) => [slot, { control: slot, replaced: 'dropped' }])),
  },
};
const BASE: Written = {
  ...hero({ items: ['sword', 'bow'] }),
  ...axe('melee'),
  ...hall(dummy()),
  'rooms/den.json': { terrain: box() },
};
const WITH_AXE: Setup = { hero: { items: ['axe'] } };

function played(game: Game, setup: Setup) {
  const world = startWorld(game, setup);
  for (let tick = 0; tick < 5; tick++) step(game, world, NO_INPUT);
  return world;
}

function outline({ things, rooms, room }: World) {
  return {
    map: rooms.map(({ template, x, doors }) => ({ template, x, doors })),
    here: [rooms[room].template, rooms[room].cleared, rooms[room].locked],
    things: things.map(({ is, item, stats, chosen, carried, faceY }) => ({
      ...{ is, item, stats, faceY },
      chosen: Object.fromEntries(chosen),
      carried: Object.fromEntries(carried.map(({ id, stacks, until }) => [id, [stacks, until]])),
    })),
  };
}

const EDITS: [string, Written, Written, Setup?][] = [
  ["a weapon's slot", {}, axe('ranged'), WITH_AXE],
  ["a weapon's slot, where each slot holds one item", ONE_EACH, axe('ranged'), WITH_AXE],
  ['a starting item that is added', {}, hero({ items: ['sword', 'bow', 'axe'] })],
  ['a starting item that is removed', {}, hero({ items: ['bow'] })],
  ['the order of starting items', hero({ items: ['sword', 'axe'] }), hero({ items: ['axe', 'sword'] })],
  [
    'another hero',
    {},
    { 'heroes/ava.json': { stats: { life: 4 }, items: ['axe'] }, 'game.json': { ...SETTINGS, hero: 'ava' } },
  ],
  ["a pool's starting value", hero({ stats: { life: 4, maxLife: 10 } }), hero({ stats: { life: 7, maxLife: 10 } })],
  [
    "a status's duration and stacks",
    { 'statuses/wet.json': { durationMs: 1000, stacks: 3 } },
    { 'statuses/wet.json': { durationMs: 5000, stacks: 1 } },
    { hero: { items: ['wet', 'wet'] } },
  ],
  ["a thing's facing", {}, hall(dummy({ facingDeg: 90 }))],
  ["a thing's chance", hall(dummy({ chance: 0 })), hall(dummy())],
  ["a thing's wave", hall(dummy(), dummy({ at: [9, 2] })), hall(dummy(), dummy({ at: [9, 2], wave: 2 }))],
  ['an enemy in a cleared room', { ...hall(), ...floor('hall', 'den') }, hall(dummy())],
  [
    'a loot table that is placed',
    { ...hall({ loot: 'gift', at: [9, 4] }), 'loot/gift.json': { entries: [{ item: 'axe' }] } },
    { 'loot/gift.json': { entries: [{ item: 'bow' }] } },
  ],
  ['a room added to the floor', {}, floor('hall', 'den')],
  ["the hero's room taken off the floor", floor('hall', 'den'), floor('den')],
];

test.each(EDITS)('an edit of %s shows in a running world as it would in a fresh one', (_, files, edit, setup = {}) => {
  const [before, after] = [tinyGame({ ...BASE, ...files }), tinyGame({ ...BASE, ...files, ...edit })];
  const world = played(before, setup);
  expect(outline(world)).not.toEqual(outline(played(after, setup)));
  swapContent(after, world, before);
  expect(outline(world)).toEqual(outline(played(after, setup)));
});

test('an edit of something else leaves a fight as it is', () => {
  const files = { ...BASE, ...ONE_EACH, ...floor('hall', 'den'), ...hall(dummy({ at: [3, 4] })) };
  const [before, after] = [tinyGame(files), tinyGame({ ...files, 'props/vase.json': {} })];
  const world = played(before, WITH_AXE);
  for (let tick = 0; tick < 40; tick++) step(before, world, makeInput(['melee'], world.things[1]));
  const hash = hashWorld(world);
  swapContent(after, world, before);
  expect(hashWorld(world)).toBe(hash);
});
