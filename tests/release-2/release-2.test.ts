/**
 * What the second release wrote: a game, a player's storage and a site's. These files never change. When a test here
 * fails, the release needs a migration.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDB } from 'idb';
import { afterAll, describe, expect, test } from 'vitest';
import { importFile } from '../../cli/commands/import.ts';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { storedVariables } from '../../engine/player/autosave.ts';
import { Run } from '../../engine/player/current-run.ts';
import { openSaves } from '../../engine/player/storage/open-saves.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { LEAVE, NO_INPUT, shownPanel } from '../../engine/sim/index.ts';
import { memoryLocalStorage, openEditor } from '../editor/memory-disk.ts';
import { newSite, textsIn, textsOf } from '../storage/places.ts';
import { CHECKOUT, gameFolder, removeScratchFolders, snapshot } from '../support/game-folder.ts';

const FROZEN = join(CHECKOUT, 'tests', 'release-2');
const FILES = new Map(
  Object.entries(snapshot(join(FROZEN, 'game'))).map(([path, text]) => [path, Buffer.from(text, 'latin1')]),
);
const loaded = loadGame(readGameFiles(join(FROZEN, 'game')).files);
const frozenGame = () => linkGame(loaded.content!);

function frozen(name: string) {
  const withBytes = (_: string, value: { base64?: string } | null) =>
    value?.base64 === undefined ? value : new Uint8Array(Buffer.from(value.base64, 'base64'));
  return JSON.parse(readFileSync(join(FROZEN, `${name}.json`), 'utf8'), withBytes);
}

function localStorageOf(items: Record<string, string>) {
  const storage = memoryLocalStorage();
  for (const [key, text] of Object.entries(items)) storage.setItem(key, text);
  return storage;
}

afterAll(removeScratchFolders);

describe('a game of the second release', () => {
  test('agrees with its document, and plays its recording through the shop to the win', () => {
    expect(loaded.problems.filter(({ severity, file }) => severity === 'error' || file === 'design.md')).toEqual([]);
    const result = runPlaytest(frozenGame(), loaded.content!.playtests.win, 'playtests/win.json');
    expect(result).toMatchObject({ failures: [], outcome: 'won', things: { hero: { items: ['clapper'] } } });
  });

  test("merges its imported room with a changed map, and knows the designer's cells from the map's", () => {
    const changed = (path: string, from: string, to: string) => ({ [path]: String(FILES.get(path)).replace(from, to) });
    const folder = gameFolder({
      ...Object.fromEntries(FILES),
      ...changed('rooms/crypt.json', '"#....#",\n    "######"', '"#.#..#",\n    "######"'),
      ...changed('maps/crypt.tmx', '1,0,0,0,0,1', '1,0,0,0,1,1'),
    });
    expect(importFile(join(folder, 'maps', 'crypt.tmx'), { into: folder }).json).toMatchObject({ clashes: [] });
    expect(readValue(readFileSync(join(folder, 'rooms', 'crypt.json'), 'utf8'))).toMatchObject({
      terrain: ['######', '#...##', '#.#..#', '######'],
    });
  });
});

describe("a player's save of version 2", () => {
  const open = () => {
    const storage = localStorageOf(frozen('player-storage'));
    return openSaves(() => storage, 'bell-tower');
  };

  test('gives back his progress, with his best win and his gold', () => {
    expect(open().progress.read()).toMatchObject({
      reached: ['yard', 'tower'],
      finished: [{ floor: 'tower' }, { floor: 'yard' }],
      wins: [{ floor: 'yard', bestMs: 4183 }],
      paths: [['yard', 'tower']],
      items: ['clapper'],
      gameVars: [['gold', 6]],
    });
  });

  test('resumes in the shop with nothing missing, and plays on to the win', () => {
    const [game, saves] = [frozenGame(), open()];
    const run = Run.resume(game, saves.run.look()!, storedVariables(game, saves))!;
    const { world } = run;
    const fieldsOf = ({ world: { things, rooms, shots }, world: whole }: Run) =>
      [whole, things[0], things[0].motion, rooms[0], shots].map((part) => Object.keys(part).sort());
    expect(fieldsOf(run)).toEqual(fieldsOf(Run.begin(game, { setup: { seed: 7 }, trial: false })));
    expect(world).toMatchObject({ floor: 'tower', checkpoint: { floor: 'tower' }, shots: { count: 4 } });
    expect(world.things).toMatchObject([{ carried: [{ id: 'clapper' }] }, { name: 'landing' }, { state: 'awake' }]);
    expect(Object.fromEntries(world.gameVars)).toMatchObject({ gold: 6, quest: 1 });
    expect([[...world.floorsLeft.keys()], world.rooms[0].changesBack.length]).toEqual([['yard'], 1]);
    expect(shownPanel(game, world)?.open.offers).toMatchObject([{ refusal: 'soldOut' }, { refusal: null }]);

    run.choose(game, { do: 'choose', what: LEAVE });
    for (let tick = 0; tick < 600 && world.outcome === 'running'; tick++) run.advance(game, NO_INPUT);
    expect([world.outcome, world.tick, world.rooms[0].changesBack]).toEqual(['won', 251, []]);
  });
});

interface Database {
  name: string;
  version: number;
  stores: { name: string; keyPath: string | null; keys: IDBValidKey[]; values: unknown[] }[];
}

async function restore({ name, version, stores }: Database) {
  const database = await openDB(name, version, {
    upgrade(empty) {
      for (const { name: storeName, keyPath, keys, values } of stores) {
        const store = empty.createObjectStore(storeName, { keyPath });
        values.forEach((value, at) => void store.put(value, keyPath === null ? keys[at] : undefined));
      }
    },
  });
  database.close();
}

test("a site's store of version 1 and recovery data of version 2 give back a game, its unsaved edit, undo and redo", async () => {
  const { localStorage: items, databases } = frozen('site-storage');
  await Promise.all((databases as Database[]).map(restore));
  const site = newSite('/frozen/')();
  const { id } = (await site.list()).games.find(({ title }) => title === 'Bell Tower')!;
  const original = textsOf(FILES);
  const owl = original['enemies/owl.json'].replace('"life": 9', '"life": 12');
  expect(textsOf(await site.readFolder(id))).toEqual({ ...original, 'enemies/owl.json': owl });

  const { editor, state } = await openEditor({ disk: site.open(id) }, localStorageOf(items));
  editor.redo();
  await editor.flush();
  expect([state().clashes.size, state().unsaved]).toEqual([0, []]);
  expect(await textsIn(site.open(id))).toMatchObject({
    'heroes/ringer.json': expect.stringContaining('"draft": 30'),
    'design.md': expect.stringContaining('[150]'),
    'projectiles/feather.json': expect.stringContaining('"speed": 90'),
  });
  for (let step = 0; step < 3; step++) editor.undo();
  await editor.flush();
  expect(textsOf(await site.readFolder(id))).toEqual(original);
  editor.close();
});
