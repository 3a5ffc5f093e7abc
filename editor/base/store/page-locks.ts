/** Locks that end with the page that holds them. */
import type { RecoveryStorage } from './recovery-storage.ts';

const LOCK_WAIT_MS = 1000;
const ANSWER_MS = 150;

const webLock: RecoveryStorage['lock'] = (name, { wait }) => {
  const options = wait ? { signal: AbortSignal.timeout(LOCK_WAIT_MS) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(name, options, (held) => (held ? new Promise<void>((unlock) => resolve(unlock)) : resolve(undefined)))
      .catch(() => resolve(undefined));
  });
};

/**
 * Asks the other pages whether one holds the lock. A page that is too busy to answer has its unsaved edits copied by
 * the one that asked, which loses nothing.
 */
const askedLock: RecoveryStorage['lock'] = async (name) => {
  let channel: BroadcastChannel;
  try {
    channel = new BroadcastChannel(name);
  } catch {
    return undefined;
  }
  const isHeld = await new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === 'held' && resolve(true);
    channel.postMessage('asking');
    setTimeout(() => resolve(false), ANSWER_MS);
  });
  if (isHeld) {
    channel.close();
    return undefined;
  }
  channel.onmessage = ({ data }) => data === 'asking' && channel.postMessage('held');
  return () => channel.close();
};

/** A page on plain http has no Web Locks. */
export const pageLock: RecoveryStorage['lock'] = (...request) => (navigator.locks ? webLock : askedLock)(...request);
