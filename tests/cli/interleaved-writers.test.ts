/** Two tabs, two servers, commands, a text editor and kills take seeded turns at one game. SEEDS=1,2,3 tries others. */
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import type { Disk } from '../../editor/base/game-storage/game-storage.ts';
import { serverGame } from '../../editor/base/game-storage/server/server-storage.ts';
import { readValue, setValue } from '../../engine/content/edit-json-text.ts';
import { openEditor } from '../editor/memory-disk.ts';
import { interruption, roomwright } from '../support/command.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME } from '../support/game-folder.ts';
import { followEvents } from './server-client.ts';

const SEEDS = (process.env.SEEDS ?? '1').split(',').map(Number);
const IDS = ['rat0', 'rat1', 'rat2'];
const PATHS = IDS.map((id) => `enemies/${id}.json`);
/** How many turns of each sort a run has. The seed shuffles them. */
const TURNS = { edit: 40, flush: 14, resolve: 8, outside: 6, command: 3, killedCommand: 2, restart: 4 };

const ratIn = (text: string) => readValue(text) as { stats: { life: number }; tags: string[] };
/** Each edit adds a tag of its own, so a file shows which edits it has. */
const withTag = (text: string, tag: string) => setValue(text, ['tags', ratIn(text).tags.length], tag);

/** A real editor store with a server of its own. Each server but the last is killed in the middle of some save. */
async function openTab(folder: string, saving: Set<unknown>, diesAt: number) {
  const start = (nth: number) => startEditor(folder, { env: interruption('SIGKILL', nth, 'rat') });
  let server = await start(diesAt);
  const link = { address: server.url, gameId: null };
  const requests = serverGame(link);
  const acknowledged: string[] = [];
  let follow = () => {};
  let unfollow = () => {};
  const disk: Disk = {
    read: () => requests.read(),
    async save(changes) {
      saving.add(changes);
      const answer = await requests.save(changes).finally(() => saving.delete(changes));
      if ('versions' in answer)
        for (const { path, base64 } of changes)
          acknowledged.push(...ratIn(atob(base64!)).tags.map((tag) => `${path} ${tag}`));
      return answer;
    },
    watch(onChange, onConnect) {
      follow = () => void (unfollow = followEvents(link.address, onChange, onConnect));
      follow();
      return () => unfollow();
    },
  };
  const { editor, state, text } = await openEditor({ disk });
  onTestFinished(() => (editor.close(), server.stop('SIGKILL')));
  async function restart(nth: number) {
    await server.stop('SIGKILL');
    unfollow();
    server = await start(nth);
    link.address = server.url;
    follow();
  }
  return { editor, state, text, acknowledged, restart };
}

beforeAll(() => roomwright(['--version']));
afterAll(removeScratchFolders);

test.each(SEEDS)(
  'every edit ends on disk or was shown as a clash, and none that was saved is lost (seed %i)',
  async (seed) => {
    const folder = gameFolder({
      ...SMALL_GAME,
      ...Object.fromEntries(PATHS.map((path) => [path, { stats: { life: 1 }, tags: [] }])),
    });
    const entries = readdirSync(folder);
    const onDisk = (path: string) => readFileSync(join(folder, path), 'utf8');
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 2000 });
    const below = (limit: number) => numbers.pop()! % limit;
    const saving = new Set<unknown>();
    const tabs = await Promise.all([openTab(folder, saving, 2 + below(6)), openTab(folder, saving, 2 + below(6))]);
    type Tab = (typeof tabs)[number];

    /** Edits, as "<path> <tag>". */
    const [made, madeOutside, shownAsClash]: string[][] = [[], [], []];
    let leastLife = 1;

    /** The designer takes the disk's version, and so knowingly gives up what only this tab had. */
    function resolve({ editor, state, text }: Tab) {
      for (const [path, theirs] of state().clashes) {
        const onlyMine = ratIn(text(path)).tags.filter((tag) => !ratIn(theirs!).tags.includes(tag));
        shownAsClash.push(...onlyMine.map((tag) => `${path} ${tag}`));
        editor.resolveClash(path, 'theirs');
      }
    }

    function edit({ editor, text }: Tab, tag: string) {
      const paths = below(3) === 0 ? PATHS : [PATHS[below(PATHS.length)]];
      editor.edit('Tag', new Map(paths.map((path) => [path, withTag(text(path), tag)])));
      made.push(...paths.map((path) => `${path} ${tag}`));
    }

    /** Gives every rat a higher life than before, while a tab saves. */
    async function command(tab: Tab, turn: number, diesAt: number) {
      const [csv, life] = [join(folder, '../rats.csv'), turn + 2];
      writeFileSync(csv, ['id,life', ...IDS.map((id) => `${id},${life}`)].join('\n'));
      const running = roomwright(['sheet', folder, 'enemies', '--in', csv, '--write'], {
        env: interruption('SIGKILL', diesAt, 'rat'),
      });
      edit(tab, `t${turn}`);
      if ((await running).status === 0) leastLife = life;
    }

    const actions: Record<keyof typeof TURNS, (tab: Tab, turn: number) => unknown> = {
      edit: (tab, turn) => edit(tab, `t${turn}`),
      flush: () => Promise.all(tabs.map(({ editor }) => editor.flush())),
      resolve,
      // A text editor takes no lock. It goes between saves, since it would otherwise be the one to lose an edit.
      async outside(_tab, turn) {
        while (saving.size > 0) await new Promise((done) => setTimeout(done));
        const path = PATHS[below(PATHS.length)];
        writeFileSync(join(folder, `${path}~`), withTag(String(readGameFiles(folder).files.get(path)), `t${turn}`));
        renameSync(join(folder, `${path}~`), join(folder, path));
        madeOutside.push(`${path} t${turn}`);
      },
      command: (tab, turn) => command(tab, turn, 0),
      killedCommand: (tab, turn) => command(tab, turn, 2 + below(2)),
      restart: (tab) => tab.restart(2 + below(8)),
    };
    const turns = Object.entries(TURNS)
      .flatMap(([name, count]) =>
        Array.from({ length: count }, () => ({ name: name as keyof typeof TURNS, order: below(1e6) })),
      )
      .toSorted((one, other) => one.order - other.order);
    for (const [turn, { name }] of turns.entries()) {
      await actions[name](tabs[below(2)], turn);
      const { files } = readGameFiles(folder);
      const lives = new Set(PATHS.map((path) => ratIn(String(files.get(path))).stats.life));
      expect(lives.size, `a command's edit is whole after turn ${turn}`).toBe(1);
      expect([...lives][0]).toBeGreaterThanOrEqual(leastLife);
    }

    await Promise.all(tabs.map((tab) => tab.restart(0)));
    await expect
      .poll(async () => {
        for (const tab of tabs) {
          resolve(tab);
          await tab.editor.flush();
        }
        return tabs.every(
          ({ state, text }) => state().unsaved.length === 0 && PATHS.every((path) => text(path) === onDisk(path)),
        );
      })
      .toBe(true);

    const kept = PATHS.flatMap((path) => ratIn(onDisk(path)).tags.map((tag) => `${path} ${tag}`));
    const acknowledged = tabs.flatMap((tab) => tab.acknowledged);
    expect([...acknowledged, ...madeOutside].filter((one) => !kept.includes(one))).toEqual([]);
    expect(made.filter((one) => !kept.includes(one) && !shownAsClash.includes(one))).toEqual([]);
    expect(ratIn(onDisk(PATHS[0])).stats.life).toBeGreaterThanOrEqual(leastLife);
    expect(readdirSync(folder)).toEqual(entries);
    // Otherwise the turns never met, and nothing was shown.
    expect([acknowledged.length > 0, shownAsClash.length > 0]).toEqual([true, true]);
  },
);
