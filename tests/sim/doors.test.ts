import { describe, expect, it } from 'vitest';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { cellsOfDoor, planFloor, terrainOf } from '../../engine/sim/index.ts';
import { problemsOf } from '../content/game-files.ts';
import { painted, walkThrough } from '../support/joined-rooms.ts';
import { box, SIDE, tinyGame } from '../support/tiny-game.ts';

const pair = (at: number[], hall = {}, den = {}, floor = {}) => ({
  'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'den', at }], ...floor },
  'rooms/hall.json': { terrain: box(), ...hall },
  'rooms/den.json': { terrain: box(), ...den },
});
const hero = (fields: object) => ({ 'heroes/onin.json': { stats: { life: 10, speed: 96 }, ...fields } });
const rat = { 'enemies/rat.json': { stats: { life: 1 } } };

describe('a door that is cut', () => {
  it.each([
    ['right', [1, 0]],
    ['left', [-1, 0]],
    ['up', [0, -1]],
    ['down', [0, 1]],
  ])('lets a large hero go %s, and shuts behind him', (way, at) => {
    const files = pair(at, {}, { things: [{ is: 'rat', at: [2, 1] }] });
    const run = walkThrough({ ...files, ...rat, ...hero({ body: { width: 30, height: 20 } }) });
    run.into('den', way);
    expect(run.world.rooms[1].locked).toBe(true);
  });

  it('has the width that its floor or its room asks for, and is warned of if that is too small', () => {
    const files = pair([1, 0], { doorWidth: 2 }, {}, { doorWidth: 5 });
    const run = walkThrough(files);
    const rows = () => cellsOfDoor(terrainOf(run.game, run.world).doors[0]).map(([, row]) => row);
    expect(rows()).toEqual([3, 4]);
    run.into('den', 'right');
    expect(rows()).toEqual([2, 3, 4, 5, 6]);
    expect(problemsOf({ ...files, ...hero({ body: { width: 12, height: 40 } }) })).toEqual([
      expect.stringContaining('too large for the east door'),
    ]);
  });

  it('keeps his speed', () => {
    const run = walkThrough({ ...pair([1, 0]), ...hero({ move: { by: 'player', accelerationMs: 500 } }) });
    run.into('den', 'right');
    expect(run.hero.vx).toBe(96);
  });

  it('stays open in a fight if the room does not lock', () => {
    const run = walkThrough({ ...pair([1, 0], {}, { things: [{ is: 'rat', at: [9, 2] }], locks: false }), ...rat });
    run.into('den', 'right');
    run.into('hall', 'left');
    expect(run.world.rooms[1].kept).toHaveLength(1);
  });

  it('in a ceiling lets a jump go on, and holds him above until he presses down', () => {
    const run = walkThrough({ ...SIDE, ...pair([0, -1], { terrain: box(15, 4), start: [7, 2] }) });
    run.into('den', 'jump');
    expect(run.hero.vy).toBeLessThan(-100);
    run.hold('', 120);
    expect([run.room, run.hero.grounded]).toEqual(['den', true]);
    run.into('hall', 'down');
    expect(run.hero.vy).toBeGreaterThan(0);
  });
});

describe('a delayed signal', () => {
  const rules = (then: object[]) => ({
    send: { on: 'start', then: [{ do: 'signal', signal: 'ring', delayMs: 2000 }] },
    hear: { on: 'signal', then },
  });

  it('reaches the hero on time in another room', () => {
    const run = walkThrough({ ...pair([1, 0]), ...hero({ rules: rules([{ do: 'win' }]) }) });
    run.into('den', 'right');
    run.until('', () => run.world.outcome === 'won');
    expect(run.world.tick).toBe(121);
  });

  it('waits in the room that it was sent to, and reaches no other', () => {
    const den = { rules: { hear: { on: 'signal', then: [{ do: 'lose' }] } } };
    const run = walkThrough(pair([1, 0], { rules: rules([{ do: 'win' }]) }, den));
    run.into('den', 'right');
    run.hold('', 200);
    run.into('hall', 'left');
    expect(run.world.outcome).toBe('running');
    run.hold('', 1);
    expect(run.world.outcome).toBe('won');
  });
});

describe('a floor with a gridSize', () => {
  /** A tall shaft with two small rooms on its right. The lower one has two gaps. */
  const TOWER = {
    'floors/first.json': {
      gridSize: [10, 6],
      rooms: [{ room: 'shaft' }, { room: 'upper', at: [1, 0] }, { room: 'lower', at: [1, 1] }],
    },
    'rooms/shaft.json': { terrain: painted(box(10, 12), [9, 2], [9, 7], [9, 9], [9, 10]), start: [5, 10] },
    'rooms/upper.json': { terrain: painted(box(10, 6), [0, 2], [0, 3]) },
    'rooms/lower.json': { terrain: painted(box(20, 6), [0, 1], [0, 3], [0, 4]) },
  };

  it('joins rooms of any size wherever their gaps face each other', () => {
    expect(planFloor(tinyGame(TOWER), 'first', 1)[0].doors.map(({ to, gap }) => [to, gap])).toEqual([
      [1, { first: 2, firstBeyond: 2, width: 1 }],
      [2, { first: 7, firstBeyond: 1, width: 1 }],
      [2, { first: 9, firstBeyond: 3, width: 2 }],
    ]);
    expect(problemsOf(TOWER)).toEqual([]);
  });

  it.each([{}, SIDE])('keeps him in line through a gap, both ways, and lets him stand in it', (view) => {
    const run = walkThrough({ ...view, ...TOWER });
    const [, row] = run.at;
    run.into('lower', 'right');
    run.hold('', 30);
    expect([run.room, run.at[1]]).toEqual(['lower', row - 6]);
    run.into('shaft', 'left');
    expect(run.at[1]).toBe(row);
  });

  it('locks only a room that asks, once he is out of the doorway', () => {
    const fight = (locks?: boolean) => {
      const lower = { ...TOWER['rooms/lower.json'], things: [{ is: 'rat', at: [15, 2] }], locks };
      const run = walkThrough({ ...TOWER, ...rat, 'rooms/lower.json': lower });
      run.into('lower', 'right');
      const atOnce = run.world.rooms[2].locked;
      run.hold('right', 20);
      run.hold('left', 30);
      return [atOnce, run.room];
    };
    expect([fight(), fight(true)]).toEqual([
      [false, 'shaft'],
      [false, 'lower'],
    ]);
  });

  it('takes him up a ladder into the room above, and lets him fall into the one below', () => {
    const ladder = (rows: number[]) => rows.map((row): [number, number, string] => [3, row, 'H']);
    const run = walkThrough({
      ...SIDE,
      'tilesets/iron.json': { legend: { H: { is: 'ladder' } } },
      ...pair(
        [0, -1],
        { terrain: painted(box(10, 6), ...ladder([0, 1, 2, 3, 4]), [6, 0]), start: [3, 4] },
        { terrain: painted(box(10, 6), ...ladder([5]), [6, 5], [7, 4, '#']) },
        { gridSize: [10, 6], tileset: 'iron' },
      ),
    });
    run.into('den', 'up');
    run.until('up', () => run.hero.grounded);
    run.into('hall', 'right');
    run.hold('', 60);
    expect([run.room, run.hero.stats.life, run.hero.grounded]).toEqual(['hall', 10, true]);
  });

  it('is refused if rooms overlap, and warned of if no gap leads to one', () => {
    const floor = TOWER['floors/first.json'];
    const overlapping = { ...floor, rooms: floor.rooms.with(1, { room: 'upper', at: [2, 1] }) };
    expect(problemsOf({ ...TOWER, 'floors/first.json': overlapping })).toContainEqual(
      expect.stringMatching(/overlap: "lower" covers 2 × 1 squares from \[1, 1\], and "upper"/),
    );
    expect(problemsOf({ ...TOWER, 'rooms/upper.json': { terrain: box(10, 6) } })).toEqual([
      expect.stringContaining('can\'t get to the room "upper"'),
    ]);
  });

  it('is walked by a bot, from gap to gap', () => {
    const game = tinyGame({
      ...TOWER,
      'props/goal.json': { rules: { end: { on: 'touch', then: [{ do: 'win' }] } } },
      'rooms/upper.json': { ...TOWER['rooms/upper.json'], things: [{ is: 'goal', at: [7, 3] }] },
      'playtests/it.json': { bot: 'expert', forMs: 30_000 },
    });
    expect(runPlaytest(game, game.content.playtests.it, 'it').outcome).toBe('won');
  });
});
