/** The single steps that a transaction is made of. */
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  renameSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../command-outcome-and-errors.ts';
import { retrying } from './retry.ts';

export class ReadOnlyError extends Error {}

export function moveFile(from: string, to: string): void {
  retrying(() => renameSync(from, to));
}

function writeAndSync(path: string, flags: 'wx' | 'r+', bytes: Uint8Array, mode?: number): void {
  const descriptor = retrying(() => openSync(path, flags, mode));
  try {
    writeFileSync(descriptor, bytes);
    if (flags === 'r+') ftruncateSync(descriptor, bytes.length);
    retrying(() => fsyncSync(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a new file and waits until it is on the disk. */
export function writeNewFile(path: string, bytes: Uint8Array, mode?: number): void {
  writeAndSync(path, 'wx', bytes, mode);
}

/** Writes over a file's bytes from the start. It stays the same file, with its owner and its hard links. */
export function writeInPlace(path: string, bytes: Uint8Array): void {
  writeAndSync(path, 'r+', bytes);
}

/** Gives a file another's owner, group and mode. Tells whether that was allowed. */
export function copyAccess(path: string, { uid, gid, mode }: Stats): boolean {
  try {
    const own = statSync(path);
    if (own.uid !== uid || own.gid !== gid) chownSync(path, uid, gid);
    if (own.mode !== mode) chmodSync(path, mode & 0o7777);
    return true;
  } catch {
    return false;
  }
}

export function nearestFolder(path: string): string {
  const parent = dirname(path);
  return existsSync(parent) || parent === path ? parent : nearestFolder(parent);
}

/** What root makes in someone's folder becomes theirs, or they could not save over it afterwards. */
export function giveToOwnerOf(folder: string, path: string): void {
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() === 0 && uid !== 0) copyAccess(path, Object.assign(statSync(path), { uid, gid }));
}

/** Makes a folder and the missing ones above it. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  retrying(() => mkdirSync(path));
  giveToOwnerOf(dirname(path), path);
}

export function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch (error) {
    if (['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error))) return false;
    throw error;
  }
}

export function refuseReadOnlyFolder(folder: string): void {
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file, where a folder should be`);
  if (!mayWrite(folder)) throw new ReadOnlyError(`the folder ${folder} is read-only. Allow writing to it first`);
}

/** A rename would replace a read-only file, and root may write to one, so its mode is looked at as well. */
export function refuseReadOnly(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && ((stats.mode & 0o222) === 0 || !mayWrite(path)))
    throw new ReadOnlyError('it is read-only. Allow writing to it first');
  refuseReadOnlyFolder(nearestFolder(path));
}

/** Makes renames in a folder survive a power cut, where the system can. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const descriptor = retrying(() => openSync(path, 'r'));
  try {
    retrying(() => fsyncSync(descriptor));
  } catch (error) {
    if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error;
  } finally {
    closeSync(descriptor);
  }
}
