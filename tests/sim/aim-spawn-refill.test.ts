import { expect, it } from 'vitest';
import { NO_INPUT, startWorld, step } from '../../engine/sim/index.ts';
import { box, dummy, play, SIDE, tinyGame } from '../support/tiny-game.ts';

it('a hero who aims up and down strikes above his head while up is held, and ahead otherwise', () => {
  const files = {
    ...SIDE,
    'relics/stance.json': { moves: { aimsUpAndDown: true } },
    'enemies/bat.json': { stats: { life: 9 }, flies: true },
  };
  const things = [dummy([3.6, 7]), { name: 'bat', is: 'bat', at: [2, 5.5] }];
  const struck = (...inputs: object[]) =>
    play(files, { hero: { at: [2, 7], items: ['stance', 'sword'] }, things, inputs })
      .of('damage')
      .map(({ to }) => to);
  expect([struck({ hold: 'up' }, { press: 'melee' }), struck({ press: 'melee' })]).toEqual([['bat'], ['dummy']]);
});

it('a rule spawns enemies anywhere at random, with stats that it works out', () => {
  const spawn = {
    do: 'spawn',
    what: 'dummy',
    where: { near: 'hero', anywhere: true },
    stats: { life: 'timeMs() / 100' },
  };
  const room = { terrain: box(), rules: { wave: { on: 'every', everyMs: 300, then: [spawn] } } };
  const spawned = (seed: number) => {
    const game = tinyGame({ 'rooms/hall.json': room });
    const world = startWorld(game, { seed });
    while (world.tick < 60) step(game, world, NO_INPUT);
    return world.things.slice(1);
  };
  expect(spawned(1).map(({ stats }) => stats.life)).toEqual([3, 6, 9]);
  expect(spawned(1).map(({ x }) => x)).not.toEqual(spawned(2).map(({ x }) => x));
});

it('a refill gives back a jump in the air', () => {
  const inputs = [0, 150, 300].map((atMs) => ({ atMs, hold: 'jump', forMs: 100 }));
  const jumps = (...then: object[]) =>
    play(
      { ...SIDE, 'relics/crystal.json': { rules: { refresh: { on: 'every', everyMs: 250, then } } } },
      { hero: { at: [2, 7], items: ['crystal'], stats: { airJumps: 1 } }, inputs, forMs: 400 },
    ).of('jump').length;
  expect([jumps(), jumps({ do: 'refill', what: 'jumps' })]).toEqual([2, 3]);
});
