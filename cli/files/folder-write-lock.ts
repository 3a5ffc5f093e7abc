/**
 * Lets one process at a time write in a folder.
 *
 * A writer makes a hidden work folder that is named after its process, and then looks for others. If it finds a live
 * one it removes its own and waits. Every change passes through the work folder, so renaming an abandoned one also
 * stops an owner that was only suspended.
 */
import { randomBytes } from 'node:crypto';
import { chmodSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../command-outcome-and-errors.ts';
import { retrying, sleep } from './retry.ts';
import { giveToOwnerOf, moveFile, refuseReadOnlyFolder } from './file-operations.ts';

/** The process id and a random suffix follow. The id is 0 once the folder has no owner, and "page" for a browser. */
const PREFIX = '.roomwright-save-';
/** Process ids are reused, so a work folder that does not change for this long is abandoned whatever its id. */
const STALE_MS = 5000;
const GIVE_UP_MS = 120_000;
const POLL_MS = 10;
/** The mode of a folder such as /tmp, where accounts that don't trust each other all write. */
const STICKY = 0o1000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function newName(root: string, pid: number): string {
  return join(root, `${PREFIX}${pid}-${randomBytes(6).toString('hex')}`);
}

export function workFolders(root: string): string[] {
  return readdirSync(root)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => join(root, name))
    .filter((path) => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isDirectory()) return false;
      return !stats || (statSync(root).mode & STICKY) === 0 || stats.uid === process.getuid?.();
    });
}

function hasLiveOwner(folder: string): boolean {
  if (basename(folder).startsWith(`${PREFIX}page-`)) return true;
  const pid = Number.parseInt(basename(folder).slice(PREFIX.length), 10);
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Waits until nobody is writing in a folder. Returns the work folders that were abandoned there. */
export function waitForWriters(root: string): string[] {
  const started = performance.now();
  const seen = new Map<string, { changedAt?: number; since: number }>();
  const isActive = (folder: string): boolean => {
    const changedAt = lstatSync(folder, { throwIfNoEntry: false })?.mtimeMs;
    if (changedAt === undefined || seen.get(folder)?.changedAt !== changedAt)
      seen.set(folder, { changedAt, since: performance.now() });
    return hasLiveOwner(folder) && performance.now() - seen.get(folder)!.since < STALE_MS;
  };
  while (performance.now() - started < GIVE_UP_MS) {
    const folders = workFolders(root);
    if (folders.filter(isActive).length === 0) return folders;
    sleep(POLL_MS);
  }
  throw new Error(`another Roomwright has been writing in ${root} for two minutes. Try again when it has finished`);
}

/** Shows those who wait that the writer is still at work. Throws if they have taken its folder away. */
export function keepAlive(folder: string): void {
  retrying(() => utimesSync(folder, new Date(), new Date()));
}

/** Takes a work folder from its owner. Returns its new path. */
export function disown(folder: string): string {
  const renamed = newName(dirname(folder), 0);
  moveFile(folder, renamed);
  return renamed;
}

/** Leaves a work folder for the next process to deal with at once. */
export function abandon(folder: string): void {
  try {
    disown(folder);
  } catch {
    // It goes stale by itself.
  }
}

export function removeWorkFolder(folder: string): void {
  try {
    retrying(() => rmSync(folder, { recursive: true, force: true }));
  } catch {
    abandon(folder);
  }
}

function makeWorkFolder(root: string): string {
  const folder = newName(root, process.pid);
  const { mode } = statSync(root);
  retrying(() => mkdirSync(folder, 0o700));
  try {
    // Whoever may write in `root` must be able to recover from it.
    if ((mode & STICKY) === 0) chmodSync(folder, (mode & 0o2777) | 0o700);
  } catch {
    // Some disks have no modes.
  }
  if ((mode & STICKY) === 0) giveToOwnerOf(root, folder);
  return folder;
}

/**
 * Runs `work` as the only writer in `root`, with its own work folder and the abandoned ones. Ctrl+C does not interrupt
 * it, because a signal that has a listener waits for synchronous code.
 */
export function withLock<T>(root: string, work: (folder: string, abandoned: string[]) => T): T {
  refuseReadOnlyFolder(root);
  const ignore = (): void => {};
  for (;;) {
    const abandoned = waitForWriters(root);
    let folder: string | undefined;
    for (const signal of SIGNALS) process.on(signal, ignore);
    try {
      folder = makeWorkFolder(root);
      const others = workFolders(root).filter((other) => other !== folder);
      if (others.every((other) => abandoned.includes(other))) return work(folder, others);
    } finally {
      if (folder && !hasJournal(folder)) removeWorkFolder(folder);
      for (const signal of SIGNALS) process.off(signal, ignore);
    }
    sleep(Math.random() * POLL_MS);
  }
}

export function journalIn(folder: string): string {
  return join(folder, 'journal.json');
}

/** A work folder that has a journal holds the only copy of some old bytes. */
export function hasJournal(folder: string): boolean {
  return lstatSync(journalIn(folder), { throwIfNoEntry: false }) !== undefined;
}
