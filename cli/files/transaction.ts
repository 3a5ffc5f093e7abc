/**
 * The one way to write files: several together or not at all, under a lock.
 *
 * The new bytes go into the writer's work folder, and then a journal that lists them. Only then are they renamed into
 * place. Deleting the journal makes the edit count. Until then a failure, or the next process to come, rolls it back.
 */
import { existsSync, linkSync, lstatSync, renameSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { causeOf } from '../command-outcome-and-errors.ts';
import {
  deleteJournal,
  recoverAbandoned,
  rollBack,
  stagedPath,
  writeJournal,
  type Journal,
} from './rollback-journal.ts';
import { abandon, hasJournal, keepAlive, withLock } from './folder-write-lock.ts';
import { realPathInside, readLimited, sameBytes, versionOf } from './read-inside-folder.ts';
import { retrying } from './retry.ts';
import {
  copyAccess,
  giveToOwnerOf,
  makeFolder,
  moveFile,
  nearestFolder,
  refuseReadOnly,
  syncFolder,
  writeInPlace,
  writeNewFile,
} from './file-operations.ts';

/** A file's bytes as the writer read them, and as it wants them. Null is no file. */
export interface Rewrite {
  path: string;
  before: Uint8Array | null;
  after: Uint8Array | null;
  /** For a new file. */
  mode?: number;
  /** Writes it even if its bytes are unchanged, so that build tools see an output as up to date. */
  always?: boolean;
}

/** One file stopped the transaction, and nothing was changed. */
export class WriteError extends Error {
  readonly path: string;

  constructor(path: string, cause: unknown) {
    super(`can't write ${path}: ${causeOf(cause)}`, { cause });
    this.path = path;
  }
}

/** A file is not as the writer read it. */
export class ChangedError extends Error {
  constructor() {
    super('it was changed by something else in the meantime');
  }
}

interface Step extends Rewrite {
  /** The real path. For a deletion it is that of the link, if the file is one, so that its target stays. */
  target: string;
  /** Where the old and the new bytes are kept in the work folder. */
  index: number;
  inPlace?: boolean;
}

function expectBytes(path: string, expected: Uint8Array | null): void {
  if (
    !sameBytes(
      retrying(() => readLimited(path, Infinity)),
      expected,
    )
  )
    throw new ChangedError();
}

function forEach<T extends Rewrite>(folder: string, steps: readonly T[], act: (step: T) => void): void {
  for (const step of steps) {
    try {
      keepAlive(folder);
      act(step);
    } catch (error) {
      throw new WriteError(step.path, error);
    }
  }
}

function stepsOf(root: string, folder: string, rewrites: readonly Rewrite[]): Step[] {
  const steps: Step[] = [];
  const byFile = new Map<string, Rewrite>();
  // Deletions go first and are rolled back last, since a new file may take a deleted one's name in another case.
  const ordered = [...rewrites.filter(({ after }) => !after), ...rewrites.filter(({ after }) => after)];
  forEach(folder, ordered, (rewrite) => {
    const { path, before, after } = rewrite;
    const real = realPathInside(root, path);
    if (sameBytes(before, after) && !rewrite.always) return;
    refuseReadOnly(real);
    if (after) {
      const stats = before && statSync(real, { bigint: true, throwIfNoEntry: false });
      const identity = stats && stats.nlink > 1 ? `${stats.dev} ${stats.ino}` : real;
      const twin = byFile.get(identity);
      if (twin && sameBytes(twin.after, after)) return;
      if (twin) throw new Error(`it is the same file as ${twin.path}, which was to get other contents`);
      byFile.set(identity, rewrite);
    }
    steps.push({ ...rewrite, target: after ? real : join(root, path), index: steps.length });
  });
  return steps;
}

/** `deleted` has a file that the same edit deletes, by its folder. A new file there is taken to be it, renamed. */
function stage(folder: string, step: Step, deleted: ReadonlyMap<string, string>): void {
  const { target, index, before, after, mode } = step;
  if (!after) return;
  const staged = stagedPath(folder, index, 'after');
  const stats = statSync((!before && deleted.get(dirname(target))) || target, { throwIfNoEntry: false });
  writeNewFile(staged, after, stats?.mode ?? mode);
  if (!stats) return giveToOwnerOf(nearestFolder(target), staged);
  // A rename would part a file from its hard links, or from an owner that this account can't give files to.
  step.inPlace = (!copyAccess(staged, stats) || stats.nlink > 1) && before !== null;
}

function missingFolders(root: string, path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' || existsSync(join(root, parent)) ? [] : [parent, ...missingFolders(root, parent)];
}

/** A hard link is the old file itself, so it also receives what a text editor that has the file open writes later. */
function keepOld({ target, before, inPlace }: Step, kept: string): void {
  try {
    if (!inPlace) return linkSync(target, kept);
  } catch {
    // Some disks have no hard links.
  }
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) throw new ChangedError();
  writeNewFile(kept, before!, stats.mode);
  copyAccess(kept, stats);
}

/** Other programs take no lock, so a file is compared at the last moment before it is replaced. */
function apply(folder: string, step: Step): void {
  const { target, index, before, after, inPlace } = step;
  const [kept, staged] = [stagedPath(folder, index, 'before'), stagedPath(folder, index, 'after')];
  if (before && after) keepOld(step, kept);
  if (after && inPlace) {
    expectBytes(target, before);
    moveFile(staged, stagedPath(folder, index, 'writing'));
    writeInPlace(target, after);
    return moveFile(stagedPath(folder, index, 'writing'), stagedPath(folder, index, 'written'));
  }
  if (!before) makeFolder(dirname(target));
  const identity = (): bigint | undefined => lstatSync(target, { bigint: true, throwIfNoEntry: false })?.ino;
  retrying(() => {
    const compared = identity();
    expectBytes(target, before);
    if (identity() !== compared) throw new ChangedError();
    if (after) renameSync(staged, target);
    else renameSync(target, kept);
  });
}

/** Finds a write by another program that went to the old file or the new one while the rest were being replaced. */
function verify(folder: string, { target, index, before, after }: Step): void {
  const kept = stagedPath(folder, index, 'before');
  if (before && lstatSync(kept).isFile()) expectBytes(kept, before);
  if (after) expectBytes(target, after);
}

function commit(root: string, folder: string, steps: Step[], beforeCommit?: () => void): void {
  const journal: Journal = {
    files: steps.map(({ path, before, after }) => ({ path, before: versionOf(before), after: versionOf(after) })),
    folders: [...new Set(steps.flatMap(({ path }) => missingFolders(root, path)))],
  };
  const deleted = new Map(steps.filter(({ after }) => !after).map(({ target }) => [dirname(target), target]));
  forEach(folder, steps, (step) => stage(folder, step, deleted));
  try {
    writeJournal(folder, journal);
    syncFolder(root);
    forEach(folder, steps, (step) => apply(folder, step));
    for (const changed of new Set(steps.map(({ target }) => dirname(target)))) syncFolder(changed);
    forEach(folder, steps, (step) => verify(folder, step));
    beforeCommit?.();
    deleteJournal(folder);
  } catch (error) {
    if (!existsSync(folder))
      throw new Error('it stood still for so long that another Roomwright took over', { cause: error });
    try {
      if (hasJournal(folder)) rollBack(root, folder, journal, folder);
    } catch {
      // The next reader or writer finishes the rollback, and refuses to go on until it has.
      abandon(folder);
    }
    throw error;
  }
}

/** Runs `work` as the only writer in `root`, after rolling back whatever was cut short there. */
export function exclusively<T>(root: string, work: (workFolder: string) => T): T {
  return withLock(root, (folder, abandoned) => {
    recoverAbandoned(root, abandoned, folder);
    return work(folder);
  });
}

/**
 * Makes all of the changes that `plan` returns, or none. `root` is a real path, and `plan` runs under its lock.
 * If `beforeCommit` throws, the changes are rolled back.
 */
export function transact(root: string, plan: () => readonly Rewrite[], beforeCommit?: () => void): void {
  exclusively(root, (folder) => {
    const steps = stepsOf(root, folder, plan());
    if (steps.length > 0) commit(root, folder, steps, beforeCommit);
    else beforeCommit?.();
  });
}
