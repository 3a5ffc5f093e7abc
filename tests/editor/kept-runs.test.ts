import { expect, test } from 'vitest';
import { findPicked, pickedThing } from '../../editor/features/preview/picked-thing.ts';
import { saveRun } from '../../editor/features/preview/save-run-as-playtest.ts';
import { Timeline } from '../../editor/features/preview/rewind-timeline.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { hashWorld, makeInput, startWorld, step, type World } from '../../engine/sim/index.ts';
import { HALL, openEditor, SLIME } from './memory-disk.ts';

const FILE = 'playtests/recording.json';

async function walkRight() {
  const opened = await openEditor();
  const [game, setup] = [opened.state().game!, { seed: 1, room: 'hall' }];
  const seen = startWorld(game, setup);
  const timeline = new Timeline(game, seen, setup);
  function walk(world: World, until: number, way: string) {
    while (world.tick < until)
      step(game, world, timeline.next(game, world, { input: makeInput([way]), invulnerable: false }));
    return world;
  }
  walk(seen, 20, 'right');
  const inputs = timeline.played.map(({ input }) => input);
  const save = () => saveRun(opened.editor, { game: opened.state().game!, setup, inputs, seen });
  return { ...opened, game, setup, seen, timeline, walk, save };
}

test('a run that an edit has changed is kept with its inputs, as a playtest that passes', async () => {
  const { editor, state, save } = await walkRight();
  editor.set('Slow down', 'heroes/knight.json', [[['stats', 'speed'], 10]]);
  save();
  const playtest = state().game!.content.playtests.recording;
  expect(playtest.inputs).toMatchObject([{ hold: 'right' }]);
  expect(runPlaytest(state().game!, playtest, FILE).passed).toBe(true);
  expect(state().notice?.text).toContain('It ends differently');
});

test('a run is kept while another file has an error', async () => {
  const { editor, text, save } = await walkRight();
  editor.edit('Type', new Map([[SLIME, '{']]));
  save();
  expect(text(FILE)).toContain('"hold": "right"');
});

test('the part of a run that taking over replaced comes back exactly, and so does the one that replaced it', async () => {
  const { game, timeline, seen, walk } = await walkRight();
  const rewound = walk(timeline.rewind(game, 5), 5, 'up');
  timeline.cut(5);
  const other = walk(rewound, 12, 'down');
  for (const world of [seen, other]) {
    expect([timeline.restore(), timeline.end]).toEqual([5, world.tick]);
    expect(hashWorld(walk(timeline.rewind(game, 5), timeline.end, 'up'))).toBe(hashWorld(world));
  }
});

test('a picked thing is found again after an edit has given its id to another, and not once it is erased', async () => {
  const { editor, state, setup, seen } = await walkRight();
  const picked = pickedThing(seen, seen.things[1]);
  function pickedAmong(...columns: number[]) {
    editor.set('Place', HALL, [[['things'], columns.map((column) => ({ is: 'slime', at: [column, 2] }))]]);
    return findPicked(startWorld(state().game!, setup), picked)?.placement?.at;
  }
  expect(pickedAmong(4, 7)).toEqual([7, 2]);
  expect(pickedAmong(4)).toBeUndefined();
});
