import { describe, expect, it } from 'vitest';
import { decodeWorld, encodeWorld, forkWorld, terrainOf } from '../../engine/sim/index.ts';
import { problemsOf, SETTINGS } from '../content/game-files.ts';
import { painted, walkThrough } from '../support/joined-rooms.ts';
import { box } from '../support/tiny-game.ts';

const BASE = {
  'game.json': { ...SETTINGS, tileset: 'rock', wakeMs: 0 },
  'tilesets/rock.json': { legend: { '%': { is: 'solid', becomes: '.' }, '~': { is: 'pit' } } },
  'floors/first.json': { rooms: [{ room: 'hall' }] },
  'props/bomb.json': { lastsMs: 500, rules: { blast: { on: 'end', then: [{ do: 'changeTerrain', radius: 20 }] } } },
};
const WALLED = ['#######', '#..%..#', '#..%..#', '#..#..#', '#..%..#', '#######'];

function rowsAfter(action: object, placed = {}) {
  const run = walkThrough({
    ...BASE,
    'floors/first.json': { rooms: [{ room: 'hall', ...placed }] },
    'rooms/hall.json': {
      terrain: WALLED,
      start: [2, 2],
      rules: { go: { on: 'start', then: [{ do: 'changeTerrain', ...action }] } },
    },
  });
  return terrainOf(run.game, run.world).rows.slice(1, 5).join(' ');
}

describe('changeTerrain', () => {
  it.each([
    [{ to: 'hero', radius: 24 }, '#.....# #.....# #..#..# #..%..#'],
    [{ to: 'hero', ahead: 16 }, '#..%..# #.....# #..#..# #..%..#'],
    [{ at: [3, 3], into: '.' }, '#..%..# #..%..# #.....# #..%..#'],
    [{ at: [4, 1], size: [2, 2], into: '~' }, '#..%~~# #..%~~# #..#..# #..%..#'],
    [{ everywhere: true, from: '%', into: '#' }, '#..#..# #..#..# #..#..# #..#..#'],
  ])('with %j leaves %s', (action, rows) => expect(rowsAfter(action)).toBe(rows));

  it('mirrors its cells with the room', () => {
    expect(rowsAfter({ at: [4, 1], size: [2, 1], into: '~' }, { mirrored: true })).toMatch(/^#~~%..# /);
  });

  it('opens a way that a chaser finds, that a save keeps, and that an earlier copy lacks', () => {
    const run = walkThrough({
      ...BASE,
      'enemies/rat.json': { stats: { speed: 80 }, move: { by: 'chase', distance: 0 } },
      'rooms/hall.json': {
        terrain: WALLED,
        start: [1, 4],
        things: [
          { is: 'rat', at: [5, 4] },
          { is: 'bomb', at: [4, 1] },
        ],
      },
    });
    const before = forkWorld(run.world);
    run.until('', () => run.world.things[1].x < 40);
    const worlds = [before, decodeWorld(encodeWorld(run.world))];
    expect(worlds.map((world) => terrainOf(run.game, world).rows[1])).toEqual(['#..%..#', '#.....#']);
  });

  it('moves the hero out of a wall that it raises', () => {
    const rules = { go: { on: 'start', then: [{ do: 'changeTerrain', to: 'hero', into: '#' }] } };
    const { at } = walkThrough({ ...BASE, 'rooms/hall.json': { terrain: WALLED, start: [2, 2], rules } });
    expect(Math.abs(at[0] - 2) + Math.abs(at[1] - 2)).toBe(1);
  });

  it('opens both faces of a wall between two rooms, for good', () => {
    const files = {
      ...BASE,
      'floors/first.json': { gridSize: [7, 5], rooms: [{ room: 'hall' }, { room: 'vault', at: [1, 0] }] },
      'rooms/hall.json': {
        terrain: painted(box(7, 5), [6, 2, '%']),
        start: [2, 2],
        things: [{ is: 'bomb', at: [5, 2] }],
      },
      'rooms/vault.json': { terrain: painted(box(7, 5), [0, 2, '%']) },
    };
    const run = walkThrough(files);
    expect(run.world.rooms[0].doors).toEqual([]);
    run.into('vault', 'right');
    run.into('hall', 'left');
    expect(problemsOf(files)).toEqual([]);
  });

  it('makes what is behind a wall count as within reach, only if something can break the wall', () => {
    const files = {
      ...BASE,
      'props/coin.json': { pickUp: {} },
      'rooms/hall.json': { terrain: WALLED, start: [1, 1], things: [{ is: 'coin', at: [5, 1] }] },
    };
    expect(problemsOf(files)).toEqual([]);
    expect(problemsOf({ ...files, 'props/bomb.json': {} })).toEqual([
      expect.stringContaining("can't get to this coin"),
    ]);
  });

  it('is refused for a character that no tileset has', () => {
    const bomb = { rules: { blast: { on: 'start', then: [{ do: 'changeTerrain', from: '%x', into: '..' }] } } };
    expect(problemsOf({ ...BASE, 'rooms/hall.json': { terrain: WALLED }, 'props/bomb.json': bomb })).toEqual([
      expect.stringMatching(/from .*"x" is not a character of any tileset/),
      expect.stringMatching(/into .*"\.\." is not a character/),
    ]);
  });
});
