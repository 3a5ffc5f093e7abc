import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CallError, causeOf } from './outcome.ts';

/** Makes a new file and waits until it is on the disk. It takes the permissions of `like`, if that exists. */
export function writeNewFile(path: string, data: Uint8Array | string, like?: string): void {
  const mode = like === undefined ? undefined : statSync(like, { throwIfNoEntry: false })?.mode;
  const descriptor = openSync(path, 'wx');
  try {
    writeFileSync(descriptor, data);
    if (mode !== undefined) fchmodSync(descriptor, mode & 0o777);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a file so that a reader, or a crash, finds either all of the old one or all of the new. */
export function replaceFile(path: string, data: Uint8Array | string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.roomwright-${process.pid}-${Date.now()}.tmp`);
  try {
    writeNewFile(temporary, data, target);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Writes the file that --out names. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, data);
  } catch (error) {
    throw new CallError(`can't write ${path}: ${causeOf(error)}.`);
  }
}
