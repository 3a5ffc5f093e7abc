/**
 * The record of an edit that is under way, and how to take that edit back.
 *
 * Beside the journal, entry N has its old bytes in `N.before`. Its new bytes wait in `N.after` until they are renamed
 * into place. For a file that is written in place, they are renamed to `N.writing` and then `N.written` instead.
 * Rolling back needs no free space, and can be cut short and repeated.
 */
import { existsSync, lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileProblem } from '../../engine/content/problem.ts';
import { causeOf, CommandRefusal } from '../command-outcome-and-errors.ts';
import { warn } from '../printable.ts';
import { disown, hasJournal, journalIn, keepAlive, removeWorkFolder } from './folder-write-lock.ts';
import { isPresent, realPathInside, pathWithin, readAsSpelled, readLimited, versionOf } from './read-inside-folder.ts';
import { retrying } from './retry.ts';
import { moveFile, syncFolder, writeInPlace, writeNewFile } from './file-operations.ts';

const JOURNAL_VERSION = 1;

export interface Journal {
  /** `before` and `after` are versions. Null is no file. */
  files: { path: string; before: string | null; after: string | null }[];
  /** The folders that the edit makes. */
  folders: string[];
}

type Stage = 'before' | 'after' | 'writing' | 'written';

export function stagedPath(folder: string, index: number, stage: Stage): string {
  return join(folder, `${index}.${stage}`);
}

function readStaged(folder: string, index: number, stage: Stage): Buffer | null {
  return readLimited(realPathInside(folder, `${index}.${stage}`), Infinity);
}

export function writeJournal(folder: string, journal: Journal): void {
  const temporary = `${journalIn(folder)}.tmp`;
  writeNewFile(temporary, Buffer.from(JSON.stringify({ version: JOURNAL_VERSION, ...journal })));
  moveFile(temporary, journalIn(folder));
  syncFolder(folder);
}

export function deleteJournal(folder: string): void {
  retrying(() => unlinkSync(journalIn(folder)));
}

/** A journal can arrive with a game from elsewhere, so it may name nothing outside the game or in git's own files. */
function readJournal(root: string, folder: string): Journal {
  const journal = JSON.parse(String(readLimited(realPathInside(folder, 'journal.json')))) as Journal & {
    version: number;
  };
  if (journal.version > JOURNAL_VERSION) throw new Error('it was left by a newer release, which can recover it');
  const isAllowed = (path: string): boolean =>
    !isAbsolute(path) &&
    !path.split(/[\\/]/).includes('..') &&
    !/(^|\/)(\.git[. ]*|git~\d)(\/|:|$)/i.test(pathWithin(root, realPathInside(root, path)) ?? '');
  const paths = [...journal.files.map(({ path }) => path), ...journal.folders];
  if (journal.version !== JOURNAL_VERSION || !paths.every(isAllowed)) throw new Error('its journal is damaged');
  return journal;
}

/** Whether a file is as the edit left it. Whatever someone has changed since is theirs to keep. */
function holdsEdit(root: string, folder: string, { files }: Journal, index: number): boolean {
  const { path, before, after } = files[index];
  if (isPresent(stagedPath(folder, index, 'after'))) return false;
  if (before !== null && !isPresent(stagedPath(folder, index, 'before'))) return false;
  const now = retrying(() => readAsSpelled(root, path, Infinity));
  const fresh = readStaged(folder, index, 'writing');
  if (!fresh || !now) return versionOf(now) === after;
  // A write in place that was cut short leaves some bytes old and some new.
  const old = readStaged(folder, index, 'before')!;
  return (
    now.length >= Math.min(old.length, fresh.length) && now.every((byte, at) => byte === old[at] || byte === fresh[at])
  );
}

function restore(root: string, folder: string, { files }: Journal, index: number): void {
  const { path, before, after } = files[index];
  const staged = (stage: Stage): string => stagedPath(folder, index, stage);
  if (before === null) return moveFile(realPathInside(root, path), staged('after'));
  if (after === null) return isPresent(join(root, path)) ? undefined : moveFile(staged('before'), join(root, path));
  if (isPresent(staged('written'))) moveFile(staged('written'), staged('writing'));
  if (!isPresent(staged('writing'))) return moveFile(staged('before'), realPathInside(root, path));
  writeInPlace(realPathInside(root, path), readStaged(folder, index, 'before')!);
  moveFile(staged('writing'), staged('after'));
}

/** Takes back the edit in the work folder `folder`. `lock` is the work folder of the process that does so. */
export function rollBack(root: string, folder: string, journal: Journal, lock: string): void {
  for (let index = journal.files.length - 1; index >= 0; index--) {
    keepAlive(lock);
    if (holdsEdit(root, folder, journal, index)) restore(root, folder, journal, index);
  }
  for (const path of journal.folders
    .toSorted()
    .toReversed()
    .map((name) => realPathInside(root, name)))
    if (existsSync(path) && readdirSync(path).length === 0) retrying(() => rmdirSync(path));
  deleteJournal(folder);
}

/** Whether an abandoned edit is whole on disk, because it got that far or because someone has made it again since. */
function isComplete(root: string, folder: string, { files }: Journal): boolean {
  const now = files.map(({ path }) => versionOf(readAsSpelled(root, path, Infinity)));
  const isDone = (index: number): boolean => now[index] === files[index].after;
  const isRedone = (index: number): boolean => isDone(index) && isPresent(stagedPath(folder, index, 'after'));
  if (files.some(({ before }, index) => now[index] === before)) return false;
  return [...files.keys()].every(isDone) || [...files.keys()].some(isRedone);
}

/** Names the files that a rollback has left otherwise than they were before the edit. */
function keptFilesNote(root: string, { files }: Journal): string {
  const kept = files.filter(({ path, before }) => versionOf(readAsSpelled(root, path, Infinity)) !== before);
  if (kept.length === 0) return '';
  const paths = kept.map(({ path }) => path).join(', ');
  return ` What was changed since is kept as it is, and may hold a part of that edit. Check ${paths}.`;
}

function newestFirst(folders: string[]): string[] {
  const timeOf = (folder: string): number => lstatSync(journalIn(folder), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return folders.toSorted((one, other) => timeOf(other) - timeOf(one));
}

function refusal(root: string, error: unknown): CommandRefusal {
  const cause = `an unfinished save can't be rolled back: ${causeOf(error)}. Its .roomwright-save folder has been kept.`;
  return new CommandRefusal(`The files in ${root} may hold half of an edit.`, [fileProblem('.', cause)]);
}

/** Rolls back the edits in abandoned work folders, and removes them. The caller holds the lock. */
export function recoverAbandoned(root: string, abandoned: string[], lock: string): void {
  try {
    for (const found of newestFirst(abandoned)) {
      // A journal that is refused stays exactly where it is.
      if (hasJournal(found)) readJournal(root, found);
      const folder = disown(found);
      const journal = hasJournal(folder) && readJournal(root, folder);
      if (journal && isComplete(root, folder, journal)) deleteJournal(folder);
      else if (journal) {
        rollBack(root, folder, journal, lock);
        warn(`A save in ${root} was cut short. That edit has been rolled back.${keptFilesNote(root, journal)}`);
      }
      removeWorkFolder(folder);
    }
  } catch (error) {
    throw refusal(root, error);
  }
}

/** What `recover` would put back, by path, for a reader that may not write. Null is no file. */
export function bytesToRestore(root: string, abandoned: string[]): Map<string, Buffer | null> {
  const restored = new Map<string, Buffer | null>();
  try {
    for (const folder of newestFirst(abandoned).filter(hasJournal)) {
      const journal = readJournal(root, folder);
      if (isComplete(root, folder, journal)) continue;
      for (const [index, { path }] of journal.files.entries())
        if (holdsEdit(root, folder, journal, index)) restored.set(path, readStaged(folder, index, 'before'));
    }
  } catch (error) {
    throw refusal(root, error);
  }
  return restored;
}
