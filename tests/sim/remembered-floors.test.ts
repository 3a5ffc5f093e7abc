import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  decodeWorld,
  encodeWorld,
  forkWorld,
  hashWorld,
  makeInput,
  step,
  swapContent,
} from '../../engine/sim/index.ts';
import { problemsOf, SETTINGS } from '../content/game-files.ts';
import { walkThrough } from '../support/joined-rooms.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const PROPS = {
  'game.json': { ...SETTINGS, wakeMs: 0, stats: { ...SETTINGS.stats, coins: {} } },
  'props/door.json': { rules: { go: { on: 'touch', if: 'other.isHero', then: [{ do: 'goto' }] } } },
  'props/coin.json': {
    pickUp: {},
    rules: { pay: { on: 'collect', then: [{ do: 'set', to: 'other', stat: 'coins', add: 1 }] } },
  },
};
const coin = { is: 'coin', at: [4, 4] };
const room = (things: object[], more = {}) => ({ terrain: box(11), start: [2, 4], things, ...more });
const twoFloors = (floor = {}, out = {}, back = {}) => ({
  ...PROPS,
  'floors/first.json': { rooms: [{ room: 'hall' }], ...floor },
  'floors/cave.json': { rooms: [{ room: 'cave' }] },
  'rooms/hall.json': room([coin, { is: 'door', name: 'mouth', at: [8, 4], leadsTo: 'cave', ...out }]),
  'rooms/cave.json': room([{ is: 'door', name: 'way', at: [6, 4], leadsTo: 'first', ...back }]),
});

function coinsAfterTwoVisits(files: Record<string, unknown>) {
  const run = walkThrough(files);
  for (const next of ['cave', 'hall', 'cave']) run.into(next, 'right');
  return run.hero.stats.coins;
}

describe('a floor that the hero comes back to', () => {
  it('is as he left it, unless it asks to start afresh', () => {
    expect(coinsAfterTwoVisits(twoFloors())).toBe(1);
    expect(coinsAfterTwoVisits(twoFloors({ afresh: true }))).toBe(2);
  });

  it('starts afresh if it is generated, unless it asks not to', () => {
    const generated = (afresh?: boolean) => {
      const files = twoFloors({ rooms: undefined, generate: { minRooms: 1, maxRooms: 1 }, afresh });
      return { ...files, 'rooms/hall.json': { ...files['rooms/hall.json'], role: 'start', pools: ['first'] } };
    };
    expect([undefined, false].map((afresh) => coinsAfterTwoVisits(generated(afresh)))).toEqual([2, 1]);
  });

  it.each([
    [undefined, 2],
    [false, 1],
  ])('by its own exit, with afresh %s, has paid %i coins after two rounds', (afresh, coins) => {
    const run = walkThrough(twoFloors({ afresh }, { leadsTo: 'first' }));
    run.until('right', () => run.events.filter(({ type }) => type === 'floorEnter').length === 2);
    expect(run.hero.stats.coins).toBe(coins);
  });

  it('has followed the edits that were made while he was away', () => {
    const files = twoFloors();
    const run = walkThrough(files);
    run.into('cave', 'right');
    const things = [coin, { is: 'dummy', at: [5, 2] }];
    const edited = tinyGame({ ...files, 'rooms/hall.json': room(things) });
    swapContent(edited, run.world, run.game);
    while (run.room !== 'hall') step(edited, run.world, makeInput(['right'], null));
    expect(run.world.things.map(({ is }) => is)).toEqual(['onin', 'dummy']);
  });

  it('plays on alike from a save or a copy made at any tick', () => {
    const files = twoFloors({}, { entrance: 'way' }, { entrance: 'mouth' });
    const game = tinyGame(files);
    const play = (world: ReturnType<typeof decodeWorld>, until: number) => {
      while (world.tick < until) step(game, world, makeInput([world.tick % 110 < 80 ? 'right' : 'left'], null));
      return hashWorld(world);
    };
    const whole = play(walkThrough(files).world, 400);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 399 }), (tick) => {
        const { world } = walkThrough(files);
        play(world, tick);
        const [saved, copy] = [decodeWorld(encodeWorld(world)), forkWorld(world)];
        swapContent(game, saved);
        expect([copy, saved, world].map((each) => play(each, 400))).toEqual([whole, whole, whole]);
      }),
      { seed: 1, numRuns: 8 },
    );
  });
});

describe('an exit with an entrance', () => {
  it('puts him at the thing of that name, which does not send him straight back', () => {
    const run = walkThrough(twoFloors({}, { entrance: 'way' }, { entrance: 'mouth' }));
    run.into('cave', 'right');
    run.hold('', 30);
    expect([run.room, run.at]).toEqual(['cave', [6, 4]]);
    run.hold('left', 20);
    run.into('hall', 'right');
    expect(run.at).toEqual([8, 4]);
  });

  it('and no floor stays on this one, which is not finished by it', () => {
    const run = walkThrough({
      ...PROPS,
      'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'cellar', at: [5, 5] }] },
      'rooms/hall.json': room([{ is: 'door', at: [4, 4], entrance: 'steps' }]),
      'rooms/cellar.json': room([{ is: 'door', name: 'steps', at: [7, 2] }]),
    });
    run.into('cellar', 'right');
    expect([run.at, run.world.outcome]).toEqual([[7, 2], 'running']);
    expect(run.events.filter(({ type }) => type.startsWith('floor'))).toEqual([]);
  });

  it('is refused if the floor has no thing of that name', () => {
    expect(problemsOf(twoFloors({}, { entrance: 'wey' }))).toEqual([
      expect.stringMatching(/^rooms\/hall.json#\/things\/1\/entrance .*unknown entrance "wey". Did you mean "way"/),
    ]);
    expect(problemsOf(twoFloors({}, { entrance: 'mouth' }))).toEqual([expect.stringContaining('on the floor "cave"')]);
  });

  it('counts a win in a room that only it leads to', () => {
    const files = (exit: object) => ({
      ...PROPS,
      'game.json': { ...PROPS['game.json'], endless: false },
      'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'cellar', at: [5, 5] }] },
      'rooms/hall.json': room([{ is: 'door', name: 'up', at: [4, 4], ...exit }]),
      'rooms/cellar.json': room([{ is: 'door', name: 'steps', at: [7, 2] }]),
    });
    expect(problemsOf(files({ entrance: 'steps' }))).toEqual([]);
    expect(problemsOf(files({ entrance: 'up' }))).toEqual([expect.stringContaining('has no way to end')]);
  });
});

describe('a room whose enemies return', () => {
  const revisit = (den: object) => {
    const run = walkThrough({
      ...PROPS,
      'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'den', at: [1, 0] }], locks: false },
      'enemies/rat.json': { stats: { life: 1 } },
      'enemies/king.json': { stats: { life: 1 }, boss: true },
      'rooms/hall.json': room([]),
      'rooms/den.json': room(
        [coin, { is: 'rat', at: [8, 2] }, { is: 'rat', at: [8, 3], returns: false }, { is: 'king', at: [8, 6] }],
        {
          rules: {
            slay: {
              on: 'every',
              everyMs: 300,
              if: 'hero.column > 3',
              then: [
                { do: 'kill', to: 'all', tagged: 'rat' },
                { do: 'kill', to: 'all', tagged: 'king' },
              ],
            },
            pay: { on: 'roomClear', then: [{ do: 'set', to: 'hero', stat: 'coins', add: 10 }] },
          },
          ...den,
        },
      ),
    });
    run.into('den', 'right');
    run.hold('right', 60);
    run.into('hall', 'left');
    run.into('den', 'right');
    const found = [run.count('rat'), run.count('king'), run.count('coin')];
    run.hold('right', 60);
    return [...found, run.hero.stats.coins];
  };

  it('brings back neither what was taken, nor a beaten boss, nor its reward', () => {
    expect(revisit({})).toEqual([0, 0, 0, 11]);
    expect(revisit({ enemiesReturn: 'onEntry' })).toEqual([1, 0, 0, 11]);
    expect(revisit({ enemiesReturn: 'onRespawn' })).toEqual([0, 0, 0, 11]);
  });
});
