import { expect, test } from 'vitest';
import {
  addRoom,
  moveRoom,
  type FileChange,
  type FloorSources,
} from '../../editor/features/floors/floor-edit-operations.ts';
import { joinByGaps, setGap } from '../../editor/features/floors/grid-floor-edits.ts';
import { exitsOf } from '../../editor/features/floors/list-floor-exits.ts';
import { leadExit } from '../../editor/features/floors/set-exit-destination.ts';
import { writeChanges } from '../../editor/features/floors/write-changes-as-one-step.ts';
import { thingRenamed } from '../../editor/features/refactor/rename.ts';
import { endAt, joinExit } from '../../editor/features/rooms/join-exits.ts';
import { planFloor } from '../../engine/sim/index.ts';
import { box } from '../support/tiny-game.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

async function openGame(written: Record<string, object>) {
  const texts = Object.entries(written).map(([file, value]) => [file, JSON.stringify(value)]);
  const { editor, state } = await openEditor(memoryDisk({ ...FILES, ...Object.fromEntries(texts) }));
  const game = () => state().game!;
  return {
    editor,
    state,
    game,
    errors: () => state().problems.filter(({ severity }) => severity === 'error'),
    leads: (floor: string) => exitsOf(game(), floor).map(({ label, to, entrance }) => `${label} ${to} ${entrance}`),
    plans: () => planFloor(game(), 'cellar', 1),
    change: (changesOf: (files: FloorSources) => FileChange[]) => writeChanges(editor, 'Change', changesOf),
  };
}

const door = (fields = {}) => ({ terrain: box(), things: [{ is: 'door', at: [4, 4], ...fields }] });
const FLOORS = {
  'props/door.json': { rules: { go: { on: 'touch', then: [{ do: 'goto' }] } } },
  ...Object.fromEntries(
    ['cellar', 'cave', 'tower'].map((id) => [`floors/${id}.json`, { rooms: [{ room: `${id}Room` }] }]),
  ),
  'rooms/cellarRoom.json': door(),
  'rooms/caveRoom.json': door(),
  'rooms/towerRoom.json': door(),
};

test('joining two exits names both and leads each to the other, in one undo step', async () => {
  const { editor, game, leads, errors } = await openGame(FLOORS);
  joinExit(editor, endAt(game(), 'cellar', 'cellarRoom', 0), endAt(game(), 'cave', 'caveRoom', 0), true);
  expect([leads('cellar'), leads('cave'), errors()]).toEqual([['door2 cave door1'], ['door1 cellar door2'], []]);
  editor.undo();
  expect([leads('cellar'), leads('cave')].flat()).toEqual(Array(2).fill('door undefined undefined'));
});

test('an exit that is led to another floor, or to none, loses its entrance', async () => {
  const joined = {
    'rooms/cellarRoom.json': door({ leadsTo: 'cave', entrance: 'mouth' }),
    'rooms/caveRoom.json': door({ name: 'mouth' }),
  };
  for (const to of ['tower', undefined]) {
    const { editor, game, leads, errors } = await openGame({ ...FLOORS, ...joined });
    leadExit(editor, 'cellar', exitsOf(game(), 'cellar')[0].key, to);
    expect([leads('cellar'), errors()]).toEqual([[`door ${to} undefined`], []]);
  }
});

test("renaming an entrance changes the exits that lead to it, and not those to another floor's of that name", async () => {
  const { editor, state, game, leads, errors } = await openGame({
    ...FLOORS,
    'props/harp.json': { rules: { play: { on: 'start', then: [{ do: 'goto', floor: 'cave', entrance: 'mouth' }] } } },
    'rooms/cellarRoom.json': door({ name: 'gate', leadsTo: 'cave', entrance: 'mouth' }),
    'rooms/caveRoom.json': door({ name: 'mouth', leadsTo: 'tower', entrance: 'mouth' }),
    'rooms/towerRoom.json': door({ name: 'mouth', entrance: 'mouth' }),
  });
  editor.edit('Rename', thingRenamed(state().texts, 'rooms/caveRoom.json', 'mouth', 'gate'));
  expect(['cellar', 'cave', 'tower'].flatMap(leads)).toEqual([
    'gate cave gate',
    'gate tower mouth',
    'mouth tower mouth',
  ]);
  expect([game().actors.get('harp')!.rules.play.then, errors()]).toMatchObject([[{ entrance: 'gate' }], []]);
});

test('a floor that changes to gaps keeps its ways, which can then be walled up and dug again', async () => {
  const thick = box().map((row) => `###${row.slice(3)}`);
  const { change, plans, game } = await openGame({
    'floors/cellar.json': {
      rooms: [{ room: 'hall' }, { room: 'crypt', at: [1, 0] }, { room: 'well', at: [0, 1], mirrored: true }],
    },
    'rooms/hall.json': { terrain: box() },
    'rooms/crypt.json': { terrain: thick },
    'rooms/well.json': { terrain: thick },
  });
  const ways = () => plans()[0].doors.map(({ side, gap }) => `${side} ${gap?.width}`);
  change((files) => joinByGaps(files, 'cellar'));
  expect([ways(), game().rooms.get('crypt')!.terrain[4]]).toEqual([['east 3', 'south 3'], '..............#']);
  change((files) => setGap(files, 'cellar', plans()[0], plans()[1], false));
  expect(ways()).toEqual(['south 3']);
  change((files) => setGap(files, 'cellar', plans()[0], plans()[1], true));
  expect(ways()).toEqual(['east 3', 'south 3']);
});

test('a room is added beside a large one, and is never moved onto it', async () => {
  const { change, plans } = await openGame({
    'floors/cellar.json': { gridSize: [5, 5], rooms: [{ room: 'hall' }] },
    'rooms/hall.json': { terrain: box(15, 10) },
    'rooms/closet.json': { terrain: box(5, 5) },
  });
  const places = [
    [2, 1],
    [3, 1],
  ].map((to, nth) => {
    if (nth === 0) change((files) => addRoom(files, 'cellar', 'closet'));
    change((files) => moveRoom(files, 'cellar', 1, [to[0], to[1]]));
    return [plans()[1].x, plans()[1].y];
  });
  expect(places).toEqual([
    [3, 0],
    [3, 1],
  ]);
});
