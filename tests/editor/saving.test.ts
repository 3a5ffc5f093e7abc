import { expect, test } from 'vitest';
import { FILES, HALL, memoryIndexedDb, memoryDisk, memoryLocalStorage, openEditor, SLIME } from './memory-disk.ts';

const withLife = (life: number) => FILES[SLIME].replace('10', String(life));

test('opening a game and closing it writes nothing', async () => {
  const { editor, folder, local, state } = await openEditor();
  await editor.flush();
  editor.close();
  expect(state().problems).toEqual([]);
  expect([folder.saves, local.items.size]).toEqual([0, 0]);
});

test('an edit saves itself, and keeps comments, line endings and the byte order mark', async () => {
  const { folder, setLife } = await openEditor();
  setLife(12);
  await expect.poll(() => folder.texts()).toEqual({ ...FILES, [SLIME]: withLife(12) });
});

test('half-typed JSON stays off the disk and out of the game until it is whole', async () => {
  const { editor, folder, state } = await openEditor();
  editor.edit('Type', new Map([[SLIME, '{ "stats": ']]));
  await editor.flush();
  expect(folder.texts()).toEqual(FILES);
  expect(state()).toMatchObject({ halfTyped: [SLIME], broken: true });
  expect(state().playable?.enemies.slime.stats.life).toBe(10);
  editor.edit('Type', new Map([[SLIME, '{ "stats": {} }']]));
  await editor.flush();
  expect(folder.texts()[SLIME]).toBe('\uFEFF{ "stats": {} }');
});

test('an edit that cannot be written is shown as unsaved, and is saved once it can be', async () => {
  const { editor, folder, state, setLife } = await openEditor();
  folder.failure = 'The disk is full.';
  setLife(12);
  await editor.flush();
  expect(state()).toMatchObject({ unsaved: [SLIME], saveError: 'The disk is full.' });
  folder.failure = null;
  await expect.poll(state, { timeout: 10_000 }).toMatchObject({ unsaved: [], saveError: null });
  expect(folder.texts()[SLIME]).toBe(withLife(12));
});

test('a late echo of an earlier save changes nothing, but going back to that version does', async () => {
  const { editor, folder, text, setLife } = await openEditor();
  setLife(11);
  await editor.flush();
  const echo = folder.describe(SLIME);
  setLife(12);
  await editor.flush();
  folder.announce(echo);
  await editor.flush();
  expect(text(SLIME)).toContain('12');
  folder.write(SLIME, withLife(11));
  await editor.flush();
  expect(text(SLIME)).toContain('11');
});

test.each([
  ['mine', 11, 99],
  ['theirs', 99, 11],
] as const)(
  'a clash overwrites neither version, and keeping %s leaves the other one undo away',
  async (side, kept, other) => {
    const { editor, folder, state, text, setLife } = await openEditor();
    folder.write(SLIME, withLife(99), { unnoticed: true });
    setLife(11);
    await editor.flush();
    expect([text(SLIME), state().clashes.get(SLIME)]).toEqual([withLife(11).slice(1), withLife(99).slice(1)]);
    expect(folder.texts()[SLIME]).toBe(withLife(99));
    editor.resolveClash(SLIME, side);
    await editor.flush();
    expect([folder.texts()[SLIME], state().clashes.size, state().unsaved]).toEqual([withLife(kept), 0, []]);
    editor.undo();
    await editor.flush();
    expect(folder.texts()[SLIME]).toBe(withLife(other));
  },
);

test('the files of one edit wait for each other', async () => {
  const { editor, folder } = await openEditor();
  folder.write(SLIME, withLife(99), { unnoticed: true });
  editor.edit(
    'Both',
    new Map([
      [HALL, '{}'],
      [SLIME, '{}'],
    ]),
  );
  await editor.flush();
  await editor.flush();
  expect(folder.texts()[HALL]).toBe(FILES[HALL]);
  editor.resolveClash(SLIME, 'mine');
  await editor.flush();
  expect(folder.texts()[HALL]).toBe('{}');
});

test('unsaved edits come back after a reload, as a clash if the file changed meanwhile', async () => {
  const { editor, folder, local } = await openEditor();
  editor.edit('Type', new Map([[HALL, '{ "terr']]));
  editor.edit('Type', new Map([[SLIME, '{ "sta']]));
  editor.close();
  folder.write(SLIME, withLife(99));
  const { state, text } = await openEditor(folder, local);
  expect([text(HALL), text(SLIME)]).toEqual(['{ "terr', '{ "sta']);
  expect([...state().clashes.keys()]).toEqual([SLIME]);
});

test('recovery data from a newer release is left untouched, and editing still works', async () => {
  const local = memoryLocalStorage();
  local.setItem('roomwright:recovery:game', '{"version":99,"work":"precious"}');
  const { editor, folder, setLife } = await openEditor(memoryDisk(), local);
  setLife(12);
  await editor.flush();
  editor.close();
  expect(local.getItem('roomwright:recovery:game')).toBe('{"version":99,"work":"precious"}');
  expect(folder.texts()[SLIME]).toBe(withLife(12));
});

test('when browser storage is nearly full, old history gives way to unsaved work', async () => {
  const { editor, folder, local, setLife } = await openEditor(
    memoryDisk(),
    memoryLocalStorage(900),
    memoryIndexedDb({ full: true }),
  );
  folder.down = true;
  for (let life = 11; life <= 40; life++) setLife(life);
  editor.close();
  const again = await openEditor(folder, local);
  again.editor.close();
  expect(again.text(SLIME)).toContain('40');
  expect(again.state().past.length).toBeLessThan(30);
});

test("a second tab leaves the first one's unsaved work in storage", async () => {
  const first = await openEditor();
  const second = await openEditor(first.folder, first.local);
  first.editor.edit('Type', new Map([[HALL, '{ "terr']]));
  first.editor.close();
  second.setLife(12);
  second.editor.close();
  expect((await openEditor(first.folder, first.local)).text(HALL)).toBe('{ "terr');
});

test('work that is too large for localStorage comes back from IndexedDB, and only until it is saved', async () => {
  const longText = `{ "notes": "${'x'.repeat(5000)}" }`;
  const { editor, folder, local, large, setLife } = await openEditor(memoryDisk(), memoryLocalStorage(900));
  folder.failure = 'Down.';
  setLife(11);
  editor.keep();
  editor.edit('Grow', new Map([[HALL, longText]]));
  expect(editor.keep()).toBe(false);
  await expect.poll(editor.keep).toBe(true);
  editor.close();

  const second = await openEditor(folder, local, large);
  expect([second.text(HALL), second.state().past.length]).toEqual([longText, 2]);
  folder.failure = null;
  await second.editor.flush();
  second.editor.close();
  folder.write(SLIME, withLife(99));
  const third = await openEditor(folder, local, large);
  expect(third.state().unsaved).toEqual([]);
  third.editor.undo();
  expect(third.text(HALL)).toBe(FILES[HALL]);
  third.editor.close();
});

test('with no room anywhere, closing the page is known to lose unsaved work', async () => {
  const { editor, folder, setLife } = await openEditor(
    memoryDisk(),
    memoryLocalStorage(0),
    memoryIndexedDb({ full: true }),
  );
  folder.down = true;
  setLife(11);
  editor.keep();
  await editor.flush();
  expect(editor.keep()).toBe(false);
  folder.down = false;
  await editor.flush();
  expect(editor.keep()).toBe(true);
});

test('newer recovery data in IndexedDB is left untouched too', async () => {
  const large = memoryIndexedDb();
  large.items.set('roomwright:recovery:game', '{"version":99}');
  const { editor, setLife, state } = await openEditor(memoryDisk(), memoryLocalStorage(0), large);
  setLife(12);
  editor.close();
  expect(large.items.get('roomwright:recovery:game')).toBe('{"version":99}');
  expect(state().notice?.text).toContain('newer');
});
