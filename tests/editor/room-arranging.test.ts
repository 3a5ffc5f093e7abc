import fc from 'fast-check';
import { expect, test } from 'vitest';
import { strokeProblemMarks, problemMarks } from '../../editor/features/rooms/canvas/start-and-problem-marks.ts';
import { wholeArea } from '../../editor/base/controls/cell-geometry.ts';
import { readEditableRoom } from '../../editor/features/rooms/editable-room-json.ts';
import { deleteSelection, moveSelection, selectArea } from '../../editor/features/rooms/tools/selection-edits.ts';
import { copySelection, pasteIntoRoom, unmatchedTerrain } from '../../editor/features/rooms/tools/copy-paste.ts';
import { flipSelection } from '../../editor/features/rooms/tools/flip-selection.ts';
import { moveEdge } from '../../editor/features/rooms/tools/resize-room.ts';
import { SIDES } from '../../schemas/vocabulary.ts';
import { FILES, HALL } from './memory-disk.ts';
import { openRoom } from './painted-room.ts';

const DEN = 'rooms/den.json';
const sheet = { palette: { x: '#ffffff' }, frames: { moss: ['x'], crack: ['x'] } };
const den = {
  tileset: 'cave',
  terrain: ['#########', '#~^.....#', '#.......#', '#.......#', '#########'],
  layers: [{ name: 'Moss', legend: { m: 'moss' }, tiles: ['...', '..m'] }],
  start: [2, 3],
  doors: ['north', 'east'],
  doorAt: { north: 3 },
  things: [
    { is: 'raft', at: [3, 1], path: [[5, 1]], link: 'box1' },
    { is: 'chest', at: [3, 2], name: 'box1' },
    { is: 'slime', at: [7, 3], wave: 2 },
  ],
  markers: [{ label: 'secret', at: [6, 2] }],
  rules: { reward: { on: 'roomClear', then: [{ do: 'spawn', what: 'chest', at: [5, 2] }] } },
};
const written = {
  [DEN]: den,
  'sprites/rock.json': sheet,
  'sprites/brick.json': sheet,
  'tilesets/cave.json': { sprite: 'rock', legend: { '~': { is: 'pit' }, '^': { damage: 1 } } },
  'tilesets/keep.json': { sprite: 'brick', legend: { o: { is: 'pit' }, '~': { is: 'solid' } } },
};
const GAME = {
  ...FILES,
  ...Object.fromEntries(Object.entries(written).map(([file, value]) => [file, JSON.stringify(value)])),
  [HALL]: FILES[HALL].replace('{', '{ "tileset": "keep",'),
};
const CORNER = { column: 1, row: 1, width: 3, height: 2 };

test('dragging a corner outwards keeps the walls, and everything keeps its cell', async () => {
  const { drag, room, state } = await openRoom(DEN, GAME);
  drag('brush', [
    [-0.7, -0.7],
    [-2.7, -1.7],
  ]);
  expect(room()).toMatchObject({
    terrain: ['###########', '#~~~^.....#', '#~~~^.....#', '#.........#', '#.........#', '###########'],
    start: [4, 4],
    things: [{ at: [5, 2], path: [[7, 2]] }, { at: [5, 3] }, { at: [9, 4] }],
    markers: [{ at: [8, 3] }],
    rules: { reward: { then: [{ at: [7, 3] }] } },
  });
  // Both doors are now in the middle of their walls.
  expect([room().layers[0].tiles[2], room().doorAt]).toEqual(['....m......', undefined]);
  expect(state().problems).toEqual([]);
});

test("resizing moves the places of the room's playtests and heirs, in the same step", async () => {
  const others = {
    'playtests/here.json':
      '{ "room": "den", "hero": { "at": [2, 2] }, // Why\n "inputs": [{ "aim": [3.1, 2], "move": [1, 0] }] }',
    'playtests/heir.json': '{ "room": "darkDen", "things": [{ "is": "chest", "at": [4, 2] }] }',
    'playtests/elsewhere.json': '{ "room": "hall", "hero": { "at": [2, 2] } }',
    'rooms/darkDen.json': '{ "extends": "den", "start": [5, 3] }',
  };
  const { drag, state, editor } = await openRoom(DEN, { ...GAME, ...others });
  const texts = () => Object.keys(others).map((file) => state().texts.get(file));
  drag('brush', [
    [-0.7, -0.7],
    [-2.7, -1.7],
  ]);
  const [here, heir, elsewhere, darkDen] = Object.values(others);
  expect(texts()).toEqual([
    here.replace('[2, 2]', '[4, 3]').replace('[3.1, 2]', '[5.1, 3]'),
    heir.replace('[4, 2]', '[6, 3]'),
    elsewhere,
    darkDen.replace('[5, 3]', '[7, 4]'),
  ]);
  editor.undo();
  expect(texts()).toEqual(Object.values(others));
});

test('shrinking drops the things that are cut off with their links, and leaves a sound room', async () => {
  const { keep, editable, room, state } = await openRoom(DEN, GAME);
  keep(moveEdge(editable(), 'south', -9));
  keep(moveEdge(editable(), 'east', -3));
  expect(room()).toMatchObject({ terrain: ['######', '#~^..#', '######'], start: [2, 1] });
  expect(room().things).toEqual([{ is: 'raft', at: [3, 1], path: [[4, 1]] }]);
  expect(state().broken).toBe(false);
});

test('growing and shrinking back, or flipping twice, changes nothing', async () => {
  const { keep, editable, room } = await openRoom(DEN, GAME);
  // This fills the layer out to the size of the room.
  keep(moveEdge(moveEdge(editable(), 'east', 1), 'east', -1));
  const before = room();
  fc.assert(
    fc.property(
      fc.constantFrom(...SIDES),
      fc.integer({ min: 1, max: 9 }),
      fc.constantFrom(0, 1),
      (side, cells, axis) => {
        for (const by of [cells, -cells]) keep(moveEdge(editable(), side, by));
        for (const _time of [1, 2]) keep(flipSelection(selectArea(editable(), wholeArea(editable().terrain)), axis));
        expect(room()).toEqual(before);
      },
    ),
    { seed: 4, numRuns: 12 },
  );
});

test('flipping the whole room turns its things, and takes its doors and start along', async () => {
  const { keep, editable, room } = await openRoom(DEN, GAME);
  keep(flipSelection(selectArea(editable(), wholeArea(editable().terrain)), 0));
  expect(room()).toMatchObject({ start: [6, 3], doors: ['north', 'west'], doorAt: { north: 5 } });
  expect(room().things[0]).toMatchObject({ at: [5, 1], path: [[3, 1]], facingDeg: 180 });
  expect([room().terrain[1], room().layers[0].tiles[1]]).toEqual(['#.....^~#', '......m..']);
});

test('a paste into another tileset keeps what terrain does, the tiles, and links between the copies', async () => {
  const { keep, editable, room, state } = await openRoom(HALL, GAME);
  const [cave, castle] = ['cave', 'keep'].map((id) => state().game!.tilesets.get(id)!);
  const clip = copySelection(selectArea(readEditableRoom(state().texts, DEN)!, CORNER), cave)!;
  for (const column of [1, 4]) keep(pasteIntoRoom(editable(), clip, [column, 1], castle));
  expect([room().terrain[1], unmatchedTerrain(clip, castle)]).toEqual(['#o..o...#', ['^']]);
  expect(room().layers).toMatchObject([{ name: 'Moss', sprite: 'rock', legend: { a: 'moss' } }]);
  expect(room().layers[0].tiles[1]).toBe('..a..a...');
  expect(
    room()
      .things.slice(1)
      .map(({ name, link }) => name ?? link),
  ).toEqual(['box1', 'box1', 'box2', 'box2']);
  expect(state().problems).toEqual([]);
});

test('an area that is moved on gives back what it covered', async () => {
  const { keep, editable, room } = await openRoom(DEN, GAME);
  keep(selectArea(editable(), { column: 1, row: 1, width: 2, height: 1 }));
  for (const down of [-1, 2]) keep(moveSelection(editable(), [0, down]));
  expect(room().terrain.slice(0, 3)).toEqual(['#########', '#.......#', '#~^.....#']);
});

test('mirrors repeat a stroke, of terrain, things or tiles', async () => {
  const { drag, room, painting } = await openRoom(DEN, GAME);
  painting.mirror = [true, true];
  drag('brush', [[1, 1]]);
  painting.mirror = [true, false];
  drag('brush', [[2, 2]], { thing: { is: 'chest' } });
  drag('brush', [[1, 3]], { layer: 0, tile: 'crack' });
  expect(room().terrain.slice(1, 4)).toEqual(['##^....##', '#.......#', '##.....##']);
  expect(
    room()
      .things.slice(3)
      .map(({ at }) => at),
  ).toEqual([
    [6, 2],
    [2, 2],
  ]);
  expect([room().layers[0].legend, room().layers[0].tiles[3]]).toEqual([{ m: 'moss', a: 'crack' }, '.a.....a.']);
  drag('eraser', [[2, 2]]);
  expect(room().things).toHaveLength(3);
});

test('tools spare what is locked, and other waves', async () => {
  const { drag, keep, editable, room, painting } = await openRoom(DEN, GAME);
  Object.assign(painting, { protectedPlanes: ['terrain', 0], wave: 2 });
  expect(drag('brush', [[4, 2]]).refused).toBe('“Terrain” is hidden or locked.');
  keep(deleteSelection(selectArea(editable(), wholeArea(editable().terrain))));
  drag('brush', [[6, 3]], { thing: { is: 'chest' } });
  expect(room()).toEqual({ ...den, things: [...den.things.slice(0, 2), { is: 'chest', at: [6, 3], wave: 2 }] });
});

test('a click on a door takes it away or allows it, and a drag moves it short of the corner', async () => {
  const { drag, room } = await openRoom(DEN, GAME);
  drag('brush', [[9, 2]]);
  drag('brush', [
    [4, 5],
    [20, 5],
  ]);
  expect([room().doors, room().doorAt]).toEqual([['north', 'south'], { north: 3, south: 7 }]);
});

test('a stroke under way is marked as the loader marks it once it is kept', async () => {
  const floor = '{ "rooms": [{ "room": "hall" }, { "room": "den", "at": [1, 0] }] }';
  const files = { ...GAME, 'floors/cellar.json': floor, [DEN]: '{ "terrain": ["###", "#.#", "###"] }' };
  const { keep, editable, state, text } = await openRoom(HALL, files);
  const walled = {
    ...editable(),
    terrain: editable()
      .terrain.map((row) => `${row.slice(0, 6)}##${row.slice(8)}`)
      .with(2, '#.....#.#'),
  };
  const ahead = strokeProblemMarks(state().game!, state().game!.rooms.get('hall')!, walled)!;
  keep(walled);
  expect(ahead[0]).toMatchObject({ at: [8, 2], message: expect.stringContaining('east door') });
  expect(problemMarks(state().problems, text(), editable())).toMatchObject(ahead);
});
