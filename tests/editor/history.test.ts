import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, invertPatch, makePatch } from '../../editor/base/store/text-patch.ts';
import { FILES, HALL, memoryDisk, memoryLocalStorage, openEditor, SLIME } from './memory-disk.ts';

const path = fc.constantFrom(...Object.keys(FILES), 'rooms/new.json');
const action = fc.oneof(
  fc.record({
    is: fc.constant('set'),
    path,
    field: fc.constantFrom('life', 'speed', 'luck'),
    value: fc.option(fc.nat(99)),
  }),
  fc.record({ is: fc.constant('type'), path, at: fc.nat(200), cut: fc.nat(9), typed: fc.string({ maxLength: 4 }) }),
  fc.record({ is: fc.constant('move'), path, to: path }),
  fc.record({ is: fc.constantFrom('undo', 'redo', 'save', 'reload', 'press', 'release', 'escape') }),
);

test('any sequence of edits, all undone, gives the original bytes', async () => {
  const property = fc.asyncProperty(fc.array(action, { maxLength: 30, size: 'max' }), async (actions) => {
    const [folder, local] = [memoryDisk(), memoryLocalStorage()];
    let { editor } = await openEditor(folder, local);
    let gesture;
    for (const next of actions) {
      const text = ('path' in next && editor.store.getState().texts.get(next.path)) || '{}';
      if (next.is === 'set') editor.set('Set', next.path, [[['stats', next.field], next.value ?? undefined]]);
      else if (next.is === 'move')
        editor.edit(
          'Move',
          new Map([
            [next.path, null],
            [next.to, text],
          ]),
        );
      else if (next.is === 'type') {
        const typed = text.slice(0, next.at) + next.typed + text.slice(next.at + next.cut);
        editor.edit('Type', new Map([[next.path, typed]]), next.path);
      } else if (next.is === 'press') gesture = editor.gesture();
      else if (next.is === 'release') gesture?.end();
      else if (next.is === 'escape') gesture?.bail();
      else if (next.is === 'save') await editor.flush();
      else if (next.is === 'reload') {
        editor.close();
        gesture = undefined;
        ({ editor } = await openEditor(folder, local));
      } else editor[next.is]();
    }
    await editor.flush();
    while (editor.store.getState().past.length > 0) editor.undo();
    await editor.flush();
    editor.close();
    expect(folder.texts()).toEqual(FILES);
    expect(editor.store.getState().unsaved).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
}, 60_000);

test('a patch turns one text into the other and back, however much their lines repeat', () => {
  const text = fc.option(fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n', '\0'), maxLength: 30 }));
  const property = fc.property(text, text, (from, to) => {
    const patch = makePatch('file', from, to);
    expect(applyPatch(from, patch)).toBe(to);
    expect(applyPatch(to, invertPatch(patch))).toBe(from);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test('a gesture is one step', async () => {
  const { editor, state, text, setLife } = await openEditor();
  const original = text(SLIME);
  const gesture = editor.gesture();
  [11, 12, 13].forEach(setLife);
  gesture.end();
  expect(state().past).toHaveLength(1);
  editor.undo();
  expect(text(SLIME)).toBe(original);
  editor.redo();
  expect(state().playable?.enemies.slime.stats.life).toBe(13);
});

test('bailing out of a gesture restores the text and what could be redone', async () => {
  const { editor, state, setLife } = await openEditor();
  setLife(50);
  editor.undo();
  const gesture = editor.gesture();
  setLife(11);
  gesture.bail();
  expect(state().playable?.enemies.slime.stats.life).toBe(10);
  editor.redo();
  expect(state().playable?.enemies.slime.stats.life).toBe(50);
});

test("undo keeps someone else's change to another line", async () => {
  const { editor, folder, setLife } = await openEditor();
  setLife(11);
  await editor.flush();
  folder.write(SLIME, folder.texts()[SLIME].replace('20', '25'));
  await editor.flush();
  editor.undo();
  await editor.flush();
  expect(folder.texts()[SLIME]).toBe(FILES[SLIME].replace('20', '25'));
});

test("undo skips a step, all of its files, rather than revert someone else's change", async () => {
  const { editor, folder, state, text } = await openEditor();
  editor.edit(
    'Both',
    new Map([
      [HALL, `${text(HALL)}// mine\n`],
      [SLIME, text(SLIME).replace('10', '11')],
    ]),
  );
  await editor.flush();
  folder.write(SLIME, FILES[SLIME].replace('10', '110'));
  await editor.flush();
  const theirs = folder.texts();
  editor.undo();
  await editor.flush();
  expect(folder.texts()).toEqual(theirs);
  expect(state().notice?.text).toContain(SLIME);
});
