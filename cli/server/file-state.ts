import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isContentPath } from '../../engine/content/paths.ts';
import { locate, readLimited } from '../game-folder.ts';
import type { FileState, StoredFile } from './protocol.ts';

export function versionOf(bytes: Uint8Array): string;
export function versionOf(bytes: Uint8Array | null): string | null;
export function versionOf(bytes: Uint8Array | null): string | null {
  return bytes && createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

export function storedFile(path: string, bytes: Uint8Array): StoredFile {
  return { path, base64: Buffer.from(bytes).toString('base64'), version: versionOf(bytes) };
}

export function fileState(path: string, bytes: Uint8Array | null): FileState {
  return bytes ? storedFile(path, bytes) : { path, base64: null, version: null };
}

/** Whether a path from a request or a journal names a game's file, and means the same on every system. */
export function isGamePath(path: unknown): path is string {
  if (typeof path !== 'string' || /[\\:\p{Cc}]/u.test(path)) return false;
  return path.split('/').every((part) => part !== '' && !part.startsWith('.')) && isContentPath(path);
}

/** The file of just this name. On macOS and Windows, `slime.json` would otherwise open `Slime.json`. */
export function readAsSpelled(root: string, path: string): Buffer | null {
  const bytes = readLimited(locate(root, path));
  const [folder, name] = [locate(root, dirname(path)), basename(path).normalize('NFC')];
  if (
    !bytes ||
    !existsSync(
      join(
        folder,
        name.replace(/\.\w+$/, (ending) => ending.toUpperCase()),
      ),
    )
  )
    return bytes;
  return readdirSync(folder).some((entry) => entry.normalize('NFC') === name) ? bytes : null;
}
