import { chmodSync, existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { writeOutputs } from '../../cli/files/write-command-outputs.ts';
import { interruption, roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';

const PIXELS = { width: 16, height: 16, data: new Uint8Array(16 * 16 * 4) };
const MAP = {
  type: 'map',
  orientation: 'orthogonal',
  width: 1,
  height: 1,
  tilewidth: 16,
  tileheight: 16,
  layers: [{ type: 'tilelayer', name: 'walls', width: 1, height: 1, data: [1] }],
  tilesets: [
    {
      firstgid: 1,
      name: 'cave',
      image: 'cave.png',
      imagewidth: 16,
      imageheight: 16,
      tilewidth: 16,
      tileheight: 16,
      tilecount: 1,
      columns: 1,
    },
  ],
};

/** A game with sources inside and beside it, links of every sort, and another game next to it. */
function setUp() {
  const root = gameFolder({
    ...SMALL_GAME,
    'rooms/cave.json': { terrain: ['#'], imported: { from: '../maps/cave.json' } },
    'sprites/hero.png': encode(PIXELS),
    'art/portrait.png': encode({ ...PIXELS, text: { Software: 'a paint program' } }),
    'maps/unused.json': MAP,
    'tracks/notes.txt': '',
  });
  const beside = join(root, '..');
  writeFiles(beside, { 'maps/cave.json': MAP, 'maps/cave.png': encode(PIXELS), 'other/game.json': { format: 1 } });
  symlinkSync(root, join(beside, 'shortcut'));
  symlinkSync(join(root, 'rooms'), join(beside, 'rooms-link'));
  symlinkSync(join(root, 'game.json'), join(beside, 'soft.json'));
  symlinkSync(join(root, 'enemies/new.json'), join(beside, 'dangling.json'));
  symlinkSync('tracks', join(root, 'music'));
  linkSync(join(root, 'sprites/hero.png'), join(beside, 'hard.png'));
  return { root, beside };
}

afterAll(removeScratchFolders);

test.each([
  ['game/game.json', "the game's game.json"],
  ['game/GAME.JSON', "the game's game.json"],
  ['game/sprites/hero.png', "the game's sprites/hero.png"],
  ['game/sprites/new.png', "one of the game's sprites"],
  ['game/Sprites/New.PNG', "one of the game's sprites"],
  ['game/targets/report.json', "one of the game's targets"],
  ['game/playtests/report.json', "one of the game's playtests"],
  ['game/nowhere/../enemies/new.json', "one of the game's enemies"],
  ['game/tracks/new.json', "one of the game's music"],
  ['shortcut/rooms/new.json', "one of the game's rooms"],
  ['rooms-link/../game.json', "the game's game.json"],
  ['soft.json', "the game's game.json"],
  ['hard.png', "the game's sprites/hero.png"],
  ['dangling.json', 'a link to nothing'],
  ['maps/cave.json', 'imported from it'],
  ['maps/cave.png', 'imported from it'],
  ['game/maps/unused.json', 'not an earlier output'],
  ['game/art/portrait.png', 'not an earlier output'],
  ['other/game.json', "the game's game.json"],
  ['other/enemies/new.json', "one of the game's enemies"],
])('an output to %s is refused, and so are those that go with it', (path, reason) => {
  const { root, beside } = setUp();
  const before = snapshot(beside);
  const outputs = ['fine.csv', path].map((name) => ({ path: `${beside}/${name}`, data: 'output' }));
  expect(() => writeOutputs(root, outputs)).toThrow(reason);
  expect(snapshot(beside)).toEqual(before);
});

test.each([
  ['game/report.json', '{"release":"0.1.0","played":[]}'],
  ['game/pictures/hall.png', encode(PIXELS)],
  ['game/enemies/numbers.csv', 'id,life'],
  ['game/game.html', '<!doctype html>'],
  ['game.json', '{"targets":[],"skipped":[]}'],
  ['new/folder/out.zip', 'PK'],
])('an output to %s is written, and then written over', (name, first) => {
  const { root, beside } = setUp();
  for (const data of [first, 'second']) writeOutputs(root, [{ path: join(beside, name), data }]);
  expect(readFileSync(join(beside, name), 'utf8')).toBe('second');
  expect(Object.keys(snapshot(beside)).filter((path) => path.includes('.roomwright'))).toEqual([]);
});

test('an earlier output that is read-only is not replaced', () => {
  const { root, beside } = setUp();
  writeFiles(beside, { 'kept.csv': 'kept' });
  chmodSync(join(beside, 'kept.csv'), 0o444);
  expect(() => writeOutputs(root, [{ path: join(beside, 'kept.csv'), data: '' }])).toThrow('read-only');
});

test("a recording may join the game's playtests, but replaces none and joins no other kind", () => {
  const { root } = setUp();
  const record = (path: string, data: string) =>
    writeOutputs(root, [{ path: join(root, path), data, isRecording: true }]);
  for (const data of ['first', 'second', 'second']) record('playtests/stuck.json', data);
  expect(snapshot(join(root, 'playtests'))).toEqual({ 'stuck.json': 'first', 'stuck-2.json': 'second' });
  expect(() => record('rooms/stuck.json', '')).toThrow("one of the game's rooms");
});

test.each(['balance . --runs 100000 --out game.json', 'render . hall --out sprites/x.png'])(
  '"%s" is a wrong call',
  async (call) => {
    const cwd = gameFolder();
    const before = snapshot(cwd);
    const { status, stderr } = await roomwright(call.split(' '), { cwd });
    expect([status, stderr, snapshot(cwd)]).toEqual([2, expect.stringContaining('Name another file'), before]);
  },
);

test('outputs in several folders are written together or not at all', async () => {
  const cwd = gameFolder();
  const call = 'balance . --runs 1 --jobs 1 --out ../a.csv --out reports/b.html'.split(' ');
  await roomwright(['--version']);
  const { status, stderr } = await roomwright(call, { cwd, env: interruption('ENOSPC', 1, 'b.html') });
  expect([status, stderr]).toEqual([2, expect.stringContaining('the disk is full')]);
  expect([readdirSync(join(cwd, '..')), existsSync(join(cwd, 'reports'))]).toEqual([['game'], false]);
});
