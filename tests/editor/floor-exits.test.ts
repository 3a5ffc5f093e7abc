import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allExits, exitsOf } from '../../editor/features/floors/list-floor-exits.ts';
import { leadExit } from '../../editor/features/floors/set-exit-destination.ts';
import { newDefinitionFiles } from '../../editor/features/refactor/new-definition-files.ts';
import type { Game } from '../../engine/game/game.ts';
import { NO_INPUT, startWorld, step } from '../../engine/sim/index.ts';
import { box } from '../support/tiny-game.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

const FLOORS = ['cellar', 'cave', 'tower'];
const onTouch = (action: object) => ({ rules: { leave: { on: 'touch', then: [action] } } });
const PROPS = {
  'props/stairs.json': onTouch({ do: 'goto' }),
  'props/goal.json': onTouch({ do: 'win' }),
  'props/flag.json': { extends: 'goal' },
  'props/portal.json': onTouch({ do: 'goto', floor: 'tower' }),
  'props/hatch.json': onTouch({ do: 'goto' }),
  'props/digger.json': { rules: { dig: { on: 'start', then: [{ do: 'spawn', what: 'hatch' }] } } },
};

interface Level {
  things: { is: string; leadsTo?: string }[];
  next: string[];
}

async function openLevels(levels: Level[], selector: boolean) {
  const screens = selector ? { levels: { floors: FLOORS } } : {};
  const written: Record<string, object> = { ...PROPS, 'game.json': { ...JSON.parse(FILES['game.json']), screens } };
  levels.forEach(({ things, next }, index) => {
    const placed = things.map((thing, nth) => ({ ...thing, at: [4 + 4 * nth, 6] }));
    written[`rooms/room${index}.json`] = { terrain: box(), start: [1, 1], things: placed };
    written[`floors/${FLOORS[index]}.json`] = { rooms: [{ room: `room${index}` }], next };
  });
  const texts = Object.entries(written).map(([file, value]) => [file, JSON.stringify(value)]);
  const { editor, state } = await openEditor(memoryDisk({ ...FILES, ...Object.fromEntries(texts) }));
  expect(state().broken).toBe(false);
  return { editor, state, game: () => state().game! };
}

/** Where the game takes a hero who stands on a floor's thing. */
function walkInto(game: Game, floor: string, nth: number) {
  const world = startWorld(game, { floor, hero: { at: [4 + 4 * nth, 6] } });
  for (let tick = 0; tick < 60; tick++) {
    step(game, world, NO_INPUT);
    if (world.events.some(({ type }) => type === 'floorLeave'))
      return world.outcome === 'won' ? undefined : world.floor;
  }
  return 'nowhere';
}

const drawn = (game: Game) => FLOORS.map((floor) => exitsOf(game, floor).map(({ to }) => to));

test('the game goes where each line is drawn, and moving one line moves no other', async () => {
  const floor = fc.constantFrom(...FLOORS);
  const thing = fc.record({
    is: fc.constantFrom('stairs', 'goal', 'flag', 'portal', 'digger'),
    leadsTo: fc.option(floor, { nil: undefined, freq: 2 }),
  });
  const level = fc.record({
    things: fc.uniqueArray(thing, { minLength: 1, maxLength: 2, selector: ({ is }) => is === 'digger' || {} }),
    next: fc.subarray(FLOORS),
  });
  const change = fc.tuple(fc.nat(2), fc.nat(1), fc.option(floor, { nil: undefined, freq: 3 }));
  const property = fc.asyncProperty(
    fc.array(level, { minLength: 3, maxLength: 3 }),
    fc.boolean(),
    fc.array(change, { minLength: 1, maxLength: 3 }),
    async (levels, selector, changes) => {
      const { editor, state, game } = await openLevels(levels, selector);
      const isPlain = levels.every(({ things }) => things.every(({ is }) => is !== 'digger' && is !== 'flag'));
      const played = () =>
        levels.map(({ things }, index) => things.map((_, nth) => walkInto(game(), FLOORS[index], nth)));
      expect(drawn(game())).toEqual(played());
      for (const [index, wanted, to] of changes) {
        const [before, nth] = [drawn(game()), wanted % levels[index].things.length];
        editor.store.setState({ notice: null });
        leadExit(editor, FLOORS[index], exitsOf(game(), FLOORS[index])[nth].key, to);
        const refused = state().notice !== null;
        expect([refused && isPlain, state().broken]).toEqual([false, false]);
        expect(played()).toEqual(refused ? before : before.with(index, before[index].with(nth, to)));
        expect(drawn(game())).toEqual(played());
      }
      editor.close();
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test('joining a goal that wins leads the hero on, and the other levels keep "Next level"', async () => {
  const { editor, game } = await openLevels(
    FLOORS.map(() => ({ things: [{ is: 'goal' }], next: [] })),
    true,
  );
  const lines = () =>
    FLOORS.map((floor) => allExits(game()).get(floor)![0]).map(({ to, nextLevel }) => [to, nextLevel]);
  const before = lines();
  expect(before).toEqual([
    [undefined, 'cave'],
    [undefined, 'tower'],
    [undefined, undefined],
  ]);
  leadExit(editor, 'cellar', exitsOf(game(), 'cellar')[0].key, 'tower');
  expect([walkInto(game(), 'cellar', 0), lines()]).toEqual(['tower', before.with(0, ['tower', undefined])]);
  editor.undo();
  expect(lines()).toEqual(before);
});

test("a `next` that nothing follows is not drawn, and a room's own rule is", async () => {
  const { editor, game } = await openLevels(
    FLOORS.map(() => ({ things: [], next: ['tower'] })),
    false,
  );
  editor.set('Add', 'rooms/room1.json', [[['rules'], { out: { on: 'roomClear', then: [{ do: 'goto' }] } }]]);
  expect(drawn(game())).toEqual([[], ['tower'], []]);
});

test('a new floor is in the level selector', async () => {
  const { editor, state, game } = await openLevels(
    FLOORS.map(() => ({ things: [], next: [] })),
    true,
  );
  editor.edit('New', newDefinitionFiles(state(), 'floors', 'roof'));
  expect(game().settings.screens.levels?.floors).toEqual([...FLOORS, 'roof']);
});
