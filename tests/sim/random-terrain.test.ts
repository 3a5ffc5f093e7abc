import { describe, expect, test } from 'vitest';
import { NO_INPUT, planFloor, startWorld, step, terrainOf } from '../../engine/sim/index.ts';
import { box, play, tinyGame } from '../support/tiny-game.ts';

const scatters = (share: number, more: object = {}) => ({
  rocks: { on: 'start', then: [{ do: 'changeTerrain', everywhere: true, into: '#', share, ...more }] },
});
const SEEDS = Array.from({ length: 12 }, (_, nth) => nth + 1);

function rowsOf(game: ReturnType<typeof tinyGame>, seed: number): string[] {
  const world = startWorld(game, { seed });
  step(game, world, NO_INPUT);
  return terrainOf(game, world).rows;
}

function oneRoom(room: object, files: object = {}) {
  return tinyGame({ 'floors/first.json': { endless: true, rooms: [{ room: 'it' }] }, 'rooms/it.json': room, ...files });
}

/** How many separate areas a square body of so many cells has. */
function areasIn(rows: string[], span: number): number {
  const fits = (x: number, y: number) =>
    Array.from({ length: span }).every((_, down) => rows[y + down]?.slice(x, x + span) === '.'.repeat(span));
  const left = new Set(rows.flatMap((row, y) => Array.from(row).flatMap((_, x) => (fits(x, y) ? `${x},${y}` : []))));
  const clear = (x: number, y: number): void => {
    if (left.delete(`${x},${y}`))
      for (const way of [-1, 1]) for (const across of [0, 1]) clear(x + way * across, y + way * (1 - across));
  };
  let areas = 0;
  for (const cell of left) {
    areas += 1;
    clear(...(cell.split(',').map(Number) as [number, number]));
  }
  return areas;
}

const wallsIn = (rows: string[]) => rows.join('').replaceAll('.', '').length;

describe('a share of the terrain', () => {
  test('changes that many cells, the same for one seed and others for the next', () => {
    const game = oneRoom({ terrain: box(22, 12), rules: scatters(0.1) });
    expect(wallsIn(rowsOf(game, 1)) - wallsIn(box(22, 12))).toBe(20);
    expect(rowsOf(game, 1)).toEqual(rowsOf(game, 1));
    expect(rowsOf(game, 2)).not.toEqual(rowsOf(game, 1));
  });

  test.each([
    [12, 1],
    [28, 2],
  ])('never parts the room for a hero who is %i pixels wide, nor covers what a later wave needs', (width, span) => {
    const things = [
      { is: 'dummy', at: [18, 3] },
      { is: 'dummy', at: [4, 9], wave: 2 },
    ];
    const hero = { 'heroes/onin.json': { body: { width, height: width } } };
    const game = oneRoom({ terrain: box(22, 12), things, start: [2, 2], rules: scatters(0.9) }, hero);
    for (const rows of SEEDS.map((seed) => rowsOf(game, seed))) {
      expect([areasIn(rows, span), rows[2][2], rows[3][18], rows[9][4]]).toEqual([1, '.', '.', '.']);
      expect(wallsIn(rows)).toBeGreaterThan(wallsIn(box(22, 12)) + 20);
    }
  });

  test('leaves every door of a generated floor open', () => {
    const room = { pools: ['first'], terrain: box(), rules: scatters(1) };
    const game = tinyGame({
      'floors/first.json': { endless: true, generate: { repeats: true } },
      'rooms/it.json': { ...room, role: 'start' },
      'rooms/other.json': room,
    });
    for (const rows of SEEDS.map((seed) => rowsOf(game, seed))) {
      const outer = [rows[0], rows.at(-1), ...rows.map((row) => row[0] + row.at(-1))].join('');
      expect([areasIn(rows, 1), outer.includes('.')]).toEqual([1, true]);
    }
  });

  test('opens walls wherever they are, and picks others the next time', () => {
    const crumble = { do: 'changeTerrain', at: [4, 2], size: [8, 1], into: '.', share: 0.5 };
    const room = { terrain: box().with(2, '#...########..#'), rules: { crumble: { on: 'every', then: [crumble] } } };
    const walls = Array.from({ length: 8 }, (_, nth) => `(solidAt(${nth + 4}, 2) ? 1 : 0)`).join(' + ');
    const expectations = [{ atMs: 1100, that: `${walls} == 4` }, `${walls} == 2`];
    expect(play({}, { room, forMs: 2100, expect: expectations }).failures).toEqual([]);
  });
});

test('a floor that repeats its templates needs only one for each role', () => {
  const room = { pools: ['first'], terrain: box() };
  const game = tinyGame({
    'floors/first.json': { endless: true, generate: { minRooms: 6, maxRooms: 6, repeats: true } },
    'rooms/it.json': { ...room, role: 'start' },
    'rooms/other.json': room,
  });
  expect(planFloor(game, 'first', 1).map(({ template }) => template)).toEqual(['it', ...Array(5).fill('other')]);
});
