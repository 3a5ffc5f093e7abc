/** Finding and reading one file in a folder, `root`, that is given by its real path. */
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { LIMITS } from '../../schemas/kinds.ts';
import { codeOf } from '../command-outcome-and-errors.ts';

export class OutsideError extends Error {}
export class TooLargeError extends Error {
  constructor() {
    super(`it is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB for a content file`);
  }
}

/** Whether anything has this name, even a link to nothing. */
export function isPresent(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Follows every link in a path, whose end need not exist yet. */
export function resolveLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) throw new OutsideError('it is a link to nothing');
    return join(resolveLinks(dirname(path)), basename(path));
  }
}

/** The way from a folder to something inside it, with "/". Null if it is outside. */
export function pathWithin(root: string, absolute: string): string | null {
  const parts = relative(root, absolute).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? null : parts.join('/');
}

/** Where a path from `root` really is. Throws if that is outside it. */
export function realPathInside(root: string, path: string): string {
  const real = resolveLinks(join(root, path));
  if (pathWithin(root, real) === null) throw new OutsideError("it links outside the game's folder");
  return real;
}

/** A file's bytes, or null if there is none. Its size is checked before it is read. */
export function readLimited(path: string, mostBytes: number = LIMITS.fileBytes): Buffer | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > mostBytes) throw new TooLargeError();
  return readFileSync(path);
}

/** The file of just this name. On macOS and Windows, `slime.json` would otherwise open `Slime.json`. */
export function readAsSpelled(root: string, path: string, mostBytes?: number): Buffer | null {
  const bytes = readLimited(realPathInside(root, path), mostBytes);
  if (!bytes) return null;
  const [folder, name] = [realPathInside(root, dirname(path)), basename(path).normalize('NFC')];
  const inOtherCase = name.replace(/\.\w+$/, (ending) => ending.toUpperCase());
  if (!existsSync(join(folder, inOtherCase))) return bytes;
  return readdirSync(folder).some((entry) => entry.normalize('NFC') === name) ? bytes : null;
}

export function sameBytes(one: Uint8Array | null, other: Uint8Array | null): boolean {
  return one && other ? Buffer.compare(one, other) === 0 : one === other;
}

/** A hash of a file's bytes. */
export function versionOf(bytes: Uint8Array): string;
export function versionOf(bytes: Uint8Array | null): string | null;
export function versionOf(bytes: Uint8Array | null): string | null {
  return bytes && createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}
