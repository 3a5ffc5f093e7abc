/** The rules of a save, which the browser's store and an opened folder share with the editor's server. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { GAME_FILE, isGamePath } from '../../../../engine/content/classify-file-paths.ts';
import { newerFormatProblem, readSource } from '../../../../engine/content/load-stages/parse-source-file.ts';
import { fromBase64, toBase64 } from '../../../../engine/game/base64.ts';
import { LIMITS } from '../../../../schemas/kinds.ts';
import type { DiskFile, SaveResult } from '../game-storage.ts';

/** A file's bytes with their version. */
export interface Versioned {
  path: string;
  bytes: Uint8Array;
  version: string;
}

export interface Change {
  path: string;
  /** The version that the editor last saw. */
  seen: string | null;
  /** Undefined deletes the file. */
  after: Versioned | undefined;
}

/** The version is the one that the command line gives, which a page on plain http can't get from `crypto.subtle`. */
export function versioned(path: string, bytes: Uint8Array): Versioned {
  return { path, bytes, version: bytesToHex(sha256(bytes)).slice(0, 32) };
}

export function versionOf(file: Versioned | undefined): string | null {
  return file?.version ?? null;
}

export function diskFile(path: string, file: Versioned | undefined): DiskFile {
  return { path, base64: file ? toBase64(file.bytes) : null, version: versionOf(file) };
}

export function checkChanges(changes: readonly DiskFile[]): Change[] {
  if (new Set(changes.map(({ path }) => path)).size < changes.length)
    throw new Error('A save may name each file only once.');
  return changes.map(({ path, base64, version }) => {
    if (!isGamePath(path)) throw new Error(`${JSON.stringify(path)} is not a place for a game's file.`);
    const bytes = base64 === null ? undefined : fromBase64(base64);
    if (bytes && bytes.length > LIMITS.fileBytes)
      throw new Error(
        `${path} can't be saved: it is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a content file.`,
      );
    return { path, seen: version, after: bytes && versioned(path, bytes) };
  });
}

/** `stored` has each change's file as it is. One that already holds the new bytes is no clash, so a save can be repeated. */
export function resultOf(changes: readonly Change[], stored: readonly (Versioned | undefined)[]): SaveResult {
  const clashes = changes.flatMap(({ path, seen, after }, at) =>
    [seen, versionOf(after)].includes(versionOf(stored[at])) ? [] : [diskFile(path, stored[at])],
  );
  if (clashes.length > 0) return { clashes };
  return { versions: Object.fromEntries(changes.map(({ path, after }) => [path, versionOf(after)])) };
}

/** Throws for a game made by a later release, which this one could damage. */
export function refuseNewerFormat(settings: Uint8Array | undefined): void {
  const problem = settings && newerFormatProblem(readSource(GAME_FILE, 'game', 'game', settings));
  if (problem) throw new Error(`The game was left untouched: ${problem.message}`);
}
