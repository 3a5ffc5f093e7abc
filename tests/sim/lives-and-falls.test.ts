import { describe, expect, it } from 'vitest';
import { SETTINGS } from '../content/game-files.ts';
import { painted, walkThrough } from '../support/joined-rooms.ts';
import { box, SIDE } from '../support/tiny-game.ts';

const files = (settings: object, more: object = {}) => ({
  ...SIDE,
  'game.json': { ...SETTINGS, view: 'side', tileset: 'bog', ...settings },
  'tilesets/bog.json': { legend: { '~': { kills: true }, '^': { damage: 2, putsBack: true } } },
  'floors/first.json': { rooms: [{ room: 'hall' }] },
  'rooms/hall.json': { terrain: painted(box(15, 6), [8, 5], [9, 5], [10, 5]), start: [2, 4] },
  'props/flag.json': { rules: { raise: { on: 'touch', then: [{ do: 'checkpoint' }] } } },
  'props/door.json': { rules: { go: { on: 'touch', then: [{ do: 'goto' }] } } },
  ...more,
});
type Run = ReturnType<typeof walkThrough>;
const respawns = (run: Run) => run.events.filter(({ type }) => type === 'respawn').length;
const column = (run: Run) => Math.round(run.at[0]);

describe('a game with respawn', () => {
  it('takes a life for each death, and ends with the last', () => {
    const run = walkThrough(files({ respawn: { lives: 3 } }));
    run.until('right', () => respawns(run) === 1);
    expect([column(run), run.hero.stats.lives, run.hero.stats.life]).toEqual([2, 2, 10]);
    run.until('right', () => run.world.outcome === 'lost');
    expect([respawns(run), run.hero.stats.lives]).toEqual([2, 0]);
  });

  it('and no lives never ends, and keeps what was found but not a poison', () => {
    const things = [
      { item: 'bow', at: [4, 4] },
      { is: 'toad', at: [5, 4] },
    ];
    const run = walkThrough(
      files(
        { respawn: {} },
        {
          'statuses/poison.json': { durationMs: 60_000 },
          'props/toad.json': { rules: { sting: { on: 'touch', then: [{ do: 'give', what: 'poison', to: 'other' }] } } },
          'rooms/hall.json': { terrain: painted(box(15, 6), [8, 4, '~']), start: [2, 4], things },
        },
      ),
    );
    run.until('right', () => respawns(run) === 5);
    expect([run.world.outcome, run.hero.carried.map(({ id }) => id)]).toEqual(['running', ['bow']]);
  });

  it.each([
    ['an entrance keeps the checkpoint of the last floor', 'mouth', ['porch', 4]],
    ['no entrance starts a level, with no checkpoint', undefined, ['hall', 2]],
  ])('going by an exit with %s', (_name, entrance, place) => {
    const base = files({ respawn: {} });
    const run = walkThrough({
      ...base,
      'floors/first.json': { rooms: [{ room: 'porch' }] },
      'floors/cave.json': { rooms: [{ room: 'hall' }] },
      'rooms/porch.json': {
        terrain: box(15, 6),
        start: [2, 4],
        things: [
          { is: 'flag', at: [4, 4] },
          { is: 'door', at: [6, 4], leadsTo: 'cave', entrance },
        ],
      },
      'rooms/hall.json': {
        ...base['rooms/hall.json'],
        things: [{ is: 'door', name: 'mouth', at: [1, 4], leadsTo: 'first' }],
      },
    });
    run.until('right', () => respawns(run) === 1);
    expect([run.room, column(run)]).toEqual(place);
  });

  it('brings back the enemies that return on a respawn, and heals a boss that is still alive', () => {
    const base = files({ respawn: {} });
    const run = walkThrough({
      ...base,
      'enemies/king.json': { boss: true, stats: { life: 9 } },
      'rooms/hall.json': {
        ...base['rooms/hall.json'],
        enemiesReturn: 'onRespawn',
        things: [
          { is: 'dummy', at: [12, 4], stats: { life: 5 } },
          { is: 'king', at: [13, 4] },
        ],
        rules: {
          hurt: {
            on: 'start',
            then: ['dummy', 'king'].map((tagged) => ({ do: 'damage', to: 'all', tagged, amount: 5 })),
          },
        },
      },
    });
    const lives = () => run.world.things.slice(1).map(({ stats }) => stats.life);
    run.hold('', 2);
    expect(lives()).toEqual([4]);
    run.until('right', () => respawns(run) === 1);
    expect(lives()).toEqual([5, 9]);
  });

  it('is still lost by a lose action, whose words it keeps', () => {
    const rules = { late: { on: 'every', everyMs: 100, then: [{ do: 'lose', text: 'The tide came in.' }] } };
    const run = walkThrough(files({ respawn: {} }, { 'rooms/hall.json': { terrain: box(), rules } }));
    run.hold('', 30);
    expect([run.world.outcome, run.world.lostBecause, run.world.tick]).toEqual(['lost', 'The tide came in.', 7]);
  });
});

describe('safe ground', () => {
  it.each([
    ['spikes that put him back', '^', 8],
    ['acid that kills', '~', 10],
  ])('is in the room above, after a drop through a gap onto %s', (_name, character, life) => {
    const run = walkThrough(
      files(
        { respawn: {} },
        {
          'floors/first.json': { gridSize: [15, 6], rooms: [{ room: 'hall' }, { room: 'pit', at: [0, 1] }] },
          'rooms/pit.json': {
            terrain: painted(box(15, 6), [8, 0], [9, 0], [10, 0]).with(4, `#${character.repeat(13)}#`),
          },
        },
      ),
    );
    run.into('pit', 'right');
    run.hold('', 200);
    expect([run.room, run.at[0], run.hero.stats.life, respawns(run)]).toEqual(['hall', 7, life, 1]);
  });

  it('is where a fall puts him, at the cost of fallDamage each time, until he has no life', () => {
    const run = walkThrough(
      files(
        { fallDamage: 4 },
        { 'heroes/onin.json': { stats: { life: 10, speed: 60, defense: 0.5 }, immuneMs: 9000 } },
      ),
    );
    run.until('right', () => respawns(run) === 1);
    expect([run.at[0], run.hero.grounded, run.hero.stats.life]).toEqual([7, true, 6]);
    run.until('right', () => run.world.outcome === 'lost');
    expect(respawns(run)).toBe(2);
  });

  it.each(['side', 'top-down'])('is where terrain with putsBack puts him, in a %s view', (view) => {
    const run = walkThrough(
      files(
        { view },
        {
          'heroes/onin.json': { stats: { life: 10, speed: 96 } },
          'rooms/hall.json': { terrain: painted(box(15, 6), [8, 4, '^']), start: [2, 4] },
        },
      ),
    );
    run.until('right', () => respawns(run) === 1);
    run.hold('', 60);
    expect([run.at[0], run.hero.stats.life]).toEqual([7, 8]);
  });
});
