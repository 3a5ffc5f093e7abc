import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { interruption, roomwright, startCommand } from '../support/command.ts';
import {
  gameFolder,
  removeScratchFolders,
  scratchFolder,
  SMALL_GAME,
  snapshot,
  writeFiles,
} from '../support/game-folder.ts';

const IDS = Array.from({ length: 6 }, (_, index) => `rat${index}`);

/** A game, and a call that changes the life of all its rats from 1 to 2. */
function setUp() {
  const rats = IDS.map((id) => [`enemies/${id}.json`, '{"stats":{"life":1}}']);
  const folder = gameFolder({ ...SMALL_GAME, ...Object.fromEntries(rats) });
  writeFiles(join(folder, '..'), { 'rats.csv': ['id,life', ...IDS.map((id) => `${id},2`)].join('\n') });
  return {
    folder,
    write: ['sheet', folder, 'enemies', '--in', join(folder, '../rats.csv'), '--write'],
    changed: () => IDS.filter((id) => snapshot(folder)[`enemies/${id}.json`].includes('2')).length,
  };
}

beforeAll(() => roomwright(['--version']));
afterAll(removeScratchFolders);

test('Ctrl+C in the middle of a write lets it finish', async () => {
  const { folder, write, changed } = setUp();
  const entries = readdirSync(folder);
  const { stderr } = await roomwright(write, { env: interruption('SIGINT', 3, 'rat') });
  expect([stderr, changed(), readdirSync(folder)]).toEqual(['SIGINT\n', 6, entries]);
});

test('after a kill in the middle of a write, a command that only reads finds none of the edit', async () => {
  const { folder, write, changed } = setUp();
  const before = snapshot(folder);
  await roomwright(write, { env: interruption('SIGKILL', 3, 'rat') });
  expect(changed()).toBe(2);
  expect((await roomwright(['blanks', folder])).stderr).toContain('rolled back');
  expect(snapshot(folder)).toEqual(before);
});

test('a writer that is suspended holds others up only for a while, and then can do no harm', async () => {
  const { folder, write, changed } = setUp();
  const RELEASE = join(folder, '../release');
  const suspended = startCommand(write, { env: { ...interruption('HOLD', 3, 'rat'), RELEASE } });
  try {
    await expect.poll(() => suspended.output.stderr, { timeout: 100_000 }).toContain('HOLD');
    expect((await roomwright(['format', folder])).status).toBe(0);
    const formatted = snapshot(folder);
    writeFileSync(RELEASE, '');
    expect([await suspended.closed, changed(), snapshot(folder)]).toEqual([1, 0, formatted]);
    expect(suspended.output.stderr).toContain('took over');
  } finally {
    suspended.child.kill('SIGKILL');
  }
});

test('format changes no file if one is read-only, and names that one', async () => {
  const { folder } = setUp();
  const before = snapshot(folder);
  chmodSync(join(folder, 'enemies/rat4.json'), 0o444);
  const { status, json } = await roomwright(['format', folder, '--json']);
  const problem = { file: 'enemies/rat4.json', message: expect.stringContaining('read-only') };
  expect([status, json()]).toMatchObject([1, { files: [], problems: [problem] }]);
  expect(snapshot(folder)).toEqual(before);
});

describe('new', () => {
  test('leaves no folder when it fails or is killed, and outlasts a passing error', async () => {
    const parent = scratchFolder();
    const folder = join(parent, 'games', 'mine');
    expect((await roomwright(['new', folder], { env: interruption('ENOSPC', 1, 'games') })).status).toBe(2);
    expect(readdirSync(parent)).toEqual([]);
    await roomwright(['new', folder], { env: interruption('SIGKILL', 1, 'games') });
    expect(existsSync(join(parent, 'games'))).toBe(false);
    expect((await roomwright(['new', folder], { env: interruption('EPERM', 1, 'games') })).status).toBe(0);
    expect([readdirSync(parent), existsSync(join(folder, 'game.json'))]).toEqual([['games'], true]);
  });

  test('leaves an empty folder empty when it fails, and can be run again after a kill', async () => {
    const folder = join(scratchFolder(), 'mine');
    mkdirSync(folder);
    expect((await roomwright(['new', folder], { env: interruption('ENOSPC', 1, 'game.json') })).status).toBe(2);
    expect(readdirSync(folder)).toEqual([]);
    await roomwright(['new', folder], { env: interruption('SIGKILL', 1, 'game.json') });
    const { json } = await roomwright(['new', folder, '--json']);
    expect(Object.keys(snapshot(folder)).sort()).toEqual(json().files.sort());
  });
});
