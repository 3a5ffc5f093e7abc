/**
 * Changes several files together or not at all.
 *
 * The new and old bytes go into a hidden folder in the game, and then a journal that lists them. Only then are the new
 * files renamed into place. Deleting the journal is what makes the edit count: while it exists, a failure or the next
 * start rolls the edit back. Rolling back only renames and deletes, so it works on a full disk and can be repeated.
 */
import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { KINDS } from '../../schemas/kinds.ts';
import { locate, readLimited } from '../game-folder.ts';
import { causeOf, codeOf, Refusal } from '../outcome.ts';
import { writeNewFile } from '../write-file.ts';
import { isGamePath, readAsSpelled, versionOf } from './file-state.ts';

const JOURNAL_VERSION = 1;
const JOURNAL = 'journal.json';
/** The process id and a random suffix follow. */
const FOLDER_PREFIX = '.roomwright-save-';
/** How long another running editor is given to finish its save. */
const PATIENCE_MS = 5000;

/** A file's bytes before and after. Null is no file. */
export interface Rewrite {
  path: string;
  before: Uint8Array | null;
  after: Uint8Array | null;
}

interface Journal {
  version: number;
  /** Versions. The bytes of entry N are beside the journal, in `N.before` and `N.after`. */
  files: { path: string; before: string | null; after: string | null }[];
  /** The folders that the edit makes. */
  folders: string[];
}

/** Makes renames in a folder survive a power cut, where the system can. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error;
  } finally {
    closeSync(descriptor);
  }
}

function prepare(root: string, folder: string, rewrites: Rewrite[]): void {
  rewrites.forEach(({ path, before, after }, index) => {
    if (before) writeNewFile(join(folder, `${index}.before`), before, locate(root, path));
    if (after) writeNewFile(join(folder, `${index}.after`), after, locate(root, path));
  });
  const journal: Journal = {
    version: JOURNAL_VERSION,
    files: rewrites.map(({ path, before, after }) => ({ path, before: versionOf(before), after: versionOf(after) })),
    folders: [...new Set(rewrites.map(({ path }) => dirname(path)))].filter((name) => !existsSync(join(root, name))),
  };
  writeNewFile(join(folder, `${JOURNAL}.tmp`), JSON.stringify(journal));
  renameSync(join(folder, `${JOURNAL}.tmp`), join(folder, JOURNAL));
  syncFolder(folder);
}

function apply(root: string, folder: string, rewrites: Rewrite[]): void {
  const targets = rewrites.map(({ path }) => locate(root, path));
  rewrites.forEach(({ path, after }, index) => {
    // Deleting a link removes the link, not what it points to.
    if (!after) return rmSync(join(root, path));
    mkdirSync(dirname(targets[index]), { recursive: true });
    renameSync(join(folder, `${index}.after`), targets[index]);
  });
  for (const changed of new Set(targets.map(dirname))) syncFolder(changed);
}

/** A journal can arrive with a game from elsewhere, so it is checked like a request. */
function readJournal(folder: string): Journal {
  const journal = JSON.parse(String(readLimited(locate(folder, JOURNAL)))) as Journal;
  if (journal.version > JOURNAL_VERSION) throw new Error('it was left by a newer release, which can recover it');
  const sound =
    journal.version === JOURNAL_VERSION &&
    journal.files.every(({ path }) => isGamePath(path)) &&
    journal.folders.every((name) => KINDS.some((kind) => kind === name));
  if (!sound) throw new Error('its journal is damaged');
  return journal;
}

function rollBack(root: string, folder: string): void {
  const { files, folders } = readJournal(folder);
  [...files.entries()].reverse().forEach(([index, { path, before, after }]) => {
    // New bytes that are still waiting never reached their place.
    if (existsSync(join(folder, `${index}.after`))) return;
    const target = locate(root, path);
    // Whatever someone has changed since is theirs to keep.
    if (versionOf(readAsSpelled(root, path)) !== after) return;
    const kept = locate(folder, `${index}.before`);
    if (before === null) rmSync(target, { force: true });
    else if (existsSync(kept)) renameSync(kept, target);
  });
  for (const path of folders.map((name) => locate(root, name)))
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
}

/** Removes a save's folder, first rolling the edit back if it did not complete. Tells whether it had to. */
function settle(root: string, folder: string): boolean {
  const unfinished = existsSync(join(folder, JOURNAL));
  if (unfinished) {
    rollBack(root, folder);
    rmSync(join(folder, JOURNAL));
  }
  rmSync(folder, { recursive: true, force: true });
  return unfinished;
}

export function rewriteTogether(root: string, wanted: Rewrite[]): void {
  if (wanted.length === 0) return;
  // Deletions go first and are rolled back last, since a new file may take a deleted one's name in another case.
  const rewrites = [...wanted.filter(({ after }) => !after), ...wanted.filter(({ after }) => after)];
  const folder = mkdtempSync(join(root, `${FOLDER_PREFIX}${process.pid}-`));
  try {
    prepare(root, folder, rewrites);
    apply(root, folder, rewrites);
    rmSync(join(folder, JOURNAL));
    syncFolder(folder);
  } finally {
    settle(root, folder);
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Clears up after saves that were cut short, and tells whether an edit was rolled back. */
export async function recoverSaves(root: string): Promise<boolean> {
  let rolledBack = false;
  for (const name of readdirSync(root).filter((entry) => entry.startsWith(FOLDER_PREFIX))) {
    const folder = join(root, name);
    const pid = Number.parseInt(name.slice(FOLDER_PREFIX.length), 10);
    // Process ids are reused, so a live one only earns a wait.
    for (let waited = 0; waited < PATIENCE_MS && isAnotherProcess(pid) && existsSync(folder); waited += 50)
      await delay(50);
    if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    try {
      rolledBack = settle(root, folder) || rolledBack;
    } catch (error) {
      throw new Refusal(`The unfinished save in ${folder} can't be rolled back: ${causeOf(error)}. It has been kept.`);
    }
  }
  return rolledBack;
}
