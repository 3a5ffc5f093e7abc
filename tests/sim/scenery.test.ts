import { expect, test } from 'vitest';
import { play } from '../support/tiny-game.ts';

const files = {
  'props/lamp.json': { tags: ['lamp'] },
  'props/bomb.json': { lastsMs: 1 },
  'enemies/ghost.json': { stats: { life: 5, speed: 120 }, move: { by: 'chase' } },
  'statuses/brief.json': { durationMs: 100 },
  'statuses/fuse.json': { rules: { burn: { on: 'every', everyMs: 100, then: [{ do: 'remove', to: 'self' }] } } },
};

test.each([
  ['gets a status that runs out', { do: 'give', what: 'brief' }, "has(it, 'brief')", "!has(it, 'brief')"],
  ['gets a status with a timed rule', { do: 'give', what: 'fuse' }, 'it.alive', '!it.alive'],
  ['becomes an enemy', { do: 'become', what: 'ghost' }, 'it.column > 8', 'it.column < 7'],
  ['becomes something that ends', { do: 'become', what: 'bomb' }, '!it.alive', '!it.alive'],
])('scenery that has stood idle takes part once it %s', (_, action, soon, later) => {
  const then = [{ ...action, to: 'all', tagged: 'lamp' }];
  const run = play(
    { ...files, 'props/wand.json': { rules: { wave: { on: 'every', everyMs: 1000, then } } } },
    {
      things: [
        { name: 'it', is: 'lamp', at: [9, 4] },
        { is: 'wand', at: [9, 2] },
      ],
      forMs: 1900,
      expect: [
        { atMs: 900, that: "it.alive && it.column == 9 && !has(it, 'brief')" },
        { atMs: 1070, that: soon },
        { atMs: 1900, that: later },
      ],
    },
  );
  expect(run.failures).toEqual([]);
});
