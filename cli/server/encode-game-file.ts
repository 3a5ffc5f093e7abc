import { versionOf } from '../files/read-inside-folder.ts';
import type { FileState, StoredFile } from './protocol.ts';

export function storedFile(path: string, bytes: Uint8Array): StoredFile {
  return { path, base64: Buffer.from(bytes).toString('base64'), version: versionOf(bytes) };
}

export function fileState(path: string, bytes: Uint8Array | null): FileState {
  return bytes ? storedFile(path, bytes) : { path, base64: null, version: null };
}
