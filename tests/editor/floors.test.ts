import { expect, test } from 'vitest';
import {
  addRoom,
  moveRoom,
  removeRoom,
  setJoined,
  startFloorIn,
  type FileChange,
  type FloorSources,
} from '../../editor/features/floors/floor-edit-operations.ts';
import { columnsOf, exitsOf } from '../../editor/features/floors/list-floor-exits.ts';
import { makeAuthored, makeGenerated } from '../../editor/features/floors/switch-generated-or-authored.ts';
import { leadExit } from '../../editor/features/floors/set-exit-destination.ts';
import { matchRooms } from '../../editor/features/floors/match-rooms-across-edits.ts';
import { reachedOn } from '../../engine/content/checks/playable/where-floors-lead.ts';
import { appearances, layoutOf } from '../../editor/features/floors/layouts-by-seed.ts';
import { writeChanges } from '../../editor/features/floors/write-changes-as-one-step.ts';
import { startWorld } from '../../engine/sim/index.ts';
import { box } from '../support/tiny-game.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

const room = (fields: object = {}) => ({ terrain: box(), ...fields });

async function openGame(written: Record<string, object>) {
  const texts = Object.entries(written).map(([file, value]) => [file, JSON.stringify(value)]);
  const { editor, state } = await openEditor(memoryDisk({ ...FILES, ...Object.fromEntries(texts) }));
  const game = () => state().game!;
  return {
    game,
    state,
    editor,
    change: (changesOf: (files: FloorSources) => FileChange[]) => writeChanges(editor, 'Change', changesOf),
  };
}

const POOL = {
  'floors/maze.json': { generate: { minRooms: 2, maxRooms: 2 } },
  'rooms/gate.json': room({ role: 'start', pools: ['maze'] }),
  'rooms/common.json': room({ pools: ['maze'], weight: 3 }),
  'rooms/rare.json': room({ pools: ['maze'] }),
  'rooms/shop.json': room({ pools: ['maze'], role: 'merchant' }),
};

test('templates are counted as often as the generator picks them', async () => {
  const shares = appearances((await openGame(POOL)).game(), 'maze');
  expect(shares.get('gate')).toBeCloseTo(1);
  expect(shares.get('common')).toBeCloseTo(0.75, 1);
  expect(shares.get('common')! + shares.get('rare')!).toBeCloseTo(1);
  expect(shares.has('shop')).toBe(false);
});

test("a room is played in its place on a seed's map, and that map can be kept by hand", async () => {
  const { game, change } = await openGame(POOL);
  const rooms = layoutOf(game(), 'maze', 5).rooms!;
  const world = startWorld(game(), { floor: 'maze', room: rooms[1].template, seed: 5 });
  expect([world.room, world.rooms]).toMatchObject([1, rooms]);
  change((files) => makeAuthored(files, 'maze', 5));
  expect(layoutOf(game(), 'maze', 99).rooms).toEqual(rooms);
});

test('rooms are added beside a door, swapped, parted, and turned into a pool that works', async () => {
  const { game, change, state } = await openGame({
    'rooms/attic.json': room({ doors: ['south'] }),
    'rooms/hall.json': room(),
  });
  const rooms = () => layoutOf(game(), 'cellar', 1).rooms!;
  change((files) => addRoom(files, 'cellar', 'attic'));
  expect([rooms()[1].y, reachedOn(state().game!, 'cellar').size]).toEqual([-1, 2]);
  change((files) => moveRoom(files, 'cellar', 1, [0, 0]));
  expect([rooms()[0].y, reachedOn(state().game!, 'cellar').size]).toEqual([-1, 1]);
  change((files) => setJoined(files, rooms()[0], 'south', rooms()[1], true));
  expect(reachedOn(state().game!, 'cellar').size).toBe(2);
  change((files) => makeGenerated(files, 'cellar'));
  expect([game().floors.get('cellar')?.generate?.maxRooms, state().problems]).toEqual([2, []]);
});

test("leading one of two exits elsewhere leaves the other, and the floor's list, right", async () => {
  const { game, editor, state } = await openGame({
    'props/stairs.json': { rules: { leave: { on: 'touch', then: [{ do: 'goto' }] } } },
    'rooms/fork.json': room({
      things: [
        { is: 'stairs', at: [2, 2] },
        { is: 'stairs', at: [9, 2] },
      ],
    }),
    'floors/cellar.json': { rooms: [{ room: 'fork' }], next: ['left'] },
    'floors/left.json': { rooms: [{ room: 'hall' }], next: ['cellar'] },
    'floors/right.json': { rooms: [{ room: 'hall' }] },
  });
  const exits = () => exitsOf(game(), 'cellar');
  const lead = (exit: number, to: string) => {
    leadExit(editor, 'cellar', exits()[exit].key, to);
    return [exits().map((each) => each.to), game().floors.get('cellar')?.next];
  };
  expect(lead(0, 'right')).toEqual([
    ['right', 'left'],
    ['left', 'right'],
  ]);
  const all = new Map([...game().floors.keys()].map((id) => [id, exitsOf(game(), id)]));
  expect(columnsOf(game(), all)).toEqual([['cellar'], ['right', 'left']]);
  expect(lead(1, 'right')).toEqual([['right', 'right'], ['right']]);
  expect(state().problems).toEqual([]);
});

test('arranging by hand plays the same map, mirrored rooms too, and going back restores every rule and room', async () => {
  const roles = { merchant: { farthest: true, hidden: true }, secret: { chance: 0.01, count: 1 } };
  const written = {
    ...POOL,
    'floors/maze.json': { generate: { minRooms: 3, maxRooms: 4, roles } },
    'rooms/shop.json': room({ pools: ['maze', 'cellar'], role: 'merchant', doors: ['west'], mirrors: true }),
    'rooms/nook.json': room({ pools: ['maze'], role: 'secret' }),
  };
  const { game, change, state } = await openGame(written);
  const seed = [...Array(50).keys()].find((each) => layoutOf(game(), 'maze', each).rooms?.at(-1)?.mirrored)!;
  const map = () => layoutOf(game(), 'maze', seed).rooms!.map((plan) => ({ ...plan, doors: new Set(plan.doors) }));
  const generated = map();
  change((files) => makeAuthored(files, 'maze', seed));
  expect([game().floors.get('maze')?.generate, map(), state().broken]).toEqual([undefined, generated, false]);
  change((files) => makeGenerated(files, 'maze'));
  for (const [file, value] of Object.entries(written)) expect(JSON.parse(state().texts.get(file)!)).toEqual(value);
});

test('a floor that inherits its rules can be arranged by hand, and generated again', async () => {
  const pools = ['maze', 'deeper'];
  const { game, change, state } = await openGame({
    ...POOL,
    'floors/deeper.json': { extends: 'maze' },
    'rooms/gate.json': room({ role: 'start', pools }),
    'rooms/rare.json': room({ pools }),
  });
  const before = game().floors.get('deeper');
  change((files) => makeAuthored(files, 'deeper', 1));
  expect([game().floors.get('deeper')?.rooms.length, state().broken]).toEqual([2, false]);
  change((files) => makeGenerated(files, 'deeper'));
  expect(game().floors.get('deeper')).toEqual(before);
});

test('a room of the map is found again after the list is reordered, and not once it is taken off', async () => {
  const { game, change } = await openGame({ 'rooms/attic.json': room() });
  const rooms = () => layoutOf(game(), 'cellar', 1).rooms!;
  for (const id of ['attic', 'hall']) change((files) => addRoom(files, 'cellar', id));
  const before = rooms();
  change((files) => startFloorIn(files, 'cellar', 2));
  expect(matchRooms(before, rooms())).toEqual([1, 2, 0]);
  change((files) => removeRoom(files, 'cellar', 1));
  expect(matchRooms(before, rooms())).toEqual([-1, 1, 0]);
});
