import { createHash } from 'node:crypto';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';
import { API_ONLY, saveTexts, versionsAt } from './server-client.ts';

const KILLS = 200;
const LANES = 2;
const CHANGED = Array.from({ length: 10 }, (_, index) => `props/pot${index}.json`);

const textOf = (edit: number) => `{ "notes": "edit ${edit} ${'.'.repeat(5000)}" }\n`;
const renamedIn = (edit: number) => `props/renamed${edit}.json`;

/** Every edit rewrites all of CHANGED and renames one file. */
function filesAfter(edit: number) {
  return Object.fromEntries([renamedIn(edit), ...CHANGED].map((path) => [path, textOf(edit)]));
}

function propsIn(folder: string) {
  return Object.fromEntries(Object.entries(snapshot(folder)).filter(([path]) => path.startsWith('props/')));
}

function holds(files: Record<string, string>, edit: number) {
  const expected = Object.entries(filesAfter(edit));
  return Object.keys(files).length === expected.length && expected.every(([path, text]) => files[path] === text);
}

/** Kills a server over and over on one game, and counts the kills that left an edit half made. */
async function killRepeatedly(kills: number) {
  const folder = gameFolder({ ...SMALL_GAME, ...filesAfter(0) });
  const entries = readdirSync(folder);
  let [saved, halfMade] = [0, 0];
  let server = await startEditor(folder, API_ONLY);
  try {
    for (let kill = 0; kill < kills; kill++) {
      // The kill is set off by the save's own work on disk: in turn its first trace, and its first few renames.
      const [watched, events] = kill % 4 === 0 ? [folder, 1] : [join(folder, 'props'), kill % 4];
      let versions = await versionsAt(server.url);
      let seen = 0;
      const watcher = watch(watched, () => ++seen === events && void server.stop('SIGKILL'));
      for (;;) {
        const texts = { ...filesAfter(saved + 1), [renamedIn(saved)]: null };
        const answer = await saveTexts(server.url, versions, texts).catch(() => null);
        if (!answer) break;
        expect(answer.status).toBe(200);
        versions = answer.body.versions;
        saved++;
      }
      watcher.close();
      await server.stop('SIGKILL');

      const killed = propsIn(folder);
      const torn = Object.keys(killed).filter((path) => ![textOf(saved), textOf(saved + 1)].includes(killed[path]));
      expect(torn).toEqual([]);
      if (!holds(killed, saved) && !holds(killed, saved + 1)) halfMade++;

      server = await startEditor(folder, API_ONLY);
      // The edit in flight may count though its answer never came. One that was answered always does.
      if (holds(propsIn(folder), saved + 1)) saved++;
      expect(propsIn(folder)).toEqual(filesAfter(saved));
      expect(readdirSync(folder)).toEqual(entries);
    }
  } finally {
    await server.stop('SIGKILL');
  }
  return halfMade;
}

beforeAll(() => roomwright(['--version']));
afterAll(removeScratchFolders);

test(`killed in the middle of saving ${KILLS} times, the server leaves every file whole and every edit all or nothing`, async () => {
  const halfMade = await Promise.all(Array.from({ length: LANES }, () => killRepeatedly(KILLS / LANES)));
  // Otherwise the kills missed, and nothing was shown about rolling back.
  expect(halfMade.reduce((sum, count) => sum + count)).toBeGreaterThan(0);
}, 600_000);

/** A game as a server leaves it when killed just before it would have deleted its journal. */
function interrupted(journal: object = {}) {
  const versionOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);
  const files = ['props/a.json', 'props/b.json'].map((path) => ({
    path,
    before: versionOf('old'),
    after: versionOf('new'),
  }));
  return gameFolder({
    ...SMALL_GAME,
    'props/a.json': 'new',
    'props/b.json': 'new',
    '.roomwright-save-0-test/0.before': 'old',
    '.roomwright-save-0-test/1.before': 'old',
    '.roomwright-save-0-test/journal.json': { version: 1, files, folders: [], ...journal },
  });
}

test('rolling back keeps what someone has changed since the kill', async () => {
  const folder = interrupted();
  writeFiles(folder, { 'props/b.json': 'theirs' });
  await (await startEditor(folder, API_ONLY)).stop();
  expect(propsIn(folder)).toEqual({ 'props/a.json': 'old', 'props/b.json': 'theirs' });
});

test.each([
  ['from a newer release', { version: 2 }, 'newer release'],
  ['that names a file outside the game', { files: [{ path: '../out.json', before: '', after: null }] }, 'damaged'],
])('a journal %s is refused and kept', async (_case, journal, reason) => {
  const folder = interrupted(journal);
  const before = snapshot(join(folder, '..'));
  const { status, stderr } = await roomwright(['edit', folder, '--port', '0', '--no-open'], API_ONLY);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
  expect(snapshot(join(folder, '..'))).toEqual(before);
});
