import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useToolState } from '../../editor/features/rooms/tool-state.ts';
import type { ToolName } from '../../editor/features/rooms/editable-room.ts';
import { deleteSelection, selectArea } from '../../editor/features/rooms/tools/selection-edits.ts';
import { copySelection, pasteIntoRoom, pasteNotes } from '../../editor/features/rooms/tools/copy-paste.ts';
import { continueStroke, replayStroke, startStroke } from '../../editor/features/rooms/tools/active-stroke.ts';
import { TOOLS } from '../../editor/features/rooms/tools/tool-list.ts';
import { tilesetOf } from '../../engine/game/game.ts';
import type { Place } from '../../schemas/fields.ts';
import { box } from '../support/tiny-game.ts';
import { FILES, HALL } from './memory-disk.ts';
import { openRoom } from './painted-room.ts';

const SLIME = { is: 'slime', at: [2, 2] };
const CHEST = { is: 'chest', at: [5, 2] };
const roomText = (fields: object) => JSON.stringify({ terrain: box(), start: [1, 1], ...fields });

async function open(fields: object) {
  const room = await openRoom(HALL, { ...FILES, [HALL]: roomText(fields) });
  return {
    ...room,
    async changeOutside(changed: object) {
      await room.editor.flush();
      room.folder.write(HALL, roomText(changed));
      await expect.poll(room.text, { interval: 1 }).toBe(roomText(changed));
    },
    press(tool: ToolName, at: Place) {
      const editable = room.editable();
      const still = { grip: 0.3, shift: false, mirror: room.painting.mirror, start: editable.start! };
      return startStroke(TOOLS[tool].press, {
        ...still,
        game: room.state().game!,
        editable,
        brush: { terrain: '#' },
        at,
      })!;
    },
  };
}

test('through any edits, undos and redos, the selection is the thing that was selected, or nothing once that is gone', async () => {
  const step = fc.tuple(fc.constantFrom('add', 'remove', 'reverse', 'move', 'tune', 'undo', 'redo'), fc.nat(20));
  const property = fc.asyncProperty(fc.nat(3), fc.array(step, { maxLength: 12 }), async (chosen, steps) => {
    // The test knows each thing by its column. The editor is told nothing of that.
    type Thing = { is: string; at: number[]; facingDeg?: number };
    const things: Thing[] = [1, 2, 3, 4].map((column) => ({ is: column % 2 ? 'slime' : 'chest', at: [column, 2] }));
    const { editor, room } = await open({ things });
    useToolState.setState({ selection: { things: [chosen] } });
    let [column, lost] = [4, false];
    for (const [change, number] of steps) {
      const now: Thing[] = room().things;
      const at = number % (now.length || 1);
      const edit = (fields: object) => now.map((thing, index) => (index === at ? { ...thing, ...fields } : thing));
      if (change === 'undo' || change === 'redo') editor[change]();
      else {
        const next = {
          add: () => now.toSpliced(at, 0, { is: 'slime', at: [++column, 2] }),
          remove: () => now.toSpliced(at, 1),
          reverse: () => now.toReversed(),
          move: () => edit({ at: [now[at]?.at[0], 1 + (number % 5)] }),
          tune: () => edit({ facingDeg: number }),
        }[change]();
        editor.edit(change, new Map([[HALL, roomText({ things: next })]]));
      }
      const index = room().things.findIndex((thing) => thing.at[0] === chosen + 1);
      lost ||= index < 0;
      expect(useToolState.getState().selection).toEqual(lost ? null : { things: [index] });
    }
    editor.close();
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});

test('Delete removes the selected thing after an outside change has put another before it', async () => {
  const { drag, changeOutside, keep, editable, room } = await open({ things: [SLIME] });
  drag('select', [[2, 2]]);
  await changeOutside({ things: [CHEST, SLIME] });
  keep(deleteSelection(editable()));
  expect(room().things).toEqual([CHEST]);
});

test('nothing stays selected after an outside change that may be a move or a replacement', async () => {
  const { drag, changeOutside, editable } = await open({ things: [SLIME, CHEST] });
  drag('select', [[2, 2]]);
  expect(editable().selection).toEqual({ things: [0] });
  await changeOutside({ things: [{ ...SLIME, at: [9, 3] }, CHEST] });
  expect(editable().selection).toBeNull();
});

test('the selection waits while the file is half typed', async () => {
  const { editor, drag, editable } = await open({ things: [SLIME, CHEST] });
  drag('select', [[5, 2]]);
  for (const text of ['{ "terr', roomText({ things: [CHEST, SLIME] })]) editor.edit('Type', new Map([[HALL, text]]));
  expect(editable().selection).toEqual({ things: [0] });
});

test('an area is deselected when undo takes back the move that brought it there', async () => {
  const { editor, drag, editable } = await open({ things: [SLIME] });
  drag('select', [
    [3, 3],
    [2, 2],
  ]);
  drag('select', [
    [3, 3],
    [7, 3],
  ]);
  expect(editable().selection?.area?.column).toBe(6);
  editor.undo();
  expect(editable().selection).toBeNull();
});

test('the brush and the locks stay with their layers, and leave a layer that is gone', async () => {
  const [moss, vines] = ['moss', 'vines'].map((name) => ({ name, tiles: ['.'] }));
  const { changeOutside } = await open({ layers: [moss, vines] });
  useToolState.setState({ brush: { layer: 0, tile: 'a' }, locked: [1, 'things'] });
  await changeOutside({ layers: [vines, moss] });
  expect(useToolState.getState()).toMatchObject({ brush: { layer: 1 }, locked: [0, 'things'] });
  await changeOutside({ layers: [vines] });
  expect(useToolState.getState().brush).toEqual({ terrain: '#' });
});

test('a stroke goes on over an outside change, and both are kept', async () => {
  const { press, changeOutside, keep, editable, room } = await open({});
  const begun = press('brush', [2, 3]);
  continueStroke(begun, [3, 3], false);
  await changeOutside({ things: [CHEST], terrain: box().with(3, '#.........#...#') });
  const drawing = replayStroke(begun, editable())!;
  continueStroke(drawing, [4, 3], false);
  keep(drawing.editable);
  expect([room().terrain[3], room().things]).toEqual(['#.###.....#...#', [CHEST]]);
});

test('a drag keeps hold of its own thing when another takes that cell, and ends if its thing is gone', async () => {
  const named = { ...SLIME, name: 'pet' };
  const usurper = { ...CHEST, at: [2, 2] };
  const { press, changeOutside, editable } = await open({ things: [named] });
  const begun = press('select', [2, 2]);
  continueStroke(begun, [2, 4], false);
  await changeOutside({ things: [{ ...named, at: [8, 2] }, usurper] });
  expect(replayStroke(begun, editable())?.editable.things.map(({ written }) => written.at)).toEqual([
    [8, 4],
    [2, 2],
  ]);
  await changeOutside({ things: [usurper] });
  expect(replayStroke(begun, editable())).toBeNull();
});

test('a room grows to hold a paste, with every cell, thing and path point, and says what a lock kept out', async () => {
  const raft = { is: 'raft', at: [12, 6], path: [[13, 1]] };
  const { state, editable, changeOutside, keep, room, painting } = await open({ things: [raft] });
  const tileset = tilesetOf(state().game!, state().game!.rooms.get('hall')!);
  const whole = { column: 0, row: 0, width: box()[0].length, height: box().length };
  const clip = copySelection(selectArea(editable(), whole), tileset)!;
  await changeOutside({ terrain: ['#####', '#...#', '#####'] });
  const pasted = pasteIntoRoom(editable(), clip, [2, 1], tileset);
  expect(pasteNotes(editable(), pasted, clip, tileset)).toEqual([expect.stringContaining('The room grew to 15 ×')]);
  keep(pasted);
  expect(room()).toMatchObject({ terrain: box(), things: [raft] });
  painting.protectedPlanes = ['things'];
  expect(pasteNotes(editable(), pasteIntoRoom(editable(), clip, [0, 0], tileset), clip, tileset).join()).toContain(
    '“Things”',
  );
});
