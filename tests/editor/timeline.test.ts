import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logEntriesOf } from '../../editor/features/preview/event-log.ts';
import { autoPlayerOf } from '../../editor/features/preview/playtest-input.ts';
import { MOST_SNAPSHOTS, MOST_TICKS, Timeline } from '../../editor/features/preview/rewind-timeline.ts';
import type { Game } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { hashWorld, makeInput, NO_INPUT, startWorld, step, type Input, type World } from '../../engine/sim/index.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

function fightWith(biter: object = {}, more: object = {}) {
  const things = [{ is: 'biter', at: [8, 4] }];
  const game = tinyGame({
    'enemies/biter.json': { stats: { life: 30, speed: 30 }, move: { by: 'chase' }, contact: { damage: 0.1 }, ...biter },
    'playtests/it.json': { room: { terrain: box() }, hero: { at: [2, 4], items: ['sword'] }, things, ...more },
  });
  const setup = game.content.playtests.it;
  const world = startWorld(game, setup);
  return { game, setup, world, timeline: new Timeline(game, world, setup) };
}

function playTo(
  game: Game,
  timeline: Timeline,
  world: World,
  tick: number,
  input: Input = NO_INPUT,
  invulnerable = false,
) {
  while (world.tick < tick && world.outcome === 'running')
    step(game, world, timeline.next(game, world, { input, invulnerable }));
  return world;
}

const goTo = (game: Game, timeline: Timeline, tick: number) =>
  playTo(game, timeline, timeline.rewind(game, tick), tick);

test('any moment of a run comes back exactly, in whatever order they are visited', () => {
  const stretch = fc.tuple(
    fc.subarray(['left', 'right', 'up', 'melee']),
    fc.integer({ min: 1, max: 90 }),
    fc.boolean(),
  );
  const property = fc.property(fc.array(stretch, { minLength: 1, maxLength: 6 }), (stretches) => {
    const { game, timeline, world } = fightWith();
    const moments = stretches.map(([held, ticks, invulnerable]) => {
      playTo(game, timeline, world, world.tick + ticks, makeInput(held, { x: 140, y: 70 }), invulnerable);
      return [world.tick, hashWorld(world)] as const;
    });
    for (const [tick, hash] of [...moments.toReversed(), ...moments])
      expect(hashWorld(goTo(game, timeline, tick))).toBe(hash);
  });
  fc.assert(property, { seed: 4, numRuns: 15 });
});

test('after an edit, the same inputs play out with the new number', () => {
  const { game, timeline, world } = fightWith();
  playTo(game, timeline, world, 600);
  const lost = 10 - world.things[0].stats.life;
  expect(lost).toBeGreaterThan(0);
  const edited = fightWith({ contact: { damage: 0.3 } }).game;
  goTo(edited, timeline, 70);
  expect(10 - goTo(edited, timeline, 600).things[0].stats.life).toBeCloseTo(3 * lost);
});

test('an invulnerable hero loses no life', () => {
  const { game, timeline, world } = fightWith();
  expect(playTo(game, timeline, world, 600, NO_INPUT, true).things[0].stats.life).toBe(10);
});

test('a run of any length takes bounded room, and its latest part can still be gone back to', () => {
  const { game, timeline, world } = fightWith({}, { things: [] });
  // Only the clock needs to run.
  for (; world.tick < MOST_TICKS * 2; world.tick++)
    timeline.next(game, world, { input: NO_INPUT, invulnerable: false });
  expect(timeline.played.length).toBeLessThanOrEqual(MOST_TICKS);
  expect(timeline.played.length).toBeGreaterThan(MOST_TICKS * 0.9);
  expect(timeline.snapshots.length).toBeLessThanOrEqual(MOST_SNAPSHOTS);
  expect([timeline.end, goTo(game, timeline, timeline.start + 5).tick]).toEqual([world.tick, timeline.start + 5]);
});

test('a bot that is rewound on the way still plays as he does in the playtest', () => {
  const { game, setup, timeline, world } = fightWith({}, { bot: 'average', forMs: 6000 });
  timeline.autoPlayer = autoPlayerOf(game, setup);
  playTo(game, timeline, world, 100);
  expect(hashWorld(playTo(game, timeline, goTo(game, timeline, 30), 360))).toBe(runPlaytest(game, setup, '').hash);
});

test('the log gives each event to the rule that made it, and no other', () => {
  const rules = {
    mend: { on: 'hurt', then: [{ do: 'heal', to: 'self', amount: 1 }] },
    spite: { on: 'hurt', then: [{ do: 'damage', to: 'other', amount: 3 }] },
  };
  const { game, world } = fightWith({ rules }, { things: [{ name: 'foe', is: 'biter', at: [3, 4], idle: true }] });
  step(game, world, makeInput(['melee'], world.things[1]));
  expect(logEntriesOf(world).map(({ text, cause }) => [text, cause?.owner, cause?.rule])).toEqual([
    ['hero attacks with sword', 'sword', undefined],
    ['foe loses 2 life to hero', 'sword', undefined],
    ['foe regains 1 life', 'biter', 'mend'],
    ['hero loses 3 life to foe', 'biter', 'spite'],
  ]);
});
