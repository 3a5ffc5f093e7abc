/**
 * Writes several files of an opened folder together or not at all. It uses the work folder and the journal of
 * `cli/files/transaction.ts`, so a page and a command wait for each other, and either rolls back what the other left.
 */
import { isGamePath } from '../../../../../engine/content/classify-file-paths.ts';
import { readValue } from '../../../../../engine/content/edit-json-text.ts';
import { decodeText, encodeText } from '../../../../../engine/content/text-encoding.ts';
import { randomId } from '../../../../../engine/new-game/random-id.ts';
import type { SaveResult } from '../../game-storage.ts';
import { diskFile, resultOf, versionOf, type Change, type Versioned } from '../check-save.ts';
import {
  namesIn,
  readAsSpelled,
  readFile,
  removeFile,
  unlessMissing,
  writeFile,
  type Folder,
} from './folder-operations.ts';

const PREFIX = '.roomwright-save-';
const JOURNAL = 'journal.json';
const JOURNAL_VERSION = 1;
/** A page can't ask whether a process is running, so a work folder is abandoned once it stands still for this long. */
const STALE_MS = 5000;
const KEEP_ALIVE_MS = 1000;
const POLL_MS = 50;

/** `before` and `after` are versions. Entry N has its old bytes in the work folder, as `N.before`. */
interface Entry {
  path: string;
  before: string | null;
  after: string | null;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function workFolders(root: Folder): Promise<Folder[]> {
  const found: Folder[] = [];
  for await (const entry of root.values())
    if (entry.kind === 'directory' && entry.name.startsWith(PREFIX)) found.push(entry);
  return found;
}

async function removeWorkFolder(root: Folder, { name }: Folder): Promise<void> {
  await unlessMissing(root.removeEntry(name, { recursive: true }));
}

/** A journal can arrive with a game from elsewhere, so it may name only the game's own files. */
async function readJournal(work: Folder): Promise<Entry[]> {
  const file = await readFile(work, JOURNAL);
  // An empty journal was cut short before any of the game's files was touched.
  if (!file?.bytes.length) return [];
  const { version, files } = (readValue(decodeText(file.bytes)) ?? {}) as { version?: number; files?: Entry[] };
  if (version === JOURNAL_VERSION && Array.isArray(files) && files.every((entry) => isGamePath(String(entry?.path))))
    return files;
  throw new Error(
    `An unfinished save in ${work.name} can't be rolled back here. Run "roomwright validate" on the game's folder.`,
  );
}

/** Whatever someone has changed since the edit is theirs to keep. */
async function rollBack(
  root: Folder,
  entries: readonly Entry[],
  oldFile: (index: number) => Promise<Versioned | undefined>,
): Promise<void> {
  for (const [index, { path, before, after }] of [...entries.entries()].toReversed()) {
    const now = await readAsSpelled(root, path);
    if (versionOf(now) !== after && !(before === null && now?.bytes.length === 0)) continue;
    const old = await oldFile(index);
    if (before === null) await removeFile(root, path);
    else if (old?.version === before) await writeFile(root, path, old.bytes);
  }
}

async function recover(root: Folder, work: Folder): Promise<void> {
  const entries = await readJournal(work);
  const now = await Promise.all(entries.map(({ path }) => readAsSpelled(root, path)));
  if (entries.some(({ after }, index) => versionOf(now[index]) !== after))
    await rollBack(root, entries, (index) => readFile(work, `${index}.before`));
  await removeFile(work, JOURNAL);
  await removeWorkFolder(root, work);
}

/** Waits until nobody else is writing, and rolls back what was cut short. */
async function waitForWriters(root: Folder): Promise<void> {
  let [seen, since] = ['', 0];
  for (let folders = await workFolders(root); folders.length > 0; folders = await workFolders(root)) {
    const state = JSON.stringify(
      await Promise.all(folders.map(async (work) => [work.name, await unlessMissing(namesIn(work))])),
    );
    if (state !== seen) [seen, since] = [state, performance.now()];
    if (performance.now() - since < STALE_MS) await pause(POLL_MS);
    else for (const work of folders) await recover(root, work);
  }
}

/** Runs `action` while no tab of this browser is writing in the folder, and no edit is half made. */
export async function betweenEdits<T>(root: Folder, action: () => Promise<T>): Promise<T> {
  return await navigator.locks.request(`roomwright:folder:${root.name}`, async () => {
    await waitForWriters(root);
    return action();
  });
}

async function makeWorkFolder(root: Folder): Promise<Folder> {
  for (;;) {
    const work = await root.getDirectoryHandle(`${PREFIX}page-${randomId(12)}`, { create: true });
    if ((await workFolders(root)).length === 1) return work;
    await removeWorkFolder(root, work);
    await pause(Math.random() * POLL_MS);
    await waitForWriters(root);
  }
}

interface Step extends Change {
  before: Versioned | undefined;
}

/** Gives the file that another program changed meanwhile, if there is one. */
async function apply(root: Folder, work: Folder, steps: readonly Step[]): Promise<string | undefined> {
  let aliveAt = performance.now();
  for (const [index, { path, before, after }] of steps.entries()) {
    if (performance.now() - aliveAt > KEEP_ALIVE_MS) {
      await work.getFileHandle(`${index}.reached`, { create: true });
      aliveAt = performance.now();
    }
    // Other programs take no lock, so a file is compared at the last moment before it is replaced.
    if (versionOf(await readFile(root, path)) !== versionOf(before)) return path;
    await (after ? writeFile(root, path, after.bytes) : removeFile(root, path));
  }
  // This makes the edit count. It fails if a command took this work folder for abandoned.
  await work.removeEntry(JOURNAL);
  return undefined;
}

async function commit(root: Folder, work: Folder, steps: readonly Step[]): Promise<string | undefined> {
  const files = steps.map(({ path, before, after }) => ({ path, before: versionOf(before), after: versionOf(after) }));
  for (const [index, { before }] of steps.entries()) if (before) await writeFile(work, `${index}.before`, before.bytes);
  await writeFile(work, JOURNAL, encodeText(JSON.stringify({ version: JOURNAL_VERSION, files, folders: [] }), 'utf-8'));
  let isWhole = false;
  try {
    const changed = await apply(root, work, steps);
    isWhole = changed === undefined;
    return changed;
  } finally {
    // If this fails too, the journal stays for the next reader or writer.
    if (!isWhole) await rollBack(root, files, (index) => Promise.resolve(steps[index].before));
    if (!isWhole) await removeFile(work, JOURNAL);
  }
}

/** The caller is `betweenEdits`. */
export async function saveInFolder(root: Folder, changes: readonly Change[]): Promise<SaveResult> {
  const work = await makeWorkFolder(root);
  try {
    const deleted = new Set(changes.filter(({ after }) => !after).map(({ path }) => path.toLowerCase()));
    const stored = await Promise.all(
      changes.map(({ path }) => (deleted.has(path.toLowerCase()) ? readAsSpelled : readFile)(root, path)),
    );
    const result = resultOf(changes, stored);
    if ('clashes' in result) return result;
    // Deletions go first and are rolled back last, since a new file may take a deleted one's name in another case.
    const steps = changes
      .map((change, at) => ({ ...change, before: stored[at] }))
      .filter(({ before, after }) => versionOf(before) !== versionOf(after))
      .sort((one, other) => Number(Boolean(one.after)) - Number(Boolean(other.after)));
    const changed = await commit(root, work, steps);
    return changed === undefined ? result : { clashes: [diskFile(changed, await readFile(root, changed))] };
  } finally {
    if (!(await readFile(work, JOURNAL))?.bytes.length) await removeWorkFolder(root, work);
  }
}
