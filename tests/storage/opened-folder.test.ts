import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { FILES, HALL, openEditor, SLIME } from '../editor/memory-disk.ts';
import { interruption, roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, snapshot, writeFiles } from '../support/game-folder.ts';
import { FolderHandle } from './folder-handle.ts';
import { focusWindow, locks, newSite, openedFolder, readToSave, textsIn, textsOf } from './places.ts';

const EDIT = { 'props/chest.json': null, [SLIME]: '{}', 'props/lamp.json': '{}', [HALL]: '{}' };

afterEach(() => void vi.restoreAllMocks());
afterAll(removeScratchFolders);

/** So that nobody waits five seconds for a work folder to go stale. */
function hurryTheClock() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 2000));
}

/** The page closes just before it would change that file. */
async function closedInMidSave(stopsAt: string) {
  const opened = await openedFolder();
  const [before, save] = [snapshot(opened.folder), await readToSave(opened.game)];
  await new Promise((stopped) => {
    opened.conditions.beforeChange = (path) => path === stopsAt && new Promise(() => stopped(path));
    void save(EDIT);
  });
  opened.conditions.beforeChange = undefined;
  locks.clear();
  hurryTheClock();
  return { ...opened, before };
}

test("a save leaves git's files and other people's alone, and nothing of its own behind", async () => {
  const theirs = { '.git/HEAD': 'ref', 'node_modules/a/game.json': '{}', 'notes.txt': 'mine', 'props/a.json.bak': '{' };
  const { folder, game, newTab, id } = await openedFolder({ ...FILES, ...theirs });
  const before = snapshot(folder);
  expect(await textsIn(game)).toEqual(FILES);
  await (
    await readToSave(game)
  )({ [SLIME]: '{}' });
  expect(snapshot(folder)).toEqual({ ...before, [SLIME]: '{}' });
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual(['.git']);
  expect(Object.keys(textsOf(await newTab().readFolder(id))).filter((path) => !(path in FILES))).toEqual([
    'notes.txt',
    'props/a.json.bak',
  ]);
  expect((await newTab().addFolder(new FolderHandle(folder).handle)).id).toBe(id);
  await newTab().remove(id);
  expect(snapshot(folder)).toEqual({ ...before, [SLIME]: '{}' });
});

test.each(Object.keys(EDIT))('a disk that is full at %s changes nothing', async (failsAt) => {
  const { folder, game, conditions } = await openedFolder();
  const before = snapshot(folder);
  conditions.beforeChange = (path) => {
    if (path !== failsAt) return;
    conditions.beforeChange = undefined;
    throw new DOMException('', 'QuotaExceededError');
  };
  await expect((await readToSave(game))(EDIT)).rejects.toThrow('is full');
  expect(snapshot(folder)).toEqual(before);
});

test.each(Object.keys(EDIT))('a save that a reload cuts short at %s is rolled back by the next page', async (path) => {
  const { folder, newTab, id, before } = await closedInMidSave(path);
  expect(await textsIn(newTab().open(id))).toEqual(FILES);
  expect(snapshot(folder)).toEqual(before);
});

test('the command line rolls back a save that a page left, and keeps what was changed since', async () => {
  const { folder, before } = await closedInMidSave(HALL);
  writeFiles(folder, { [SLIME]: '{ "tags": [] }' });
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  readGameFiles(folder);
  expect(snapshot(folder)).toEqual({ ...before, [SLIME]: '{ "tags": [] }' });
});

test('a page rolls back a save that a killed command left', async () => {
  const untidy = { ...FILES, 'props/a.json': '{"tags":[]}', 'props/b.json': '{"tags":[]}' };
  const { folder, game } = await openedFolder(untidy);
  const before = snapshot(folder);
  await roomwright(['--version']);
  await roomwright(['format', folder], { env: interruption('SIGKILL', 1, 'props.b') });
  expect(snapshot(folder)['props/a.json']).not.toBe(before['props/a.json']);
  hurryTheClock();
  expect(await textsIn(game)).toEqual(untidy);
  expect(snapshot(folder)).toEqual(before);
});

test("a text editor's write in the middle of a save is kept, and is a clash", async () => {
  const { folder, game, conditions } = await openedFolder();
  const before = snapshot(folder);
  conditions.beforeChange = (path) => path === SLIME && writeFiles(folder, { [HALL]: 'theirs' });
  expect(await (await readToSave(game))(EDIT)).toMatchObject({ clashes: [{ path: HALL }] });
  expect(snapshot(folder)).toEqual({ ...before, [HALL]: 'theirs' });
});

test('an edit waits while the permission has lapsed or the folder has gone, and outside changes show', async () => {
  const { folder, game, conditions } = await openedFolder();
  const { editor, state, text, setLife } = await openEditor({ disk: game });
  onTestFinished(() => editor.close());
  const refusal = () => (focusWindow(), game.access.getState().refusal);
  conditions.permission = 'prompt';
  await expect.poll(refusal).toContain('needs your permission');
  setLife(71);
  await editor.flush();
  expect(state().unsaved).toEqual([SLIME]);
  conditions.permission = 'granted';
  renameSync(folder, `${folder}-away`);
  await expect.poll(refusal).toContain('has gone');
  expect(state().broken).toBe(false);
  renameSync(`${folder}-away`, folder);
  await expect.poll(refusal).toBeNull();
  await editor.flush();
  expect(snapshot(folder)[SLIME]).toContain('71');
  writeFiles(folder, { 'props/lamp.json': '{}' });
  await expect.poll(() => text('props/lamp.json')).toBe('{}');
});

test('a folder with no game, or with a game in a newer format, is refused and left as it is', async () => {
  const add = (folder: string) => newSite()().addFolder(new FolderHandle(folder).handle);
  await expect(add(join(gameFolder(), '..'))).rejects.toThrow('has no game.json');
  await expect(add(gameFolder({ 'game.json': { format: 99 } }))).rejects.toThrow('format 99');
  const { folder, game, newTab, id } = await openedFolder();
  const save = await readToSave(game);
  writeFiles(folder, { 'game.json': { format: 99 } });
  const before = snapshot(folder);
  await expect(save(EDIT)).rejects.toThrow('format 99');
  await expect(newTab().open(id).read()).rejects.toThrow('format 99');
  expect(snapshot(folder)).toEqual(before);
});
