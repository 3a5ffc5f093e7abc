/**
 * What the first release wrote: a game with a recording, a player's storage, and the editor's. These files never change.
 * When a test here fails, the release needs a migration.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { FORMAT_VERSION } from '../../engine/content/upgrade-format.ts';
import { linkGame } from '../../engine/game/game.ts';
import { portrait } from '../../engine/picture/sprite-frame-pictures.ts';
import { recordStart } from '../../engine/player/autosave.ts';
import { Run } from '../../engine/player/current-run.ts';
import { openSaves } from '../../engine/player/storage/open-saves.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { makeInput } from '../../engine/sim/index.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { memoryDisk, memoryLocalStorage, openEditor } from '../editor/memory-disk.ts';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, gameFolder, removeScratchFolders, snapshot } from '../support/game-folder.ts';

const FROZEN = join(CHECKOUT, 'tests', 'format-1');
const { files } = readGameFiles(join(FROZEN, 'game'));
const FILES = Object.fromEntries(files);
const loaded = loadGame(files);
const frozenGame = () => linkGame(loaded.content!);

/** A browser's storage as it was frozen, or as a far later release would have left it. */
function storage(name: string, version = 1) {
  const local = memoryLocalStorage();
  for (const [key, text] of Object.entries<string>(JSON.parse(readFileSync(join(FROZEN, `${name}.json`), 'utf8'))))
    local.setItem(key, text.replace('{"version":1,', `{"version":${version},`));
  return local;
}

afterAll(removeScratchFolders);

describe('a game of format 1', () => {
  test('opens with every file and its draft', () => {
    expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    const content = loaded.content!;
    const definitions = KINDS.flatMap((kind) => Object.keys(content[kind]).map((id) => `${kind}/${id}.json`));
    expect(['game.json', ...definitions, ...Object.keys(content.assets)].sort()).toEqual([...files.keys()].sort());
    expect(loaded.blanks).toMatchObject([{ file: 'enemies/toad.json', pointer: '/stats/life', value: 4 }]);
    expect(content.enemies.oldToad).toMatchObject({ stats: { life: 8, speed: 20 }, move: { distance: 40 } });
    expect(['digger', 'coin'].map((id) => portrait(frozenGame(), id, id).width)).toEqual([3, 4]);
  });

  test('plays its recording to the win', () => {
    const result = runPlaytest(frozenGame(), loaded.content!.playtests.win, 'playtests/win.json');
    expect(result).toMatchObject({ failures: [], outcome: 'won' });
    expect(result.things.hero).toMatchObject({ items: ['sling', 'clover', 'cap'], statuses: ['lucky'] });
  });

  test('has its stale recording renewed in the encoding that it was saved in', async () => {
    const inUtf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
    const stale = String(FILES['playtests/win.json']).replace(/"madeOn": "\w+"/, '"madeOn": "old"');
    const folder = gameFolder({ ...FILES, 'playtests/win.json': inUtf16(stale) });
    expect((await roomwright(['playtest', folder, '--rerecord'])).status).toBe(0);
    const renewed = readFileSync(join(folder, 'playtests', 'win.json'), 'utf16le');
    expect(renewed.replace(/"madeOn": "[\da-f]{16}"/, '"madeOn": "old"')).toBe(`\uFEFF${stale}`);
  });
});

describe('a game of a newer format', () => {
  const newer = FORMAT_VERSION + 1;
  const NEWER = {
    ...FILES,
    'game.json': String(FILES['game.json']).replace('"format": 1', `"format": ${newer}, "weather": "rain"`),
    'playtests/win.json': '{"madeOn":"later","swipes":[]}',
  };

  test.each([['validate'], ['format'], ['playtest', '--rerecord'], ['tune', '--write'], ['export', '--out', 'a.html']])(
    'is refused by %s for that one cause, and left untouched with its recording',
    async (command, ...options) => {
      const folder = gameFolder(NEWER);
      const before = snapshot(folder);
      const answer = await roomwright([command, folder, ...options, '--json'], { cwd: folder });
      expect(answer.status).toBe(1);
      expect(answer.json().problems).toMatchObject([
        { file: 'game.json', line: 2, message: expect.stringContaining(`format ${newer}`) },
      ]);
      expect(snapshot(folder)).toEqual(before);
    },
  );
});

describe("a player's save", () => {
  test('of format 1 gives back his progress and options', () => {
    const local = storage('save');
    const saves = openSaves(() => local, 'well-house');
    expect(saves.progress.read()).toMatchObject({
      reached: ['yard', 'well'],
      finished: [{ floor: 'yard', bestMs: 3000, bestScore: 5 }],
      paths: [['yard', 'well']],
      items: ['sling', 'clover', 'cap'],
    });
    const rebound = { keys: [['throw', 'KeyT']], pad: [['throw', 'a']] };
    expect(saves.options.read()).toMatchObject({ music: 0.3, shake: false, language: 'es', ...rebound });
  });

  test('of format 1 resumes with nothing missing, and can be won or restarted', () => {
    const game = frozenGame();
    const local = storage('save');
    const run = Run.resume(game, openSaves(() => local, 'well-house').run.look()!)!;
    const fresh = Run.begin(game, { setup: { seed: 7 }, trial: false });
    const fieldsOf = ({ world }: Run) =>
      [world, world.things[0], world.rooms[0], world.shots].map((part) => Object.keys(part).sort());
    expect(fieldsOf(run)).toEqual(fieldsOf(fresh));
    const arrival = { life: 9, mana: 34, coins: 5, defense: 0.5, luck: 2 };
    expect(run.world.things[0].stats).toMatchObject(arrival);
    expect(run.world.things.map(({ is }) => is)).toEqual(['digger', 'oldToad', 'ladder']);
    for (let tick = 0; tick < 600 && run.world.outcome === 'running'; tick++)
      run.advance(game, makeInput(['right', 'throw'], { x: 168, y: 40 }));
    expect(run.world.outcome).toBe('won');
    expect(run.again(game).world.things[0].stats).toMatchObject(arrival);
  });

  test('from a newer release is known for one, and playing on leaves it untouched', () => {
    const local = storage('save', 99);
    const saves = openSaves(() => local, 'well-house');
    expect(saves.run.look()).toBeNull();
    recordStart(frozenGame(), saves, Run.begin(frozenGame(), { setup: {}, trial: false }));
    saves.options.update((options) => ({ ...options, music: 1 }));
    expect([saves.progress.problem, saves.run.problem, saves.options.problem]).toEqual(['newer', 'newer', 'newer']);
    expect(local.items).toEqual(storage('save', 99).items);
  });
});

describe("the editor's recovery data", () => {
  test('of format 1 gives back unsaved edits, undo and redo', async () => {
    const { editor, folder, state, text } = await openEditor(memoryDisk(FILES), storage('recovery'));
    editor.redo();
    await editor.flush();
    expect([state().clashes.size, state().unsaved]).toEqual([0, []]);
    expect(folder.texts()['heroes/digger.json']).toContain('"mana": 50, "speed": 70');
    expect(folder.texts()['enemies/newt.json']).toBe('{ "extends": "toad" }\n');
    for (let step = 0; step < 4; step++) editor.undo();
    expect([text('heroes/digger.json'), text('enemies/newt.json')]).toEqual([
      String(FILES['heroes/digger.json']),
      undefined,
    ]);
    expect(text('enemies/toad.json')).toContain('"draft": 3');
    editor.close();
  });

  test('from a newer release is announced, and editing on leaves it untouched', async () => {
    const { editor, local, state, text } = await openEditor(memoryDisk(FILES), storage('recovery', 99));
    expect([state().notice?.text, text('enemies/newt.json')]).toEqual([expect.stringContaining('newer'), undefined]);
    editor.set('Change life', 'heroes/digger.json', [[['stats', 'life'], 3]]);
    editor.close();
    expect(Object.fromEntries(local.items)).toMatchObject(Object.fromEntries(storage('recovery', 99).items));
  });
});
