/** What the editor may count on, wherever a game lives. */
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readValue, setValue } from '../../engine/content/edit-json-text.ts';
import { LIMITS } from '../../schemas/kinds.ts';
import { FILES, HALL, openEditor, SLIME } from '../editor/memory-disk.ts';
import { removeScratchFolders } from '../support/game-folder.ts';
import {
  bytesOf,
  focusWindow,
  newSite,
  openedFolder,
  readToSave,
  serveFolderOfGames,
  textsIn,
  textsOf,
  type Place,
} from './places.ts';

const [LAMP, CHEST, RAFT] = ['props/lamp.json', 'props/chest.json', 'props/raft.json'];
let server: Awaited<ReturnType<typeof serveFolderOfGames>>;
beforeAll(async () => void (server = await serveFolderOfGames()));
afterAll(() => server.stop().then(removeScratchFolders));

const PLACES: Record<string, () => Promise<Place>> = {
  'on disk': () => server.place(),
  'in the browser': async (newTab = newSite()) => ({ newTab, id: (await newTab().create('mine', bytesOf(FILES))).id }),
  'as it ships with a site': async () => ({ newTab: newSite(), id: 'cave' }),
  'in an opened folder': () => openedFolder(),
};

describe.each(Object.entries(PLACES))('a game %s', (where, makePlace) => {
  async function setUp() {
    const { newTab, id } = await makePlace();
    const open = () => newTab().open(id);
    async function edit() {
      const tab = await openEditor({ disk: open() });
      onTestFinished(() => tab.editor.close());
      return tab;
    }
    return { storage: newTab(), id, open, edit, stored: () => textsIn(open()) };
  }

  test('is listed, and is read byte for byte, also as a source of parts', async () => {
    const { storage, id, stored } = await setUp();
    expect((await storage.list()).games.map((game) => game.id)).toContain(id);
    expect(await stored()).toEqual(FILES);
    expect(textsOf(await storage.source('other-game', id))).toEqual(FILES);
    await expect(storage.open(`${id}x`).read()).rejects.toThrow(/game|folder/);
  });

  test('takes a change, a new file in a new folder and a deletion as one save, and gives their versions', async () => {
    const { open, stored } = await setUp();
    const picture = Uint8Array.from([137, 80, 0, 255, 13, 10]);
    const answer = await (await readToSave(open()))({ [SLIME]: '{}', 'sprites/niño.png': picture, [CHEST]: null });
    const { files } = await open().read();
    const [slime, sprite] = [SLIME, 'sprites/niño.png'].map((path) => files.find((file) => file.path === path)!);
    expect(answer).toEqual({ versions: { [SLIME]: slime.version, [sprite.path]: sprite.version, [CHEST]: null } });
    expect(sprite.base64).toBe(Buffer.from(picture).toString('base64'));
    expect(await stored()).toEqual({ ...FILES, [SLIME]: '{}', [sprite.path]: expect.any(String), [CHEST]: undefined });
  });

  test.each([
    ['changed', { [SLIME]: '{ "tags": [] }' }, SLIME],
    ['deleted', { [SLIME]: null }, SLIME],
    ['made', { [LAMP]: '{ "tags": [] }' }, LAMP],
  ])('saves nothing of an edit if another tab has %s one of its files', async (_, theirs, path) => {
    const { open, stored } = await setUp();
    const [mine, other] = [await readToSave(open()), await readToSave(open())];
    await other(theirs);
    const before = await stored();
    expect(await mine({ [RAFT]: '{}', [SLIME]: '{}', [LAMP]: '{}', [CHEST]: null })).toMatchObject({
      clashes: [{ path, base64: path in before ? btoa(before[path]) : null }],
    });
    expect(await stored()).toEqual(before);
  });

  test('lets one of two tabs that save at once through whole, and takes the same save again', async () => {
    const { open, stored } = await setUp();
    const tabs = [await readToSave(open()), await readToSave(open())];
    const editOf = (tab: number) => ({ [SLIME]: `{} // ${tab}`, [RAFT]: `{} // ${tab}` });
    const answers = await Promise.all(tabs.map((save, tab) => save(editOf(tab))));
    expect(answers.filter((answer) => 'versions' in answer)).toHaveLength(1);
    const winner = answers.findIndex((answer) => 'versions' in answer);
    expect(await stored()).toEqual({ ...FILES, ...editOf(winner) });
    expect(await tabs[winner](editOf(winner))).toEqual(answers[winner]);
  });

  test('refuses a whole save for one file that is out of place or too large', async () => {
    const { open, stored } = await setUp();
    const save = await readToSave(open());
    for (const path of ['../out.json', '.git/config', 'notes.txt', 'props\\a.json', 'props/.json'])
      await expect(save({ [SLIME]: '{}', [path]: '{}' })).rejects.toThrow("is not a place for a game's file");
    await expect(save({ [SLIME]: '{}', 'music/long.ogg': new Uint8Array(LIMITS.fileBytes + 1) })).rejects.toThrow(
      'larger than the limit',
    );
    expect(await stored()).toEqual(FILES);
  });

  test("shows one tab's edit in another, and undo gives back the very bytes", async () => {
    const { edit, stored } = await setUp();
    const [one, other] = [await edit(), await edit()];
    one.setLife(77);
    await one.editor.flush();
    focusWindow();
    await expect.poll(() => other.text(SLIME)).toContain('77');
    other.editor.edit('Delete', new Map([[HALL, null]]));
    await other.editor.flush();
    for (const { editor } of [one, other]) editor.undo();
    for (const { editor } of [one, other]) await editor.flush();
    expect(await stored()).toEqual(FILES);
  });

  test('loses no edit while two tabs change different fields of one file in a seeded order', async () => {
    const { edit, stored } = await setUp();
    const tabs = [await edit(), await edit()];
    const wanted = [0, 0];
    const turns = fc.sample(fc.tuple(fc.nat(1), fc.boolean()), { seed: 16, numRuns: 24 });
    for (const [turn, [tab, saves]] of [[0, false] as const, [1, false] as const, ...turns].entries()) {
      const { editor, text } = tabs[tab];
      const field = ['stats', ['life', 'speed'][tab]];
      wanted[tab] = 100 + turn;
      editor.edit(
        'Change',
        new Map([['heroes/knight.json', setValue(text('heroes/knight.json'), field, wanted[tab])]]),
      );
      if (saves) await editor.flush();
    }
    await expect.poll(() => tabs.flatMap(({ state }) => state().unsaved)).toEqual([]);
    expect(readValue((await stored())['heroes/knight.json'])).toEqual({ stats: { life: wanted[0], speed: wanted[1] } });
  });

  test('gets a neighbour that is made from files, but never one over it or one that is half made', async () => {
    const { storage } = await setUp();
    const name = `moth-${where.replaceAll(' ', '-')}`;
    const files = { ...FILES, 'game.json': '{ "title": { "en": "Moth Hunt" }, "view": "side" }' };
    await expect(storage.create('a/b', bytesOf(files))).rejects.toThrow("can't be a folder's name");
    await expect(storage.create(name, bytesOf({ [LAMP]: '{}' }))).rejects.toThrow('needs a game.json');
    await expect(storage.create(name, bytesOf({ ...files, '../a.json': '' }))).rejects.toThrow('is not a place');
    const made = await storage.create(name, bytesOf(files));
    expect(made).toMatchObject({ name, title: 'Moth Hunt', view: 'side' });
    await expect(storage.create(name.toUpperCase(), bytesOf(FILES))).rejects.toThrow('Choose another name');
    expect((await storage.list()).games.filter((game) => game.name === name)).toEqual([made]);
    expect(await textsIn(storage.open(made.id))).toEqual(files);
  });
});
