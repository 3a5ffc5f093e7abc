/**
 * Each tab has an id, a record of its history and unsaved edits, and a lock on that record for as long as it is open.
 * A record whose lock is free was left by a tab that has closed or crashed, and the next tab to open takes up its work.
 */
import { randomId } from '../../../engine/new-game/random-id.ts';
import { writeRecord, type RecoveryRecord } from './recovery-record.ts';
import { attempt, lockName, recordsOf, type FoundRecord, type RecoveryStorage } from './recovery-storage.ts';

/** The server takes ids of this length. */
const TAB_ID_DIGITS = 36;
/** How much undo goes to the server with unsaved work. */
const STEPS_ON_SERVER = 100;
/** A record that has no unsaved work is removed once it is older than this, or this many are newer. */
const HISTORY_MS = 30 * 24 * 60 * 60 * 1000;
const MOST_HISTORIES = 8;

export type TabWork = Pick<RecoveryRecord, 'past' | 'future' | 'unsaved' | 'deleted'>;

/** The editor's side of recovery. */
export interface RecoveryClient {
  work(): TabWork;
  /** Lays work over the documents. Says false, and does nothing, if some of its files have unsaved edits here. */
  restore(work: TabWork, options: { history: boolean }): boolean;
}

export interface Recovery {
  /** Why some stored data was left unread. */
  refused: 'newer' | 'unreadable' | undefined;
  /** Takes up what closed tabs left. Gives the files that it took, and whether more waits for a file to be saved. */
  takeUp(): Promise<{ files: string[]; waiting: boolean }>;
  /** Stores this tab's work in the browser. `atOnce` is whether that is certain to finish. */
  keep(): { atOnce: boolean; done: Promise<boolean> };
  /** Brings the server's copy up to date with what was last kept, and says whether it is. */
  copyToServer(): Promise<boolean>;
  close(): void;
}

/** A reloaded tab keeps its id. A duplicate finds that id locked, and gets its own. */
async function identify(
  { session, lock }: RecoveryStorage,
  game: string,
): Promise<{ tab: string; isNew: boolean; unlock: (() => void) | undefined }> {
  const key = `roomwright:tab:${game}`;
  let earlier: string | null = null;
  await attempt(() => (earlier = session.getItem(key)));
  // The page that a reload replaces may take a moment to let go.
  const regained = earlier === null ? undefined : await lock(lockName(game, earlier), { wait: true });
  const tab = regained && earlier ? earlier : randomId(TAB_ID_DIGITS);
  await attempt(() => session.setItem(key, tab));
  return { tab, isNew: earlier === null, unlock: regained ?? (await lock(lockName(game, tab), { wait: false })) };
}

function hasHistory({ past, future }: TabWork): boolean {
  return past.length + future.length > 0;
}

/** Restores this tab's own work, if it has been reloaded. */
export async function openRecovery(storage: RecoveryStorage, game: string, client: RecoveryClient): Promise<Recovery> {
  const { server } = storage;
  const records = recordsOf(storage, game);
  const { tab, isNew, unlock } = await identify(storage, game);
  const first = await records.find();
  const own = first.found.find((found) => found.tab === tab);
  if (own) client.restore(own.record, { history: true });
  let kept = own?.record;
  let onServer = own?.onServer ?? false;
  let copiedCount = -1;
  let copying = Promise.resolve(true);
  let isClosed = false;
  /** Only a newly opened tab stands in for a closed one. In any other, undo must not reach another tab's edits. */
  let wantsHistory = isNew;

  const announce = (of: string, stranded: boolean): void => void attempt(() => server?.announce(game, of, stranded));

  const isStranded = (): boolean => kept !== undefined && kept.unsaved.length > 0 && kept.count !== copiedCount;

  function keep(): ReturnType<Recovery['keep']> {
    kept = { count: (kept?.count ?? 0) + 1, storedAt: Date.now(), ...client.work() };
    return records.putInBrowser(tab, kept);
  }

  async function copy(): Promise<boolean> {
    if (!server) return false;
    if (!kept) return true;
    const { count, unsaved } = kept;
    const text = unsaved.length > 0 ? writeRecord(kept, STEPS_ON_SERVER) : null;
    const isNeeded = text !== null || onServer;
    // A request that fails may still have arrived.
    onServer ||= text !== null;
    const copied = !isNeeded || (await attempt(() => server.put(tab, text, !isClosed)));
    if (copied) [onServer, copiedCount] = [text !== null, count];
    announce(tab, isStranded());
    return copied;
  }

  const copyToServer = (): Promise<boolean> => (copying = copying.then(copy));

  /** The server keeps an emptied copy, so that a browser on another port knows that its own copy is spent. */
  async function empty(
    { tab: other, record, inBrowser, onServer: wasCopied }: FoundRecord,
    history: boolean,
  ): Promise<void> {
    const spent = { ...record, storedAt: record.storedAt || Date.now(), unsaved: [] };
    if (inBrowser) await records.removeFromBrowser(other);
    if (inBrowser && !history && hasHistory(record)) await records.putInBrowser(other, spent).done;
    if (wasCopied) await attempt(() => server?.put(other, writeRecord({ ...spent, storedAt: Date.now() }, 0), false));
    announce(other, false);
  }

  async function removeOld(left: FoundRecord[]): Promise<void> {
    const idle = left.filter(({ record }) => record.unsaved.length === 0);
    for (const [rank, { tab: other, record, onServer: wasCopied }] of idle.entries()) {
      const isOld = record.storedAt > 0 && Date.now() - record.storedAt > HISTORY_MS;
      if (isOld || rank >= MOST_HISTORIES) await records.removeFromBrowser(other);
      if (isOld && wasCopied) await attempt(() => server?.put(other, null, false));
      announce(other, false);
    }
  }

  async function takeUpFrom(left: FoundRecord[]): ReturnType<Recovery['takeUp']> {
    const hasEdits = ({ record }: FoundRecord): boolean => record.unsaved.length > 0;
    const child = wantsHistory ? (left.find(hasEdits) ?? left.find(({ record }) => hasHistory(record))) : undefined;
    const taken = { files: [] as string[], waiting: false };
    wantsHistory = false;
    for (const found of left.filter((other) => other === child || hasEdits(other))) {
      if (isClosed || !client.restore(found.record, { history: found === child })) {
        taken.waiting = true;
        continue;
      }
      taken.files.push(...found.record.unsaved.map(({ path }) => path));
      const stored = await Promise.all([keep().done, copyToServer()]);
      if (stored[0] || (stored[1] && hasEdits(found))) await empty(found, found === child);
    }
    await removeOld(left.filter((found) => found !== child));
    return taken;
  }

  return {
    refused: first.refused,
    async takeUp() {
      const unlocks = new Map<string, () => void>();
      try {
        for (const other of (await records.find()).found) {
          const release = other.tab !== tab && (await storage.lock(lockName(game, other.tab), { wait: false }));
          if (release) unlocks.set(other.tab, release);
        }
        // Read again, since another tab may have taken some of them up before they were locked.
        const found = unlocks.size > 0 ? (await records.find()).found : [];
        const left = found.filter((other) => unlocks.has(other.tab) && !other.openElsewhere);
        return await takeUpFrom(left.sort((a, b) => b.record.storedAt - a.record.storedAt));
      } finally {
        for (const release of unlocks.values()) release();
      }
    },
    keep,
    copyToServer,
    close() {
      isClosed = true;
      announce(tab, isStranded());
      if (onServer) void attempt(() => server?.release(tab));
      unlock?.();
    },
  };
}
