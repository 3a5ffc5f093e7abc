import { retryifySync } from 'stubborn-utils';
import { codeOf } from '../command-outcome-and-errors.ts';

const RETRY_FOR_MS = 3000;
const PAUSE_MS = 20;
/** What Windows answers while a virus scanner, an indexer or a syncing service has a file open. */
const PASSING_ERRORS = new Set(['EPERM', 'EBUSY', 'EACCES', 'EAGAIN', 'EMFILE']);

/** Blocks the thread, since reads and writes of a game are synchronous. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Runs a file operation, again and again for a few seconds if another program is holding the file. */
export function retrying<T>(operation: () => T): T {
  const isRetriable = (error: unknown): boolean => {
    if (!PASSING_ERRORS.has(codeOf(error))) return false;
    sleep(PAUSE_MS);
    return true;
  };
  return retryifySync(operation, { isRetriable })({ timeout: RETRY_FOR_MS })();
}
