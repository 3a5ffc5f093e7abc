import { expect, test } from 'vitest';
import { FILES, HALL } from './memory-disk.ts';
import { openRoom } from './painted-room.ts';

test('a fast brush leaves no gaps, and changes only its own rows', async () => {
  const { drag, text } = await openRoom();
  drag('brush', [
    [2, 1],
    [5, 1],
  ]);
  expect(text()).toBe(FILES[HALL].replace('#.......#', '#.####..#'));
});

test('a rectangle and a line keep only where the drag ends, and stop at the edge of the room', async () => {
  const { drag, room } = await openRoom();
  drag('rectangle', [
    [2, 2],
    [6, 1],
    [3, 40],
  ]);
  drag('line', [
    [5, 1],
    [1, 1],
    [7, 3],
  ]);
  expect(room().terrain).toEqual(['#########', '#....#..#', '#.##..#.#', '#.##...##', '#########']);
});

test('fill does not leak through a diagonal wall', async () => {
  const { drag, room } = await openRoom();
  drag('line', [
    [2, 1],
    [4, 3],
  ]);
  drag('fill', [[1, 1]]);
  expect(room().terrain.slice(1, 4)).toEqual(['###.....#', '####....#', '#####...#']);
});

test('the brush puts one of a thing in a cell, however often it passes', async () => {
  const { drag, room } = await openRoom();
  drag(
    'brush',
    [
      [6, 2],
      [7, 2],
      [6, 2],
    ],
    { thing: { is: 'slime' } },
  );
  expect(room().things.map(({ at }) => at)).toEqual([
    [7, 2],
    [6, 2],
  ]);
});

test('an eraser that starts on a thing spares the terrain', async () => {
  const { drag, room } = await openRoom();
  drag('eraser', [
    [7, 2],
    [8, 2],
  ]);
  expect([room().things, room().terrain[2]]).toEqual([[], '#.......#']);
});

test('moving a thing changes its place and nothing else', async () => {
  const { drag, text } = await openRoom();
  drag('select', [
    [7.2, 2],
    [4.3, 3.1],
  ]);
  expect(text()).toBe(FILES[HALL].replace('[7, 2]', '[4, 3]'));
});

test('a selected area moves with its terrain and its things', async () => {
  const { drag, room } = await openRoom();
  drag('brush', [[6, 1]]);
  drag('select', [
    [5, 1],
    [7, 2],
  ]);
  drag('select', [
    [6, 1],
    [4, 2],
  ]);
  expect(room().terrain.slice(1, 3)).toEqual(['#.......#', '#...#...#']);
  expect(room().things[0].at).toEqual([5, 3]);
});

test("the hero's start can be dragged", async () => {
  const { drag, room } = await openRoom();
  drag('select', [
    [1, 2],
    [3, 1],
  ]);
  expect(room().start).toEqual([3, 1]);
});

test('dragging a link names its target, and erasing the target drops the link', async () => {
  const { drag, room, state } = await openRoom();
  drag('brush', [[3, 3]], { thing: { is: 'chest' } });
  drag('select', [[7, 2]]);
  drag('select', [
    [8, 1],
    [3, 3],
  ]);
  expect(room().things).toMatchObject([{ link: 'chest1' }, { name: 'chest1' }]);
  drag('eraser', [[3, 3]]);
  expect(room().things[0].link).toBeUndefined();
  expect(state().problems).toEqual([]);
});

test('points of a path are added, moved and erased on the canvas', async () => {
  const { drag, room } = await openRoom();
  drag('brush', [[2, 3]], { thing: { is: 'raft' } });
  drag('select', [
    [3.25, 3],
    [6, 3],
  ]);
  drag('select', [
    [4, 3],
    [4, 1],
  ]);
  drag('select', [
    [6, 3],
    [5, 3],
  ]);
  expect(room().things[1].path).toEqual([
    [4, 1],
    [5, 3],
  ]);
  drag('eraser', [[4, 1]]);
  expect(room().things[1].path).toEqual([[5, 3]]);
});

test('pick takes a thing without its overrides, or else the terrain', async () => {
  const { drag } = await openRoom();
  expect(drag('pick', [[7, 2]]).picked).toEqual({ thing: { is: 'slime' } });
  expect(drag('pick', [[3, 2]]).picked).toEqual({ terrain: '.' });
});

test('editing a room that inherits its things keeps them, drafts and all', async () => {
  const { drag, room } = await openRoom('rooms/annex.json', { ...FILES, 'rooms/annex.json': '{ "extends": "hall" }' });
  drag('brush', [[3, 3]], { thing: { is: 'chest' } });
  expect(room().things).toMatchObject([{ is: 'slime', stats: { life: { draft: 3 } } }, { is: 'chest' }]);
  expect(room().terrain).toBeUndefined();
});
