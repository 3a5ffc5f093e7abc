import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';

/** The files of a built bundle, by their paths in it. */
export function readBundle(path: string): Map<string, Uint8Array> {
  return new Map(Object.entries(unzipSync(readFileSync(path))));
}
