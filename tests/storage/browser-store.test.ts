import { openDB } from 'idb';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import type { Disk } from '../../editor/base/game-storage/game-storage.ts';
import { FILES, openEditor, SLIME } from '../editor/memory-disk.ts';
import { bytesOf, newSite, readToSave, textsIn, textsOf } from './places.ts';

const NEWER_SHIPPED = { ...FILES, 'props/lamp.json': '{}' };

afterEach(() => void vi.restoreAllMocks());

/** The store has room for this many more records. */
function fillStore(room: number) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...record) {
    if (room-- <= 0) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, record);
  });
}

async function edit(disk: Disk) {
  const tab = await openEditor({ disk });
  onTestFinished(() => tab.editor.close());
  return tab;
}

test('a shipped game follows updates of the site until it is changed, and never after', async () => {
  const newTab = newSite();
  await newTab().noteDownload('cave');
  expect(await textsIn(newTab(NEWER_SHIPPED).open(null))).toEqual(NEWER_SHIPPED);
  await (
    await readToSave(newTab().open(null))
  )({ [SLIME]: '{}' });
  expect(await textsIn(newTab(NEWER_SHIPPED).open(null))).toEqual({ ...FILES, [SLIME]: '{}' });
});

test('a reset shows the shipped game in every tab, and keeps each changed version as another game', async () => {
  const newTab = newSite();
  const site = newTab();
  const [here, there] = [await edit(site.open('cave')), await edit(newTab().open('cave'))];
  for (const [life, name] of [[71, 'cave-changed'] as const, [72, 'cave-changed-2'] as const]) {
    here.setLife(life);
    await expect.poll(() => there.text(SLIME)).toContain(life);
    const kept = (await site.reset('cave'))!;
    expect(kept.name).toBe(name);
    await expect.poll(() => here.text(SLIME) + there.text(SLIME)).not.toContain(life);
    expect((await textsIn(site.open(kept.id)))[SLIME]).toContain(life);
  }
  expect(await site.reset('cave')).toBeUndefined();
  expect(await textsIn(site.open('cave'))).toEqual(FILES);
});

test('a full store takes no part of an edit or of a new game, says so, and takes the edit once there is room', async () => {
  const site = newSite()();
  const { editor, state, setLife } = await edit(site.open('cave'));
  const full = fillStore(3);
  setLife(71);
  await editor.flush();
  expect(state()).toMatchObject({ unsaved: [SLIME], saveError: expect.stringContaining('no more room') });
  expect(await textsIn(site.open('cave'))).toEqual(FILES);
  await expect(site.create('moth', bytesOf(FILES))).rejects.toThrow('no more room');
  expect((await site.list()).games).toHaveLength(1);
  full.mockRestore();
  await editor.flush();
  expect((await textsIn(site.open('cave')))[SLIME]).toContain('71');
});

test('with the store blocked a shipped game still opens, and an edit says that it is not saved', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const site = newSite()();
  const { editor, state, setLife } = await edit(site.open(null));
  expect((await site.list()).games).toHaveLength(1);
  setLife(71);
  await editor.flush();
  expect(state()).toMatchObject({ unsaved: [SLIME], saveError: expect.stringContaining("doesn't let the site store") });
});

test('a store that is cleared under an open tab does not put the shipped game in place of the changed one', async () => {
  const game = newSite('/cleared/')().open('cave');
  await (
    await readToSave(game)
  )({ [SLIME]: '{}' });
  await new Promise((resolve) => (indexedDB.deleteDatabase('roomwright-games:/cleared/').onsuccess = resolve));
  await expect(game.read()).rejects.toThrow('not in this browser');
});

test('a game that is deleted in another tab stays on screen, and the tab says so', async () => {
  const newTab = newSite();
  const { id } = await newTab().create('moth', bytesOf(FILES));
  const game = newTab().open(id);
  const { text } = await edit(game);
  await newTab().remove(id);
  await expect.poll(() => game.access.getState().refusal).toContain('It was deleted');
  expect(text(SLIME)).toContain('Limo');
  expect((await newTab().list()).games.map(({ name }) => name)).toEqual(['cave']);
});

test('two sites on one origin share neither games nor unsaved work', async () => {
  const [one, other] = [newSite('/team/')(), newSite('/team/beta/index.html')()];
  await (
    await readToSave(one.open('cave'))
  )({ [SLIME]: '{}' });
  expect(await textsIn(other.open('cave'))).toEqual(FILES);
  expect((await one.open('cave').read()).id).not.toBe((await other.open('cave').read()).id);
  expect((await textsIn(newSite('/team/index.html')().open('cave')))[SLIME]).toBe('{}');
});

test('a whole folder comes back as it went in, under a free name, and only its content is edited', async () => {
  const site = newSite()();
  const others = { 'README.md': '# Cave', 'maps/hall.tmx': '<map/>', 'playtests/old/win.json': '{}' };
  const { id, name } = await site.add('Cave', bytesOf({ ...FILES, ...others }), 'number');
  expect(name).toBe('Cave-2');
  expect(await textsIn(site.open(id))).toEqual(FILES);
  expect(await site.open(id).unloaded()).toEqual({ playtests: ['playtests/old/win.json'], targets: [] });
  expect(textsOf(await site.readFolder(id))).toEqual({ ...FILES, ...others });
});

test('what a newer release made is refused and left as it is', async () => {
  const site = newSite('/newer/')();
  await expect(site.add('moth', bytesOf({ 'game.json': '{ "format": 99 }' }), 'number')).rejects.toThrow('format 99');
  const save = await readToSave(site.open('cave'));
  await save({ [SLIME]: '{}' });
  const database = await openDB('roomwright-games:/newer/');
  await database.put('games', { ...(await database.get('games', 'cave')), format: 99 });
  database.close();
  await expect(site.open('cave').read()).rejects.toThrow('saved by a newer Roomwright');
  await expect(save({ 'props/lamp.json': '{}' })).rejects.toThrow('saved by a newer Roomwright');
  (await openDB('roomwright-games:/newer/', 99)).close();
  await expect(site.open('cave').read()).rejects.toThrow('stored by a newer Roomwright');
});
